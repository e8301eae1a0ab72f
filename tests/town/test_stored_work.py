"""Stored runs outlast changes of rules, tables and surroundings, and damage leaves them untouched."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from oddville.common import plugin_files
from oddville.common.errors import InputError, ResumableStop
from oddville.models.interface import ModelInfo
from oddville.runs import forking, layout, provenance, same_model, store
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.runs.running import is_complete, run_to_end
from oddville.runs.session import Session
from oddville.runs.tables import TABLES, Column
from oddville.runs.tables.columns import table
from oddville.simulation.engine import Engine
from tests.doubles import FakeModel
from tests.town import towns

FIXTURES = Path(__file__).parents[1] / "fixtures"


def change(folder, sql):
    with closing(sqlite3.connect(folder / layout.STORE)) as connection, connection:
        connection.execute(sql)


def stopped(folder, ticks=70, inputs=()):
    with Session.create(towns.setup(residents=3, hours=1.5, start="09:00"), folder, None) as session:
        for tick in range(ticks):
            for claim in (claim for at, claim in inputs if at == tick):
                session.submit({"kind": "rumour", "claim": claim})
            session.step()
    return folder


def go_on(folder):
    return run_to_end(Session.resume(folder, None), show_progress=False)


@pytest.fixture(params=["format-1", "format-2"])
def old(request, tmp_path):
    return shutil.copytree(FIXTURES / request.param / "run", tmp_path / "old")


def test_under_other_rules_only_keyframes_give_the_state(tmp_path, monkeypatch, caplog):
    reader = RunReader(stopped(tmp_path / "run"))
    assert state_at(reader, 65).tick == 65
    monkeypatch.setattr(layout, "RULES", layout.RULES + 1)
    assert state_at(reader, 65).tick == 60
    assert "keyframe at tick 60 in place of tick 65" in caplog.text
    go_on(reader.folder)
    assert (state_at(reader, 65).tick, state_at(reader, 75).tick) == (60, 75)


def test_an_earlier_run_is_not_replayed(old, tmp_path):
    reader = RunReader(old)
    with pytest.raises(InputError, match="release that made it"):
        Session.create(reader.setup, tmp_path / "again", None, replay=reader)


def test_an_earlier_run_reads_as_if_it_had_later_tables_and_columns(old, monkeypatch):
    monkeypatch.setitem(TABLES, "later", table("later", "A table that no release had."))
    wider = (*TABLES["events"].columns, Column("later", "text", "A column that no release had."))
    monkeypatch.setitem(TABLES, "events", replace(TABLES["events"], columns=wider))
    before = (old / layout.STORE).read_bytes()
    reader = RunReader(old)
    reader.verify()
    assert list(reader.rows("later")) == []
    assert set(reader.query("SELECT later FROM events ORDER BY rowid")) == {("",)}
    assert (old / layout.STORE).read_bytes() == before


def test_an_earlier_run_forks_from_a_keyframe(old, tmp_path):
    parent = RunReader(old)
    forking.fork(parent, 61, tmp_path / "fork")
    fork = RunReader(tmp_path / "fork")
    assert (fork.head, fork.rules_since) == (60, 60)
    assert list(fork.rows("events")) == list(parent.rows("events", end=60))
    assert state_at(fork, 60).residents.keys() == set(parent.setup.names)


def test_the_saved_state_of_an_earlier_run_reaches_its_mechanisms(old):
    reader = RunReader(old)
    state = state_at(reader, reader.head)
    saved = {name for name, one in state.mechanisms.items() if one is not None}
    assert saved
    assert saved <= Engine(reader.setup, state).snapshot().mechanisms.keys()


def test_a_second_migration_keeps_the_first_backup_and_the_inputs(tmp_path, monkeypatch):
    folder = stopped(tmp_path / "run", inputs=[(65, "The mill is sold")])
    for _ in range(2):
        change(folder, "DELETE FROM keyframes WHERE tick > 60")
        monkeypatch.setattr(layout, "RULES", layout.RULES + 1)
        assert [one["claim"] for one in go_on(folder)["claims"]][:1] == ["The mill is sold"]
    heads = []
    for backup in folder.glob("run.format-*.sqlite"):
        with closing(sqlite3.connect(backup)) as copy:
            heads += copy.execute("SELECT value FROM meta WHERE key = 'head'").fetchone()
    assert sorted(heads) == [70, 90]


def test_a_changed_plugin_is_named(tmp_path, monkeypatch, caplog):
    plugin = plugin_files.PluginFile(tmp_path / "fire.py", b"heat = 1")
    monkeypatch.setattr(plugin_files, "LOADED", {plugin.module: plugin})
    folder = stopped(tmp_path / "run", 2)
    Session.resume(folder, None).close()
    assert "plug-in" not in caplog.text
    plugin_files.LOADED[plugin.module] = replace(plugin, source=b"heat = 2")
    Session.resume(folder, None).close()
    assert "the plug-in fire.py has changed" in caplog.text


def test_a_changed_extra_body_is_named_and_its_values_are_not_stored(monkeypatch):
    monkeypatch.setenv("ODDVILLE_EXTRA_BODY", '{"user": "private-name", "top_k": 5}')
    before = provenance.influences("openai:any")
    monkeypatch.setenv("ODDVILLE_EXTRA_BODY", '{"user": "private-name", "top_k": 6}')
    assert provenance.changes(before, provenance.influences("openai:any")) == [
        "'top_k' in ODDVILLE_EXTRA_BODY has changed"
    ]
    assert "private-name" not in json.dumps(before)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE keyframes SET state = substr(state, 1, 200) WHERE tick = 70",
        "UPDATE keyframes SET state = 'text' WHERE tick = 60",
        "UPDATE decisions SET candidates = '[{' WHERE rowid = 2",
        "DROP TABLE attitudes",
    ],
)
def test_damage_is_reported_and_no_byte_changes(tmp_path, damage):
    folder = stopped(tmp_path / "run")
    change(folder, damage)
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    with pytest.raises(InputError, match="damaged"):
        go_on(folder)
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_a_summary_of_the_wrong_shape_is_written_again(tmp_path):
    folder = stopped(tmp_path / "run", 90)
    (folder / layout.SUMMARY).write_text("[]")
    assert not is_complete(RunReader(folder))
    go_on(folder)
    assert is_complete(RunReader(folder))


def test_a_fork_cannot_change_the_model(tmp_path):
    parent = RunReader(stopped(tmp_path / "run", 2))
    with pytest.raises(InputError, match="cannot change 'model'"):
        forking.fork(parent, 1, tmp_path / "fork", towns.scenario(model="openai:other"))


def test_a_fork_that_fails_leaves_no_folder(tmp_path, monkeypatch):
    parent = RunReader(stopped(tmp_path / "run", 2))

    def full_disk(*_):
        raise ResumableStop("The disk is full.")

    monkeypatch.setattr(store, "_fill", full_disk)
    with pytest.raises(ResumableStop):
        forking.fork(parent, 1, tmp_path / "fork")
    assert not (tmp_path / "fork").exists()


def test_a_fork_can_leave_out_one_input(tmp_path):
    claims = [(1, "The mill is sold"), (3, "The pond is deep"), (3, "The bell is cracked")]
    parent = RunReader(stopped(tmp_path / "run", 5, claims))
    forking.fork(parent, 3, tmp_path / "fork", leave_out=[1])
    kept = [json.loads(event)["claim"] for _, event in forking.later_inputs(RunReader(tmp_path / "fork"), 0)]
    assert kept == ["The mill is sold", "The bell is cracked"]
    with pytest.raises(InputError, match="from that tick on"):
        forking.fork(parent, 3, tmp_path / "other", leave_out=[0])


class Republished(FakeModel):
    """The stand-in under a later commit, with its scores moved by `shift`."""

    info = ModelInfo("fake", "later")

    def __init__(self, shift):
        super().__init__()
        self.shift = shift

    def _scores(self, request):
        scores = super()._scores(request)
        return replace(scores, logprobs=tuple(one - self.shift for one in scores.logprobs))


def test_a_later_commit_is_taken_only_if_it_gives_the_recorded_scores(tmp_path):
    reader = towns.run(tmp_path / "run", residents=3, hours=1.5, speech=False)
    same_model.require_same_model(reader, Republished(0.05))
    with pytest.raises(InputError, match="not fake later"):
        same_model.require_same_model(reader, Republished(1.0))


def test_a_recorded_digest_decides_whether_the_weights_are_the_same(tmp_path, monkeypatch):
    reader = towns.run(tmp_path / "run", residents=1, hours=0.1, events=[])
    reader.manifest["weights"] = "abc"
    monkeypatch.setattr(same_model, "weights_digest", lambda info: "abc")
    same_model.require_same_model(reader, Republished(5.0))
    monkeypatch.setattr(same_model, "weights_digest", lambda info: "xyz")
    with pytest.raises(InputError, match="was made with"):
        same_model.require_same_model(reader, Republished(0.0))
