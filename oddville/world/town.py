"""The town as residents meet it: places, usable objects, opening hours and walks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from oddville.common.words import normalise_key
from oddville.world.paths import Router

Tile = tuple[int, int]

USES = (
    "sleep",
    "eat",
    "work",
    "read",
    "relax",
    "exercise",
    "create",
    "shop",
    "care",
    "meet",
    "play",
    "garden",
)
HOME = "home"
DAY_MINUTES = 24 * 60


@dataclass(frozen=True)
class Place:
    """A rectangle of tiles. Hours are minutes after midnight, and may run past it."""

    name: str
    kind: str
    label: str
    x: int
    y: int
    width: int
    height: int
    opens: int = 0
    closes: int = DAY_MINUTES
    outdoors: bool = False
    # Its name on the map, if a scenario has given it another. That name still finds it.
    formerly: str = ""

    def is_open(self, minute_of_day: int) -> bool:
        span = (self.closes - self.opens) % DAY_MINUTES or DAY_MINUTES
        return (minute_of_day - self.opens) % DAY_MINUTES < span

    def contains(self, tile: Tile) -> bool:
        return self.x <= tile[0] < self.x + self.width and self.y <= tile[1] < self.y + self.height


@dataclass(frozen=True)
class Fixture:
    """A usable object in the place named `place`. Its one user occupies `spot`."""

    name: str
    label: str
    place: str
    uses: tuple[str, ...]
    spot: Tile


class Town:
    """A map, read. Methods that take a place accept a `Place` or its name."""

    def __init__(
        self,
        blocked: np.ndarray,
        roads: np.ndarray,
        places: Sequence[Place],
        fixtures: Sequence[Fixture],
        tiled: dict[str, Any],
    ) -> None:
        self.height: int = blocked.shape[0]
        self.width: int = blocked.shape[1]
        self.places = {place.name: place for place in places}
        self.homes = [place for place in places if place.kind == HOME]
        self.tiled = tiled
        self.warnings: list[str] = []
        self._owners = owners_of_tiles(places)
        self._fixtures: dict[tuple[str, str | None], list[Fixture]] = {}
        # Of equally short walks, prefer roads, and avoid brushing through other people's seats and beds.
        effort = np.where(roads, 0, 1)
        for fixture in fixtures:
            effort[fixture.spot[1], fixture.spot[0]] = 8
            for use in (None, *fixture.uses):
                self._fixtures.setdefault((fixture.place, use), []).append(fixture)
        self._router = Router(~blocked, effort)
        self._region = self._main_region()
        self._floors: dict[str, list[Tile]] = {name: [] for name in self.places}
        for tile in sorted(self._owners, key=lambda tile: (tile[1], tile[0])):
            if self.reachable(tile):
                self._floors[self._owners[tile].name].append(tile)

    def fixtures(self, place: Place | str, use: str | None = None) -> list[Fixture]:
        return list(self._fixtures.get((_name(place), use), ()))

    def place_at(self, tile: Tile) -> Place | None:
        return self._owners.get(tile)

    def walkable(self, tile: Tile) -> bool:
        return self._router.region(tile) is not None

    def reachable(self, tile: Tile) -> bool:
        """Whether the tile is walkable and joined to the rest of the town."""
        return self._router.region(tile) == self._region

    def floor(self, place: Place | str) -> list[Tile]:
        return list(self._floors[_name(place)])

    def path(self, start: Tile, goal: Tile) -> list[Tile]:
        """A shortest walk, with both ends. Raises ValueError when there is none."""
        return self._router.path(start, goal)

    def distance(self, start: Tile, goal: Tile) -> int:
        """The number of steps in `path(start, goal)`."""
        return self._router.distance(start, goal)

    def _main_region(self) -> int:
        """The walkable region that reaches the most places. A tie goes to the one with more floor."""
        tiles: Counter[int] = Counter()
        reached: dict[int, set[str]] = {}
        for tile, place in self._owners.items():
            region = self._router.region(tile)
            if region is not None:
                tiles[region] += 1
                reached.setdefault(region, set()).add(place.name)
        return max(reached, key=lambda region: (len(reached[region]), tiles[region]), default=-1)


def owners_of_tiles(places: Sequence[Place]) -> dict[Tile, Place]:
    """Where places overlap, a tile belongs to the smaller: a kiosk stands in a park."""
    return {
        (x, y): place
        for place in sorted(places, key=lambda place: -place.width * place.height)
        for y in range(place.y, place.y + place.height)
        for x in range(place.x, place.x + place.width)
    }


def place_name(text: str) -> str:
    """What "the Café" and "cafe" share."""
    return normalise_key(text).removeprefix("the_").replace("café", "cafe")


def _name(place: Place | str) -> str:
    return place if isinstance(place, str) else place.name
