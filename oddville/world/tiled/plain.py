"""Writes a map, as it was understood, back out as plain Tiled JSON that needs no other file."""

import numpy as np

from oddville.common.values import format_time
from oddville.common.words import quote
from oddville.world.tiled.collision import flag
from oddville.world.tiled.layers import FlatLayer, Grid, pixel_box
from oddville.world.tiled.places import Posed
from oddville.world.tiled.schema import Json, Tileset, written_properties
from oddville.world.tiled.tilesets import Gatherer
from oddville.world.town import Place


def plain_map(grid: Grid, tilesets: list[Tileset], layers: list[Json], background: str) -> Json:
    objects = [thing for layer in layers for thing in layer.get("objects", ())]
    for number, thing in enumerate(objects, start=1):
        thing["id"] = number
    return {
        "type": "map",
        "orientation": "orthogonal",
        "infinite": False,
        "width": grid.width,
        "height": grid.height,
        "tilewidth": grid.tile_width,
        "tileheight": grid.tile_height,
        "backgroundcolor": background,
        "tilesets": [_tileset(tileset) for tileset in tilesets],
        "layers": [
            {"id": number, "visible": True, "opacity": 1, **one} for number, one in enumerate(layers, 1)
        ],
    }


def _tileset(tileset: Tileset) -> Json:
    tiles = [
        tile.model_dump(include={"id", "image", "animation"}, exclude_defaults=True)
        for tile in tileset.tiles
        if tile.image or tile.animation
    ]
    return {**tileset.model_dump(exclude={"source", "tiles", "objectalignment"}), "tiles": tiles}


def drawn_layers(grid: Grid, gatherer: Gatherer) -> list[Json]:
    """What can be seen, in order: tiles, pictures, and objects that are tiles."""
    layers = []
    for layer in grid.layers:
        content = _content(grid, layer, gatherer) if layer.visible else None
        if content is None:
            continue
        above = flag(layer.properties, "above", f"{gatherer.source}, layer {quote(layer.name)}")
        layers.append({
            # The layers of meaning are written afresh under the role's name.
            "name": f"{layer.name} (drawn)" if layer.role else layer.name,
            "opacity": layer.opacity,
            "offsetx": layer.offset[0],
            "offsety": layer.offset[1],
            "properties": written_properties({"above": above}),
            **content,
        })  # fmt: skip
    return layers


def _content(grid: Grid, layer: FlatLayer, gatherer: Gatherer) -> Json | None:
    if layer.role == "collision":
        return None
    if layer.gids is not None:
        return _tiles(grid, layer.gids)
    if layer.raw.type == "imagelayer":
        image = gatherer.image(layer.raw.image, gatherer.folder)
        return {"type": "imagelayer", "image": image} if image else None
    kept = {"gid", "x", "y", "width", "height", "rotation"}
    objects = [thing.model_dump(include=kept) for thing in layer.raw.objects if thing.gid and thing.visible]
    return {"type": "objectgroup", "objects": objects} if objects else None


def _tiles(grid: Grid, gids: np.ndarray) -> Json:
    return {"type": "tilelayer", "width": grid.width, "height": grid.height, "data": gids.ravel().tolist()}


def meaning_layers(
    grid: Grid, blocked: np.ndarray, roads: np.ndarray, places: list[Place], posed: list[Posed]
) -> list[Json]:
    lights = []
    for layer, thing in grid.objects("lights"):
        left, top, right, bottom = pixel_box(layer, thing)
        box = {"x": left, "y": top, "width": right - left, "height": bottom - top}
        lights.append({"type": thing.type.strip().lower(), **box})
    layers: list[Json] = [
        {"name": "roads", **_tiles(grid, roads.astype(int))},
        {"name": "collision", **_tiles(grid, blocked.astype(int))},
        {"name": "places", "type": "objectgroup", "objects": [_place(grid, place) for place in places]},
        {"name": "objects", "type": "objectgroup", "objects": [_fixture(grid, each) for each in posed]},
        {"name": "lights", "type": "objectgroup", "objects": lights},
    ]
    return [{**layer, "visible": False} for layer in layers]


def _box(grid: Grid, x: int, y: int, width: int, height: int) -> Json:
    across, down = grid.tile_width, grid.tile_height
    return {"x": x * across, "y": y * down, "width": width * across, "height": height * down}


def _place(grid: Grid, place: Place) -> Json:
    hours = {"opens": format_time(place.opens), "closes": format_time(place.closes)}
    formerly = {"formerly": place.formerly} if place.formerly else {}
    properties = written_properties({"label": place.label, **hours, "outdoors": place.outdoors, **formerly})
    box = _box(grid, place.x, place.y, place.width, place.height)
    return {"name": place.name, "type": place.kind, **box, "properties": properties}


def _fixture(grid: Grid, posed: Posed) -> Json:
    fixture = posed.fixture
    values = {
        "label": fixture.label,
        "uses": ", ".join(fixture.uses),
        "facing": posed.facing,
        "pose": posed.pose,
    }
    return {"name": fixture.name, **_box(grid, *fixture.spot, 1, 1), "properties": written_properties(values)}
