from collections import Counter

import pytest

from oddville.agents.biases import check_settings
from oddville.common.errors import InputError
from oddville.personas.casts import load_cast, take
from oddville.personas.persona import Persona
from oddville.steering.names import DIALS
from oddville.world.tiled.loading import load_town


@pytest.fixture(scope="module")
def cast():
    return load_cast().personas


@pytest.fixture(scope="module")
def town():
    return load_town()


def assert_mutual(personas):
    by_name = {persona.name: persona for persona in personas}
    for persona in personas:
        for name, tie in persona.relationships.items():
            assert by_name[name].relationships[persona.name].closeness == tie.closeness


def test_the_default_cast(cast):
    assert (len(cast), cast[0].name, cast[-1].name) == (28, "Ava", "Zoe")
    assert {"doctor", "mayor", "baker"} <= {persona.job for persona in cast[:8]}
    assert len({persona.job for persona in cast}) == 28
    for persona in cast:
        assert len(persona.biases) == 2
        assert persona.biases.keys().isdisjoint(DIALS)
        check_settings(persona.biases, persona.name)
        assert 3 <= len(persona.relationships) <= 5


@pytest.mark.parametrize("name", ["default", "trio"])
def test_bundled_casts_are_whole_and_fit_the_map(name, town):
    loaded = load_cast(name, town.places)
    assert loaded.warnings == []
    assert loaded.personas == load_cast(name).personas
    assert_mutual(loaded.personas)
    for home, people in Counter(persona.home for persona in loaded.personas).items():
        assert people <= len(town.fixtures(home, "sleep"))
    for persona in loaded.personas:
        assert [len(persona.tasks), len(persona.pastimes), len(persona.goals)] == [3, 3, 2]
        assert [len(memory.split()) < 18 for memory in persona.memories] == [True] * 3
        assert persona.routine.wake < persona.routine.work_start < persona.routine.work_end
        assert bool(persona.character_biases) == (name == "trio")


@pytest.mark.parametrize("count", [8, 12, 28, 60])
def test_the_first_residents_are_one_society(cast, count):
    by_name = {persona.name: persona for persona in take(cast, count, seed=1)}
    reached = {"Ava"}
    for _ in range(count):
        reached |= {other for name in reached for other in by_name[name].relationships}
    assert reached == set(by_name)


def test_extras_are_seeded_and_leave_the_cast_alone(cast):
    assert take(cast, 40, seed=1) == take(cast, 40, seed=1) != take(cast, 40, seed=2)
    assert take(cast, 40, seed=1)[30].memories == take(cast, 90, seed=1)[30].memories
    assert cast == load_cast().personas


def test_the_largest_town(cast, town):
    personas = take(cast, 5000, seed=3)
    assert len({persona.name.casefold() for persona in personas}) == 5000
    assert sum(persona.authority == "the mayor" for persona in personas) == 1
    assert_mutual(personas)
    for extra in personas[28::50]:
        assert Persona.model_validate(extra.model_dump(mode="json")) == extra
        assert extra.workplace is None or town.places[extra.workplace].is_open(extra.routine.work_start)
    with pytest.raises(InputError, match="5,000"):
        take(cast, 5001, seed=3)


def test_a_misspelt_cast_name():
    with pytest.raises(InputError, match="Did you mean 'trio'"):
        load_cast("tiro")
