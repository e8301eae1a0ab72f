import asyncio

import pytest
import socketio

from oddville.runs.export import export
from oddville.server import streaming
from oddville.server.access import Access
from oddville.server.pace import Pace
from tests.server.serving import Server, SteerableModel
from tests.server.viewers import until, viewing
from tests.town import towns


def exported(reader, folder):
    """Every table that holds no wall-clock value, as bytes."""
    return {path.name: path.read_bytes() for path in export(reader, folder) if path.stem != "model_calls"}


def test_tables_are_byte_identical_with_or_without_viewers(server, tmp_path):
    keys = {
        "residents": 6,
        "start": "08:00",
        "hours": 5,
        "events": [towns.RUMOUR],
        "biases": {"bandwagon": 3},
    }
    alone = towns.run(tmp_path / "alone", SteerableModel(), **keys)
    server.begin(towns.setup(**keys))

    def pry():
        for path in ("feed", "residents/0", "rumours", "ties", "heatmaps/mood", "export/json"):
            server.get(path)
        question = {"resident": "Ava", "question": "What of the bakery?", "tick": server.runner.showing.head}
        assert server.post("interview", question)["answer"]

    async def watch():
        async with viewing(server) as viewer, viewing(server, stalled=True):
            await viewer.play_to(server, 70)
            await viewer.watch(server, 70, speed=0)
            await asyncio.to_thread(pry)
            assert server.runner.status()["live"]
            await viewer.play_to(server, 299)

    asyncio.run(watch())
    watched = server.finish()
    assert exported(watched, tmp_path / "a") == exported(alone, tmp_path / "b")
    assert towns.tables(watched)["model_calls"] == towns.tables(alone)["model_calls"] != []


def test_a_viewer_gets_the_whole_log_once_and_a_stalled_one_gets_one_message(opened, recording):
    async def watch():
        async with viewing(opened, stalled=True) as stalled, viewing(opened) as viewer:
            await stalled.watch(opened, 0)
            await viewer.play_to(opened, recording.head - 1)
            return stalled, viewer

    stalled, viewer = asyncio.run(watch())
    assert len(stalled.updates) == 1
    assert opened.runner.status()["clock"] == 0, "The next visitor starts at the beginning."
    for table, column in (("states", "activity"), ("moves", "path"), ("utterances", "text")):
        streamed = [(row["tick"], row[column]) for chunk in viewer.chunks for row in chunk[table]]
        logged = recording.rows(table)
        if table == "utterances":
            # Every turn is streamed, in the words that were written for it later, if any were.
            worded = {(row["conversation"], row["turn"]): row for row in logged}
            logged = (worded.get((row["conversation"], row["turn"]), row) for row in recording.rows("turns"))
        assert streamed == [(row["tick"], row[column]) for row in logged]


def test_after_a_jump_the_first_chunk_holds_what_stood_before_it(opened, recording):
    async def jump():
        async with viewing(opened) as viewer:
            await viewer.watch(opened, 430)
            await until(lambda: viewer.chunks)
            return viewer.chunks[0]

    chunk = asyncio.run(jump())
    assert chunk["opening"] and chunk["first"] <= 430 <= chunk["last"]
    for table, column in (("states", "x"), ("beliefs", "believes")):
        standing = {row["resident"]: row[column] for row in chunk[table] if row["tick"] <= chunk["first"]}
        assert standing == {
            row["resident"]: row[column] for row in recording.rows(table, end=chunk["first"] + 1)
        }


def test_the_engine_keeps_a_bounded_lead_and_an_input_is_pending_until_played(live):
    async def watch():
        async with viewing(live) as viewer:
            await viewer.watch(live, 0)
            await until(lambda: viewer.chunks and live.runner.showing.head >= 20)
            tick = (await asyncio.to_thread(live.post, "inputs", {"kind": "weather", "value": "rain"}))[
                "tick"
            ]
            await until(lambda: viewer.updates[-1]["status"]["inputs"])
            assert viewer.updates[-1]["status"]["inputs"] == [{"tick": tick, "text": "Weather: rain"}]
            assert live.runner.showing.head == tick
            await viewer.watch(live, tick, speed=0)
            await until(lambda: not viewer.updates[-1]["status"]["inputs"])

    asyncio.run(watch())


def test_a_guest_cannot_pause_the_town(tmp_path):
    async def watch():
        async with viewing(server) as guest:
            await guest.watch(server, 0, speed=0)
            await until(lambda: server.runner.showing.pace.clock >= 2)

    with Server(tmp_path, access=Access(token="secret")) as server:
        server.begin(towns.setup(residents=2))
        asyncio.run(watch())


def test_the_pace_follows_the_furthest_playhead():
    now = 0.0
    pace = Pace(lead=20, now=lambda: now)
    pace.update(50, [(10, 1), (40, 1)])
    assert (pace.clock, pace.horizon) == (40, 60)
    pace.update(50, [(10, 1), (40, 0)])
    assert pace.horizon == 41
    pace.update(50, [(10**9, 60)])
    assert (pace.clock, pace.horizon) == (50, 170)
    now = 5.0
    pace.update(170, [])
    assert (pace.clock, pace.horizon) == (55, 75)


@pytest.mark.parametrize(
    ("messages", "reason"),
    [
        (["nonsense"], "needs a run"),
        ([{"run": "", "epoch": 1, "tick": -1, "speed": 1}], "needs a run"),
        ([{"run": "", "epoch": 1, "tick": 0, "speed": 1}] * 600, "Too many messages"),
    ],
)
def test_a_viewer_who_sends_nonsense_or_a_flood_is_told_and_dropped(opened, messages, reason):
    async def misbehave():
        async with viewing(opened) as viewer:
            for message in messages:
                await viewer.socket.emit("watch", message)
            await until(lambda: viewer.refusals and not opened.streamer.viewers)
            return viewer.refusals[0]

    assert reason in asyncio.run(misbehave())


def test_a_full_server_turns_viewers_away(opened, monkeypatch):
    async def crowd():
        async with viewing(opened), viewing(opened):
            pass

    monkeypatch.setattr(streaming, "MAX_VIEWERS", 1)
    with pytest.raises(socketio.exceptions.ConnectionError):
        asyncio.run(crowd())
