"""A run stored in format 2, stopped with promises open and a vote to come. Never regenerate it."""

import json
import shutil
from pathlib import Path

import pytest

import oddville
from oddville.models.interface import ModelInfo
from oddville.runs import running
from oddville.runs.calls import recorded_steering
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.steering.dials import restored

FIXTURE = Path(__file__).parents[1] / "fixtures" / "format-2"


@pytest.fixture
def run(tmp_path):
    return oddville.open_run(shutil.copytree(FIXTURE / "run", tmp_path / "run"))


def test_it_opens_with_its_summary(run):
    assert run.manifest["format"] == 2
    assert json.loads((FIXTURE / "run/summary.json").read_text()).items() <= run.summary.items()


def test_it_exports_every_value_that_it_did(run, tmp_path):
    run.export(tmp_path / "tables", format="json")
    expected = sorted((FIXTURE / "tables").glob("*.json"))
    assert len(expected) == 21
    for path in expected:
        before, now = (json.loads(one.read_text("utf-8")) for one in (path, tmp_path / "tables" / path.name))
        assert [{key: row[key] for key in old} for old, row in zip(before, now, strict=True)] == before


def test_its_last_keyframe_holds_the_plans_that_were_made(run):
    reader = RunReader(run.folder)
    state = state_at(reader, reader.head)
    assert "a lunch party" in [meeting.name for meeting in state.commons.meetings.values()]
    assert [election.office for election in state.commons.elections.values()] == ["mayor"]
    assert sum(bool(one.to) for resident in state.residents.values() for one in resident.commitments) == 3


def test_the_edit_that_it_began_with_is_still_shipped(run):
    (recorded,) = run.manifest["vectors"]
    (edit,) = restored(recorded_steering(recorded), ModelInfo(**run.manifest["model"])).edits
    assert edit.path.startswith("package:")


@pytest.mark.real_model
def test_it_resumes_on_its_model_and_keeps_its_past(run):
    head, past = run.summary["ticks"], run.table("events")
    with Session.resume(run.folder, running.model_of(RunReader(run.folder))) as session:
        for _ in range(10):
            session.step()
    reader = RunReader(run.folder)
    assert (reader.head, reader.rules_since) == (head + 10, head)
    events = run.table("events")
    assert events[events.tick < head].equals(past)
