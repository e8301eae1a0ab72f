"""Runs on disk: listed, named, carried on, forked and compared."""

import io
import shutil
import zipfile
from pathlib import Path

import pytest

from oddville.runs import forking, layout
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.server import comparing, recorded_day, saved
from oddville.server.access import Access
from oddville.server.director import ModelChoice
from oddville.server.folders import run_id
from tests.doubles import FakeEmbedder, FakeModel
from tests.server.serving import Server, wait_until
from tests.town import towns

RAIN = {"kind": "weather", "value": "rain"}
PARTY = {"kind": "party", "appeal": 10}
FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"


def lived(folder, ticks, inputs=None, hours=2):
    with towns.start(folder, residents=3, hours=hours) as session:
        while session.tick < ticks:
            if event := (inputs or {}).get(session.tick):
                session.submit(event)
            session.step()
    return RunReader(folder)


@pytest.fixture(scope="module")
def meddled(tmp_path_factory):
    return lived(tmp_path_factory.mktemp("meddled") / "run", 120, {20: RAIN, 70: PARTY})


def test_an_unchanged_fork_equals_a_parent_that_took_inputs(meddled, tmp_path):
    forking.fork(meddled, 10, tmp_path / "fork")
    # A fork of a fork that has not yet reached them inherits them too.
    forking.fork(RunReader(tmp_path / "fork"), 10, tmp_path / "again")
    # The parent was stepped by hand, so its talk has not been worded.
    unworded = dict.fromkeys(("utterances", "thoughts"))
    assert towns.tables(towns.resume(tmp_path / "again")) | unworded == towns.tables(meddled) | unworded
    assert comparing.compare(meddled, RunReader(tmp_path / "again"))["parting"] is None


def test_a_fork_without_the_later_inputs_parts_where_they_told(meddled, tmp_path):
    forking.fork(meddled, 30, tmp_path / "fork", keep_inputs=False)
    fork = towns.resume(tmp_path / "fork")
    assert [tick for tick, _ in forking.later_inputs(fork, 0)] == [20]
    compared = comparing.compare(meddled, fork)
    assert (compared["since"], [[one["tick"] for one in side] for side in compared["onlyIn"]]) == (
        30,
        [[70], []],
    )
    assert compared["parting"]["tick"] == 70
    parting = compared["firstChoice"]
    assert list(fork.rows("decisions", end=parting["tick"])) == list(
        meddled.rows("decisions", end=parting["tick"])
    )
    assert parting["tick"] >= 70 and "party" in parting["sides"][0]["text"]
    ours, theirs = next(one["series"] for one in compared["outcomes"] if one["name"] == "Average mood")
    assert ours[:3] == theirs[:3] and ours != theirs


def test_a_forks_parent_is_found_after_both_have_moved(meddled, tmp_path):
    shutil.copytree(meddled.folder, tmp_path / "here" / "parent")
    forking.fork(RunReader(tmp_path / "here" / "parent"), 5, tmp_path / "here" / "fork")
    moved = (tmp_path / "here").rename(tmp_path / "there")
    assert forking.parent_folder(RunReader(moved / "fork")) == moved / "parent"


def test_a_run_from_before_the_restart_is_listed_named_and_carried_on(tmp_path, meddled):
    stopped = lived(tmp_path / "yesterday", 30, {20: RAIN})
    shutil.copytree(stopped.folder, tmp_path / "broken")
    (tmp_path / "broken" / layout.STORE).write_bytes(b"not a store" * 100)
    with Server(tmp_path, lead=600) as server:
        listed = {run["name"]: run for run in server.open(meddled.folder).get("saved")}
        assert listed.keys() == {"yesterday", "broken", "run"} and "damaged" in listed["broken"]["problem"]
        path = f"saved/{listed['yesterday']['id']}"
        assert server.post(f"{path}/name", {"name": " Wet  <b>Monday "})["name"] == "Wet <b>Monday"
        assert "states.csv" in zipfile.ZipFile(io.BytesIO(server.get(f"{path}/export/csv"))).namelist()
        server.post(f"{path}/open")
        assert server.runner.status()["resumable"] and "Carry it on" in server.refusal("inputs", RAIN)[1]
        server.post(f"{path}/resume")
        assert (server.get("run")["name"], server.finish().folder) == ("Wet <b>Monday", stopped.folder)
        assert server.refusal(f"{path}/resume", {})[0] == 409
        assert server.refusal("saved/abc/open", {})[0] == 404
    unbroken = lived(tmp_path / "unbroken", 120, {20: RAIN})
    assert towns.tables(stopped) == towns.tables(unbroken)


def test_a_forks_parent_catches_up_off_screen_and_lives_again(live):
    parent = f"saved/{live.get('run')['id']}"
    live.post("fork", {"tick": 0, "name": "Otherwise"})
    live.post(f"{parent}/catch-up", {"until": 90})
    wait_until(lambda: not live.get(f"{parent}/comparison")["catchingUp"])
    first, second = live.get(f"{parent}/comparison")["runs"]
    assert (first["head"], second["name"], second["parent"]) == (90, "Otherwise", first["id"])
    assert live.post(f"{parent}/resume")["head"] >= 89
    assert live.post("inputs", RAIN)["tick"] >= 90


def test_a_run_that_another_process_writes_is_growing_and_cannot_be_taken_over(server, tmp_path):
    with towns.start(tmp_path / "busy", residents=2) as session:
        session.step()
        status = server.open(session.folder).runner.status()
        assert (status["growing"], status["resumable"]) == (True, False)
        assert "Another process" in server.refusal(f"saved/{status['run']}/resume", {})[1]
    wait_until(lambda: server.runner.status()["resumable"])


def test_a_guest_sees_no_other_run_and_no_interview(tmp_path, meddled):
    with Server(tmp_path, access=Access(token="sesame")) as server:
        own = f"saved/{server.open(meddled.folder).get('run')['id']}"
        for path in ("saved", f"{own}/export/csv", f"{own}/comparison", "interviews", "interviews.csv"):
            assert server.refusal(path)[0] == 401


def test_a_saved_run_never_makes_the_server_use_a_paid_model(tmp_path):
    model = FakeModel()
    model.info = type(model.info)("openai:dear", local=False)
    Session.create(towns.setup(residents=1), tmp_path / "paid", model, embedder=FakeEmbedder()).close()
    with Server(tmp_path, choice=ModelChoice("none")) as server:
        assert "oddville serve --open" in server.refusal(f"saved/{run_id(tmp_path / 'paid')}/resume", {})[1]


def test_only_the_same_command_finds_the_town_that_it_left(server, tmp_path):
    setup = towns.setup(residents=2)
    server.director.command = command = saved.command_key(setup)
    server.begin(setup).post("fork", {"tick": 0})
    assert saved.left_living(tmp_path, command) is None
    server.runner.stop(60)
    assert saved.left_living(tmp_path, command).folder == server.reader.folder
    assert saved.left_living(tmp_path, saved.command_key(towns.setup(residents=3))) is None


def test_a_fork_of_a_format_1_run_goes_back_to_a_keyframe_and_says_so(tmp_path):
    folder = next(path.parent for path in FORMAT_1.rglob(layout.MANIFEST))
    with Server(tmp_path) as server:
        server.model.info = type(server.model.info)(**RunReader(folder).manifest["model"])
        forked = server.open(shutil.copytree(folder, tmp_path / "old")).post("fork", {"tick": 60})
        assert (forked["tick"], "earlier release" in forked["warnings"][0]) == (60, True)


def test_the_recorded_day_plays_until_a_town_is_ready(server, meddled, tmp_path, monkeypatch):
    monkeypatch.setattr(recorded_day, "ARCHIVE", tmp_path / "day.zip")
    monkeypatch.setattr(recorded_day, "unpacked", recorded_day.unpacked.__wrapped__)
    recorded_day.pack(meddled, recorded_day.ARCHIVE, opens_at=15, until=100)
    assert server.post("recorded-day")["playing"]
    status = server.runner.status()
    assert (status["clock"], status["head"], "is a recording" in status["message"]) == (15, 99, True)
    assert list(server.reader.rows("events")) == list(meddled.rows("events", end=100))
    assert server.refusal("fork", {"tick": 3})[0] == 409
    server.begin(towns.setup(residents=2))
    assert not server.post("recorded-day")["playing"]
    assert [run["residents"] for run in server.get("saved")] == [2]


def test_a_short_town_that_ends_leaves_the_unfinished_one_to_be_found(server, tmp_path):
    setup = towns.setup(residents=2)
    server.director.command = command = saved.command_key(setup)
    unfinished = server.begin(setup).reader.folder
    server.begin(towns.setup(residents=2, hours=0.1, events=[])).finish()
    assert saved.left_living(tmp_path, command).folder == unfinished
