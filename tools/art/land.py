"""The lie of the land, as masks with one value for each pixel: lanes, paving and water."""

from functools import cache

import numpy as np
from PIL import Image, ImageDraw
from scipy.interpolate import Akima1DInterpolator
from scipy.ndimage import gaussian_filter

from tools.art.homes import homes
from tools.art.plan import HEIGHT, TILE, WIDTH, Point, Site
from tools.art.public import public_places

SITES = [*public_places(), *homes()]
SHAPE = (HEIGHT * TILE, WIDTH * TILE)

# Each lane is its width and the points that it passes through.
_LANES: list[tuple[float, list[Point]]] = [
    (2.4, [(-1, 34.5), (5, 33.6), (13, 34), (20, 33.4), (27, 33), (36, 32)]),
    (2.4, [(50, 31), (58, 31), (66, 31), (72, 31), (80, 31), (86, 31.6), (91, 30.5)]),
    (2.0, [(35.5, 28), (34, 23), (34, 18), (34, 14), (35.5, 11.7), (41, 11.4), (48, 10.8), (52, 11.5)]),
    (2.0, [(51, 28), (52.4, 23), (52.6, 18), (52.6, 14), (52, 11.5)]),
    (1.8, [(52.6, 18.5), (55, 17.5), (62, 17.4), (67, 18), (72, 18), (78.5, 18.4)]),
    (1.8, [(34, 18.6), (31, 17.6), (25, 17.6), (20, 17.6), (17, 15), (14.5, 12.5)]),
    (1.8, [(20, 17.6), (17, 19.5), (14, 22), (10, 22.6), (7.5, 22.2)]),
    (2.0, [(36, 34), (34.8, 38), (34.8, 43), (34.8, 46.5)]),
    (2.0, [(51, 34), (52.4, 38), (52.4, 42), (51, 45.5), (48, 46.8)]),
    (2.0, [(48, 46.8), (41, 46.8), (34, 46.5), (27, 46.4), (20, 45.8), (14.5, 45.4)]),
    (1.8, [(20.4, 33.5), (20.5, 39), (20.3, 45.8), (18.5, 50), (16, 53.5), (11, 55), (6.5, 55.4)]),
    (1.8, [(52.4, 42), (55, 43.4), (62, 43.4), (67, 44), (72, 44), (77.5, 43.4)]),
    (1.8, [(47, 46.8), (47.5, 51), (47, 56), (44, 58.6), (36, 59.2), (28, 59.5)]),
    (1.8, [(28, 59.5), (23, 60.5), (20.8, 64), (15.5, 65.3)]),
    (1.6, [(46.6, 56.5), (46.3, 61), (47.5, 64.8), (53, 65.3), (61, 64), (68, 64), (73, 65), (78.5, 65.3)]),
    (1.6, [(76, 43.6), (77.4, 47), (77.6, 52), (79.5, 54.3), (83.5, 54.4)]),
    (1.6, [(83.5, 54.4), (85, 58), (83.6, 64), (78.5, 65.3)]),
    (1.3, [(34.6, 46.5), (34.5, 52), (34.4, 59)]),
    (1.6, [(72.6, 31), (72, 35), (72, 40), (72.4, 44)]),
    (1.4, [(56, 43.6), (56.2, 46), (56.6, 48.8), (60, 48.9), (63, 49.4), (63.6, 52), (64, 53.5)]),
]  # fmt: skip
_STREAM: list[Point] = [
    (73, -2), (70.5, 4), (71.5, 10), (70, 15), (70, 20), (71, 25), (69, 29), (69, 33), (68, 38), (69, 42),
    (69, 46), (70.5, 51), (68, 57), (65, 61), (65, 66), (63.5, 70),
]  # fmt: skip
# Ellipses: left, top, right, bottom.
_POND = [(65, 49, 75.5, 56), (61.5, 55, 71.5, 60.5)]
_PAVING = [(35, 24.6, 52, 36.2, 4.5), (36.2, 36, 50.8, 46.2, 1.5), (41, 23, 45, 27, 0)]
# Each is four tiles long and two wide, from its top left tile.
BRIDGES = [(68, 17), (67, 30), (67, 43), (63, 63)]


def _stroke(draw: ImageDraw.ImageDraw, width: float, points: list[Point]) -> None:
    knots = np.array(points) * TILE
    along = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(knots, axis=0).T))])
    radius = width * TILE / 2
    for x, y in Akima1DInterpolator(along, knots, method="makima")(np.arange(0, along[-1], 2)):
        # Nothing here was laid out with a ruler.
        x, y = x + 3 * np.sin(y / 23), y + 3 * np.sin(x / 29)
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill=255)


def _blank() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", SHAPE[::-1])
    return image, ImageDraw.Draw(image)


def _rounded(image: Image.Image, sigma: float) -> np.ndarray:
    return gaussian_filter(np.asarray(image, dtype=np.float32), sigma) > 127


def _doorstep(site: Site) -> tuple[float, float, float, float]:
    (left, y), (right, _) = site.doorway()[0], site.doorway()[-1]
    return left * TILE - 2, y * TILE, (right + 1) * TILE + 1, (y + (4 if site.kind == "cafe" else 2.8)) * TILE


@cache
def lanes() -> np.ndarray:
    image, draw = _blank()
    for width, points in _LANES:
        _stroke(draw, width, points)
    for site in SITES:
        if not site.outdoors:
            draw.rectangle(_doorstep(site), fill=255)
    return _rounded(image, 4)


@cache
def paving() -> np.ndarray:
    image, draw = _blank()
    for *box, radius in _PAVING:
        draw.rounded_rectangle([round(edge * TILE) for edge in box], round(radius * TILE), fill=255)
    return _rounded(image, 5)


@cache
def water() -> np.ndarray:
    image, draw = _blank()
    _stroke(draw, 2.3, _STREAM)
    for box in _POND:
        draw.ellipse([edge * TILE for edge in box], fill=255)
    return _rounded(image, 8)


def cover(mask: np.ndarray) -> np.ndarray:
    """The share of each tile that a mask covers."""
    return mask.reshape(HEIGHT, TILE, WIDTH, TILE).mean(axis=(1, 3))
