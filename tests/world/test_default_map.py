import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from oddville.common.values import format_time
from oddville.personas.casts import load_cast
from oddville.world.tiled.loading import DEFAULT_MAP, load_town, town_from_tiled
from oddville.world.town import DAY_MINUTES, USES
from tests.world.maps import layer, meaning, walls
from tools.art.tiled_map import objects_layer, places_layer
from tools.art.village import village

FRONTEND = Path(__file__).parents[2] / "frontend"
HOURS = {
    "cafe": "06:30-22:00",
    "bakery": "05:30-17:00",
    "market": "07:30-19:00",
    "library": "08:30-20:00",
    "school": "07:30-17:00",
    "clinic": "07:30-18:00",
    "studio": "08:30-22:00",
    "town_hall": "08:00-21:00",
    "park": "05:30-23:00",
}


@pytest.fixture(scope="module")
def town():
    return load_town()


@pytest.fixture(scope="module")
def fixtures(town):
    return [fixture for place in town.places for fixture in town.fixtures(place)]


def test_it_is_large_and_loads_without_warnings(town):
    assert town.width >= 80 and town.height >= 60
    assert town.warnings == []


def test_public_places_keep_their_hours_and_homes_never_close(town):
    public = [place for place in town.places.values() if place not in town.homes]
    assert {p.kind: f"{format_time(p.opens)}-{format_time(p.closes)}" for p in public} == HOURS
    assert {place.name for place in public if place.outdoors} == {"market", "park"}
    assert all(home.is_open(minute) for home in town.homes for minute in range(DAY_MINUTES))


def test_places_have_their_own_labels_and_ground(town):
    assert len({place.label for place in town.places.values()}) == len(town.places)
    for one, other in combinations(town.places.values(), 2):
        assert not any(map(one.contains, town.floor(other)))


def test_every_walkable_tile_is_joined_to_the_town(town):
    tiles = {(x, y) for y in range(town.height) for x in range(town.width)}
    assert all(map(town.reachable, tiles - walls(town)))


def test_every_object_has_its_own_spot_and_a_walk_to_it(town, fixtures):
    assert len({each.name for each in fixtures}) == len({each.spot for each in fixtures}) == len(fixtures)
    start = town.floor("park")[0]
    for fixture in fixtures:
        assert town.place_at(fixture.spot).name == fixture.place
        assert town.path(fixture.spot, start)[-1] == start


def test_there_is_an_object_for_every_need(town, fixtures):
    assert {use for fixture in fixtures for use in fixture.uses} == set(USES)
    assert sum(len(town.fixtures(home, "sleep")) for home in town.homes) >= 31
    for home in town.homes:
        assert all(town.fixtures(home, use) for use in ("sleep", "eat", "relax", "work"))
    assert all(town.fixtures(name, "work") for name in HOURS)


def test_a_building_is_entered_only_by_its_door(town):
    for place in town.places.values():
        around = {
            (x + dx, y + dy) for x, y in town.floor(place) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
        }
        doorway = [tile for tile in around if town.walkable(tile) and not place.contains(tile)]
        assert place.outdoors or (1 <= len(doorway) <= 3 and len({y for _, y in doorway}) == 1)


def test_the_copy_that_a_run_keeps_is_the_same_town(town):
    again = town_from_tiled(json.loads(json.dumps(town.tiled)), "the run's map")
    assert meaning(again) == meaning(town)
    assert again.warnings == []
    # Roads break ties between walks, so a resumed run depends on them too.
    goal = town.floor("cafe")[0]
    for home in town.homes:
        assert again.path(town.floor(home)[0], goal) == town.path(town.floor(home)[0], goal)


def test_the_generator_and_the_shipped_map_agree_on_the_layout():
    shipped = json.loads(DEFAULT_MAP.read_text(encoding="utf-8"))
    for name, tiles in (("collision", village().blocked), ("roads", village().roads)):
        assert np.array_equal(np.array(layer(shipped, name)["data"]) != 0, tiles.ravel())
    for drawn in (places_layer(), objects_layer()):
        objects = layer(shipped, drawn["name"])["objects"]
        assert [{key: each[key] for key in each if key != "id"} for each in objects] == drawn["objects"]


def test_each_bundled_resident_has_a_distinct_look_that_walks():
    index = json.loads((FRONTEND / "src/game/residents.json").read_text(encoding="utf-8"))
    cast = [persona.name for name in ("default", "trio") for persona in load_cast(name).personas]
    assert sorted(index["names"]) == sorted(cast)
    sheet = np.asarray(Image.open(FRONTEND / "public/assets/residents.png").convert("RGBA"))
    grid = sheet.reshape(index["rows"], index["frameHeight"], index["columns"], index["frameWidth"], 4)
    frames = [frame.tobytes() for row in grid.swapaxes(1, 2) for frame in row]
    posed = len(index["facings"]) * len(index["poses"])
    awake = [frames[look * (posed + 1) + pose] for look in range(len(cast)) for pose in range(posed)]
    assert len(set(awake)) == len(awake)
