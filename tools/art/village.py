"""Everything out of doors that is not a place: the square, gardens, lamps and woods."""

import random
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.ndimage import binary_dilation, label

from tools.art import land
from tools.art.plan import APPLE, BIRCH, CHERRY, CYPRESS, HEIGHT, MAPLE, OAK, PINE, WIDTH, Prop

_SQUARE = [
    Prop("fountain", 42, 29), Prop("board", 37, 27), Prop("flower_bed", 48, 27, style=1),
    Prop("bench", 37, 30), Prop("bench", 48, 30), Prop("signpost", 53, 29),
    Prop("flower_bed", 38, 34), Prop("flower_bed", 47, 34, style=2), Prop("bunting", 40, 25),
    Prop("parasol", 22, 31), Prop("parasol", 30, 31, style=1), Prop("menu", 25, 30),
    Prop("chair", 21, 31, facing="right"), Prop("chair", 23, 31, facing="left"),
    Prop("chair", 29, 31, facing="right"), Prop("chair", 31, 31, facing="left"),
]  # fmt: skip
_YARDS = [
    Prop("well", 14, 18), Prop("washing", 24, 5), Prop("plot", 29, 4, style=2), Prop("hive", 21, 5),
    Prop("plot", 2, 38), Prop("plot", 6, 38, style=1), Prop("plot", 2, 41, style=2),
    Prop("plot", 6, 41, style=3), Prop("scarecrow", 5, 40), Prop("plot", 2, 27, style=1),
    Prop("cart", 13, 49), Prop("hay", 12, 48), Prop("hay", 15, 48), Prop("log", 3, 60), Prop("log", 58, 4),
    Prop("washing", 83, 38, style=1), Prop("plot", 83, 40, style=3), Prop("hive", 84, 14),
    Prop("hive", 86, 15), Prop("hopscotch", 24, 62), Prop("swing", 27, 63), Prop("bench", 58, 56),
    *(Prop("tree", x, y, style=APPLE) for x in (33, 37, 41) for x, y in ((x, 64), (x + 2, 66))),
    *(Prop("tree", x, y, style=CHERRY) for x, y in ((73, 48), (50, 50), (58, 60), (18, 23), (55, 14))),
    *(Prop("tree", x, y, style=BIRCH) for x, y in ((66, 48), (13, 15), (50, 54), (68, 21), (54, 34))),
]  # fmt: skip
_AFLOAT = [
    Prop("boat", 68, 55), Prop("duck", 70, 52), Prop("duck", 71, 52, style=1), Prop("duck", 69, 23),
    *(Prop("lily", x, y, style=x) for x, y in ((72, 51), (73, 53), (64, 57), (66, 58), (70, 56), (68, 50))),
]  # fmt: skip
_LAMPS = [
    (40, 25), (46, 25), (36, 29), (50, 29), (37, 36), (49, 36), (19, 31), (4, 32), (66, 33), (73, 29),
    (33, 44), (54, 41), (20, 51), (32, 16), (45, 9), (56, 16), (73, 16), (18, 13), (13, 20), (59, 47),
    (75, 45), (48, 54), (31, 61), (14, 52), (60, 62), (76, 53), (22, 65),
]  # fmt: skip
# Left, right and row of each run of fence.
_FENCES = [
    (1, 9, 36), (1, 9, 44), (20, 32, 2), (83, 87, 43), (52, 54, 45), (58, 65, 45), (1, 5, 30), (33, 43, 61),
]  # fmt: skip


@dataclass(frozen=True)
class Village:
    props: list[Prop]
    blocked: np.ndarray
    roads: np.ndarray


def _fences() -> list[Prop]:
    return [
        Prop("fence", x, y, style=(x > left) + 2 * (x < right))
        for left, right, y in _FENCES
        for x in range(left, right + 1)
    ]


def _mailboxes() -> list[Prop]:
    doors = [(site.doorway()[0], site.style) for site in land.SITES if site.kind == "home"]
    return [Prop("mailbox", x + 1, y + 1, style=style) for (x, y), style in doors]


def _borders(lawn: np.ndarray, chance: random.Random) -> list[Prop]:
    """Shrubs and flowers along the walls. What they take is struck from `lawn`."""
    props = []
    for site in land.SITES:
        if site.outdoors:
            continue
        left, right, front = site.x - 2, site.x + site.width + 1, site.y + site.height + 1
        tiles = [(x, front) for x in range(left + 1, right)]
        tiles += [(x, y) for x in (left, right) for y in (front - 1, front - 2, site.y + 1)]
        for x, y in tiles:
            if not (0 <= x < WIDTH and lawn[y, x]) or chance.random() < 0.25:
                continue
            if y == site.y + 1:
                if lawn[y - 2 : y, x].all():
                    props.append(Prop("tree", x, y, style=CYPRESS))
            else:
                shrub = y == front - 1 or x in (left + 1, right - 1)
                props.append(Prop("bush" if shrub else "flowers", x, y, style=(site.x + site.y) % 8))
            lawn[y, x] = False
    return props


def _woods(free: np.ndarray, built: np.ndarray, chance: random.Random) -> list[Prop]:
    """Trees crowd the map's edge and thin out toward the square. No crown hides a wall or a lane."""
    props = []
    tiles = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
    chance.shuffle(tiles)
    for x, y in tiles:
        edge = min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y)
        crown = built[max(y - 2, 0) : y + 1, max(x - 1, 0) : x + 2]
        if free[y, x] and not crown.any() and chance.random() < (0.95 if edge < 5 else 0.4):
            wild = y < 14 or edge < 2
            styles = (OAK, BIRCH, PINE, PINE, PINE) if wild else (OAK, OAK, OAK, BIRCH, BIRCH, BIRCH, MAPLE)
            props.append(Prop("tree", x, y, style=chance.choice(styles)))
            free[y, max(x - 1, 0) : x + 2] = free[max(y - 1, 0) : y + 2, x] = False
            if edge > 2:
                free[y - 1 : y + 2, x - 1 : x + 2] = False
    for x, y in tiles:
        near = built[max(y - 1, 0) : y + 2, max(x - 1, 0) : x + 2]
        if free[y, x] and not near.any() and chance.random() < 0.3:
            kind = chance.choice(("bush", "bush", "flowers", "flowers", "flowers", "rock", "stump"))
            props.append(Prop(kind, x, y, style=(x + y) % 8))
    return props


@cache
def village() -> Village:
    wet = land.cover(land.water())
    trodden = land.cover(land.lanes() | land.paving())
    blocked, roads = wet > 0.3, trodden > 0.6
    built = trodden > 0.25
    for site in land.SITES:
        for x, y in site.walls():
            blocked[y, x] = built[y, x] = True
        for x, y in site.floor():
            built[y, x] = True
    for x, y in land.BRIDGES:
        blocked[y : y + 2, x : x + 4] = False
    props = [*_SQUARE, *_YARDS, *_fences(), *_mailboxes(), *(Prop("lamp", x, y) for x, y in _LAMPS)]
    props += [*_AFLOAT, *(prop for site in land.SITES for prop in site.placed())]
    for prop in props:
        for x, y in prop.tiles():
            built[y, x] = True
            blocked[y, x] &= prop.kind != "jetty"
    chance = random.Random(7)
    lawn = ~built & (wet == 0)
    for x, y in _LAMPS:
        lawn[y - 1, x] = False
    props += _borders(lawn, chance)
    props += _woods(lawn & ~binary_dilation(wet > 0.3), built, chance)
    for prop in props:
        for x, y in prop.blocked():
            blocked[y, x] = True
    # A nook that furniture or trees close off counts as blocked, so every walkable tile is reachable.
    regions, _ = label(~blocked)
    return Village(props, regions != regions[33, 43], roads)
