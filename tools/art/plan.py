"""The types that describe the town before anything is drawn. Positions are in tiles."""

from dataclasses import dataclass, field, replace

TILE = 16
WIDTH, HEIGHT = 90, 68

Point = tuple[float, float]
Tile = tuple[int, int]
# Its kind, and its left, top, width and height in pixels.
Light = tuple[str, float, float, float, float]

# The ground that a prop covers, where that is more than one tile. Its picture may rise above that.
FOOTPRINTS = {
    "bed": (1, 2), "cot": (1, 2), "bookcase": (2, 1), "sofa": (2, 1), "bench": (2, 1), "piano": (2, 1),
    "long_table": (3, 1), "reading_table": (3, 1), "bar": (5, 1), "oven": (2, 1), "bread_counter": (3, 1),
    "dough_table": (2, 1), "big_desk": (2, 1), "reception": (3, 1), "pew": (3, 1), "fountain": (3, 3),
    "stall": (3, 1), "craft_table": (3, 1), "rug": (3, 2), "big_rug": (5, 3), "runner": (2, 5),
    "blanket": (2, 2), "swing": (2, 1), "plot": (3, 2), "flower_bed": (2, 1), "washing": (3, 1),
    "cart": (2, 1), "board": (2, 1), "bunting": (7, 1), "boat": (2, 1), "jetty": (3, 1),
    "fireplace": (2, 1), "well": (2, 1), "hopscotch": (1, 3), "log": (2, 1),
}  # fmt: skip
# These lie on the ground, under everything else.
FLAT = {"rug", "big_rug", "runner", "blanket", "mat", "flowers", "hopscotch", "jetty", "lily", "cat", "spill"}
OVERHEAD = {"bunting"}
# The styles of a tree.
OAK, BIRCH, PINE, CHERRY, APPLE, MAPLE, CYPRESS = range(7)
SEATS = {"chair", "stool", "armchair", "sofa", "bench", "pew", "swing", "cushion"}
BEDS = {"bed", "cot"}
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_MIRRORED = {"left": "right", "right": "left"}


@dataclass(frozen=True)
class Spot:
    tile: Tile
    label: str
    uses: str
    facing: str
    pose: str


@dataclass(frozen=True)
class Prop:
    """A thing on the map. With `uses`, each of its `users` is a usable object."""

    kind: str
    x: int
    y: int
    uses: str = ""
    label: str = ""
    # Which way its user looks. A seat is sat on; anything else is used from the tile before it.
    facing: str = "up"
    users: tuple[int, ...] = (0,)
    style: int = 0

    @property
    def size(self) -> Tile:
        return FOOTPRINTS.get(self.kind, (1, 1))

    def tiles(self) -> list[Tile]:
        return [(self.x + dx, self.y + dy) for dy in range(self.size[1]) for dx in range(self.size[0])]

    def blocked(self) -> list[Tile]:
        if self.kind in FLAT | OVERHEAD:
            return []
        free = {spot.tile for spot in self.spots()}
        return [tile for tile in self.tiles() if tile not in free]

    def spots(self) -> list[Spot]:
        if not self.uses:
            return []
        if self.kind in BEDS:
            return [Spot((self.x, self.y + 1), self.label, self.uses, "down", "lie")]
        pose = "sit" if self.kind in SEATS or self.kind == "blanket" else "stand"
        dx, dy = (0, 0) if self.kind in SEATS | FLAT else STEPS[self.facing]
        y = self.y - dy + (self.size[1] - 1 if dy < 0 else 0)
        return [
            Spot((self.x + user - dx, y), self.label, self.uses, self.facing, pose) for user in self.users
        ]

    def moved(self, dx: int, dy: int) -> "Prop":
        return replace(self, x=self.x + dx, y=self.y + dy)

    def mirrored(self, width: int) -> "Prop":
        return replace(
            self,
            x=width - self.x - self.size[0],
            facing=_MIRRORED.get(self.facing, self.facing),
            users=tuple(self.size[0] - 1 - user for user in self.users),
        )


@dataclass(frozen=True)
class Site:
    """A place. Indoors, the rectangle is the floor. Walls take two rows above it and one elsewhere."""

    name: str
    label: str
    x: int
    y: int
    width: int
    height: int
    props: list[Prop] = field(default_factory=list)
    door: tuple[int, ...] = ()
    hours: tuple[str, str] | None = None
    style: int = 0

    @property
    def kind(self) -> str:
        return "home" if self.name.startswith("home") else self.name

    @property
    def outdoors(self) -> bool:
        return not self.door

    def placed(self) -> list[Prop]:
        return [prop.moved(self.x, self.y) for prop in self.props]

    def floor(self) -> list[Tile]:
        return [(self.x + dx, self.y + dy) for dy in range(self.height) for dx in range(self.width)]

    def doorway(self) -> list[Tile]:
        return [(self.x + dx, self.y + self.height) for dx in self.door]

    def walls(self) -> list[Tile]:
        if self.outdoors:
            return []
        inside = {*self.floor(), *self.doorway()}
        rows, columns = (
            range(self.y - 2, self.y + self.height + 1),
            range(self.x - 1, self.x + self.width + 1),
        )
        return [(x, y) for y in rows for x in columns if (x, y) not in inside]
