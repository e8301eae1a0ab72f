import pytest

from oddville.common.errors import InputError
from oddville.simulation.scenario import Scenario, bundled_scenarios, load_scenario, with_changes
from oddville.simulation.setup import Setup, prepare
from tests.town.towns import RUMOUR, scenario, setup


def test_a_scenario_typed_in_a_hurry_is_understood(tmp_path):
    path = tmp_path / "town.yaml"
    path.write_text(
        "Residents: 5\nStart: 7:45\nHOURS: 6\nBiases: {Loss Aversion: '2,5'}\nEvents:\n"
        "  - {At: 11:15, Kind: WEATHER, Value: Rain}\n"
        "  - {at: 8am, kind: rumor, claim: The pond is dry, truth: no, to: grace}\n"
    )
    read = prepare(load_scenario(path)).scenario
    rain, rumour = read.events
    assert (read.start, read.ticks, read.biases) == (465, 360, {"loss_aversion": 2.5})
    assert (rain.at, rain.value) == (675, "rain")
    assert (rumour.at, rumour.truth, rumour.to) == (480, False, ["Grace"])


def test_later_settings_win():
    cast = [{"name": name, "biases": {"loss_aversion": 1.5, "anchoring": 0.2}} for name in "AB"]
    base = scenario(
        personas=cast, biases={"loss_aversion": 2}, people={"b": {"biases": {"loss_aversion": 3}}}
    )

    def loss_aversion(one):
        return [persona.biases["loss_aversion"] for persona in prepare(one).personas]

    assert loss_aversion(base) == [2, 3]
    assert loss_aversion(with_changes(base, {"biases": {"loss_aversion": 4}})) == [4, 4]
    assert loss_aversion(with_changes(base, {"biases": {"loss_aversion": "off"}})) == [None, None]
    assert prepare(base).personas[0].biases["anchoring"] == 0.2


def test_a_length_option_replaces_the_other_unit():
    assert with_changes(scenario(hours=8), {"days": 2}).ticks == 2880


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"residnts": 3}, "residents"),
        ({"days": 1, "hours": 2}, "not both"),
        ({"biases": {"bandwagn": 3}}, "bandwagon"),
        ({"biases": {"bandwagon": 7}}, "7"),
        ({"events": [{"kind": "rumuor"}]}, "item 1.*'rumour'"),
        ({"events": [{"kind": "rumour"}]}, "claim.*missing"),
        ({"events": ["rain"]}, "item 1"),
        ({"events": [{**RUMOUR, "to": "Avva"}]}, "Did you mean 'Ava'"),
        ({"residents": 2, "events": [{**RUMOUR, "to": "Zoe"}]}, "nobody called 'Zoe'"),
        ({"events": [{"kind": "party", "place": "moon"}]}, "no place called 'moon'"),
        ({"people": {"Nobody": {}}}, "nobody called"),
        ({"personas": [{"name": "Kit"}, {"name": "Kit"}]}, "already a resident named"),
    ],
)
def test_a_mistake_is_named(keys, cause):
    with pytest.raises(InputError, match=cause):
        setup(**keys)


def test_an_event_outside_the_run_is_warned_of():
    assert "never happens" in setup(start="10:00", hours=2, events=[RUMOUR]).warnings[0]


@pytest.mark.parametrize("name", bundled_scenarios())
def test_bundled_scenarios_are_valid_and_survive_storage(name):
    prepared = prepare(load_scenario(name))
    assert not prepared.warnings
    assert Setup.from_json(prepared.to_json()).to_json() == prepared.to_json()
    assert Scenario.model_validate(prepared.scenario.model_dump(mode="json")).events
