"""Two runs side by side, and a fork without one input."""

import sqlite3
from contextlib import closing

import pytest
from pydantic import TypeAdapter

from oddville.runs import forking
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.runs.tables import TABLES
from oddville.server import comparing, shapes
from oddville.server.folders import run_id
from oddville.simulation.scenario import parse_event
from tests.server.serving import Server, StandIn, wait_until
from tests.town import towns

RUMOUR = {"kind": "rumour", "claim": "The mill is haunted", "to": ["Ava"]}
FORKED_AT, END = 70, 360


def live_to(session, end, inputs=()):
    with session:
        while session.tick < end:
            for tick, data in inputs:
                if tick == session.tick:
                    session.submit(parse_event(data, "input"))
            session.step()
    return RunReader(session.folder)


def forked(parent, folder, end, inputs=()):
    forking.fork(parent, FORKED_AT, folder)
    return live_to(Session.resume(folder, None), end, inputs)


@pytest.fixture(scope="module")
def parent(tmp_path_factory):
    setup = towns.setup(residents=8, start="08:00", hours=END / 60, events=[], model="none")
    session = Session.create(setup, tmp_path_factory.mktemp("compared") / "parent", None)
    return live_to(session, END, [(100, RUMOUR), (130, {"kind": "weather", "value": "rain"})])


def test_an_unchanged_fork_is_identical_at_any_moment(parent, tmp_path):
    fork = forked(parent, tmp_path / "fork", 277)
    for tick in (0, FORKED_AT, 101, 193, 276, None):
        compared = comparing.compare(parent, fork, tick)
        assert compared["until"] == (277 if tick is None else tick + 1)
        assert (compared["parting"], compared["firstChoice"], compared["onlyIn"]) == (None, None, [[], []])
        assert all(ours == theirs != [] for ours, theirs in (one["series"] for one in compared["outcomes"]))


@pytest.mark.parametrize(
    "change",
    [{"kind": "gamble"}, {"kind": "stressor", "text": "A row", "to": ["Mia"]}, {"kind": "seed", "value": 9}],
)
def test_a_changed_fork_parts_where_its_tables_first_differ(parent, tmp_path, change):
    fork = forked(parent, tmp_path / "fork", END, [(150, change)])
    differing = (
        tick
        for tick in range(FORKED_AT, END)
        for table in TABLES.keys() - {"model_calls"}
        if tick % 10 == 0
        and list(parent.rows(table, tick - 9, tick + 1)) != list(fork.rows(table, tick - 9, tick + 1))
    )
    compared = comparing.compare(parent, fork)
    shapes.lab.Compared.model_validate(compared)
    assert compared["parting"]["tick"] == next(differing) == 150
    assert compared["parting"]["sides"][0] != compared["parting"]["sides"][1]
    if choice := compared["firstChoice"]:
        assert choice["sides"][0]["text"] != choice["sides"][1]["text"]
    assert comparing.compare(parent, fork, 149)["parting"] is None


def test_a_difference_in_talk_alone_is_found(parent, tmp_path):
    fork = forked(parent, tmp_path / "fork", END)
    turn = next(fork.rows("turns", start=FORKED_AT))
    with closing(sqlite3.connect(fork.path)) as store, store:
        store.execute(
            "UPDATE turns SET text = 'Hush.' WHERE tick = ? AND resident = ?",
            (turn["tick"], turn["resident"]),
        )
    parting = comparing.compare(parent, fork)["parting"]
    assert (parting["tick"], parting["resident"]) == (turn["tick"], turn["resident"])
    assert [side["text"] for side in parting["sides"]] == [turn["text"], "Hush."]


def test_a_fork_goes_without_one_input_and_keeps_the_rest(parent, tmp_path):
    with Server(tmp_path, choice=StandIn("none"), lead=200) as server:
        rumour, rain = server.open(parent.folder).get("inputs/all")
        assert server.refusal("fork", {"tick": 0, "leave_out": [2]})[0] == 400
        assert server.post("fork", {"tick": rumour["tick"], "leave_out": [rumour["number"]]})["tick"] == 100
        wait_until(lambda: server.runner.showing.head > rain["tick"])
        assert server.get("rumours") == []
        assert [one["text"] for one in server.get("inputs/all")] == [rain["text"]]
        compared = server.get(f"saved/{run_id(parent.folder)}/comparison")
        assert [side and side["text"] for side in compared["parting"]["sides"]] == [rumour["text"], None]
        for route, path in (
            ("saved", "saved"),
            ("inputs/all", "inputs/all"),
            ("outcomes/{scenario}", "outcomes/party"),
        ):
            TypeAdapter(shapes.RESPONSES[route]).validate_python(server.get(path))
