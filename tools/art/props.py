"""Finds the drawing for each kind of prop."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from tools.art import fittings, furniture, nature, street
from tools.art.canvas import Canvas
from tools.art.plan import TILE, Prop

FRAMES = 4
# Room around the ground that a prop covers, in tiles.
MARGIN, HEADROOM = 1, 3

_ANIMATED = {
    "fountain": street.fountain,
    "oven": fittings.hearth,
    "fireplace": fittings.hearth,
    "duck": nature.duck,
}
_DRAWN_AS = {"cot": "bed", "bookcase": "shelf", "armchair": "sofa", "big_rug": "rug", "runner": "rug"}


def frames(prop: Prop) -> list[Canvas]:
    return _frames(replace(prop, x=0, y=0, uses="", label="", users=()))


@cache
def _frames(prop: Prop) -> list[Canvas]:
    size = ((prop.size[0] + 2 * MARGIN) * TILE, (prop.size[1] + HEADROOM + MARGIN) * TILE)
    count = FRAMES if prop.kind in _ANIMATED else 1
    canvases = [Canvas(*size, (MARGIN * TILE, HEADROOM * TILE)) for _ in range(count)]
    if prop.kind in _ANIMATED:
        for frame, canvas in enumerate(canvases):
            _ANIMATED[prop.kind](canvas, prop, frame)
    else:
        _drawing(_DRAWN_AS.get(prop.kind, prop.kind))(canvases[0], prop)
    return canvases


def _drawing(name: str) -> Callable[[Canvas, Prop], None]:
    """A kind of prop is drawn by the function of its name."""
    for module in (furniture, fittings, nature, street):
        if hasattr(module, name):
            return getattr(module, name)
    raise LookupError(f"Nothing draws a {name}.")
