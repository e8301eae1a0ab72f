import csv
import io
import json
import zipfile
from urllib.parse import quote

import pytest

from oddville.runs.export import export
from oddville.simulation.plugins import EVENTS
from tests.server.serving import Server, StandIn
from tests.town import towns
from tests.town.towns import CLAIM


def test_before_there_is_a_run_the_server_says_so(server):
    assert server.refusal("run") == (503, "The town is still loading.")
    assert server.request("GET", "/health").data == {"phase": "loading", "head": -1}


def test_a_recording_is_read_with_no_model_and_left_unchanged(tmp_path, recording):
    def contents():
        return {path.name: path.read_bytes() for path in recording.folder.iterdir()}

    before = contents()
    with Server(tmp_path, choice=StandIn()) as server:
        server.open(recording.folder)
        for path in ("run", "feed", "residents/0", "decisions/1", "ties", "rumours", "export/csv"):
            assert server.get(path)
    assert contents() == before


def test_every_kind_of_event_has_a_form(opened):
    forms = {
        kind: {one["name"]: one for one in form} for kind, form in opened.get("run")["eventKinds"].items()
    }
    assert forms.keys() == EVENTS.keys()
    assert (forms["rumour"]["claim"]["required"], forms["rumour"]["claim"]["longest"]) == (True, 2000)
    assert "rain" in forms["weather"]["value"]["choices"]
    assert (forms["party"]["hours"]["low"], forms["party"]["hours"]["high"]) == (0.5, 12)
    assert forms["ticket"]["starts"]["type"] == "time"


def test_a_mind_is_shown_as_it_stood_at_the_tick(opened, recording):
    before, after = opened.get("residents/0?tick=59"), opened.get("residents/0?tick=200")
    assert before["beliefs"] == []
    assert [belief["claim"] for belief in after["beliefs"]] == [CLAIM]
    assert after["state"] == list(recording.rows("states", end=201, resident="Ava"))[-1]
    decided = [row["chosen"] for row in recording.rows("decisions", end=201, resident="Ava")]
    assert [deed["chosen"] for deed in after["deeds"] if deed["table"] == "decisions"] == decided
    assert after["plan"]["blocks"] and after["relationships"]
    assert after["biases"].items() >= {"bandwagon": 3.2, "loss_aversion": 2.25}.items()


def test_a_new_day_shows_its_own_plan_and_deeds(server, tmp_path):
    server.open(towns.run(tmp_path / "run", residents=1, start="20:00", hours=14, events=[]).folder)
    night, morning = server.get("residents/0?tick=300"), server.get("residents/0")
    assert (night["deeds"][0]["tick"], night["deeds"][-1]["kind"]) == (0, "sleep")
    assert morning["deeds"][0]["tick"] > 300 and morning["plan"]["tick"] > 300


def test_a_deed_leads_to_its_explanation(opened):
    deed = next(deed for deed in opened.get("residents/1")["deeds"] if deed["table"] == "decisions")
    decision = opened.get(f"decisions/{deed['id']}")
    assert (decision["tick"], decision["chosen"]) == (deed["tick"], deed["chosen"])
    assert sum(one["probability"] for one in decision["candidates"]) == pytest.approx(1, abs=0.01)


def test_memories_are_searched_by_every_word_and_as_plain_text(opened):
    def search(words, tick=400):
        return opened.get(f"residents/0/memories?tick={tick}&search={quote(words)}")

    found = search("CLOSES bakery")
    assert 0 < found["total"] < search("")["total"]
    assert all("closes" in memory["text"] for memory in found["memories"])
    assert search("CLOSES bakery", tick=59)["total"] == search("%' OR 1=1 --")["total"] == 0


def test_a_rumour_has_its_tree_and_its_believers_over_time(opened, recording):
    assert opened.get("rumours?tick=59") == []
    (rumour,) = opened.get("rumours")
    latest = {row["resident"]: row["believes"] for row in recording.rows("beliefs")}
    order = [hearer["resident"] for hearer in rumour["hearers"]]
    assert (rumour["claim"], rumour["truth"], order[0]) == (CLAIM, False, "Ava")
    assert len(order) > 1
    assert all(one["first_told_by"] in order[:n] for n, one in enumerate(rumour["hearers"]) if n)
    last = rumour["series"][-1]
    assert (last["heard"], last["believers"]) == (len(latest), sum(latest.values()))


def test_the_feed_runs_back_from_the_tick(opened):
    feed = opened.get("feed?tick=200")
    ticks = [moment["tick"] for moment in feed]
    assert ticks == sorted(ticks, reverse=True) and ticks[0] <= 200
    assert any(moment["kind"] == "rumour" and CLAIM in moment["text"] for moment in feed)
    assert any(moment["quote"] for moment in feed if moment["kind"] == "conversation")


def test_skipped_work_in_the_feed_leads_to_the_decision(opened, recording):
    skipped = next(row for row in recording.rows("events") if row["kind"] == "plan_abandoned")
    moment = next(one for one in opened.get(f"feed?tick={skipped['tick']}") if one["text"] == skipped["text"])
    decision = opened.get("{table}/{id}".format(**moment["why"]))
    assert decision["offPlan"] and decision["chosen"] in skipped["text"]


def test_the_social_graph_counts_each_pairs_turns(opened, recording):
    assert sum(tie["turns"] for tie in opened.get("ties")) == len(list(recording.rows("turns"))) > 0


def test_heatmaps_lie_where_residents_were(opened, recording):
    visited = {(row["x"], row["y"]) for row in recording.rows("states")}
    for kind, least in (("presence", 0), ("interaction", 0), ("mood", -1)):
        cells = opened.get(f"heatmaps/{kind}")["cells"]
        assert cells and all(least <= value <= 1 for _, _, value in cells)
        x, y, _ = max(cells, key=lambda cell: cell[2])
        assert any(abs(x - a) <= 1 and abs(y - b) <= 1 for a, b in visited)


def test_a_download_holds_what_export_writes(opened, recording, tmp_path):
    archive = zipfile.ZipFile(io.BytesIO(opened.get("export/csv")))
    written = export(recording, tmp_path / "tables")
    assert {name: archive.read(name) for name in archive.namelist()} == {
        path.name: path.read_bytes() for path in written
    }
    said = list(csv.DictReader(io.StringIO(archive.read("utterances.csv").decode("utf-8-sig"))))
    as_json = zipfile.ZipFile(io.BytesIO(opened.get("export/json"))).read("utterances.json")
    assert len(json.loads(as_json)) == len(said)


def test_what_does_not_exist_is_refused_in_words(opened):
    assert opened.refusal("residents/99") == (404, "There is no such resident.")
    assert opened.refusal("decisions/999999") == (404, "There is no such decision.")
    assert opened.refusal("feed?tick=-1") == (400, "tick must be a whole number from 0 up.")
    assert opened.refusal("scenarios/nothing") == (400, "There is no such bundled scenario.")
