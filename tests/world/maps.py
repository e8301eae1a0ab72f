"""A hamlet, as Tiled saves it, for tests to vary."""

import base64
import io
import json

from PIL import Image

from oddville.world.tiled.loading import load_town, town_from_tiled

TILE = 16
PLAN = [
    "##########",
    "#...#....#",
    "#...#....#",
    "##.###.###",
    "..........",
    "..........",
]
WIDTH, HEIGHT = len(PLAN[0]), len(PLAN)
WALLS = {(x, y) for y, row in enumerate(PLAN) for x, mark in enumerate(row) if mark == "#"}


def properties(**values):
    return [{"name": name, "value": value} for name, value in values.items()]


def thing(name, x, y, width=1, height=1, kind="", **values):
    box = {"x": x * TILE, "y": y * TILE, "width": width * TILE, "height": height * TILE}
    return {"id": 7, "name": name, "type": kind, **box, "properties": properties(**values)}


def tile_layer(name, tiles, gid=1):
    data = [gid if (x, y) in tiles else 0 for y in range(HEIGHT) for x in range(WIDTH)]
    return {"type": "tilelayer", "name": name, "width": WIDTH, "height": HEIGHT, "data": data}


def object_layer(name, *objects):
    return {"type": "objectgroup", "name": name, "objects": list(objects)}


def hamlet(**keys):
    layers = [
        tile_layer("collision", WALLS),
        object_layer(
            "places",
            thing("Home 1", 1, 1, 3, 2, "home"),
            thing("Cafe", 5, 1, 4, 2, opens="07:00", closes="19:00"),
        ),
        object_layer("objects", thing("bed", 1, 1, uses="sleep"), thing("table", 8, 1, uses="eat, meet")),
    ]
    size = {"width": WIDTH, "height": HEIGHT, "tilewidth": TILE, "tileheight": TILE}
    return {"type": "map", "orientation": "orthogonal", **size, "tilesets": [], "layers": layers, **keys}


def layer(data, name):
    return next(each for each in data["layers"] if each["name"] == name)


def adding(name, *objects):
    data = hamlet()
    layer(data, name)["objects"] += objects
    return data


def read(data):
    return town_from_tiled(data, "hamlet.json")


def load(folder, data):
    path = folder / "hamlet.json"
    path.write_text(json.dumps(data))
    return load_town(path)


def walls(town):
    return {(x, y) for y in range(town.height) for x in range(town.width) if not town.walkable((x, y))}


def meaning(town):
    """All of a map that residents can notice."""
    return (town.width, town.height), walls(town), town.places, [town.fixtures(name) for name in town.places]


def png():
    file = io.BytesIO()
    Image.new("RGB", (2 * TILE, TILE), "green").save(file, "PNG")
    return file.getvalue()


def png_url():
    return f"data:image/png;base64,{base64.b64encode(png()).decode()}"
