"""Turns a map's layers, however Tiled saved them, into a flat list with plain grids."""

import base64
import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from oddville.common.errors import InputError
from oddville.common.words import normalise_key, quote, tidy
from oddville.world.tiled.schema import (
    MAX_CELLS,
    MAX_LAYERS,
    MAX_OBJECTS,
    MAX_SIDE,
    Chunk,
    Layer,
    Map,
    MapObject,
)

# The four high bits of a tile id say how it is flipped.
GID_MASK = 0x0FFFFFFF
_ROLES = {
    "places": "places", "place": "places", "objects": "objects", "object": "objects",
    "collision": "collision", "collisions": "collision", "roads": "roads", "road": "roads",
    "paths": "roads", "lights": "lights",
}  # fmt: skip


@dataclass
class FlatLayer:
    """A layer with its groups' visibility, opacity, offset and role folded in."""

    raw: Layer
    name: str
    role: str | None
    visible: bool
    opacity: float
    offset: tuple[float, float]
    properties: dict[str, Any]
    gids: np.ndarray | None = None


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    tile_width: int
    tile_height: int
    layers: list[FlatLayer]

    def objects(self, role: str) -> Iterator[tuple[FlatLayer, MapObject]]:
        return ((layer, thing) for layer in self.layers if layer.role == role for thing in layer.raw.objects)

    def box(self, layer: FlatLayer, thing: MapObject) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of an object, in tiles."""
        left, top, right, bottom = pixel_box(layer, thing)
        across, down = self.tile_width, self.tile_height
        return left / across, top / down, right / across, bottom / down


def outline(layer: FlatLayer, thing: MapObject) -> list[tuple[float, float]]:
    """An object's corners, in pixels. Tile objects stand on their position; the rest hang from it."""
    top = -thing.height if thing.gid else 0
    corners = [(0, top), (thing.width, top), (thing.width, top + thing.height), (0, top + thing.height)]
    if thing.ellipse:
        turns = [step * math.pi / 12 for step in range(24)]
        corners = [((1 + math.cos(t)) * thing.width / 2, (1 + math.sin(t)) * thing.height / 2) for t in turns]
    elif vertices := thing.polygon or thing.polyline:
        corners = [(vertex.x, vertex.y) for vertex in vertices]
    cos, sin = math.cos(math.radians(thing.rotation)), math.sin(math.radians(thing.rotation))
    x, y = thing.x + layer.offset[0], thing.y + layer.offset[1]
    return [(round(x + dx * cos - dy * sin, 6), round(y + dx * sin + dy * cos, 6)) for dx, dy in corners]


def pixel_box(layer: FlatLayer, thing: MapObject) -> tuple[float, float, float, float]:
    xs, ys = zip(*outline(layer, thing), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def read_grid(tiled: Map, source: str) -> Grid:
    layers = list(_flatten(tiled.layers, None))
    tile_layers = [layer for layer in layers if layer.raw.type == "tilelayer"]
    left, top, width, height = _extent(tiled, tile_layers)
    _check_limits(layers, width, height, len(tile_layers), source)
    for layer in layers:
        if layer.raw.type != "tilelayer":
            layer.offset = (
                layer.offset[0] - left * tiled.tilewidth,
                layer.offset[1] - top * tiled.tileheight,
            )
            continue
        layer.gids = np.zeros((height, width), dtype=np.uint32)
        whole = Chunk(x=left, y=top, width=width, height=height, data=layer.raw.data)
        chunks = [whole] if layer.raw.chunks is None else layer.raw.chunks
        try:
            if sum(chunk.width * chunk.height for chunk in chunks) > width * height:
                raise ValueError("its chunks overlap.")
            for chunk in chunks:
                x, y = chunk.x - left, chunk.y - top
                layer.gids[y : y + chunk.height, x : x + chunk.width] = _decode(chunk, layer.raw.compression)
        except ValueError as error:
            raise InputError(f"{source}, layer {quote(layer.name)}: {error}") from None
    return Grid(width, height, tiled.tilewidth, tiled.tileheight, layers)


def _flatten(layers: list[Layer], group: FlatLayer | None) -> Iterator[FlatLayer]:
    for raw in layers:
        role = _ROLES.get(normalise_key(raw.name))
        offset = (raw.offsetx, raw.offsety)
        flat = FlatLayer(raw, tidy(raw.name), role, raw.visible, raw.opacity, offset, raw.properties)
        if group:
            flat.role = role or group.role
            flat.visible &= group.visible
            flat.opacity *= group.opacity
            flat.offset = (offset[0] + group.offset[0], offset[1] + group.offset[1])
            flat.properties = {**group.properties, **raw.properties}
        yield from _flatten(raw.layers, flat) if raw.type == "group" else [flat]


def _extent(tiled: Map, layers: list[FlatLayer]) -> tuple[int, int, int, int]:
    """An infinite map is as large as its chunks."""
    chunks = [chunk for layer in layers for chunk in layer.raw.chunks or ()]
    if not chunks:
        return 0, 0, tiled.width, tiled.height
    left, top = min(chunk.x for chunk in chunks), min(chunk.y for chunk in chunks)
    right = max(chunk.x + chunk.width for chunk in chunks)
    return left, top, right - left, max(chunk.y + chunk.height for chunk in chunks) - top


def _check_limits(layers: list[FlatLayer], width: int, height: int, tile_layers: int, source: str) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise InputError(f"{source} is {width} by {height} tiles. Each side must be from 1 to {MAX_SIDE}.")
    for count, limit, things in (
        (len(layers), MAX_LAYERS, "layers"),
        (width * height * tile_layers, MAX_CELLS, "cells in its tile layers"),
        (sum(len(layer.raw.objects) for layer in layers), MAX_OBJECTS, "objects"),
    ):
        if count > limit:
            raise InputError(f"{source} has {count:,} {things}, and the limit is {limit:,}.")


def _decode(chunk: Chunk, compression: str | None) -> np.ndarray:
    count = chunk.width * chunk.height
    if isinstance(chunk.data, str):
        raw = _unpack(chunk.data, compression or "", 4 * count)
        if len(raw) > 4 * count:
            raise ValueError(
                f"it holds more than the {count:,} tiles of a {chunk.width} by {chunk.height} map."
            )
        gids = np.frombuffer(raw, dtype="<u4", count=len(raw) // 4)
    elif isinstance(chunk.data, list):
        # Some exporters write a flipped tile as a negative number.
        if not all(type(gid) is int and -(2**31) <= gid < 2**32 for gid in chunk.data):
            raise ValueError("its data holds something other than tile ids.")
        gids = np.array(chunk.data, dtype=np.int64).astype(np.uint32)
    else:
        raise ValueError("it has no tile data.")
    if len(gids) != count:
        raise ValueError(
            f"it holds {len(gids):,} tiles, and {chunk.width} by {chunk.height} needs {count:,}."
        )
    return gids.reshape(chunk.height, chunk.width)


def _unpack(text: str, compression: str, size: int) -> bytes:
    """At most one byte more than `size`, however well the data was compressed."""
    import zstandard

    if compression not in ("", "zlib", "gzip", "zstd"):
        raise ValueError(f"its compression {quote(compression)} is not zlib, gzip or zstd.")
    try:
        raw = base64.b64decode("".join(text.split()), validate=True)
        if compression == "zstd":
            return zstandard.ZstdDecompressor().stream_reader(raw).read(size + 1)
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(raw, size + 1) if compression else raw
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise ValueError(f"its {compression or 'base64'} data is damaged.") from None
