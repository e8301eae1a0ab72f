import pytest

from oddville.world.town import DAY_MINUTES
from tests.world.maps import adding, hamlet, layer, read, thing


def added_place(name, kind="", **values):
    return read(adding("places", thing(name, 0, 4, 4, 2, kind, **values))).place_at((0, 4))


@pytest.mark.parametrize(
    ("written", "understood"),
    [
        (("Town Hall",), ("town_hall", "town_hall", "the town hall")),
        (("Park 2",), ("park_2", "park", "the park 2")),
        (("The Anchor", "Cafe"), ("the_anchor", "cafe", "the anchor")),
        (("Rose Cottage", "House"), ("rose_cottage", "home", "Rose Cottage")),
        (("The Café",), ("the_cafe", "cafe", "the café")),
        (("Café 2",), ("cafe_2", "cafe", "the café 2")),
    ],
)
def test_a_places_name_kind_and_label(written, understood):
    place = added_place(*written)
    assert (place.name, place.kind, place.label) == understood


@pytest.mark.parametrize(
    ("hours", "open_hours"),
    [
        ({"opens": "9am", "closes": "17:00"}, range(9, 17)),
        ({"opens": "20:00", "closes": "02:00"}, [0, 1, 20, 21, 22, 23]),
        ({"opens": "18:00", "closes": "24:00"}, range(18, 24)),
        ({"opens": 18}, range(18, 24)),
        ({"close": "noon"}, range(12)),
        ({}, range(24)),
    ],
)
def test_opening_hours(hours, open_hours):
    place = added_place("pub", **hours)
    minutes = [minute for minute in range(DAY_MINUTES) if place.is_open(minute)]
    assert minutes == [60 * hour + minute for hour in open_hours for minute in range(60)]


def test_a_home_never_shuts_its_people_out():
    assert added_place("barn", "home", opens="09:00", closes="10:00").is_open(0)


def test_a_tile_in_two_places_belongs_to_the_smaller():
    town = read(adding("places", thing("kiosk", 2, 4), thing("park", 0, 4, 5, 2)))
    assert town.floor("kiosk") == [(2, 4)]
    assert len(town.floor("park")) == 9


def test_a_solid_object_is_used_from_a_free_tile_beside_it():
    data = adding("objects", thing("oven", 6, 1, uses="work"), thing("oven", 6, 1, uses="work"))
    layer(data, "collision")["data"][16] = 1
    town = read(data)
    assert [(f.name, f.spot) for f in town.fixtures("cafe", "work")] == [
        ("cafe/oven_1", (6, 2)),
        ("cafe/oven_2", (5, 1)),
    ]
    shown = [
        {p["name"]: p["value"] for p in each["properties"]}
        for each in layer(town.tiled, "objects")["objects"]
    ]
    assert [each["facing"] for each in shown[2:]] == ["up", "right"]


def test_uses_come_from_a_property_or_the_class_and_the_rest_is_scenery():
    things = (
        thing("shelf", 5, 1, kind="Read"),
        thing("fern", 6, 1),
        thing("a sofa", 7, 1, use="Relax meet", z=3),
    )
    town = read(adding("objects", *things))
    assert [(fixture.label, fixture.uses) for fixture in town.fixtures("cafe")] == [
        ("the table", ("eat", "meet")),
        ("the shelf", ("read",)),
        ("a sofa", ("relax", "meet")),
    ]


def test_a_home_without_a_bed_is_warned_of():
    data = hamlet()
    layer(data, "objects")["objects"].pop(0)
    assert read(data).warnings == ["hamlet.json: the home 'home_1' has nothing to sleep in."]
