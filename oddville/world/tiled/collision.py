"""Works out which tiles block the way, and which are roads."""

import math

import numpy as np

from oddville.common.errors import InputError
from oddville.common.validation import Flag, validate
from oddville.common.words import quote, suggest
from oddville.world.tiled.layers import GID_MASK, FlatLayer, Grid, outline
from oddville.world.tiled.schema import Json, MapObject, Tileset


def flag(properties: Json, name: str, where: str) -> bool:
    return validate(Flag, properties.get(name, False), f"{where}, property '{name}'")


def blocked_tiles(grid: Grid, tilesets: list[Tileset], source: str) -> np.ndarray:
    """Tiles and shapes in a collision layer block, and so do layers and tiles whose `collides` is true."""
    solid_gids = [
        tileset.firstgid + tile.id
        for tileset in tilesets
        for tile in tileset.tiles
        if "collides" in tile.properties and flag(tile.properties, "collides", f"{source}, tile {tile.id}")
    ]
    blocked = np.zeros((grid.height, grid.width), dtype=bool)
    found = bool(solid_gids)
    for layer in grid.layers:
        if layer.role == "collision" or flag(
            layer.properties, "collides", f"{source}, layer {quote(layer.name)}"
        ):
            blocked |= _covered(grid, layer)
            found = True
        elif solid_gids and layer.gids is not None:
            blocked |= np.isin(layer.gids & GID_MASK, solid_gids)
    if not found:
        near = suggest("collision", [layer.name for layer in grid.layers])
        hint = near.replace("Did you mean", "Is it") or " Add one; it may be empty."
        raise InputError(f"{source} has no layer named 'collision', so nothing would stop a walker.{hint}")
    return blocked


def road_tiles(grid: Grid) -> np.ndarray:
    roads = np.zeros((grid.height, grid.width), dtype=bool)
    for layer in grid.layers:
        if layer.role == "roads":
            roads |= _covered(grid, layer)
    return roads


def _covered(grid: Grid, layer: FlatLayer) -> np.ndarray:
    if layer.gids is not None:
        return (layer.gids & GID_MASK) != 0
    covered = np.zeros((grid.height, grid.width), dtype=bool)
    for thing in layer.raw.objects:
        _cover_shape(covered, grid, layer, thing)
    return covered


def _cover_shape(covered: np.ndarray, grid: Grid, layer: FlatLayer, thing: MapObject) -> None:
    """Marks the tiles whose centres a shape holds. A line or a thin wall marks every tile that it crosses."""
    corners = np.array(outline(layer, thing)) / (grid.tile_width, grid.tile_height)
    edges = list(zip(corners, np.roll(corners, -1, axis=0), strict=True))
    size = np.array([grid.width, grid.height])
    low = np.floor(corners.min(axis=0)).clip(0, size).astype(int)
    high = np.ceil(corners.max(axis=0)).clip(0, size).astype(int)
    if thing.polyline or np.ptp(corners, axis=0).min() < 1:
        for start, end in edges[:-1] if thing.polyline else edges:
            steps = min(math.ceil(4 * np.abs(end - start).sum()), 8 * size.sum()) + 1
            # A far edge that lies on a grid line does not reach into the next tile.
            tiles = np.minimum(np.floor(np.linspace(start, end, steps)), np.maximum(high - 1, low)).astype(
                int
            )
            tiles = tiles[((tiles >= 0) & (tiles < size)).all(axis=1)]
            covered[tiles[:, 1], tiles[:, 0]] = True
        return
    xs, ys = np.arange(low[0], high[0]) + 0.5, np.arange(low[1], high[1])[:, None] + 0.5
    inside = np.zeros((len(ys), len(xs)), dtype=bool)
    for (x0, y0), (x1, y1) in edges:
        if y0 != y1:
            inside ^= ((y0 > ys) != (y1 > ys)) & (xs < x0 + (ys - y0) * (x1 - x0) / (y1 - y0))
    covered[low[1] : high[1], low[0] : high[0]] |= inside
