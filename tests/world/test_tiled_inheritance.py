"""Tiled's XML format, and what Tiled shows on an object without saving it there."""

import base64
import json
import zlib

import numpy as np
import pytest

from oddville.common.errors import InputError
from oddville.world.tiled.loading import load_town
from tests.world.maps import (
    TILE,
    WALLS,
    adding,
    hamlet,
    load,
    meaning,
    properties,
    read,
    thing,
    tile_layer,
    walls,
)

PLAIN = meaning(read(hamlet()))
CELLS = tile_layer("", WALLS)["data"]
PACKED = base64.b64encode(zlib.compress(np.array(CELLS, "<u4").tobytes())).decode()
CSV = ",\n".join(map(str, CELLS))
DATA = {
    "csv": f'<data encoding="csv">\n{CSV}\n</data>',
    "zlib": f'<data encoding="base64" compression="zlib">\n {PACKED}\n</data>',
    "elements": "<data>" + "".join('<tile gid="1"/>' if gid else "<tile/>" for gid in CELLS) + "</data>",
    "chunks": f'<data encoding="csv"><chunk x="0" y="0" width="10" height="6">{CSV}</chunk></data>',
}
TMX = """<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="10" height="6" tilewidth="16" tileheight="16" infinite="0">
 <layer id="1" name="collision" width="10" height="6" visible="0">{data}</layer>
 <group name="places" offsetx="16"><objectgroup name="north">
  <object id="1" name="Home 1" type="home" x="0" y="16" width="48" height="32"/>
  <object id="2" name="Cafe" x="64" y="16">
   <properties><property name="opens" value="07:00"/><property name="closes">19:00</property></properties>
   <polygon points="0,0 64,0 64,32 0,32"/>
  </object>
 </objectgroup></group>
 <objectgroup name="objects">
  <object id="3" template="parts/bed.tx" x="16" y="32"/>
  <object id="4" name="table" x="128" y="16" width="16" height="16">
   <properties><property name="uses" value="eat, meet"/></properties>
  </object>
 </objectgroup>
</map>"""


def saved_tmx(folder, data):
    (folder / "parts").mkdir()
    (folder / "parts/beds.tsx").write_text(
        '<tileset name="beds" tilecount="2"><tile id="1" type="sleep"/></tileset>'
    )
    (folder / "parts/bed.tx").write_text(
        '<template><tileset firstgid="1" source="beds.tsx"/>'
        '<object name="bed" gid="2" width="16" height="16"/></template>'
    )
    (folder / "town.tmx").write_text(TMX.format(data=data))
    return folder / "town.tmx"


@pytest.mark.parametrize("data", DATA.values(), ids=DATA)
def test_a_tmx_map_is_the_same_town(tmp_path, data):
    town = load_town(saved_tmx(tmp_path, data))
    assert (meaning(town), town.warnings) == (PLAIN, [])
    assert meaning(read(town.tiled)) == PLAIN


def test_a_damaged_tmx_layer_is_named(tmp_path):
    with pytest.raises(InputError, match=r"town\.tmx, layer 'collision': .*other than tile ids"):
        load_town(saved_tmx(tmp_path, '<data encoding="csv">1,x</data>'))


def test_an_object_overrides_its_template(tmp_path):
    base = {
        "name": "stool",
        "width": TILE,
        "height": TILE,
        "properties": properties(uses="read", label="a stool"),
    }
    (tmp_path / "stool.tj").write_text(json.dumps({"type": "template", "object": base}))
    placed = {"template": "stool.tj", "x": 6 * TILE, "y": TILE, "properties": properties(uses="relax")}
    stool = load(tmp_path, adding("objects", placed)).fixtures("cafe", "relax")[0]
    assert (stool.label, stool.uses, stool.spot) == ("a stool", ("relax",), (6, 1))


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [("unspecified", 6, 2), ("topleft", 6, 1), ("center", 6.5, 1.5), ("bottomright", 7, 2)],
)
def test_a_tile_object_has_its_tiles_properties_and_its_tilesets_alignment(alignment, x, y):
    data = adding("objects", {**thing("shelf", x, y), "gid": 5})
    tiles = [{"id": 1, "properties": properties(uses="read")}]
    data["tilesets"] = [{"firstgid": 4, "objectalignment": alignment, "tiles": tiles}]
    assert [shelf.spot for shelf in read(data).fixtures("cafe", "read")] == [(6, 1)]


SHAPED = [{"firstgid": 1, "tiles": [{"id": 1, "objectgroup": {"objects": [{"width": 16, "height": 16}]}}]}]


def test_collision_shapes_block_where_the_map_says_nothing_else():
    data = hamlet(tilesets=SHAPED)
    data["layers"][0] = tile_layer("walls", WALLS, 2)
    assert meaning(read(data)) == PLAIN


def test_collision_shapes_beside_a_collision_layer_are_named():
    data = hamlet(tilesets=SHAPED)
    data["layers"].append(tile_layer("trees", {(3, 5), (0, 0)}, 2))
    town = read(data)
    assert walls(town) == WALLS
    assert ["walked on: 1, the first at (3, 5)" in warning for warning in town.warnings] == [True]


def test_an_object_may_collide():
    assert walls(read(adding("objects", thing("rock", 4, 5, collides=True)))) == WALLS | {(4, 5)}


def test_a_collision_layers_offset_moves_its_tiles():
    data = hamlet()
    data["layers"].append({**tile_layer("collision", {(0, 4), (9, 5)}), "offsetx": 2 * TILE, "offsety": 15})
    assert walls(read(data)) == WALLS | {(2, 5)}
