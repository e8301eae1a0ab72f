import sys

import pytest

from oddville.experiments.catalogue import known_experiments
from oddville.server import scenario_forms
from oddville.server.director import ModelChoice
from oddville.server.folders import run_id
from oddville.server.launcher import Launcher
from oddville.simulation.scenario import bundled_scenarios, load_scenario
from oddville.simulation.setup import prepare
from tests.server.serving import EXPERIMENTS, OUT_OF_REACH, Server, StandIn, SteerableModel, wait_until
from tests.town import towns


def test_each_input_is_logged_with_its_tick(live):
    events = [
        {"kind": "rumour", "claim": "The mill is haunted", "to": ["ava"]},
        {"kind": "weather", "value": "rain"},
        {"kind": "sale", "item": "a lamp"},
        {"kind": "party", "place": "park"},
    ]
    ticks = [live.post("inputs", event)["tick"] for event in events]
    logged = [row for row in live.reader.rows("events") if row["kind"] == "input"]
    assert [(row["tick"], row["data"]["kind"]) for row in logged] == [
        (tick, event["kind"]) for tick, event in zip(ticks, events, strict=True)
    ]
    assert live.get("inputs/all")[0] == {
        "number": 0,
        "tick": ticks[0],
        "text": "Rumour: The mill is haunted (to Ava)",
    }
    assert live.get("rumours")[0]["hearers"][0]["resident"] == "Ava"


def test_a_dial_turns_for_one_resident_or_for_all(live):
    def bandwagon():
        return [settings.get("bandwagon") for settings in live.get("dials")["now"]]

    live.post("inputs", {"kind": "bias", "biases": {"bandwagon": 3}})
    assert bandwagon() == [3, 3, 3, 3]
    live.post("inputs", {"kind": "bias", "biases": {"bandwagon": None}, "to": ["Ava"]})
    assert bandwagon() == [None, 3, 3, 3]
    too_far = {"kind": "bias", "biases": {"bandwagon": OUT_OF_REACH}}
    assert live.refusal("inputs", too_far) == (400, "This model cannot reach 4.")
    assert bandwagon() == [None, 3, 3, 3]
    assert live.runner.status()["live"]


def test_an_interview_knows_only_what_had_happened(opened):
    def ask(tick, **more):
        question = "Is it true that the bakery closes next week?"
        return opened.post("interview", {"resident": "Ava", "question": question, "tick": tick, **more})

    assert not any(towns.CLAIM in memory for memory in ask(30)["recalled"])
    after = ask(90, options=["Yes", "No"])
    assert any(towns.CLAIM in memory for memory in after["recalled"])
    assert after["answer"] in after["probabilities"]
    assert opened.refusal("interview", {"resident": "Ava", "question": "Well?", "tick": 9999})[0] == 400


def test_the_baseline_refuses_an_interview(tmp_path):
    with Server(tmp_path, choice=ModelChoice("none")) as server:
        server.begin(towns.setup(residents=2))
        status, message = server.refusal("interview", {"resident": "Ava", "question": "Well?", "tick": 0})
        assert (status, "needs a language model" in message) == (400, True)


def test_the_unsteered_choice_uses_the_same_draw_and_an_unsteered_model(opened, recording, monkeypatch):
    slow = recording.query("SELECT rowid FROM decisions WHERE question IS NOT NULL LIMIT 6")
    decisions = [opened.get(f"decisions/{number}") for (number,) in slow]

    def asked_again():
        return [opened.post(f"decisions/{decision['id']}/unsteered") for decision in decisions]

    logged = [[one["probability"] for one in decision["candidates"]] for decision in decisions]
    assert [answer["probabilities"] for answer in asked_again()] != logged
    assert not any(request.steering for request in opened.model.requests)
    # Were the chances unchanged, the same draw would make the same choice.
    monkeypatch.setattr("oddville.runs.interview.unsteered_candidates", lambda row, _: row["candidates"])
    assert [answer["chosen"] for answer in asked_again()] == [decision["chosen"] for decision in decisions]
    ((fast,),) = recording.query("SELECT min(rowid) FROM decisions WHERE system = 1")
    assert opened.refusal(f"decisions/{fast}/unsteered", {}) == (409, "No dial steered this choice.")


def test_a_recording_takes_no_input_but_its_fork_does(opened, recording):
    rain = {"kind": "weather", "value": "rain"}
    assert opened.refusal("inputs", rain)[0] == 409
    opened.post("fork", {"tick": 99})
    assert opened.get("run")["forkedAt"] == 100
    assert opened.post("inputs", rain)["tick"] >= 100
    assert list(opened.reader.rows("states", end=100)) == list(recording.rows("states", end=100))
    assert len(opened.director.folders) == 2
    opened.post(f"saved/{run_id(recording.folder)}/open")
    assert opened.get("run")["folder"] == str(recording.folder)


def test_a_fork_from_the_end_has_time_to_go_on(opened, recording):
    opened.post("fork", {"tick": recording.head - 1})
    wait_until(lambda: opened.runner.showing.head > recording.head)


def test_a_town_starts_from_an_edited_form(live):
    first, form = live.reader, live.get("scenarios/current")
    form["personas"][0] |= {"job": "astronomer", "age": None, "biases": {"anchoring": 0.4}}
    form["events"] = [{"kind": "weather", "value": "rain", "at": "03:00"}]
    assert "never happens" in live.post("runs", form | {"residents": 6, "seed": 5})["warnings"][0]
    run = live.get("run")
    assert (len(run["personas"]), run["seed"], run["personas"][0]["job"]) == (6, 5, "astronomer")
    assert live.reader.personas[0].biases == {"anchoring": 0.4}
    assert (first.folder / "summary.json").exists()


@pytest.mark.parametrize("name", bundled_scenarios())
def test_a_bundled_scenario_passes_through_the_form_unchanged(name):
    original = prepare(load_scenario(name))
    rebuilt = scenario_forms.from_form(scenario_forms.to_form(original), original)
    assert rebuilt.personas == original.personas
    assert (rebuilt.scenario.ticks, rebuilt.scenario.events) == (
        original.scenario.ticks,
        original.scenario.events,
    )
    assert [rebuilt.wellbeing(one) for one in rebuilt.names] == [
        original.wellbeing(one) for one in original.names
    ]


def test_one_residents_setting_still_wins_after_passing_through_the_form():
    people = {"Ava": {"biases": {"anchoring": 0.9, "framing": "off"}, "traits": {"openness": 1}}}
    original = towns.setup(residents=2, biases={"anchoring": 0.1, "framing": 3}, people=people)
    rebuilt = scenario_forms.from_form(scenario_forms.to_form(original), original)
    assert rebuilt.personas == original.personas


def test_a_refused_form_leaves_the_town_running(live):
    folder = live.reader.folder
    for form, cause in [
        ({"personas": "cast.json"}, "cannot name a file"),
        ({"Cast": "cast.json"}, "cannot name a file"),
        ({"map": "town.json"}, "cannot name a file"),
        ({"network": {"file": "ties.csv"}}, "cannot name a file"),
        ({"events": [{"kind": "feed", "posts": "posts.csv"}]}, "cannot name a file"),
        ({"model": "another/model"}, "or a model"),
        ({"residents": 501}, "up to 500"),
        ({"biases": {"bandwagon": OUT_OF_REACH}}, "cannot reach"),
    ]:
        status, message = live.refusal("runs", form)
        assert (status, cause in message) == (400, True), message
    assert "cannot name a file" in live.refusal("inputs", {"kind": "feed", "posts": "posts.csv"})[1]
    assert (live.reader.folder, live.runner.status()["phase"]) == (folder, "running")


def test_a_spent_budget_stops_the_run_and_says_why(tmp_path):
    with Server(tmp_path, choice=StandIn(max_calls=1, model=SteerableModel()), lead=600) as server:
        server.begin(towns.setup(residents=4, start="08:00")).finish()
        status = server.runner.status()
        assert (status["phase"], "--max-calls 1" in status["message"]) == ("stopped", True)
        assert server.get("residents/0")["state"]


def test_experiments_run_one_at_a_time_and_show_their_reports(tmp_path):
    def latest(state):
        return wait_until(
            lambda: (one := server.get("experiments")["launches"][-1])["state"] == state and one
        )

    launcher = Launcher(tmp_path, ModelChoice("some/model").flags(), (sys.executable, "-c", EXPERIMENTS))
    with Server(tmp_path, launcher=launcher) as server:
        assert server.refusal("experiments", {"name": "--help"})[0] == 400
        server.post("experiments", {"name": "works"})
        report = server.request("GET", f"/reports/{latest('done')['id']}")
        assert report.data == b"--quick --model=some/model"
        assert report.getheader("Content-Security-Policy").startswith("sandbox")
        server.post("experiments", {"name": "breaks"})
        assert latest("failed")["message"] == "Error: it broke."
        assert server.request("GET", "/reports/1").status == 404
        server.post("experiments", {"name": "lingers"})
        wait_until(lambda: latest("running")["message"] == "Trials: 1/9")
        assert server.refusal("experiments", {"name": "works"})[0] == 409
        assert server.post("experiments/stop")["launches"][-1]["state"] == "stopped"


def test_the_experiments_on_offer_are_the_commands(server):
    assert server.get("experiments")["known"] == known_experiments()
