"""A run stored in format 1, stopped part-way. Every release must open it as it is: never regenerate it."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import oddville
from oddville.models.interface import ModelInfo
from oddville.runs import layout, running
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.runs.tables import TABLES
from tests.doubles import FakeModel
from tests.town import towns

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


def test_reading_it_changes_no_byte(run):
    before = (run.folder / "run.sqlite").read_bytes()
    tables = run.tables()
    assert tables["commitments"].empty
    assert set(tables["events"].cause) == {""}
    assert (run.summary["mind"], run.summary["gatherings"]) == ("guided", [])
    assert (run.folder / "run.sqlite").read_bytes() == before


class ItsModel(FakeModel):
    def __init__(self, folder):
        super().__init__()
        self.info = ModelInfo(**RunReader(folder).manifest["model"])


def past_of(folder, head):
    reader = RunReader(folder)
    return {name: list(reader.rows(name, end=head)) for name in TABLES}


def test_resuming_migrates_it_and_keeps_every_row(run):
    head = run.summary["ticks"]
    past = past_of(run.folder, head)
    reader = towns.resume(run.folder, ItsModel(run.folder))
    assert (reader.manifest["format"], reader.head) == (layout.FORMAT, reader.scenario.ticks)
    assert past_of(run.folder, head) == past
    assert reader.reachable_tick(head + 7) == head + 7
    assert state_at(reader, head + 7).tick == head + 7


def test_between_keyframes_the_one_before_is_used_and_that_is_said(run, caplog):
    reader = RunReader(run.folder)
    assert reader.reachable_tick(60) == 60
    assert not caplog.text
    assert reader.reachable_tick(61) == 60
    assert "keyframe at tick 60 in place of tick 61" in caplog.text


def test_one_that_was_killed_goes_on_from_its_last_keyframe_and_a_copy_is_kept(run, caplog):
    head = run.summary["ticks"]
    with closing(sqlite3.connect(run.folder / "run.sqlite")) as store, store:
        store.execute("DELETE FROM keyframes WHERE tick > 60")
    past = past_of(run.folder, 60)
    assert towns.resume(run.folder, ItsModel(run.folder)).head > head
    assert past_of(run.folder, 60) == past
    assert f"at tick 60, not from tick {head}" in caplog.text
    with closing(sqlite3.connect(run.folder / "run.format-1.sqlite")) as copy:
        assert copy.execute("SELECT value FROM meta WHERE key = 'head'").fetchone() == (head,)


@pytest.mark.real_model
def test_one_with_a_dial_on_exports_and_resumes_under_the_edit_that_it_began_with(tmp_path):
    run = oddville.open_run(shutil.copytree(FIXTURE.with_name("format-1-dial"), tmp_path / "run"))
    head, (began_with,) = run.summary["ticks"], run.manifest["vectors"][0]["edits"]
    assert len(run.export(tmp_path / "tables")) > 13
    with Session.resume(run.folder, running.model_of(RunReader(run.folder))) as session:
        session.submit({"kind": "rumour", "claim": "The well has run dry"})
        session.step()
    calls = run.table("model_calls")
    judgements = calls[(calls.tick >= head) & (calls.purpose == "steering/belief")].request
    assert len(judgements) >= 5
    assert all(request["steering"]["edits"] == [began_with] for request in judgements)
    assert run.resume().summary["finished"]
