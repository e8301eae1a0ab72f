"""A run stored in format 1, stopped part-way. Every release must open it as it is: never regenerate it."""

import json
import shutil
from pathlib import Path

import pytest

import oddville

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-1"


@pytest.fixture
def run(tmp_path):
    return oddville.open_run(shutil.copytree(FIXTURE / "run", tmp_path / "run"))


def test_it_opens_with_its_summary(run):
    stored = json.loads((FIXTURE / "run/summary.json").read_text())
    assert run.manifest["format"] == 1
    assert stored.items() <= run.summary.items()
    assert not stored["finished"]
    assert stored["utterances"] > 0


def test_it_exports_every_value_that_it_did(run, tmp_path):
    run.export(tmp_path / "tables", format="json")
    expected = sorted((FIXTURE / "tables").glob("*.json"))
    assert len(expected) == 13
    for path in expected:
        before, now = (json.loads(one.read_text("utf-8")) for one in (path, tmp_path / "tables" / path.name))
        assert [{key: row[key] for key in old} for old, row in zip(before, now, strict=True)] == before


@pytest.mark.real_model
def test_it_resumes_on_its_model_and_keeps_its_past(run):
    head, past = run.summary["ticks"], run.table("states")
    assert run.resume().summary["finished"]
    states = run.table("states")
    assert states[states.tick < head].equals(past)
    assert states.tick.max() > head
    assert run.summary["failed_calls"] == 0
