"""The same seed, a resume, a fork and a replay all give the same tables."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from oddville.common.errors import InputError, ResumableStop
from oddville.runs.answering import Diverged
from oddville.runs.export import export
from oddville.runs.forking import fork
from oddville.runs.history import state_at
from oddville.runs.interview import interview
from oddville.runs.reader import RunReader
from oddville.runs.running import replay_setup, run_to_end
from oddville.runs.session import Session
from oddville.runs.summary import summarise
from oddville.simulation.state import freeze
from tests.doubles import FakeEmbedder, FakeModel
from tests.town.towns import CLAIM, RUMOUR, resume, run, scenario, start, tables

ROOT = Path(__file__).parents[2]
OTHER_CLAIM = {"kind": "rumour", "claim": "The park is for sale", "to": "Grace"}


def all_calls(reader):
    summary = summarise(reader)
    return summary["model_calls"] + summary["wording"]["calls"]


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    return run(tmp_path_factory.mktemp("whole") / "run")


def exported(reader, folder):
    return {path.name: path.read_bytes() for path in export(reader, folder) if path.stem != "model_calls"}


def replay(recorded, folder, **changes):
    run_to_end(Session.create(replay_setup(recorded, changes), folder, None, replay=recorded), False)
    return RunReader(folder)


def test_the_same_seed_gives_the_same_bytes_and_another_differs(whole, tmp_path):
    assert exported(run(tmp_path / "same"), tmp_path / "a") == exported(whole, tmp_path / "b")
    assert tables(run(tmp_path / "other", seed=1))["decisions"] != tables(whole)["decisions"]


KILLER = """
import os, signal, sys
from pathlib import Path
from tests.town.towns import start, run_to_end

for number, (tick, moment) in enumerate(eval(sys.argv[2])):
    if os.fork():
        assert os.WTERMSIG(os.wait()[1]) == signal.SIGKILL
        continue
    session = start(Path(sys.argv[1]) / str(number))
    session._store.connection.execute("PRAGMA cache_size = 1")
    def watch(statement):
        if session.tick >= tick and statement.startswith(moment):
            os.kill(os.getpid(), signal.SIGKILL)
    session._store.connection.set_trace_callback(watch)
    run_to_end(session, False)
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_twenty_killed_runs_resume_to_the_same_tables(whole, tmp_path):
    moments = [
        "BEGIN",
        "COMMIT",
        "UPDATE meta",
        "INSERT OR REPLACE INTO states",
        "INSERT OR REPLACE INTO model_calls",
    ]
    kills = [(tick, moments[number % 5]) for number, tick in enumerate(range(0, 220, 11))]
    script = "import chromadb\n" + KILLER
    subprocess.run([sys.executable, "-c", script, tmp_path, repr(kills)], cwd=ROOT, check=True)
    heads = {RunReader(tmp_path / str(number)).head for number in range(20)}
    assert len(heads) >= 18
    for number in range(20):
        assert tables(resume(tmp_path / str(number))) == tables(whole)


def test_a_resume_across_a_night_is_exact(tmp_path):
    keys = {"residents": 4, "start": "20:00", "hours": 16}
    with start(tmp_path / "broken", **keys) as session:
        for _ in range(427):
            session.step()
    assert tables(resume(tmp_path / "broken")) == tables(run(tmp_path / "whole", **keys))


@pytest.mark.parametrize("budget", [0, 9, 21])
def test_a_spent_budget_stops_before_the_round_and_wastes_no_call(whole, tmp_path, budget):
    first, second = FakeModel(), FakeModel()
    with pytest.raises(ResumableStop, match=f"--max-calls {budget}.*oddville resume"):
        run_to_end(start(tmp_path / "run", first, max_calls=budget), False)
    assert len(first.requests) <= budget
    assert tables(resume(tmp_path / "run", second)) == tables(whole)
    assert len(first.requests) + len(second.requests) == all_calls(whole)


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), ResumableStop("The server is down.")])
@pytest.mark.parametrize("purpose", ["ask/plan", "voice/check"])
def test_an_interrupt_or_an_outage_in_mid_tick_resumes(whole, tmp_path, trouble, purpose):
    def fails(request):
        if request.purpose == purpose:
            raise trouble

    with pytest.raises(ResumableStop):
        run_to_end(start(tmp_path / "run", FakeModel(fails)), False)
    assert tables(resume(tmp_path / "run")) == tables(whole)


def test_a_full_disk_stops_resumably(whole, tmp_path):
    session = start(tmp_path / "run")
    pages = session._store.connection.execute("PRAGMA page_count").fetchone()[0]
    session._store.connection.execute(f"PRAGMA max_page_count = {pages + 30}")
    with pytest.raises(ResumableStop, match="disk"):
        run_to_end(session, False)
    assert 0 < RunReader(tmp_path / "run").head < whole.head
    assert tables(resume(tmp_path / "run")) == tables(whole)


def test_any_tick_is_rebuilt_without_a_model(whole, tmp_path):
    with start(tmp_path / "run") as session:
        for _ in range(149):
            session.step()
        assert freeze(state_at(whole, 149)) == freeze(session.engine.snapshot())


def test_a_rumour_in_one_fork_leaves_its_sibling_equal_to_the_unforked_run(whole, tmp_path):
    before = tables(whole)
    fork(whole, 95, tmp_path / "told", scenario(events=[OTHER_CLAIM]))
    fork(whole, 95, tmp_path / "plain")
    told = resume(tmp_path / "told")
    assert [one["claim"] for one in summarise(told)["claims"]] == [CLAIM, OTHER_CLAIM["claim"]]
    assert list(told.rows("states", end=95)) == list(whole.rows("states", end=95))
    assert tables(resume(tmp_path / "plain")) == tables(whole) == before
    assert tables(replay(told, tmp_path / "again")) == tables(told)


def test_a_fork_is_not_blamed_for_its_parents_late_event(tmp_path):
    start(tmp_path / "run", hours=1, events=[RUMOUR | {"at": "23:00"}]).close()
    parent = RunReader(tmp_path / "run")
    assert not fork(parent, 0, tmp_path / "a", scenario(biases={"status_quo": 3})).warnings
    assert "never happens" in fork(parent, 0, tmp_path / "b", scenario(hours=2)).warnings[0]


def test_a_fork_can_change_biases_seed_and_length(whole, tmp_path):
    fork(whole, 60, tmp_path / "run", scenario(hours=6, seed=4, biases={"status_quo": 3}, events=[RUMOUR]))
    forked = resume(tmp_path / "run")
    assert forked.head == 360
    assert summarise(forked)["wall_seconds"] >= summarise(forked)["model_seconds"]
    assert {(row["tick"], row["bias"]) for row in forked.rows("biases", start=1)} == {(60, "status_quo")}
    assert any("status_quo" in row["bias_contributions"] for row in forked.rows("decisions", start=60))


@pytest.mark.parametrize(
    ("tick", "changes", "cause"),
    [
        (301, {}, "outside this run"),
        (100, {"residents": 9}, "cannot change 'residents'"),
        (100, {"hours": 1}, "before the fork"),
        (100, {"events": [{**OTHER_CLAIM, "at": "08:30"}]}, "falls before the fork"),
        (100, {"biases": {"bandwgon": 3}}, "bandwagon"),
    ],
)
def test_an_impossible_fork_is_refused_and_writes_nothing(whole, tmp_path, tick, changes, cause):
    with pytest.raises(InputError, match=cause):
        fork(whole, tick, tmp_path / "run", scenario(**changes))
    assert not (tmp_path / "run").exists()


def test_a_replay_reproduces_inputs_too(tmp_path):
    with start(tmp_path / "run") as session:
        while not session.done:
            if session.tick == 70:
                session.submit(OTHER_CLAIM)
            session.step()
    recorded = RunReader(tmp_path / "run")
    assert [row["tick"] for row in recorded.rows("events") if row["kind"] == "input"] == [70]
    assert tables(replay(recorded, tmp_path / "again")) == tables(recorded)


def test_a_replay_says_where_it_diverges(whole, tmp_path):
    with pytest.raises(Diverged, match=r"diverges at tick \d+: \w+"):
        replay(whole, tmp_path / "again", seed=9)


def test_an_interview_changes_nothing_and_knows_only_its_tick(whole):
    before = whole.path.read_bytes()

    def ask(at):
        (row,) = interview(
            whole, FakeModel(), f"{CLAIM}?", ["Yes", "No"], at=at, residents=["ava"], embedder=FakeEmbedder()
        )
        return row

    assert not any("closes" in memory for memory in ask(30)["recalled"])
    assert any(CLAIM in memory for memory in ask(62)["recalled"])
    assert sum(ask(62)["probabilities"].values()) == pytest.approx(1)
    assert whole.path.read_bytes() == before


def test_a_second_writer_is_refused(tmp_path):
    with start(tmp_path / "run"), pytest.raises(InputError, match="Another process is writing"):
        resume(tmp_path / "run")


def test_another_model_cannot_resume_a_run(whole):
    with pytest.raises(InputError, match="was made with fake, not none"):
        Session.resume(whole.folder, None)


def newer(folder):
    connection = sqlite3.connect(folder / "run.sqlite")
    connection.execute("PRAGMA user_version = 99")
    connection.close()


def overwrite(name, change):
    return lambda folder: (folder / name).write_bytes(change((folder / name).read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (newer, "format 99"),
        (overwrite("manifest.json", lambda data: data.replace(b'"format": ', b'"format": 9')), "Upgrade"),
        (overwrite("manifest.json", lambda data: data[:40]), "damaged"),
        (overwrite("run.sqlite", lambda data: b""), "damaged"),
        (overwrite("run.sqlite", lambda data: b"not a database" * 400), "damaged"),
        (overwrite("run.sqlite", lambda data: data[: len(data) // 2]), "damaged"),
        (overwrite("run.sqlite", lambda data: data[:40960] + b"\xff" * 40960 + data[81920:]), "damaged"),
    ],
)
def test_a_damaged_or_newer_store_is_explained_and_left_untouched(tmp_path, spoil, cause):
    folder = tmp_path / "run"
    start(folder).close()
    spoil(folder)
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    for attempt in (lambda: resume(folder), lambda: export(RunReader(folder), tmp_path / "out")):
        with pytest.raises(InputError, match=cause):
            attempt()
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before
