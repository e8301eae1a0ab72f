import random

from oddville.world.events import EVERYWHERE, SIGHT, Sights
from oddville.world.tiled.loading import load_town
from tests.world.maps import adding, hamlet, read, thing


def test_walls_block_sight_but_not_a_bell():
    sights = Sights(read(hamlet()))
    for name, tile in {"Ava": (3, 2), "Ben": (5, 2), "Cy": (3, 4), "Di": (1, 1)}.items():
        sights.stand(name, tile)
    assert sights.around((3, 2), SIGHT) == ["Ava", "Di"]
    assert sights.around((3, 2), EVERYWHERE) == ["Ava", "Ben", "Cy", "Di"]


def test_an_outdoor_place_is_open_to_the_street():
    sights = Sights(read(adding("places", thing("green", 0, 4, 3, 2, outdoors=True))))
    sights.stand("Ava", (1, 4))
    assert sights.around((4, 5), SIGHT) == ["Ava"]


def test_those_in_range_are_found_nearest_first_as_people_move():
    town, chance = load_town(), random.Random(3)
    sights, tiles, standing = Sights(town), town.floor("park"), {}
    for _ in range(400):
        name, radius = f"resident {chance.randrange(40)}", chance.randrange(9)
        x, y = standing[name] = chance.choice(tiles)
        sights.stand(name, (x, y))
        apart = sorted((((a - x) ** 2 + (b - y) ** 2) ** 0.5, who) for who, (a, b) in standing.items())
        assert sights.around((x, y), radius) == [who for distance, who in apart if distance < radius + 0.5]


def test_the_nearest_few_are_the_start_of_everyone_in_range():
    sights = Sights(read(hamlet()))
    for number in range(90):
        sights.stand(f"R{number * 7 % 60}", (number % 4, 4 + number % 3 // 2))
    everyone = sights.around((1, 4), SIGHT)
    assert len(everyone) == 60
    assert all(sights.around((1, 4), SIGHT, most) == everyone[:most] for most in (1, 9, 40, 99))
