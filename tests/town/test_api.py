"""The promised Python API. These names and arguments may gain company, but never change."""

import subprocess
import sys

import pytest

import oddville
from oddville import api
from tests.doubles import FakeEmbedder, FakeModel
from tests.town.towns import CLAIM, RUMOUR

SMALL = {"residents": 4, "start": "08:00", "hours": 3, "events": [RUMOUR]}


@pytest.fixture
def fake_model(monkeypatch):
    monkeypatch.setattr(api, "_model_named", lambda *_: FakeModel())
    monkeypatch.setattr("oddville.runs.answering.Embedder", FakeEmbedder)


def test_the_names_are_the_documented_ones():
    names = "InputError OddvilleError ResumableStop Run Scenario load_scenario measure_bias open_run run"
    assert all(callable(getattr(oddville, name)) for name in names.split())
    assert set(oddville.__all__) >= set(names.split())


def test_importing_the_package_loads_nothing_heavy():
    script = "import oddville, sys; assert not {'torch', 'pandas', 'pydantic'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_scenario_comes_from_a_name_a_dict_or_another_scenario():
    bundled = oddville.load_scenario("rumour", hours=2, biases={"status_quo": 2})
    assert (bundled.ticks, set(bundled.biases)) == (120, {"bandwagon", "status_quo"})
    assert oddville.load_scenario(oddville.load_scenario(SMALL), seed=3).residents == 4
    with pytest.raises(oddville.InputError, match="residents"):
        oddville.load_scenario(residnets=3)


def test_tables_are_typed_frames_even_when_empty(tmp_path):
    oddville.run(SMALL, out=tmp_path / "run", model="none")
    run = oddville.open_run(str(tmp_path / "run"))
    tables = run.tables()
    assert run.summary["decisions"]["system1"] == len(tables["decisions"]) > 0
    assert tables["beliefs"].iloc[0][["resident", "claim", "time"]].tolist() == ["Ava", CLAIM, "09:00"]
    assert isinstance(tables["decisions"].candidates[0], list)
    assert tables["plays"].empty
    assert str(tables["plays"]["round"].dtype) == "Int64"
    assert "codebook.json" in {path.name for path in run.export(tmp_path / "out", format="json")}
    with pytest.raises(oddville.InputError, match="'beliefs'"):
        run.table("belief")
    with pytest.raises(oddville.InputError, match="needs a model"):
        run.interview("How are you?")


def test_a_run_stops_resumes_forks_and_answers(tmp_path, fake_model):
    with pytest.raises(oddville.ResumableStop):
        oddville.run(SMALL, out=tmp_path / "run", max_calls=3)
    run = oddville.open_run(tmp_path / "run").resume()
    assert run.summary["finished"]
    assert run.fork(90, out=tmp_path / "same").table("states").equals(run.table("states"))
    assert run.fork(30, out=tmp_path / "quiet", events=[]).table("beliefs").empty
    answers = run.interview("Tea or coffee?", ["Tea", "Coffee"], at=60, residents="Ava")
    assert answers.resident.tolist() == ["Ava"]
    assert answers.answer[0] in ("Tea", "Coffee")


def test_a_bias_is_measured(fake_model):
    result = oddville.measure_bias("bandwagon")
    assert result["balanced"] == pytest.approx((result["cbi"] + result["mirror"]) / 2, abs=1e-3)
    assert len(result["paradigms"]) == 2
