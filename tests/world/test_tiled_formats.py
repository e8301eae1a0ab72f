"""However Tiled saved a map, it is the same town."""

import base64
import gzip
import json
import zlib

import numpy as np
import pytest
import zstandard

from oddville.world.tiled.loading import load_town
from tests.world.maps import (
    HEIGHT,
    TILE,
    WALLS,
    WIDTH,
    hamlet,
    layer,
    load,
    meaning,
    object_layer,
    png,
    png_url,
    properties,
    read,
    thing,
    tile_layer,
    walls,
)

PLAIN = meaning(read(hamlet()))
TILESET = {"name": "town", "image": "tiles.png", "tilewidth": TILE, "tileheight": TILE}
TSX = """<?xml version="1.0" encoding="UTF-8"?>
<tileset name="town" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="tiles.png" trans="ff00ff" width="32" height="16"/>
 <tile id="1">
  <properties><property name="collides" type="bool" value="true"/></properties>
  <animation><frame tileid="1" duration="200"/><frame tileid="0" duration="200"/></animation>
 </tile>
</tileset>"""
SOLID = [{"id": 1, "properties": properties(collides=True)}]
FLIPS = [0x80000000, 0x40000000, 0x20000000, 0x10000000, 0xF0000000]


def drawn_walls(gid, *tilesets):
    data = hamlet(tilesets=list(tilesets))
    data["layers"][0] = tile_layer("walls", WALLS, gid)
    return data


@pytest.mark.parametrize(
    ("compression", "pack"),
    [("", bytes), ("zlib", zlib.compress), ("gzip", gzip.compress), ("zstd", zstandard.compress)],
)
def test_base64_layers(compression, pack):
    data = hamlet()
    collision = layer(data, "collision")
    packed = base64.encodebytes(pack(np.array(collision["data"], dtype="<u4").tobytes())).decode()
    collision.update(encoding="base64", compression=compression, data=packed)
    assert meaning(read(data)) == PLAIN


@pytest.mark.parametrize("flip", [*FLIPS, -(2**31)])
def test_a_flipped_tile_still_collides_and_is_drawn_flipped(flip):
    town = read(drawn_walls(flip + 2, {"firstgid": 1, "tiles": SOLID}))
    assert meaning(town) == PLAIN
    assert layer(town.tiled, "walls")["data"][0] == (flip + 2) % 2**32


def test_a_flipped_empty_cell_is_empty():
    data = hamlet()
    layer(data, "collision")["data"][-1] = FLIPS[0]
    assert meaning(read(data)) == PLAIN


def test_layer_names_with_stray_spaces_and_capitals():
    data = hamlet()
    for each, name in zip(data["layers"], ["Collisions ", " PLACES", "\u00a0Objects\t"], strict=True):
        each["name"] = name
    assert meaning(read(data)) == PLAIN


def test_a_group_passes_on_its_role_and_offset():
    data = hamlet()
    places = layer(data, "places")
    for each in places["objects"]:
        each["x"] -= 3 * TILE
    inner = {**places, "name": "north side", "offsetx": TILE}
    data["layers"][1] = {"type": "group", "name": "Places", "offsetx": 2 * TILE, "layers": [inner]}
    assert meaning(read(data)) == PLAIN


def test_an_infinite_map_is_as_large_as_its_chunks():
    data = hamlet(infinite=True, width=1, height=1)
    collision = layer(data, "collision")
    halves = np.hsplit(np.reshape(collision.pop("data"), (HEIGHT, WIDTH)), 2)
    collision["chunks"] = [
        {"x": x, "y": -2, "width": 5, "height": HEIGHT, "data": half.ravel().tolist()}
        for x, half in zip((-5, 0), halves, strict=True)
    ]
    for each in (*layer(data, "places")["objects"], *layer(data, "objects")["objects"]):
        each.update(x=each["x"] - 5 * TILE, y=each["y"] - 2 * TILE)
    assert meaning(read(data)) == PLAIN


def test_properties_and_classes_of_other_tiled_versions():
    data = hamlet()
    for each in (*layer(data, "places")["objects"], *layer(data, "objects")["objects"]):
        each["properties"] = {entry["name"].title(): entry["value"] for entry in each["properties"]}
        each["class"] = each.pop("type")
    assert meaning(read(data)) == PLAIN


def test_rectangles_drawn_by_hand_snap_to_the_nearest_tiles():
    data = hamlet()
    for each in (*layer(data, "places")["objects"], *layer(data, "objects")["objects"]):
        each.update(x=each["x"] - 3.3, y=each["y"] + 2.5, width=each["width"] + 6.1)
    assert meaning(read(data)) == PLAIN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings(tmp_path, encoding):
    (tmp_path / "town.tmj").write_text(json.dumps(hamlet()), encoding=encoding)
    assert meaning(load_town(tmp_path / "town.tmj")) == PLAIN


def test_any_layer_can_be_marked_as_colliding():
    data = drawn_walls(1)
    layer(data, "walls")["properties"] = properties(collides=True)
    assert meaning(read(data)) == PLAIN


def points(*corners):
    return [{"x": x * TILE, "y": y * TILE} for x, y in corners]


@pytest.mark.parametrize(
    ("shape", "blocked"),
    [
        (thing("", 7, 4, 3, 2), {(x, y) for x in (7, 8, 9) for y in (4, 5)}),
        ({**thing("", 9, 4, 2, 1), "rotation": 90}, {(8, 4), (8, 5)}),
        ({**thing("", 8, 4, 2, 2), "ellipse": True}, {(8, 4), (9, 4), (8, 5), (9, 5)}),
        ({**thing("", 0, 4), "polygon": points((0, 0), (2.4, 2), (0, 2))}, {(0, 4), (0, 5), (1, 5)}),
        ({**thing("", 3, 5), "polyline": points((0.5, 0.5), (2.5, 0.5))}, {(3, 5), (4, 5), (5, 5)}),
        (thing("", 3, 5, 2, 0.2), {(3, 5), (4, 5)}),
        ({**thing("", 4, 6), "gid": 1}, {(4, 5)}),
        (thing("", 9, 5, 400, 400), {(9, 5)}),
        (thing("", -9, -9, 2, 2), set()),
    ],
    ids=["box", "turned", "ellipse", "polygon", "line", "thin", "tile", "partly outside", "outside"],
)
def test_shapes_in_a_collision_layer(shape, blocked):
    data = hamlet()
    data["layers"].append(object_layer("collision", shape))
    assert walls(read(data)) == WALLS | blocked


@pytest.mark.parametrize("source", [None, "art/town.tsj", "art/town.tsx"])
def test_embedded_and_external_tilesets_end_up_inside_the_map(tmp_path, source):
    art = tmp_path / "art"
    art.mkdir()
    (art / "tiles.png").write_bytes(png())
    (art / "town.tsj").write_text(json.dumps({**TILESET, "tiles": SOLID}))
    (art / "town.tsx").write_text(TSX)
    tileset = {"source": source} if source else {**TILESET, "image": "art/tiles.png", "tiles": SOLID}
    town = load(tmp_path, drawn_walls(6, {"firstgid": 5, **tileset}))
    (kept,) = town.tiled["tilesets"]
    assert (meaning(town), town.warnings) == (PLAIN, [])
    assert (kept["firstgid"], kept["tilewidth"], kept["image"]) == (5, TILE, png_url())
    again = read(town.tiled)
    assert (meaning(again), again.tiled) == (PLAIN, town.tiled)


def test_a_picture_named_by_another_computers_path_is_found_beside_the_map(tmp_path):
    (tmp_path / "tiles.png").write_bytes(png())
    town = load(tmp_path, hamlet(tilesets=[{**TILESET, "image": "C:\\Users\\me\\art\\tiles.png"}]))
    assert town.tiled["tilesets"][0]["image"] == png_url()


@pytest.mark.parametrize(
    ("tileset", "warning"),
    [
        ({"source": "gone.tsx"}, "the tileset 'gone.tsx' was not found"),
        (TILESET, "the picture 'tiles.png' was not found"),
        ({**TILESET, "image": "notes.txt"}, "'notes.txt' is not a PNG"),
    ],
)
def test_missing_art_costs_only_a_warning(tmp_path, tileset, warning):
    (tmp_path / "notes.txt").write_text("not for the viewer")
    town = load(tmp_path, hamlet(tilesets=[tileset]))
    assert meaning(town) == PLAIN
    assert [warning in each for each in town.warnings] == [True]
    assert town.tiled["tilesets"][0]["image"] == ""


def test_a_map_given_as_data_reads_no_files(tmp_path):
    (tmp_path / "tiles.png").write_bytes(png())
    town = read(hamlet(tilesets=[{**TILESET, "image": str(tmp_path / "tiles.png")}]))
    assert town.tiled["tilesets"][0]["image"] == ""


def test_the_viewer_gets_what_is_visible_and_whether_it_is_overhead():
    data = hamlet()
    roofs = {"type": "group", "name": "roofs", "opacity": 0.5, "properties": properties(above=True)}
    data["layers"] += [
        {**tile_layer("sketch", WALLS), "visible": False},
        {**roofs, "layers": [tile_layer("thatch", WALLS)]},
    ]
    (shown,) = [each for each in read(data).tiled["layers"] if each["visible"]]
    assert (shown["name"], shown["opacity"], shown["properties"][0]["value"]) == ("thatch", 0.5, True)
