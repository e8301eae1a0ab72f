import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import oddville
from oddville.cli.checking.readers import understand
from oddville.cli.main import build_app
from oddville.common.errors import InputError
from oddville.personas.casts import load_cast

PACKAGE = Path(oddville.__file__).parent
TYPED = """\
Residents: 4
Start: 7.45am
Hours: 6
Biases:
  Framing: "2,5"
Events:
  - {at: 12:15, kind: Weather, value: Rain}
  - {at: 10am, kind: rumor, claim: The crêpe stall is moving, truth: no, to: grace}
"""


def run(*arguments):
    return CliRunner().invoke(build_app(), ["check", *map(str, arguments)], catch_exceptions=False)


def understood(folder, name, text, encoding="utf-8"):
    (folder / name).write_text(text, encoding=encoding)
    return json.loads(run(folder / name, "--json").stdout)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_scenario_typed_by_hand(tmp_path, encoding):
    result = understood(tmp_path, "town.yml", TYPED, encoding)
    data = result["data"]
    assert (result["kind"], data["start"], data["biases"]) == ("scenario", "07:45", {"framing": 2.5})
    rain, rumour = data["events"]
    assert (rain["at"], rain["value"]) == ("12:15", "rain")
    assert (rumour["claim"], rumour["truth"], rumour["to"]) == ("The crêpe stall is moving", False, ["Grace"])


@pytest.mark.parametrize("seeds", ["[4, 5, 6]", "4, 5, 6", "4,5,6", "4-6", "4 to 6"])
def test_a_study_typed_as_lists(tmp_path, seeds):
    study = f"""\
scenario: {{residents: 2, events: [{{type: weather, value: rain, at: 1430}}]}}
seeds: {seeds}
arms:
  - name: calm
  - name: herd
    biases:
      - bandwagon: 3
      - Loss aversion: 2
"""
    data = understood(tmp_path, "study.yaml", study)["data"]
    assert (data["seeds"], data["comparisons"]) == ([4, 5, 6], [["herd", "calm"]])
    herd = data["arms"]["herd"]
    assert (herd["biases"], herd["events"][0]["at"]) == ({"bandwagon": 3, "loss_aversion": 2}, "14:30")


def test_a_file_is_warned_of_once(tmp_path, caplog):
    (tmp_path / "town.yaml").write_bytes("hours: 2\ndescription: A trial at the café".encode("cp1252"))
    understand(tmp_path / "town.yaml")
    assert len(caplog.messages) == 1


def test_a_study_shows_each_arm_whole(tmp_path):
    (tmp_path / "town.yaml").write_text(TYPED, encoding="utf-8")
    study = "Scenario: town.yaml\nSeeds: 2\nArms:\n  calm: {}\n  herd: {biases: {bandwagon: 3}}"
    result = understood(tmp_path, "study.yaml", study)
    assert (result["kind"], result["data"]["seeds"]) == ("study", [0, 1])
    assert result["data"]["arms"]["herd"]["biases"] == {"framing": 2.5, "bandwagon": 3}


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.csv", "Name;Age\nAnn;3", "personas"),
        ("a.yaml", "residents: [{name: Ann}]", "personas"),
        ("a.yaml", "Ann: {age: 3}", "personas"),
        ("a.yaml", "name: Ann\nbiases: {framing: 3}", "personas"),
        ("a.json", '[{"id": 1, "Statement": "Tea is blue.", "Tag": "food"}]', "testbed"),
        ("a.csv", "claim,authority\nTea is blue.,the vet", "testbed"),
        ("a.yaml", "residents: 3", "scenario"),
        ("a.yaml", "personas: [{name: Ann}]\nhours: 2", "scenario"),
        ("a.csv", "question,options,shares\nTea?,yes|no,60|40", "answers"),
        ("a.json", '{"items": [{"question": "Tea?", "options": ["yes", "no"]}]}', "answers"),
    ],
)
def test_the_kind_is_told_from_the_keys(tmp_path, name, text, kind):
    assert understood(tmp_path, name, text)["kind"] == kind


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("world/maps/oddville.json", "map"),
        ("experiments/human_likeness/human-answers.json", "answers"),
        ("experiments/contagion/posts.yaml", "contagion"),
        ("experiments/false_consensus/items.yaml", "false-consensus"),
        ("experiments/persona_bias/items.yaml", "persona-bias"),
    ],
)
def test_bundled_files_pass(path, kind):
    result = run(PACKAGE / path, "--json")
    assert (json.loads(result.stdout)["kind"], result.stderr) == (kind, "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("residants: 3", "Did you mean 'residents'"),
        ("seeds: 3\narm: {a: {}}", "Did you mean 'arms'"),
        ("name: Ann\nbiases: {bandwagen: 3}", "Did you mean 'bandwagon'"),
        ("personas: []\nhours: 1", "a.yaml: the list of personas is empty"),
        ("colour: blue", "Name its --kind"),
        ("seeds: 2\narms: {a: {}, b: {Bandwagon: 3}}", "arms > b: 'bandwagon' goes under biases"),
        ("seeds: 6-4\narms: {a: {}}", "runs upwards"),
        ("seeds: 1,000\narms: {a: {}}", "ambiguous"),
        ("seeds: 2\narms: [{name: a}, {name: a, hours: 2}]", "'a' is given twice"),
        ("hours: 2\nbiases:\n  bandwagon:3", "space after the colon"),
    ],
)
def test_mistakes_get_a_suggestion(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        understood(tmp_path, "a.yaml", text)


def test_warnings_stay_out_of_the_result(tmp_path):
    (tmp_path / "ann.yaml").write_text("name: Ann")
    result = run(tmp_path / "ann.yaml", "--json")
    assert json.loads(result.stdout)["data"][0]["name"] == "Ann"
    assert "no Big Five scores" in result.stderr


def test_a_printed_cast_loads_as_the_same_cast(tmp_path):
    (tmp_path / "copy.yaml").write_bytes(run("default").stdout_bytes)
    assert load_cast(tmp_path / "copy.yaml") == load_cast()
