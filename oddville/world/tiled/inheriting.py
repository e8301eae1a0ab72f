"""Gives objects what Tiled shows them with and does not save: their template's values, and their tile's."""

import math
from pathlib import Path

from oddville.common.files.reading import InputFile
from oddville.common.validation import validate
from oddville.world.tiled.layers import GID_MASK, Grid
from oddville.world.tiled.schema import MapObject, Template, TileInfo, Tileset
from oddville.world.tiled.tilesets import Gatherer
from oddville.world.tiled.xml_form import read_tiled_file

# Where a tile object's position lies on it, as shares of its size from the left and from the foot.
_ACROSS = {"left": 0.0, "right": 1.0}
_UP = {"bottom": 0.0, "top": 1.0}


def complete_objects(grid: Grid, tilesets: list[Tileset], gatherer: Gatherer) -> None:
    """A template may bring a tileset of its own, which is added to `tilesets`."""
    templates: dict[str, MapObject | None] = {}
    for layer in grid.layers:
        things = layer.raw.objects
        for index, thing in enumerate(things):
            if thing.template and thing.template not in templates:
                templates[thing.template] = _template(thing.template, tilesets, gatherer)
            if base := templates.get(thing.template or ""):
                own = {key: getattr(thing, key) for key in thing.model_fields_set}
                merged = {"properties": base.properties | thing.properties, "template": None}
                things[index] = base.model_copy(update=own | merged)
    tiles = {tileset.firstgid + tile.id: tile for tileset in tilesets for tile in tileset.tiles}
    last_first = sorted(tilesets, key=lambda tileset: -tileset.firstgid)
    for thing in (thing for layer in grid.layers for thing in layer.raw.objects if thing.gid):
        gid = thing.gid & GID_MASK
        if tileset := next((each for each in last_first if each.firstgid <= gid), None):
            _inherit(thing, tiles.get(gid), tileset)


def _template(name: str, tilesets: list[Tileset], gatherer: Gatherer) -> MapObject | None:
    path = gatherer.find(name, gatherer.folder, "template")
    if path is None:
        return None
    template = validate(Template, read_tiled_file(InputFile(path)), path)
    thing = template.object
    if thing.gid and template.tileset:
        thing.gid += _first_gid(template.tileset, path, tilesets, gatherer) - template.tileset.firstgid
    return thing


def _first_gid(named: Tileset, template: Path, tilesets: list[Tileset], gatherer: Gatherer) -> int:
    """Where the tiles of a template's tileset begin in this map."""
    path = gatherer.find(named.source or "", template.parent, "tileset")
    if path and path.resolve() in gatherer.first_gids:
        return gatherer.first_gids[path.resolve()]
    ends = (each.firstgid + max([each.tilecount, *(tile.id + 1 for tile in each.tiles)]) for each in tilesets)
    added = named.model_copy(update={"firstgid": max(ends, default=0) + 1})
    if path:
        tilesets.append(gatherer.tileset(added, template.parent))
    return added.firstgid


def _inherit(thing: MapObject, tile: TileInfo | None, tileset: Tileset) -> None:
    if tile:
        thing.type = thing.type or tile.type
        thing.properties = tile.properties | thing.properties
    alignment = tileset.objectalignment
    if alignment != "unspecified":
        across = next((share for word, share in _ACROSS.items() if word in alignment), 0.5)
        up = next((share for word, share in _UP.items() if word in alignment), 0.5)
        # Everything after this takes the position for the bottom left corner.
        dx, dy, turn = -across * thing.width, up * thing.height, math.radians(thing.rotation)
        thing.x += dx * math.cos(turn) - dy * math.sin(turn)
        thing.y += dx * math.sin(turn) + dy * math.cos(turn)
