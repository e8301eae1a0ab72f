"""Writes the town as a map that Tiled opens."""

import json
from typing import Any

import numpy as np

from tools.art import land
from tools.art.plan import HEIGHT, TILE, WIDTH, Light

Json = dict[str, Any]
_TYPES = {bool: "bool", str: "string", int: "int"}


def _properties(**values: str | bool | int) -> list[Json]:
    return [{"name": name, "type": _TYPES[type(value)], "value": value} for name, value in values.items()]


def _object(name: str, kind: str, box: tuple[float, float, float, float], **values: str | bool | int) -> Json:
    x, y, width, height = (round(edge * TILE) for edge in box)
    shape = {"x": x, "y": y, "width": width, "height": height, "rotation": 0, "visible": True}
    return {"name": name, "type": kind, **shape, "properties": _properties(**values)}


def tile_layer(name: str, gids: np.ndarray, *, visible: bool = True, above: bool = False) -> Json:
    layer = {"type": "tilelayer", "name": name, "visible": visible, "width": WIDTH, "height": HEIGHT}
    return {
        **layer,
        **({"properties": _properties(above=True)} if above else {}),
        "data": gids.ravel().tolist(),
    }


def _object_layer(name: str, objects: list[Json]) -> Json:
    return {"type": "objectgroup", "name": name, "visible": True, "draworder": "topdown", "objects": objects}


def places_layer() -> Json:
    places = []
    for site in land.SITES:
        hours = {"opens": site.hours[0], "closes": site.hours[1]} if site.hours else {}
        box = (site.x, site.y, site.width, site.height)
        places.append(_object(site.name, site.kind, box, label=site.label, outdoors=site.outdoors, **hours))
    return _object_layer("places", places)


def objects_layer() -> Json:
    objects = []
    for site in land.SITES:
        for spot in (spot for prop in site.placed() for spot in prop.spots()):
            how = {"uses": spot.uses, "facing": spot.facing, "pose": spot.pose}
            objects.append(_object(spot.label, "", (*spot.tile, 1, 1), **how))
    return _object_layer("objects", objects)


def lights_layer(lights: list[Light]) -> Json:
    objects = [_object("", kind, (x / TILE, y / TILE, w / TILE, h / TILE)) for kind, x, y, w, h in lights]
    layer = _object_layer("lights", objects)
    return {**layer, "visible": False}


def map_text(layers: list[Json], tileset: Json) -> str:
    objects = [thing for layer in layers for thing in layer.get("objects", ())]
    for number, thing in enumerate(objects, start=1):
        thing["id"] = number
    layers = [{"id": number, "x": 0, "y": 0, "opacity": 1, **layer} for number, layer in enumerate(layers, 1)]
    head = {
        "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
        "infinite": False, "width": WIDTH, "height": HEIGHT, "tilewidth": TILE, "tileheight": TILE,
        "backgroundcolor": "#2f5d46", "nextlayerid": len(layers) + 1, "nextobjectid": len(objects) + 1,
        "tilesets": [tileset],
    }  # fmt: skip
    # One line for each layer keeps the file small and its differences readable.
    lines = ",\n".join(_compact(layer) for layer in layers)
    return f'{_compact(head)[:-1]},"layers":[\n{lines}\n]}}\n'


def _compact(value: Json) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
