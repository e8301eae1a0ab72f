"""Paints the ground. Textures repeat every tile or two, so that most tiles come out equal."""

import numpy as np
from PIL import Image
from scipy.ndimage import distance_transform_edt, gaussian_filter

from tools.art import land
from tools.art.canvas import Canvas, noise
from tools.art.palette import (
    BLUE,
    COBBLE,
    GOLD,
    GRASS,
    PINK,
    PLUM,
    RED,
    SAND,
    SHADOW,
    SOIL,
    WATER,
    WHITE,
    WOOD,
    Colour,
)
from tools.art.plan import HEIGHT, TILE, WIDTH

_FOUNTAIN = (43.5 * TILE, 30.5 * TILE)
_TUFTS = ("1.1 .1.", "4..4 1..1 .11.", ".4. 414 1.1", "1...1 .1.1.", "4.4 1.1")


def _repeat(pattern: np.ndarray) -> np.ndarray:
    times = (-(-land.SHAPE[0] // pattern.shape[0]), -(-land.SHAPE[1] // pattern.shape[1]))
    return np.tile(pattern, times + (1,) * (pattern.ndim - 2))[: land.SHAPE[0], : land.SHAPE[1]]


def _grain(salt: int, size: int = TILE, across: int = 1, down: int = 1) -> np.ndarray:
    return _repeat(
        np.array([[noise(x // across, y // down, salt) for x in range(size)] for y in range(size)])
    )


def _moved(mask: np.ndarray, down: int) -> np.ndarray:
    return np.pad(mask, ((down, 0), (0, 0)), mode="edge")[: mask.shape[0]]


def _paint(*coats: tuple[np.ndarray, Colour]) -> Canvas:
    pixels = np.zeros((*land.SHAPE, 4), dtype=np.uint8)
    for mask, colour in coats:
        pixels[mask] = colour
    canvas = Canvas(*land.SHAPE[::-1])
    canvas.image = Image.fromarray(pixels)
    return canvas


def grass() -> Canvas:
    """Two greens in drifts, whose edges are dithered."""
    field = np.array([[noise(x, y, 3) for x in range(WIDTH + 1)] for y in range(HEIGHT + 1)])
    corners = (gaussian_filter(field, 1.6) > 0.5).astype(float)
    share = (np.arange(TILE) + 0.5) / TILE
    weights = (1 - share, share)
    blend = sum(
        np.kron(corners[dy : dy + HEIGHT, dx : dx + WIDTH], np.outer(weights[dy], weights[dx]))
        for dy in (0, 1)
        for dx in (0, 1)
    )
    light = blend + (_grain(1, down=2) - 0.5) * 0.55 > 0.5
    return _paint((~light, GRASS[2]), (light, GRASS[3]))


def meadow() -> Canvas:
    """Tufts and wild flowers."""
    canvas = Canvas(*land.SHAPE[::-1])
    busy = land.cover(land.lanes() | land.paving() | land.water()) > 0
    for y in range(HEIGHT):
        for x in range(WIDTH):
            roll, kind = noise(x, y, 5), int(noise(x, y, 6) * 10)
            if busy[y, x]:
                continue
            left, top = x * TILE, y * TILE
            if roll < 0.04 + 0.3 * (noise(x // 3, y // 3, 7) > 0.84):
                petals = (WHITE, GOLD, PINK, WHITE, BLUE, RED, PLUM)[int(noise(x // 3, y // 3, 8) * 7)]
                colours = {"p": petals[3], "c": GOLD[2], "g": GRASS[1]}
                for dx, dy in (((2, 2), (10, 5), (5, 10)), ((9, 1), (3, 7)))[kind % 2]:
                    canvas.stamp(left + dx, top + dy, ".p. pcp .p. .g.", colours)
            elif roll < 0.55:
                canvas.stamp(left + 1 + kind, top + 1 + kind * 7 % 11, _TUFTS[kind % 5], GRASS)
                canvas.stamp(left + (kind + 6) % 11, top + (kind * 7 + 6) % 13, _TUFTS[0], GRASS)
    return canvas


def lanes() -> Canvas:
    depth = distance_transform_edt(land.lanes())
    lane = depth > 0.5 + 1.8 * _grain(2, across=2, down=2)
    grit = _grain(4, 2 * TILE, across=2)
    return _paint(
        (land.lanes(), GRASS[1]),
        (lane, SAND[3]),
        (lane & (depth < 3 + 3.5 * _grain(9)), SAND[2]),
        (lane & (grit < 0.035), SAND[2]),
        (lane & (grit > 0.988), SAND[4]),
        (lane & _moved(grit > 0.988, 1), SAND[1]),
        (lane & ~_moved(lane, 1), SAND[1]),
    )


def paving() -> Canvas:
    paved = land.paving()
    # The kerb is left out where a lane comes in.
    depth = distance_transform_edt(paved | land.lanes())
    ys, xs = np.indices(land.SHAPE)
    radius = np.hypot(xs + 0.5 - _FOUNTAIN[0], (ys + 0.5 - _FOUNTAIN[1]) * 1.1)
    turn = np.arctan2(ys - _FOUNTAIN[1], xs - _FOUNTAIN[0]) / (2 * np.pi) + 0.5
    # Setts lie in rows, and in rings around the fountain.
    ring, ringed = (radius // 7).astype(int), radius < 63
    along = turn * (ring * 5 + 2) + ring / 3
    row, staggered = ys // 8 % 4, (xs + ys // 8 % 2 * 4) % 32
    stone = np.where(ringed, ring * 64 + along.astype(int), row * 4 + staggered // 8)
    shade = np.array([noise(number, 0, 11) for number in range(stone.max() + 1)])[stone]
    corner = np.isin(ys % 8, (0, 6)) & np.isin(staggered % 8, (0, 6))
    joint = np.where(
        ringed, (radius % 7 < 1) | (along % 1 < 0.12), (ys % 8 == 7) | (staggered % 8 == 7) | corner
    )
    return _paint(
        (paved, COBBLE[3]),
        (paved & (shade > 0.8), COBBLE[4]),
        (ringed & np.isin(ring, (5, 8)), SAND[2]),
        (paved & joint, COBBLE[2]),
        (ringed & np.isin(ring, (5, 8)) & joint, SAND[1]),
        (paved & (depth <= 5), COBBLE[1]),
        (paved & (depth <= 4), COBBLE[4]),
        (paved & (depth <= 4) & ((xs + ys) % 8 == 0), COBBLE[2]),
        (paved & (distance_transform_edt(paved) <= 1), COBBLE[1]),
        (_moved(paved, 1) & ~paved, SHADOW),
    )


def water() -> Canvas:
    """The far bank shows as a low cliff of earth."""
    basin = land.water()
    surface = basin & _moved(basin, 5)
    depth, shore = distance_transform_edt(surface), distance_transform_edt(~basin)
    ripple = _grain(12, across=4)
    return _paint(
        (shore < 1.5 + 1.6 * _grain(2, across=2, down=2), GRASS[1]),
        (shore <= 1, GRASS[0]),
        (basin, SOIL[3]),
        (basin & (_grain(13, down=4) < 0.3), SOIL[2]),
        (basin & ~_moved(basin, 1), SOIL[1]),
        (surface, WATER[3]),
        (depth > 3 + 3 * ripple, WATER[2]),
        (depth > 19 + 9 * ripple, WATER[1]),
        (surface & ~_moved(surface, 3), WATER[1]),
        (surface & (depth <= 1) & (ripple > 0.25), WATER[4]),
    )


def ripples(variant: int, frame: int) -> Canvas:
    canvas = Canvas(TILE, TILE)
    for index, (x, y) in enumerate((((3, 3), (8, 11)), ((7, 5), (2, 12)), ((6, 8),))[variant]):
        age = (frame + 2 * index + variant) % 4
        shape = ("..3", ".343", "34443", "3...3")[age]
        canvas.stamp(x, y + age // 2, shape, WATER)
    return canvas


def bridges() -> Canvas:
    canvas = Canvas(*land.SHAPE[::-1])
    for column, row in land.BRIDGES:
        x, y = column * TILE, row * TILE
        canvas.rect(x + 8, y + 32, 50, 8, SHADOW)
        for step in range(16):
            rise = (0, 1, 2, 2, 3, 3, 3, 3)[min(step, 15 - step)]
            left, top = x + step * 4, y - rise
            canvas.rect(left, top, 4, 37, WOOD[0])
            canvas.rect(left, top + 1, 4, 35, WOOD[1])
            canvas.rect(left, top + 1, 4, 32, WOOD[2])
            canvas.rect(left, top + 1, 3, 32, WOOD[4 if noise(step, 0, 2) > 0.7 else 3])
            canvas.rect(left, top + 1, 4, 2, SHADOW)
            for rail in (top - 6, top + 27):
                canvas.stamp(left, rail, "0000 4444 2222 0000", WOOD)
                if step % 5 == 0:
                    canvas.stamp(
                        left, rail - 2, ".00. 0440 0320 0320 0320 0320 0320 0320 0210 0210 .00.", WOOD
                    )
    return canvas
