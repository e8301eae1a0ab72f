"""A study goes on as it began, and its folder runs again by itself."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from oddville.common.errors import InputError
from oddville.experiments.study.defaults import FIRST_MODEL
from oddville.experiments.study.file import load_study
from oddville.experiments.study.running import run_study
from oddville.experiments.study.worker import WorkerSettings
from oddville.models.interface import ModelInfo
from oddville.runs.reader import RunReader
from oddville.world.tiled.loading import DEFAULT_MAP
from tests.doubles import FakeEmbedder, FakeModel
from tests.lab.sittings import table

FIXTURES = Path(__file__).parents[1] / "fixtures"
TOWN = {"residents": 3, "start": "12:00", "hours": 0.2}
ARMS = {"a": {}, "b": {"network": "complete"}}


@pytest.fixture(autouse=True)
def no_real_embedder(monkeypatch):
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)


def stand_in(loads, **info):
    def load(name):
        loads.append(name)
        model = FakeModel()
        model.info = ModelInfo(**{"name": name, **info})
        return model

    return WorkerSettings(loader=load)


def test_the_last_releases_study_goes_on_with_its_own_model_and_says_that_the_rules_differ(
    tmp_path, monkeypatch
):
    shutil.copytree(FIXTURES / "unfinished-study", tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr("oddville.models.interface.DEFAULT_MODEL", "a/newer-default")
    out, loads = tmp_path / "out", []
    made_with = json.loads((out / "runs/wet/seed-0/manifest.json").read_text())["model"]
    changed = yaml.safe_load((tmp_path / "study.yaml").read_text()) | {"arms": {"quiet": {"hours": 2}}}
    with pytest.raises(InputError, match="another scenario"):
        run_study(load_study("study.yaml", data=changed), out)
    reworded = yaml.safe_load((tmp_path / "study.yaml").read_text().replace("has stopped", "has sunk"))
    with pytest.raises(InputError, match="another scenario"):
        run_study(load_study("study.yaml", data=reworded), out)
    with pytest.raises(InputError, match="another scenario, cast or model"):
        run_study(load_study(tmp_path / "study.yaml", model="none"), out)
    rows = run_study(load_study(tmp_path / "study.yaml"), out, stand_in(loads, **made_with))
    assert loads == [FIRST_MODEL]
    assert [(row["status"], row["model"]) for row in rows] == [("done", FIRST_MODEL)] * 4
    assert (rows[0]["end_ferry"], rows[0]["mean_mood"]) == (3, 0.1859)
    assert rows[0]["mean_liking"] is not None
    assert "made under different rules: 2 of 4" in (out / "report.html").read_text(encoding="utf-8")
    assert yaml.safe_load((out / "study.yaml").read_text())["scenario"]["model"] == FIRST_MODEL


def test_a_study_keeps_the_default_model_that_it_began_with(tmp_path, monkeypatch):
    loads = []
    for seeds, default in ((1, "a/first"), (2, "a/second")):
        monkeypatch.setattr("oddville.models.interface.DEFAULT_MODEL", default)
        design = load_study("study.yaml", data={"scenario": TOWN, "seeds": seeds, "arms": ARMS})
        run_study(design, tmp_path, stand_in(loads))
    assert loads == ["a/first"] * 2
    assert "earlier release" not in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "parameters", "speech"),
    [({}, 10**9, False), ({"speech": True}, 10**9, True), ({}, 10**11, True)],
)
def test_the_guided_mind_has_phrasebook_words_unless_the_study_asks(tmp_path, keys, parameters, speech):
    scenario = TOWN | keys | {"hours": 0.02}
    design = load_study("study.yaml", data={"scenario": scenario, "seeds": 1, "arms": {"a": {}}})
    run_study(design, tmp_path, stand_in([], local=True, parameters=parameters))
    assert RunReader(tmp_path / "runs/a/seed-0").scenario.speech is speech


def test_a_copy_of_a_studys_folder_gives_the_same_rows(tmp_path):
    home = tmp_path / "home"
    (home / "more").mkdir(parents=True)
    (home / "people.csv").write_text("name,age\nAl,30\nBea,40\nCy,50\n")
    (home / "more/people.csv").write_text("name,age\nAl,60\nBea,20\nCy,70\n")
    (home / "ties.csv").write_text("source,target\nAl,Bea\n")
    (home / "posts.csv").write_text("text,valence\nLovely day,0.8\n")
    (home / "scale.py").write_text("TIMES = 2\n")
    (home / "mine.py").write_text(
        "import oddville, scale\n@oddville.outcome\n"
        "def twice_the_age(run):\n    return scale.TIMES * run.table('residents').age.mean()\n"
    )
    events = [{"kind": "feed", "posts": "posts.csv"}]
    town = {"start": "12:00", "hours": 0.5, "model": "none", "events": events, "map": str(DEFAULT_MAP)}
    (home / "town.yaml").write_text(yaml.safe_dump(town))
    study = {
        "scenario": "town.yaml",
        "seeds": [3, 5],
        "arms": {"plain": {}, "tied": {"network": "ties.csv"}},
        "factors": {"personas": ["people.csv", "more/people.csv"]},
        "outcomes": ["twice_the_age", "mean_mood"],
    }
    (home / "mine.yaml").write_text(yaml.safe_dump(study))

    def run_in(folder, *words):
        subprocess.run([sys.executable, "-m", *words], cwd=folder, check=True, timeout=300)

    run_in(home, "oddville", "study", "mine.yaml", "--out", "results", "--plugin", "mine.py")
    copy = shutil.copytree(home / "results", tmp_path / "copy")
    shutil.rmtree(home)
    text = (copy / "study.yaml").read_text(encoding="utf-8")
    assert str(tmp_path) not in text
    run_in(copy, *text.splitlines()[1].lstrip("# ").split())
    assert {row["twice_the_age"] for row in table(copy / "runs.csv")} == {"80.0", "100.0"}
    for name in ("runs.csv", "effects.csv", "versions.json"):
        assert (copy / "again" / name).read_bytes() == (copy / name).read_bytes()
