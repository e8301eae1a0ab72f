"""Networks from files: kinds, weights, direction and ids."""

import pytest

from oddville.common.errors import InputError
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import Setup, prepare
from tests.town.towns import setup

CAST = "id,name\n1,Ines Roy\n2,Wen\n3,Tom\n"


def town(folder, text, name="ties.csv"):
    (folder / "cast.csv").write_text(CAST)
    (folder / name).write_text(text)
    (folder / "town.yaml").write_text(f"personas: cast.csv\nnetwork: {name}")
    return prepare(load_scenario(folder / "town.yaml"))


def ties(made):
    return {
        (persona.name, other): tuple(tie.model_dump().values())
        for persona in made.personas
        for other, tie in persona.relationships.items()
    }


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ties.csv", "From,To\n1,2.0\n2,3.0\n"),
        ("ties.adjlist", "# by networkx\nWen Ines Tom\nTom\n"),
        ("ties.edgelist", "1 2 {}\n2 3 {'weight': 1}\n"),
        ("matrix.csv", ",Ines,Wen,Tom\nInes,0,1,0\nWen,1,0,1\nTom,0,1,0\n"),
    ],
)
def test_each_form_gives_the_same_ties(tmp_path, name, text):
    pairs = [("Ines Roy", "Wen"), ("Wen", "Ines Roy"), ("Wen", "Tom"), ("Tom", "Wen")]
    assert ties(town(tmp_path, text, name)) == dict.fromkeys(pairs, ("friend", 6, 0.5))


def test_weights_and_direction_are_used(tmp_path):
    made = town(
        tmp_path, "Source,Target,Type,Weight\nInes,Wen,Directed,6\nInes,Tom,Directed,-2\nWen,Tom,,0\n"
    )
    assert ties(made) == {("Ines Roy", "Wen"): ("friend", 9, 0.75), ("Ines Roy", "Tom"): ("rival", 3, -0.25)}
    assert Setup.from_json(made.to_json()).scenario.network == made.scenario.network


def test_the_kind_of_tie_is_kept(tmp_path):
    found = ties(
        town(tmp_path, "source,target,relation\nInes,Wen,mother\nWen,Ines,daughter\nWen,Tom,rival\n")
    )
    assert (found["Ines Roy", "Wen"][0], found["Wen", "Ines Roy"][0]) == ("mother", "daughter")
    assert found["Tom", "Wen"][0] == "rival"
    assert found["Tom", "Wen"][2] < 0 < found["Ines Roy", "Wen"][2]


def test_a_tie_that_is_given_two_ways_is_refused(tmp_path):
    with pytest.raises(InputError, match="from Wen to Tom is given twice"):
        town(tmp_path, "source,target,liking\nWen,Tom,1\nWen,Tom,-1\n")


def test_no_network_leaves_no_old_ties():
    ines = {
        "name": "Ines",
        "description": "Ines mends nets. She is married to Wen.",
        "memories": ["I met Wen at sea.", "I like Wednesdays."],
        "goals": ["cheer Wen up"],
        "relationships": {"Wen": "husband"},
    }
    made = setup(personas=[ines, {"name": "Wen"}], network="none")
    assert "Wen" not in made.personas[0].model_dump_json()
    assert (made.personas[0].description, made.personas[0].memories) == (
        "Ines mends nets.",
        ["I like Wednesdays."],
    )
    assert "3 sentences" in made.warnings[-1]
