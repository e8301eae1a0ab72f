from oddville.runs.log import open_log
from oddville.runs.reader import RunReader
from oddville.runs.running import run_to_end
from oddville.runs.session import Session
from oddville.server.views.moods import moods
from oddville.world.clock import DAY, HOUR
from tests.town.towns import setup


def test_a_mood_is_shown_up_to_the_playhead_with_the_residents_own_events(tmp_path):
    events = [
        {"at": "10:00", "kind": "life_event", "to": ["Ava"], "text": "My sister has died.", "weight": -1},
        {"at": "12:00", "kind": "care", "to": ["Aiden"]},
    ]
    run_to_end(
        Session.create(setup(residents=2, days=1, events=events), tmp_path / "run", None), show_progress=False
    )
    with open_log(RunReader(tmp_path / "run")) as log:
        before, after = (moods(log, "Ava", tick) for tick in (2 * HOUR, DAY))
        other = moods(log, "Aiden", DAY)
    assert (before["events"], before["points"][-1]["tick"]) == ([], 2 * HOUR)
    assert after["points"][-1]["low"] > before["points"][-1]["low"] + 0.3
    assert [(mark["weight"], mark["bad"]) for mark in after["events"]] == [(-1, True)]
    assert sum(way["days"] for way in after["coping"]) == 1
    assert "Care is offered: support." in [mark["text"] for mark in other["events"]]
