"""What the forms offer, and what the server makes of them."""

import io
import json
import sys
import zipfile

import pytest

from oddville.common.files.atomic import write_json
from oddville.experiments.study.file import load_study
from oddville.server import event_forms
from oddville.server.director import ModelChoice
from oddville.server.launcher import Launcher
from oddville.server.pace import LEAST_LEAD, Pace
from oddville.simulation.events.base import Event
from oddville.simulation.plugins import EVENTS
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import prepare
from tests.server.serving import EXPERIMENTS, Server, wait_until
from tests.town import towns

HERD = {"name": "Herd", "changes": {"biases": {"anchoring": 0.5}}}


def serving_a_lab(folder, model="some/model"):
    launcher = Launcher(folder, ModelChoice(model).flags(), (sys.executable, "-c", EXPERIMENTS))
    return Server(folder, launcher=launcher)


def latest(server, state):
    return wait_until(lambda: (one := server.get("experiments")["launches"][-1])["state"] == state and one)


@pytest.mark.parametrize("kind", [kind for kind in EVENTS if kind not in EVENTS.added()])
def test_every_field_of_a_built_in_event_has_words_written_for_it(kind):
    words = event_forms.event_help()
    written = words["shared"] | words["kinds"][kind].get("fields", {})
    assert EVENTS[kind].model_fields.keys() - Event.model_fields.keys() <= written.keys()


def test_a_bias_turned_for_everyone_gives_way_to_their_own_again(server):
    def anchoring():
        return [settings.get("anchoring") for settings in server.get("dials")["now"]]

    server.begin(towns.setup(residents=3, people={"Ava": {"biases": {"anchoring": 0.2}}}))
    server.post("dials", {"to": [server.reader.setup.names[1]], "biases": {"anchoring": 0.7}})
    server.post("dials", {"biases": {"anchoring": 0.5}})
    assert anchoring() == [0.5, 0.5, 0.5]
    server.post("dials", {"restore": ["anchoring"]})
    assert anchoring() == [0.2, 0.7, None]
    assert server.refusal("dials", {})[0] == server.refusal("dials", {"restore": ["luck"]})[0] == 400


def test_a_new_town_is_of_people_and_lives_for_weeks(opened):
    form = opened.get("scenarios/default?new")
    assert (form["population"], form["hours"]) == ("people", 720)


def test_a_saved_file_holds_the_map_and_the_model_and_runs(tmp_path):
    tiled = towns.setup(residents=1).town.tiled
    write_json(tmp_path / "own.json", tiled)
    with Server(tmp_path, choice=ModelChoice("none")) as server:
        server.begin(towns.setup(residents=2, map=str(tmp_path / "own.json")))
        (tmp_path / "own.json").unlink()
        form = server.get("scenarios/current")
        zipfile.ZipFile(io.BytesIO(server.post("scenario-file", form))).extractall(tmp_path / "saved")
        setup = prepare(load_scenario(tmp_path / "saved" / "scenario.json"))
        assert (setup.scenario.model, setup.personas) == ("none", server.reader.personas)
        assert setup.scenario.map == str(tmp_path / "saved" / "map.json")
        status, message = server.refusal("scenario-file", form | {"events": [{"kind": "rumour"}]})
        assert (status, "claim" in message) == (400, True)


def test_a_stopped_experiment_resumes_in_its_folder_even_after_a_restart(tmp_path, recording):
    with serving_a_lab(tmp_path) as server:
        server.post("experiments", {"name": "lingers"})
        wait_until(lambda: latest(server, "running")["message"] == "Trials: 1/9")
    with serving_a_lab(tmp_path) as server:
        stopped = latest(server, "stopped")
        server.post(f"experiments/{stopped['key']}/name", {"name": "Second thoughts"})
        server.post("experiments", {"name": "lingers"})
        done = latest(server, "done")
        assert (done["folder"], done["title"]) == (stopped["folder"], "Second thoughts")
    with serving_a_lab(tmp_path) as server:
        assert server.request("GET", f"/reports/{latest(server, 'done')['key']}").status == 200
        results = server.get(f"experiments/{done['key']}/download")
        assert zipfile.ZipFile(io.BytesIO(results)).namelist() == ["report.html"]


def test_an_experiment_that_needs_a_model_is_not_offered_without_one(tmp_path):
    with serving_a_lab(tmp_path, "none") as server:
        assert "language model" in server.get("experiments")["unavailable"]["works"]
        assert server.refusal("experiments", {"name": "works"})[0] == 400


def test_a_study_from_the_form_is_a_study_file(tmp_path, recording):
    with serving_a_lab(tmp_path) as server:
        town = server.open(recording.folder).get("scenarios/rumour") | {"residents": 3}
        form = {"name": "Anchors?", "scenario": town, "seeds": 2, "arms": [{"name": "Plain"}, HERD]}
        for arm, cause in [
            ({"name": "Other"}, "the same town"),
            (HERD | {"name": "plain"}, "its own name"),
            ({"name": "Other", "changes": {"model": "another/model"}}, "cannot name"),
        ]:
            assert cause in server.refusal("studies", form | {"arms": [{"name": "Plain"}, arm]})[1]
        server.post("studies", form)
        launch = latest(server, "done")
    design = load_study(f"{launch['folder']}/study.json")
    assert (launch["title"], design.study.seeds) == ("Anchors?", [0, 1])
    assert design.setup("Herd", 1).personas[2].biases["anchoring"] == 0.5


def test_answers_are_kept_with_the_run_and_stay_text_in_a_spreadsheet(live):
    asked = live.post("interview", {"resident": "ava", "question": "=1+1", "tick": 0})
    with (live.reader.folder / "interviews.jsonl").open("a") as file:
        file.write("\n" + json.dumps(asked)[:20])
    live.post("interview", {"resident": "Ava", "question": "Well?", "tick": 0})
    assert [one["question"] for one in live.get("interviews?resident=Ava")] == ["=1+1", "Well?"]
    assert f"1,Ava,'=1+1,,{asked['answer']}" in live.get("interviews.csv").decode()


def test_the_lead_grows_for_a_slow_model_and_shrinks_for_a_quick_one():
    pace = Pace()
    for _ in range(4000):
        pace.took(0.01)
    assert pace.lead == LEAST_LEAD
    pace.took(21)
    assert pace.lead == LEAST_LEAD + 40
    assert Pace(lead=5).lead == 5


def test_a_party_or_a_vote_while_all_sleep_is_refused_with_the_time_to_send_it(server):
    server.begin(towns.setup(residents=3, start="02:00", hours=8, events=[]))
    wait_until(lambda: server.runner.showing.head >= 15)
    for event in ({"kind": "party"}, {"kind": "vote", "proposal": "plant a tree", "hours": 1}):
        status, message = server.refusal("inputs", event)
        assert status == 400 and "before anyone is up" in message
    assert server.post("inputs", {"kind": "vote", "proposal": "plant a tree", "hours": 12})["ignored"] == []


def test_a_study_whose_event_would_never_happen_is_refused(live):
    arms = [{"name": "a"}, {"name": "b", "changes": {"without": ["memory"]}}]
    late = {"residents": 4, "hours": 2, "start": "08:00", "events": [{"kind": "party", "at": "15:00"}]}
    for town in (late, live.get("scenarios/party") | {"hours": 6}):
        status, message = live.refusal("studies", {"name": "x", "scenario": town, "seeds": 2, "arms": arms})
        assert status == 400 and "more hours" in message


def test_a_paragraph_becomes_a_form_that_starts_a_town(live):
    assert live.refusal("new-town", {"text": "A village.", "residents": 1})[0] == 400
    form = live.post("new-town", {"text": "A village must decide on a dam.", "residents": 3})["scenario"]
    live.post("runs", form)
    assert live.reader.setup.names == [persona["name"] for persona in form["personas"]]
    assert {place["name"] for place in form["places"].values()} <= {
        one["label"] for one in live.get("run")["places"]
    }
