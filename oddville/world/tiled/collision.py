"""Works out which tiles block the way, and which are roads."""

import math

import numpy as np

from oddville.common.errors import InputError
from oddville.common.validation import Flag, validate
from oddville.common.words import quote, suggest
from oddville.world.tiled.layers import GID_MASK, FlatLayer, Grid, outline
from oddville.world.tiled.schema import Json, MapObject, Tileset


def flag(properties: Json, name: str, where: str) -> bool:
    return name in properties and validate(Flag, properties[name], f"{where}, property '{name}'")


def blocked_tiles(grid: Grid, tilesets: list[Tileset], source: str, warnings: list[str]) -> np.ndarray:
    """Tiles and shapes in a collision layer block, and so does whatever has `collides` set to true."""
    tiles = {tileset.firstgid + tile.id: tile for tileset in tilesets for tile in tileset.tiles}
    solid = [
        gid for gid, tile in tiles.items() if flag(tile.properties, "collides", f"{source}, tile {tile.id}")
    ]
    shaped = [
        gid for gid, tile in tiles.items() if tile.objectgroup.objects and "collides" not in tile.properties
    ]
    blocked, found = _where_drawn(grid, solid), bool(solid)
    for layer in grid.layers:
        where = f"{source}, layer {quote(layer.name)}"
        if layer.role == "collision" or flag(layer.properties, "collides", where):
            blocked |= _covered(grid, layer)
            found = True
        for thing in layer.raw.objects:
            if flag(thing.properties, "collides", f"{where}, object {thing.id}"):
                _cover_shape(blocked, grid, layer, thing)
                found = True
    under_shapes = _where_drawn(grid, shaped)
    for layer in grid.layers if shaped else ():
        for thing in (each for each in layer.raw.objects if each.gid & GID_MASK in shaped):
            _cover_shape(under_shapes, grid, layer, thing)
    if not found and shaped:
        return under_shapes
    if not found:
        near = suggest("collision", [layer.name for layer in grid.layers])
        hint = near.replace("Did you mean", "Is it") or " Add one; it may be empty."
        raise InputError(f"{source} has no layer named 'collision', so nothing would stop a walker.{hint}")
    if (open_tiles := np.argwhere(under_shapes & ~blocked)).size:
        warnings.append(
            f"{source}: the map says by itself what collides, so its tiles' collision shapes are not used. "
            f"Tiles with a shape that can be walked on: {len(open_tiles):,}, the first at "
            f"({open_tiles[0][1]}, {open_tiles[0][0]}). Give such a tile the property 'collides'."
        )
    return blocked


def _where_drawn(grid: Grid, gids: list[int]) -> np.ndarray:
    drawn = np.zeros((grid.height, grid.width), dtype=bool)
    for layer in grid.layers if gids else ():
        if layer.gids is not None:
            drawn |= _shifted(np.isin(layer.gids & GID_MASK, gids), grid, layer)
    return drawn


def _shifted(cells: np.ndarray, grid: Grid, layer: FlatLayer) -> np.ndarray:
    """A tile layer's cells, moved by its offset to the nearest tile."""
    ys, xs = np.nonzero(cells)
    xs, ys = xs + round(layer.offset[0] / grid.tile_width), ys + round(layer.offset[1] / grid.tile_height)
    inside = (xs >= 0) & (xs < grid.width) & (ys >= 0) & (ys < grid.height)
    moved = np.zeros_like(cells)
    moved[ys[inside], xs[inside]] = True
    return moved


def road_tiles(grid: Grid) -> np.ndarray:
    roads = np.zeros((grid.height, grid.width), dtype=bool)
    for layer in grid.layers:
        if layer.role == "roads":
            roads |= _covered(grid, layer)
    return roads


def _covered(grid: Grid, layer: FlatLayer) -> np.ndarray:
    if layer.gids is not None:
        return _shifted((layer.gids & GID_MASK) != 0, grid, layer)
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
