"""The sixteen homes: where they stand and how they are furnished."""

from dataclasses import replace

from tools.art.plan import Prop, Site

_BED = ("sleep", "a bed")
_TABLE = ("eat", "the kitchen table")
_ARMCHAIR = ("relax, read", "the armchair")
_SOFA = ("relax, read", "the sofa")
_DESK = ("work, create", "the desk")

_COTTAGE = [
    Prop("rug", 2, 2),
    Prop("bed", 0, 0, *_BED), Prop("nightstand", 1, 0), Prop("bed", 2, 0, *_BED),
    Prop("shelf", 3, 0), Prop("armchair", 4, 0, *_ARMCHAIR, "down"),
    Prop("stove", 5, 0, "work, create", "the stove"), Prop("sink", 6, 0),
    Prop("chair", 4, 3, *_TABLE, "right"), Prop("table", 5, 3), Prop("chair", 6, 3, *_TABLE, "left"),
    Prop("desk", 0, 3), Prop("stool", 0, 4, *_DESK), Prop("armchair", 1, 3, *_ARMCHAIR, "down"),
]  # fmt: skip
_LODGE = [
    Prop("rug", 2, 1),
    Prop("bed", 0, 0, *_BED), Prop("shelf", 1, 0), Prop("sofa", 2, 0, *_SOFA, "down", (0, 1)),
    Prop("easel", 4, 0, "create, work", "the easel"), Prop("nightstand", 5, 0), Prop("bed", 6, 0, *_BED),
    Prop("chair", 0, 3, *_TABLE, "right"), Prop("table", 1, 3), Prop("chair", 2, 3, *_TABLE, "left"),
    Prop("desk", 5, 3), Prop("stool", 5, 4, *_DESK), Prop("stove", 6, 3),
]  # fmt: skip
_HOUSE = [
    Prop("rug", 3, 1),
    Prop("bed", 0, 0, *_BED), Prop("nightstand", 1, 0), Prop("bed", 2, 0, *_BED),
    Prop("sofa", 3, 0, *_SOFA, "down", (0, 1)), Prop("shelf", 5, 0),
    Prop("stove", 6, 0, "work, create", "the stove"), Prop("sink", 7, 0), Prop("bed", 8, 0, *_BED),
    Prop("chair", 6, 3, *_TABLE, "right"), Prop("table", 7, 3), Prop("chair", 8, 3, *_TABLE, "left"),
    Prop("chair", 7, 2, *_TABLE, "down"),
    Prop("desk", 0, 3), Prop("stool", 0, 4, *_DESK), Prop("easel", 1, 3, "create, work", "the easel"),
    Prop("armchair", 2, 3, *_ARMCHAIR, "down"),
]  # fmt: skip

# Label, the floor's top left corner, furniture.
_HOMES = [
    ("Rose Cottage", 22, 10, _HOUSE), ("Maple House", 8, 26, _HOUSE), ("Brook House", 76, 23, _HOUSE),
    ("Orchard House", 36, 51, _HOUSE), ("Ivy Cottage", 36, 4, _COTTAGE), ("Hilltop Lodge", 47, 3, _LODGE),
    ("Fern Cottage", 11, 5, _LODGE), ("Bramble End", 4, 15, _COTTAGE), ("Clover Cottage", 11, 38, _COTTAGE),
    ("Thistle Lodge", 3, 48, _LODGE), ("Hazel Nook", 12, 58, _COTTAGE), ("Heron Lodge", 75, 11, _LODGE),
    ("Willow Cottage", 74, 36, _COTTAGE), ("Larch Lodge", 80, 47, _LODGE), ("Pond View", 75, 58, _COTTAGE),
    ("Poppy Cottage", 49, 58, _LODGE),
]  # fmt: skip


def homes() -> list[Site]:
    sites = []
    for number, (label, x, y, furniture) in enumerate(_HOMES, start=1):
        width = 9 if furniture is _HOUSE else 7
        props = [replace(prop, style=number) for prop in furniture]
        if number % 4 in (2, 3):
            props = [prop.mirrored(width) for prop in props]
        sites.append(Site(f"home_{number}", label, x, y, width, 5, props, (width // 2,), style=number))
    return sites
