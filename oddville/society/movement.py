"""Finding a free spot, and walking to it."""

from oddville.agents.body.activities import Activity
from oddville.agents.resident import Resident
from oddville.society.context import Context
from oddville.world.town import Tile

TILES_PER_TICK = 4
_NEIGHBOURS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1))


def spot_for(ctx: Context, resident: Resident, activity: Activity) -> tuple[Tile, str]:
    """Where to do it, and the object there if there is one."""
    if activity.kind == "sleep":
        return resident.bed, "the bed"
    if activity.person:
        x, y = ctx.residents[activity.person].tile
        beside = [(x + dx, y + dy) for dx, dy in _NEIGHBOURS]
        room = ctx.town.place_at((x, y))
        free = (
            t
            for t in beside
            if ctx.town.walkable(t) and ctx.town.place_at(t) == room and not ctx.taken.get(t)
        )
        return next((tile for tile in free if room and tile in ctx.town.floor(room.name)), resident.tile), ""
    if not activity.use:
        return resident.tile, ""
    draw = ctx.draw(resident, "spot")
    for use in (activity.use, "meet", "relax"):
        if fixtures := [f for f in ctx.town.fixtures(activity.place, use) if not ctx.taken.get(f.spot)]:
            fixture = fixtures[int(draw * len(fixtures))]
            return fixture.spot, fixture.label
    return standing_room(ctx, activity.place, draw), ""


def standing_room(ctx: Context, place: str, draw: float) -> Tile:
    floor = ctx.town.floor(place)
    first = int(draw * len(floor))
    tries = [floor[(first + step) % len(floor)] for step in range(8)]
    return next((tile for tile in tries if not ctx.taken.get(tile)), tries[0])


def set_off(ctx: Context, resident: Resident, spot: Tile, destination: str) -> int:
    """Starts the walk and returns the minutes that it will take."""
    path = ctx.town.path(resident.tile, spot)
    if len(path) > 1 or resident.path:
        ctx.log("moves", resident, path=path, destination=destination)
    resident.path = path[1:]
    return -(-len(resident.path) // TILES_PER_TICK)


def walk(ctx: Context, resident: Resident) -> None:
    steps, resident.path = resident.path[:TILES_PER_TICK], resident.path[TILES_PER_TICK:]
    resident.tile = steps[-1]
    ctx.sights.stand(resident.name, resident.tile)


def occupy(ctx: Context, spot: Tile, change: int) -> None:
    ctx.taken[spot] = ctx.taken.get(spot, 0) + change
