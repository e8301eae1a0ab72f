"""A scenario's own places, and a town written from a paragraph."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.cli.checking.readers import understand
from oddville.common.errors import InputError, OddvilleError
from oddville.models.interface import Reply
from oddville.simulation.new_town.writing import write_town
from oddville.simulation.setup import Setup
from tests.doubles import FakeModel, text_of
from tests.town import towns

TEXT = "The lock on our canal is to be filled in, and the boat people are against it."
PLACES = {"quay": {"like": "market", "name": "the old quay", "opens": "05:00"}, "chapel": "town hall"}


def test_a_place_takes_over_one_on_the_map():
    party = {"kind": "party", "at": "10:00", "place": "the old quay"}
    cast = [{"name": "Ines", "workplace": "quay"}, {"name": "Wen", "workplace": "town hall"}]
    made = towns.setup(places=PLACES, personas=cast, residents=40, events=[party])
    quay = Setup.from_json(made.to_json()).town.places["quay"]
    assert (quay.label, quay.kind, quay.opens) == ("the old quay", "market", 300)
    assert [persona.workplace for persona in made.personas[:2]] == ["quay", "chapel"]
    assert made.scenario.events[0].place == "quay"
    named = {place for one in made.personas for place in (one.workplace, *(p.place for p in one.pastimes))}
    assert named <= {*made.town.places, "home", None}
    assert "market" not in made.town.places


@pytest.mark.parametrize(
    ("places", "cause"),
    [
        ({"quay": "markt"}, "Did you mean 'market'"),
        ({"quay": "market", "fair": "market"}, "'quay' has already taken over the market"),
        ({"park": "market"}, "'park' already names a place"),
    ],
)
def test_places_that_do_not_fit_are_refused(places, cause):
    with pytest.raises(InputError, match=cause):
        towns.setup(places=places)


def test_a_new_town_has_all_its_parts_and_runs(tmp_path):
    model = FakeModel()
    town = write_town(TEXT, model, residents=4)
    assert all(TEXT in text_of(request) for request in model.requests)
    personas = town.scenario["personas"]
    assert [(len(p["relationships"]), len(p["goals"]), len(p["secrets"])) for p in personas] == [
        (2, 1, 1)
    ] * 4
    assert all(side["members"] for side in town.scenario["groups"].values())
    (tmp_path / "town.yaml").write_text(town.as_yaml(), encoding="utf-8")
    assert understand(tmp_path / "town.yaml")[0] == "scenario"
    reader = towns.run(tmp_path / "run", **town.scenario | {"days": None, "hours": 2})
    visited = {row["place"] for row in reader.rows("states")}
    assert visited & town.scenario["places"].keys()


class Babbler(FakeModel):
    def __init__(self, lines):
        super().__init__()
        self.lines = lines

    def _reply(self, request):
        return Reply(text=self.lines[request.seed % len(self.lines)])


ODD = [
    "Ann",
    "ann, 7",
    "All",
    "home",
    "the",
    "Park",
    "1e3",
    "a: b #1",
    "\x00'",
    "Ann's [x], {y}",
    "Supporters Club",
]


@settings(derandomize=True, database=None, deadline=None, max_examples=5)
@given(st.lists(st.sampled_from(ODD) | st.text(max_size=8), min_size=2, max_size=6))
def test_whatever_a_model_writes_the_town_passes_check(tmp_path_factory, lines):
    town = write_town(TEXT, Babbler(["Mill", "Mill", *lines]), residents=3)
    (path := tmp_path_factory.getbasetemp() / "new.yaml").write_text(town.as_yaml(), encoding="utf-8")
    assert len(understand(path)[1].personas) == 3


def test_a_model_that_fails_gives_its_cause_and_no_town():
    with pytest.raises(OddvilleError, match="out of order"):
        write_town(TEXT, FakeModel(fails=lambda request: True))


def test_the_people_whom_the_text_names_come_first():
    class Lister(FakeModel):
        def _reply(self, request):
            is_list = request.prefill == "Names:"
            return (
                Reply(text="Wen Li (a pilot), Nobody Here and Ines") if is_list else super()._reply(request)
            )

    town = write_town(f"{TEXT} Ines and Wen Li lead them.", Lister(), residents=3)
    assert [persona["name"] for persona in town.scenario["personas"]][:2] == ["Wen Li", "Ines"]
    assert "Nobody Here" not in town.as_yaml()


def test_a_workplace_goes_where_its_name_says_and_a_full_map_is_shared():
    yards = [f"{owner} yard" for owner in ["ash", "elm", "oak", "fir", "yew", "box", "bay", "lime", "pine"]]
    said = iter(["dairy farm", "public library", *yards])

    class Builder(FakeModel):
        def _reply(self, request):
            return Reply(text=next(said)) if request.prefill == "At the" else super()._reply(request)

    scenario = write_town(TEXT, Builder(), residents=11).scenario
    assert scenario["places"]["public_library"]["like"] == "library"
    assert "clinic" not in {place["like"] for place in scenario["places"].values()}
    assert {persona["workplace"] for persona in scenario["personas"]} == scenario["places"].keys()
