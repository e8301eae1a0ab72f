"""A map that cannot be used is refused, with its file, the part at fault and the cause."""

import base64
import copy
import json
import random
import zlib

import pytest

from oddville.common.errors import InputError
from oddville.world.tiled import schema as limits
from oddville.world.tiled import tilesets as tiled_tilesets
from oddville.world.tiled.loading import load_town
from tests.world.maps import adding, hamlet, layer, load, object_layer, png, png_url, read, thing, tile_layer


def changing(name, /, **keys):
    data = hamlet()
    layer(data, name).update(keys)
    return data


def with_layers(*layers, **keys):
    return hamlet(layers=[*hamlet()["layers"], *layers], **keys)


def packed(raw):
    return base64.b64encode(zlib.compress(raw)).decode()


CHUNK = {"width": 10, "height": 6, "data": [0] * 60}
MISTAKES = {
    "not a Tiled map": {"residents": 3},
    "orientation.*orthogonal": hamlet(orientation="isometric"),
    "tilewidth": hamlet(tilewidth=0),
    "no layer named 'collision'.*colision": changing("collision", name="colision"),
    "no places.*plaecs": changing("places", name="plaecs"),
    "no homes": changing("places", objects=[thing("inn", 0, 0, 10, 6)]),
    "layer 'collision': it holds 3 tiles, and 10 by 6 needs 60": changing("collision", data=[0, 0, 0]),
    "something other than tile ids": changing("collision", data=["wall"] * 60),
    "no tile data": changing("collision", data=None),
    "base64 data is damaged": changing("collision", data="1,0,0"),
    "zlib data is damaged": changing("collision", data="AAAA", compression="zlib"),
    "zstd data is damaged": changing("collision", data="AAAAAAAAAAAA", compression="zstd"),
    "'lzma' is not zlib, gzip or zstd": changing("collision", data="AAAA", compression="lzma"),
    "more than the 60 tiles": changing("collision", data=packed(bytes(10**6)), compression="zlib"),
    "chunks overlap": changing("collision", chunks=[CHUNK, CHUNK]),
    r"place 'cafe' \(id 7\): another place has this name": adding("places", thing("cafe", 0, 4)),
    r"place '' \(id 7\), name": adding("places", thing("", 0, 4)),
    "no letters or digits": adding("places", thing("--", 0, 4)),
    "name.*25,004 characters": adding("objects", thing("x" * 25000, 2, 1, uses="read")),
    "'pier'.*covers no tile": adding("places", thing("pier", 40, 4)),
    "'pub'.*opens": adding("places", thing("pub", 0, 4, opens="late")),
    "'pub'.*Did you mean 'closes'": adding("places", thing("pub", 0, 4, clses="9:00")),
    "Detach templates": adding("objects", {"template": "bed.tx"}),
    "unknown use 'slep'.*'sleep'": adding("objects", thing("cot", 2, 1, uses="slep")),
    "unknown use 'fly'.*The uses are sleep, eat": adding("objects", thing("kite", 2, 1, uses="fly")),
    "'bench'.*lies in no place": adding("objects", thing("bench", 0, 5, uses="relax")),
    "'cot'.*no free tile": adding("objects", *[thing("cot", 1, 1, uses="sleep")] * 3),
    "nobody can walk to the place 'home_1'": with_layers(tile_layer("collision", {(2, 3)})),
    r"nobody can walk to 'the bed' in 'home_1', at tile \(1, 1\)": with_layers(
        tile_layer("collision", {(2, 1), (1, 2)})
    ),
}
EXCESSES = {
    "513 by 6 tiles. Each side must be from 1 to 512": hamlet(width=limits.MAX_SIDE + 1),
    "0 by 6 tiles": hamlet(width=0),
    "131 layers, and the limit is 128": with_layers(
        {"type": "group", "layers": [object_layer("notes")] * limits.MAX_LAYERS}
    ),
    "cells in its tile layers, and the limit is 8,000,000": with_layers(
        *[tile_layer("grass", ())] * 30, width=512, height=512
    ),
    "objects, and the limit is 20,000": with_layers(object_layer("notes", *[{}] * limits.MAX_OBJECTS)),
    "places, and the limit is 1,000": adding("places", *[{}] * limits.MAX_PLACES),
    "tilesets.*64": hamlet(tilesets=[{}] * (limits.MAX_TILESETS + 1)),
}


@pytest.mark.parametrize("message", [*MISTAKES, *EXCESSES])
def test_the_message_names_the_file_and_the_cause(message):
    with pytest.raises(InputError, match=f"(?s)^hamlet.json.*{message}"):
        read((MISTAKES | EXCESSES)[message])


@pytest.mark.parametrize(
    ("text", "message"),
    [('<?xml version="1.0"?><map/>', "Export As"), (json.dumps(hamlet())[:200], "line 1"), ("", "empty")],
    ids=["xml", "cut short", "empty"],
)
def test_a_file_that_is_not_json(tmp_path, text, message):
    (tmp_path / "town.tmx").write_text(text)
    with pytest.raises(InputError, match=f"town.tmx.*{message}"):
        load_town(tmp_path / "town.tmx")


@pytest.mark.parametrize(
    ("text", "message"),
    [("<tileset><image", "not valid XML"), ('<!DOCTYPE t [<!ENTITY a "b">]><tileset/>', "XML entities")],
)
def test_a_damaged_tileset(tmp_path, text, message):
    (tmp_path / "town.tsx").write_text(text)
    with pytest.raises(InputError, match=f"town.tsx.*{message}"):
        load(tmp_path, hamlet(tilesets=[{"source": "town.tsx"}]))


def test_files_and_embedded_pictures_share_one_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(tiled_tilesets, "MAX_IMAGE_BYTES", 2 * len(png()))
    (tmp_path / "tiles.png").write_bytes(png())
    two = [{"image": "tiles.png"}, {"image": png_url()}]
    assert load(tmp_path, hamlet(tilesets=two)).warnings == []
    with pytest.raises(InputError, match="pictures pass the limit"):
        load(tmp_path, hamlet(tilesets=[*two, two[0]]))


def slots(value):
    """Every container and key in a map, tile data aside."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and key != "data":
            yield from slots(value[key])


def test_a_wrong_value_anywhere_is_refused_or_gives_a_town_that_can_be_saved():
    shapes = object_layer("collision", {**thing("", 0, 5), "rotation": 0, "polyline": [{"x": 0, "y": 0}]})
    whole = with_layers(
        shapes, object_layer("lights", thing("", 1, 1)), tilesets=[{"image": "", "tiles": []}]
    )
    values = [
        None,
        True,
        -1,
        0,
        0.5,
        1e7,
        10**30,
        float("nan"),
        "",
        "x",
        "\0",
        "é" * 5000,
        [],
        [1],
        {},
        {"a": 1},
    ]
    chance, outcomes = random.Random(1), set()
    for _ in range(600):
        data = copy.deepcopy(whole)
        holder, key = chance.choice(list(slots(data)))
        holder[key] = chance.choice(values)
        try:
            town = read(data)
        except InputError as error:
            assert str(error).startswith("hamlet.json") and len(str(error)) < 1000
            outcomes.add("refused")
        else:
            assert read(json.loads(json.dumps(town.tiled, allow_nan=False))).places == town.places
            outcomes.add("read")
    assert outcomes == {"read", "refused"}
