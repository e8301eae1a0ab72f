"""Over three seeds of three days, what the viewer tells is what the log holds."""

from urllib.parse import quote

import pytest
from pydantic import TypeAdapter

from oddville.runs import forking
from oddville.runs.log import open_log
from oddville.runs.reader import RunReader
from oddville.runs.running import run_or_resume
from oddville.runs.story import chains, digest
from oddville.runs.story.chronicle import chronicle_to
from oddville.runs.story.moments import moment, turn_behind
from oddville.server import guests, shapes
from oddville.server.shapes import typescript
from oddville.server.views import explanations, feed, minds
from oddville.server.views.chunks import chunk
from oddville.simulation.scenario import load_scenario, with_changes
from oddville.simulation.setup import prepare
from tests.server.serving import Server

SCANDAL = "Henry waters the milk"


@pytest.fixture(scope="module", params=[0, 1, 2])
def log(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("election") / "run"
    scenario = with_changes(load_scenario("election"), {"days": 3, "seed": request.param, "model": "none"})
    run_or_resume(prepare(scenario), folder, None)
    with open_log(RunReader(folder)) as opened:
        yield opened


def last(log):
    return log.reader.head - 1


def steps(log):
    with chronicle_to(log, last(log)) as chronicle:
        return [(step, moment(log, chronicle, step, last(log))) for step in chronicle.steps]


def stories(log, kind):
    found = {one["id"] for day in (1, 2, 3, 4) for one in digest.day(log, day, last(log))["stories"]}
    told = (chains.story(log, id, last(log))["story"] for id in sorted(found))
    return [story for story in told if story["kind"] == kind]


def test_every_why_opens_the_choice_that_its_step_names(log):
    checked = set()
    for step, shown in steps(log):
        if not shown["why"]:
            continue
        kind, row = step["kind"], explanations.decision(log, *shown["why"].values())
        assert row["resident"] == step["resident"] and row["tick"] <= step["tick"], step["text"]
        assert row["chosen"] in explanations.explained(row)["motive"]
        if row["table"] == "turns":
            assert (row["tick"], row["conversation"]) == (step["tick"], shown["talk"])
        elif kind == "intention":
            assert row["tick"] == step["tick"] and row["outcome"]["formed"]
            opening = {"favour": "ask"}.get(
                step["data"]["intention"], step["data"]["intention"].split("_")[0]
            )
            assert row["chosen"].startswith(opening) or row["chosen"] in step["text"], step["text"]
        elif kind in ("promise", "declined"):
            assert row["terms"]["meeting"] == step["data"]["meeting"]
            assert row["outcome"]["accepted"] == (kind == "promise")
        elif kind == "ballot":
            assert row["tick"] == step["tick"] and row["outcome"].items() <= step["data"].items()
        elif kind == "gathering_arrival":
            assert (row["kind"], row["place"]) == ("event", step["place"])
        elif kind == "promise_broken":
            assert row["table"] == "decisions" or not row["outcome"]["remembered"]
        checked.add(kind)
    assert checked >= {"intention", "promise", "ballot", "gathering_arrival", "choice"}


def test_every_telling_credits_its_real_teller(log):
    judged = {
        (row["tick"], row["resident"], row["claim"], row["told_by"]): row
        for row in log.reader.rows("beliefs")
    }
    tellings = 0
    for step, shown in steps(log):
        if step["kind"] != "belief" or not step["other"]:
            continue
        row = judged[step["tick"], step["resident"], step["data"]["claim"], step["other"]]
        # Someone may report what is being said without ever having believed it.
        if row["told_affirms"] and turn_behind(log, step)["act"] != "report":
            assert step["because"]["resident"] == row["told_by"], step["text"]
            assert step["because"]["data"]["claim"] == row["claim"]
            tellings += 1
        assert not step["because"] or step["because"]["resident"] == row["told_by"]
        assert shown["quote"]["resident"] == row["told_by"]
    assert tellings > 20


def test_the_election_tells_of_its_scandal_and_the_scandal_of_its_sources(log):
    (election,) = stories(log, "election")
    assert SCANDAL in election["summary"] and election["claim"] == SCANDAL
    main = [link for link in election["links"] if link["main"]]
    assert {"rumour", "source", "ballot", "election_result"} <= {link["kind"] for link in main}
    (planted,) = log.reader.select("events", "WHERE kind = 'rumour'")
    (scandal,) = (story for story in stories(log, "rumour") if story["claim"] == SCANDAL)
    assert all(name in scandal["summary"] for name in planted["data"]["to"])


def test_a_days_feuds_are_told_by_that_days_steps(log):
    for day in (2, 3):
        today = {step["text"] for step, _ in steps(log) if step["day"] == day}
        for story in digest.day(log, day, last(log))["stories"]:
            assert story["kind"] != "feud" or story["summary"] in today


def test_the_feed_finds_a_place_a_kind_of_story_a_pasted_title_and_payments(log):
    def found(**filters):
        return feed.feed(log, feed.Filters(**filters), last(log))

    assert "cafe" in {one["place"] for one in found(search="cafe")}
    assert "ballot" in {one["kind"] for one in found(search="election")}
    for story in digest.day(log, 2, last(log))["stories"][:10]:
        assert found(search=story["title"], day=2), story["title"]
    kinds = {one["kind"] for day in (1, 2, 3) for one in found(topic="money", day=day)}
    assert "purchase" in kinds and not any(kind.startswith("appointment") for kind in kinds)


def test_an_intention_is_current_only_until_it_is_carried_out(log):
    ended = [step for step, _ in steps(log) if step["kind"] in ("gathering_held", "intention_done")]
    assert ended
    for step in ended:
        intention = step["because"] if step["kind"] == "intention_done" else step["because"]["because"]
        if intention and intention["kind"] == "intention" and intention["tick"] < step["tick"]:
            held = (
                minds.mind(log, intention["resident"], tick)["intentions"]
                for tick in (intention["tick"], step["tick"])
            )
            assert [intention["id"] in {one["id"] for one in each} for each in held] == [True, False]


def readings(server, tick):
    """By route, every address that a guest's page could ask for at that tick."""
    days = [f"days/{number}" for number in (1, 2, 3)]
    told = [one["id"] for day in days for one in server.get(f"{day}?tick={tick}")["stories"][:6]]
    talks = server.get(f"residents/1/conversations?tick={tick}")[:3]
    filled = {
        "days/{number}": days,
        "story": [f"story?id={quote(id)}" for id in told],
        "conversation": [f"conversation?id={quote(one['talk'])}" for one in talks],
        "feed": ["feed", "feed?topic=money", "feed?search=election"],
        "heatmaps/{kind}": [f"heatmaps/{kind}" for kind in ("presence", "interaction", "mood")],
        "{table}/{number}": [
            f"{table}/{number}" for table in ("decisions", "choices", "turns") for number in (1, 9)
        ],
    }
    routes = (route.removeprefix("/api/") for route in guests.ROUTES if route.startswith("/api/"))
    return {
        route: filled.get(route) or sorted({route.replace("{number}", str(number)) for number in (1, 5)})
        for route in routes
    }


def test_no_route_shows_anything_later_than_the_clock(log, tmp_path):
    """Each answers as it does for a copy of the run that ends there, and in its declared shape."""
    tick = 2100
    forking.fork(log.reader, tick + 1, tmp_path / "cut")
    with Server(tmp_path) as whole, Server(tmp_path) as cut:
        whole.open(log.reader.folder).get("marks")
        cut.open(tmp_path / "cut")
        for route, paths in readings(whole, tick).items():
            for path in paths:
                shown = whole.get(f"{path}{'&' if '?' in path else '?'}tick={tick}")
                TypeAdapter(shapes.RESPONSES[route]).validate_python(shown)
                if route != "run":
                    assert (
                        shown | {"lastTick": None} == cut.get(path)
                        if route == "conversation"
                        else shown == cut.get(path)
                    ), path
        ((later,),) = log.reader.query("SELECT max(rowid) FROM decisions")
        assert whole.refusal(f"decisions/{later}?tick={tick}")[0] == 404
        shapes.town.Status.model_validate(whole.runner.status())
    shapes.town.Chunk.model_validate(chunk(log, 2000, 2100, True))


def test_the_pages_types_are_those_of_the_server():
    assert typescript.FILE.read_text(encoding="utf-8") == typescript.source(), (
        "python -m oddville.server.shapes"
    )
