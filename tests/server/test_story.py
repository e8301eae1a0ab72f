"""The story, the feed and conversations: on a town that lived them, and on logs written for the case."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import pytest

from oddville.runs.log import PAGE
from oddville.runs.reader import RunReader
from oddville.runs.running import run_or_resume
from tests.server.serving import Server
from tests.town import towns

SUPPER = {
    "at": "08:00",
    "kind": "intention",
    "to": ["Ava"],
    "host": "a supper",
    "place": "cafe",
    "starts": "17:00",
}
SURVEY = {
    "at": "09:00",
    "kind": "survey",
    "name": "poll",
    "items": [{"id": "a", "question": "I am well", "scale": 5}],
}
BRIDGE = {"bridge": {"statement": "The town needs a bridge", "start": {"mean": 0, "sd": 0.5}}}


def lived(folder, **keys):
    run_or_resume(towns.setup(start="08:00", **keys), folder, None)
    return RunReader(folder)


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    """With no model, so that every line is the phrasebook's."""
    folder = tmp_path_factory.mktemp("story")
    events = [{**SUPPER, "on_day": 1}, towns.RUMOUR, SURVEY, {"at": "10:00", "kind": "sale"}]
    keys = {"events": events, "attitudes": BRIDGE, "groups": {"herd": {"share": 0.5}}}
    with Server(folder) as server:
        yield server.open(lived(folder / "run", residents=12, hours=26, **keys).folder)


def ask(server, path, **query):
    return server.get(f"{path}?{urlencode(query)}")


def headline(server, words, day=1, **query):
    return next(story for story in ask(server, f"days/{day}", **query)["stories"] if words in story["title"])


def events_of(server, kind):
    return list(server.reader.select("events", "WHERE kind = ? ORDER BY rowid", [kind]))


def with_log(server, folder, **tables):
    """Opens a run whose log holds only these rows."""
    reader = lived(folder, residents=4, hours=1, events=[])
    with closing(sqlite3.connect(reader.path)) as store, store:
        for table in {"events", "choices", *tables}:
            store.execute(f"DELETE FROM {table}")
            for row in tables.get(table, ()):
                values = [
                    json.dumps(value) if isinstance(value, dict | list) else value for value in row.values()
                ]
                store.execute(
                    f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})", values
                )
    return server.open(folder)


def event(tick, kind, resident, other="", cause="", **data):
    text = f"{resident} {kind} {other}."
    return {"tick": tick, "kind": kind, "resident": resident, "other": other, "text": text, "notable": 1} | {
        "id": f"e{tick}",
        "cause": cause,
        "data": data,
    }


def test_a_days_digest_holds_its_gathering_and_its_rumour_from_the_start(town):
    held = next(one for one in events_of(town, "gathering_held") if one["data"]["name"] == "a supper")
    supper = headline(town, "Ava’s supper")
    assert not supper["minor"]
    assert f"{len(held['data']['heard'])} heard of it" in supper["summary"]
    assert f"and {len(held['data']['attended'])} came." in supper["summary"]
    assert headline(town, towns.CLAIM)["began"] == 60


def test_each_link_of_a_chain_comes_after_its_cause(town):
    for story in ask(town, "days/1")["stories"]:
        seen = {None}
        for link in ask(town, "story", id=story["id"])["story"]["links"]:
            assert link["because"] in seen
            seen.add(link["id"])
    links = ask(town, "story", id=headline(town, "Ava’s supper")["id"])["story"]["links"]
    assert [link["kind"] for link in links[:3]] == ["intention_planted", "intention", "gathering_planned"]


def test_a_story_read_at_an_earlier_tick_is_as_it_was_then(town, tmp_path):
    def views(server):
        day = ask(server, "days/1", tick=200)
        chains = [ask(server, "story", id=story["id"], tick=200) for story in day["stories"]]
        return day, chains, *(ask(server, path, tick=200) for path in ("feed", "marks", "residents/0"))

    ask(town, "days/2")
    with Server(tmp_path) as unread:
        assert views(town) == views(unread.open(town.reader.folder))
    assert ask(town, "story", id=f"claim {towns.CLAIM}", tick=59) == {"story": None}


def test_a_feud_leads_back_through_the_broken_promise_to_the_plan(server, tmp_path):
    picnic = {"meeting": "e1"}
    events = [
        event(1, "gathering_planned", "Ava", name="a picnic", host="Ava", starts=5),
        event(2, "promise", "Mia", "Ava", "e1", **picnic),
        event(3, "promise", "Grace", "Ava", "e1", **picnic),
        event(6, "promise_broken", "Mia", "Ava", "e2", **picnic, reason="forgot"),
        event(7, "quarrel", "Ava", "Mia", "e6"),
        event(9, "reconciliation", "Mia", "Ava", "e7"),
    ]
    with_log(server, tmp_path / "run", events=events)
    assert headline(server, "did not come to Ava’s picnic")["summary"] == "Mia forgot."
    assert headline(server, "Ava and Mia", tick=8)["title"] == "Ava and Mia fall out"
    links = ask(server, "story", id=headline(server, "Ava and Mia make up")["id"])["story"]["links"]
    assert [link["tick"] for link in links] == [1, 2, 6, 7, 9]
    assert [link["because"] for link in links[1:]] == [link["id"] for link in links[:-1]]


def test_a_plug_ins_event_is_news_whatever_its_data(server, tmp_path):
    events = [event(1, "comet", "", meeting="at dusk", claim=[1]), event(2, "wish", "Ava", cause="e1")]
    with_log(server, tmp_path / "run", events=events)
    (story,) = ask(server, "days/1")["stories"]
    assert (story["kind"], story["summary"]) == ("news", events[1]["text"])
    assert len(ask(server, "story", id=story["id"])["story"]["links"]) == len(ask(server, "feed")) == 2


def test_a_mistake_is_a_bad_bet_lost_and_not_a_fair_one(server, tmp_path):
    def bet(resident, gain):
        terms = {"gain": gain, "loss": 5, "chance": 0.5}
        row = {
            "tick": 3,
            "resident": resident,
            "kind": "gamble",
            "situation": "A bet.",
            "chosen": "take the bet",
        }
        return {**row, "terms": terms, "outcome": {"payout": -5}}

    with_log(server, tmp_path / "run", choices=[bet("Ava", 2), bet("Mia", 9)])
    (story,) = ask(server, "days/1")["stories"]
    assert (story["kind"], story["people"]) == ("mistake", ["Ava"])
    choice, loss = ask(server, "story", id=story["id"])["story"]["links"]
    assert (choice["text"], loss["because"]) == ("Ava chooses to take the bet.", choice["id"])


def test_a_sale_has_its_tally_as_the_answers_come(town):
    sale = events_of(town, "sale")[0]
    answers = list(
        town.reader.select("choices", "WHERE situation = ? AND tick BETWEEN 120 AND 150", [sale["text"]])
    )
    tally = f"{sum(answer['outcome']['bought'] for answer in answers)} of {len(answers)} bought it"
    assert answers and headline(town, "The price of", tick=150)["summary"].startswith(tally)
    assert ask(town, "feed", tick=150, search="price cut")[-1]["tally"].startswith(tally)


def test_the_feed_pages_back_to_the_first_event(town):
    read = page = ask(town, "feed", topic="talk")
    while len(page) == PAGE:
        read = read + (page := ask(town, "feed", topic="talk", before=page[-1]["id"]))
    talks = [one["data"]["conversation"] for one in reversed(events_of(town, "conversation"))]
    assert [moment["talk"] for moment in read] == talks
    older = ask(town, "feed", before=(newest := ask(town, "feed"))[-1]["id"])
    assert older and older[0]["id"] < newest[-1]["id"]


def test_the_feed_is_filtered_by_resident_day_and_words(town):
    assert all("Mia" in moment["text"] for moment in ask(town, "feed", resident="Mia", topic="talk"))
    assert min(moment["tick"] for moment in ask(town, "feed", day=2)) >= 16 * 60
    assert {moment["kind"] for moment in ask(town, "feed", search="STARTS bakery closes")} == {"rumour"}
    assert ask(town, "feed", search="%' OR 'zq'='zq' --") == ask(town, "feed", day=9) == []
    assert town.refusal("feed?topic=sport")[0] == town.refusal("feed?before=x")[0] == 400


def test_a_search_finds_what_was_said(opened, recording):
    said = list(recording.rows("utterances"))[-1]
    found = ask(opened, "feed", search=said["text"].upper(), topic="talk")
    assert said["conversation"] in [moment["talk"] for moment in found]


def test_with_no_model_every_conversation_is_whole_from_each_of_its_company(town):
    turns = list(town.reader.rows("turns"))
    for number, name in enumerate(town.reader.setup.names):
        theirs = {turn["conversation"] for turn in turns if name in turn["company"]}
        assert {talk["talk"] for talk in ask(town, f"residents/{number}/conversations")} == theirs
    first = [turn for turn in turns if turn["conversation"] == turns[0]["conversation"]]
    whole = ask(town, "conversation", id=first[0]["conversation"])
    assert [(turn["act"], turn["text"]) for turn in whole["talk"]["turns"]] == [
        (one["act"], one["text"]) for one in first
    ]
    assert {turn["source"] for turn in whole["talk"]["turns"]} == {"phrasebook"}
    begun = ask(town, "conversation", id=first[0]["conversation"], tick=first[0]["tick"])
    assert (len(begun["talk"]["turns"]), begun["lastTick"]) == (1, first[-1]["tick"])
    assert ask(town, "residents/0")["talk"] and ask(town, "heatmaps/interaction")["cells"]
    assert any(tie["turns"] for tie in ask(town, "ties"))


def test_a_memory_that_was_kept_overnight_is_listed_once_at_its_own_time(town):
    rows = list(town.reader.rows("memories", resident="Ava"))
    formed = {row["text"]: row["tick"] for row in rows if row["term"] == "short"}
    kept = next(row for row in rows if row["term"] == "long" and row["text"] in formed)
    listed = ask(town, "residents/0/memories", search=kept["text"][:150], tick=kept["tick"])["memories"]
    times = [row["tick"] for row in rows if row["text"] == kept["text"] and row["term"] == "short"]
    same = [memory for memory in listed if memory["text"] == kept["text"]]
    assert sorted(memory["tick"] for memory in same) == [tick for tick in times if tick <= kept["tick"]]
    assert "long" in {memory["term"] for memory in same}


def test_a_promise_stays_open_in_a_mind_until_it_is_settled(town):
    settled = next(row for row in town.reader.rows("commitments") if row["kept"] is not None)
    path = f"residents/{town.reader.setup.names.index(settled['resident'])}"
    for tick, status in ((settled["tick"] - 1, "made"), (settled["tick"], settled["status"])):
        (shown,) = [one for one in ask(town, path, tick=tick)["commitments"] if one["id"] == settled["id"]]
        assert shown["status"] == status and ask(town, "story", id=shown["story"], tick=tick)["story"]


def test_opinions_hold_each_stance_and_a_surveys_counts(town):
    (bridge,), (poll,) = (ask(town, "opinions")[key] for key in ("attitudes", "surveys"))
    latest = {row["resident"]: row["value"] for row in town.reader.rows("attitudes")}
    assert {one["resident"]: one["value"] for one in bridge["stances"]} == latest
    assert bridge["mean"] == pytest.approx(sum(latest.values()) / 12)
    assert sum(count for _, count in poll["items"][0]["counts"]) == len(list(town.reader.rows("answers"))) > 0
    assert len(ask(town, "contents")["groups"]["herd"]) == 6


def test_a_run_in_format_1_has_stories_and_conversations(server, tmp_path):
    fixture = Path(__file__).parents[1] / "fixtures" / "format-1" / "run"
    server.open(shutil.copytree(fixture, tmp_path / "old"))
    said = next(server.reader.rows("utterances"))
    assert ask(server, "conversation", id=said["conversation"])["talk"]["turns"][0]["text"] == said["text"]
    assert said["conversation"] in [one["talk"] for one in ask(server, "feed", search=said["text"])]
    for story in ask(server, "days/1")["stories"]:
        assert ask(server, "story", id=story["id"])["story"]["links"]
    for path in (
        "marks",
        "opinions",
        "games",
        "posts",
        "ties",
        "rumours",
        "residents/0",
        "residents/0/memories",
    ):
        assert server.request("GET", f"/api/{path}").status == 200
