"""Stepping a town from Python, a model of one's own, and plug-ins."""

import json
import os
import subprocess
import sys
from dataclasses import FrozenInstanceError
from pathlib import Path
from typing import Literal

import pytest

import oddville
from oddville.agents.minds import MINDS
from oddville.experiments.catalogue import EXPERIMENTS
from oddville.experiments.study.outcomes import OUTCOMES
from oddville.runs.reader import RunReader
from oddville.simulation.plugins import EVENTS
from tests.doubles import FakeEmbedder, FakeModel
from tests.server.serving import Server
from tests.town import towns

SMALL = {"residents": 3, "start": "08:30", "hours": 1, "events": [towns.RUMOUR]}
PACKAGE = """
from typing import Literal
import oddville

class Count(oddville.GuidedState):
    decisions: int = 0

class Rota(oddville.GuidedMind):
    def __init__(self):
        self.state = Count()

    def decide(self, me, offered):
        self.state.decisions += 1
        return offered[self.state.decisions % len(offered)]

class Fire(oddville.Event):
    kind: Literal["fire"] = "fire"
    place: str

    def apply(self, town):
        town.note("fire", f"Fire at the {self.place}!")
        town.announce("There is a fire.", valence=-0.8)
"""
ENTRY_POINTS = "[oddville.minds]\nrota = village:Rota\n[oddville.events]\nfire = village:Fire\n"
PLUGGED = {
    **SMALL,
    "hours": 3,
    "model": "none",
    "mind": "rota",
    "events": [{"at": "10:00", "kind": "fire", "place": "bakery"}],
}


@pytest.fixture(autouse=True)
def nothing_registered(monkeypatch):
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)
    for registry in (MINDS, EVENTS, OUTCOMES, EXPERIMENTS):
        monkeypatch.setattr(registry, "_entries", dict(registry))


def test_a_town_is_stepped_sent_events_and_looked_into(tmp_path):
    model = FakeModel()
    town = oddville.Town(SMALL, out=tmp_path / "a", model=model)
    town.step(31)
    ava = town.residents["ava"]
    assert (town.time, ava.name, ava.beliefs[towns.CLAIM] > 0.5) == ("09:01", "Ava", True)
    with pytest.raises(FrozenInstanceError):
        ava.money = 0
    with pytest.raises(TypeError):
        ava.traits["openness"] = 0
    with pytest.raises(oddville.InputError, match="'weather'"):
        town.send({"kind": "wether"})
    town.send({"kind": "weather", "value": "rain"})
    run = town.finish()
    assert run.summary["model_calls"] == len(model.requests) > 0
    assert run.table("events").query("kind == 'input'").time.tolist() == ["09:01"]
    assert run.fork(10, out=tmp_path / "b").table("states").equals(run.table("states"))
    with pytest.raises(oddville.InputError, match="closed"):
        town.step()


def test_a_closed_town_resumes_on_its_model_object(tmp_path):
    with oddville.Town(SMALL, out=tmp_path / "a", model=FakeModel()) as town:
        town.step(40)
    oddville.open_run(tmp_path / "a", model=FakeModel()).resume()
    oddville.run(SMALL, out=tmp_path / "b", model=FakeModel())
    assert towns.tables(RunReader(tmp_path / "a")) == towns.tables(RunReader(tmp_path / "b"))


def test_a_model_object_that_breaks_the_interface_is_named(tmp_path):
    class Careless(FakeModel):
        def score(self, requests):
            return [0.5 for _ in requests]

    with pytest.raises(oddville.InputError, match="has no generate"):
        oddville.run(SMALL, out=tmp_path / "a", model=object())
    with pytest.raises(oddville.InputError, match=r"one oddville\.Scores a request"):
        oddville.survey([{"question": "I like tea", "scale": 5}], out=tmp_path / "b", model=Careless())


def test_an_event_subclass_and_a_decorated_mind_run(tmp_path):
    class Bell(oddville.Event):
        kind: Literal["bell"] = "bell"

        def apply(self, town):
            town.note("bell", "The bell rings.")

    @oddville.mind
    class LastChoice(oddville.GuidedMind):
        def answer(self, me, question):
            return oddville.Answer(question.options[-1])

    survey = {"kind": "survey", "items": [{"question": "I like bells", "scale": 5}]}
    events = [Bell(at="08:35"), survey]
    run = oddville.run(SMALL, out=tmp_path / "a", model="none", hours=0.2, mind="last choice", events=events)
    assert run.table("events").query("kind == 'bell'").time.tolist() == ["08:35"]
    assert run.table("answers").value.tolist() == [5] * 3


@pytest.mark.parametrize(
    ("register", "entry", "message"),
    [
        ("mind", dict, "must be a class with the methods"),
        ("event", dict, "subclass of oddville.Event"),
        ("outcome", type("believers", (), {}), "its own outcome"),
        ("outcome", type("seed", (), {}), "already has a column"),
    ],
)
def test_what_cannot_be_registered_is_refused(register, entry, message):
    with pytest.raises(oddville.InputError, match=message):
        getattr(oddville, register)(entry)


def test_an_experiment_of_ones_own_writes_what_it_returns(tmp_path):
    plugin = Path(__file__).parents[2] / "examples/plugin.py"
    words = ["--plugin", plugin, "experiment", "morning-mood", "--out", tmp_path, "--model", "none"]
    subprocess.run([sys.executable, "-m", "oddville", *words], check=True)
    assert 2 < json.loads((tmp_path / "results.json").read_text())["mean"] < 4


def test_a_package_adds_a_mind_and_an_event_whose_run_resumes_forks_and_is_served(tmp_path):
    site = tmp_path / "site"
    (site / "village-1.0.dist-info").mkdir(parents=True)
    (site / "village.py").write_text(PACKAGE)
    (site / "village-1.0.dist-info/METADATA").write_text(
        "Metadata-Version: 2.1\nName: village\nVersion: 1.0\n"
    )
    (site / "village-1.0.dist-info/entry_points.txt").write_text(ENTRY_POINTS)
    script = f"""
import oddville
oddville.run({PLUGGED}, out="whole").fork(75, out="fork")
for name in ("resumed", "stopped"):
    with oddville.Town({PLUGGED}, out=name) as town:
        town.step(80)
oddville.open_run("resumed").resume()
"""
    path = os.pathsep.join([str(site), *map(os.path.abspath, sys.path)])
    subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=os.environ | {"PYTHONPATH": path}, check=True
    )

    # This process does not have the package.
    whole = oddville.open_run(tmp_path / "whole")
    assert whole.table("events").query("kind == 'fire'").text.tolist() == ["Fire at the bakery!"]
    for name in ("resumed", "fork"):
        assert towns.tables(RunReader(tmp_path / name)) == towns.tables(RunReader(whole.folder))
    assert whole.export(tmp_path / "csv")
    with Server(tmp_path / "served") as server:
        server.open(whole.folder)
        assert "Fire at the bakery!" in json.dumps(server.get("feed"))
        for route in ("run", "story", "residents/0", "residents/0/memories"):
            server.get(route)
    needs = "the event 'fire' from the module village and the mind 'rota' from the module village"
    with pytest.raises(oddville.InputError, match=needs):
        oddville.open_run(tmp_path / "stopped").resume()
    with pytest.raises(oddville.InputError, match=needs):
        whole.fork(30, out=tmp_path / "another")
    assert not (tmp_path / "another").exists()
