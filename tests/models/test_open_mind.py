"""The open mind in a town, against a scripted server: what the model makes up changes what happens."""

import json
import re
from dataclasses import replace

import pytest

from oddville.agents.memory.forming import remember
from oddville.agents.mind import Question
from oddville.agents.minds import default_mind
from oddville.agents.open import inventions
from oddville.agents.resident import Route
from oddville.common.errors import ResumableStop
from oddville.common.seeds import keyed_random
from oddville.models.interface import ModelInfo, Reply
from oddville.models.names import SMALL_MODEL
from oddville.runs.reader import RunReader
from oddville.runs.running import cost_notice, run_to_end
from oddville.runs.session import Session
from oddville.runs.summary import summarise
from oddville.society import daily
from tests.doubles import WORDS, FakeModel, text_of
from tests.models.chat_server import question, says
from tests.models.test_remote_town import connect
from tests.town import towns

CLAIM = "Cal has hidden a goat in the cellar"
NAMES = ("Ida", "Ben", "Cal", "Dot")


def friends(name, workplace="cafe"):
    return {
        "name": name,
        "workplace": workplace,
        "description": f"{name} keeps bees.",
        "traits": {"extraversion": 9},
        "routine": {"work_start": "08:00", "work_end": "13:00", "days_off": []},
        "goals": ["learn the flute"],
        "relationships": {other: {"closeness": 8} for other in NAMES if other != name},
    }


TOWN = {"personas": [friends(name) for name in NAMES], "residents": 4, "start": "09:00", "events": []}


def fill(schema, draw):
    """Any value that fits."""
    if "anyOf" in schema:
        return fill(draw.choice(schema["anyOf"]), draw)
    if "enum" in schema:
        return draw.choice(schema["enum"])
    if schema["type"] == "object":
        return {name: fill(field, draw) for name, field in schema["properties"].items()}
    if schema["type"] == "array":
        return [fill(schema["items"], draw) for _ in range(schema["maxItems"])]
    if "pattern" in schema:
        return f"{draw.randrange(24):02}:30"
    return draw.choice([" ".join(draw.sample(WORDS, 3)).capitalize() + "."] * 9 + [""])


class Writer(FakeModel):
    """Fills any schema at random, and then as `script` says."""

    info = ModelInfo("writer", parameters=8 * 10**9)

    def __init__(self, script=lambda request: {}, **settings):
        super().__init__(**settings)
        self.script = script

    def _reply(self, request):
        if not request.schema:
            return super()._reply(request)
        filled = fill(request.schema, keyed_random(text_of(request), request.seed))
        return Reply(text=json.dumps(filled | self.script(request)))


def offered(schema, kind):
    cases = schema["properties"]["move"]["anyOf"]
    return next((one["properties"] for one in cases if kind in one["properties"]["kind"]["enum"]), None)


def playwright(body):
    """Ida invents a picnic and a claim, Ben insults Dot, and everyone accepts and passes things on."""
    asked, draw = question(body), keyed_random(body["seed"])
    if "response_format" not in body:
        answers = re.findall(r"^(\w)[.:] (.*)", asked, re.MULTILINE)
        label = next((label for label, words in answers if re.search("Yes|picnic|Bread", words)), None)
        label = label or (answers[0][0] if answers else "A")
        return says(label, top={label: 0.999})
    schema = body["response_format"]["json_schema"]["schema"]
    reply = fill(schema, draw)
    if "intention" in reply:
        reply["intention"] = {"kind": "none"}
    if "ideas" in reply:
        reply["ideas"] = []
    if "move" in reply:
        name = re.match(r"You are (\w+)", body["messages"][0]["content"])[1]
        company = re.findall(r"You are with (\w+)", asked)
        move, words = {"kind": "remark"}, "Fine weather."
        if (accept := offered(schema, "accept")) and "You have promised" not in asked:
            move = {"kind": "accept", "meeting": accept["meeting"]["enum"][0]}
        elif name == "Ida" and offered(schema, "host") and "picnic" not in asked:
            move = {"kind": "host", "what": "a kite picnic", "place": "park", "day": "today", "time": "15:00"}
        elif name == "Ida" and CLAIM not in asked and "Cal" not in company:
            move = {"kind": "new_claim", "claim": CLAIM, "about": "Cal", "tone": "bad"}
        elif name == "Ben" and "Dot" in company and "Ben insulted Dot" not in asked:
            move, words = {"kind": "insult"}, "*sneers* Your honey tastes of soap."
            reply |= {"to": "Dot"} if "to" in reply else {}
        elif name != "Ida" and offered(schema, "gossip"):
            move = {"kind": "gossip", "claim": CLAIM}
        reply |= {"move": move, "words": words}
    return says(f"<think>Let me see.</think>{json.dumps(reply)}")


def test_a_scripted_picnic_is_attended_an_insult_costs_liking_and_a_claim_spreads(server, tmp_path):
    server.script(playwright)
    reader = towns.run(tmp_path / "run", connect(server), **TOWN, hours=8.5)
    summary = summarise(reader)
    assert (summary["mind"], summary["failed_calls"], summary["unspoken_turns"]) == ("open", 0, 0)
    picnic = summary["gatherings"][0]
    assert (picnic["name"], picnic["host"]) == ("a kite picnic", "Ida") and picnic["attended"]
    likings = reader.query("SELECT liking, cause FROM relationships WHERE resident = 'Dot' AND other = 'Ben'")
    quarrel = [cause for _, cause in likings].index("quarrel")
    assert likings[quarrel][0] < likings[quarrel - 1][0] - 0.1
    assert ("Your honey tastes of soap.",) in reader.query("SELECT text FROM utterances WHERE act = 'insult'")
    (claim,) = summary["claims"]
    assert (claim["claim"], claim["started_by"]) == (CLAIM, "Ida") and claim["believers"] >= 3
    assert reader.query("SELECT 1 FROM beliefs WHERE told_by NOT IN ('', 'Ida')")


def test_whatever_fits_the_schemas_runs_and_resumes_exactly(tmp_path):
    def writer():
        return Writer(fails=lambda request: request.seed % 5 == 0)

    keys = TOWN | {"start": "16:00", "hours": 8, "attitudes": {"bridge": {"statement": "We need a bridge"}}}
    whole = towns.run(tmp_path / "whole", writer(), **keys)
    with pytest.raises(ResumableStop):
        towns.run(tmp_path / "broken", writer(), max_calls=40, **keys)
    small = writer()
    small.info = replace(small.info, parameters=1)
    assert towns.tables(towns.resume(tmp_path / "broken", small)) == towns.tables(whole)
    purposes = {purpose for (purpose,) in whole.query("SELECT purpose FROM model_calls")}
    assert {"open/plan", "open/speak", "open/reflect"} <= purposes
    failed = whole.query("SELECT count(*) FROM model_calls WHERE purpose = 'open/speak' AND error != ''")
    assert failed == whole.query("SELECT count(*) FROM turns WHERE fallback AND unspoken")
    assert failed[0][0]
    run_to_end(Session.create(towns.setup(**keys), tmp_path / "again", None, replay=whole), False)
    assert towns.tables(RunReader(tmp_path / "again"))["turns"] == towns.tables(whole)["turns"]


def open_town(script, **keys):
    return towns.Town(Writer(script), **TOWN | {"mind": "open", "hours": 8} | keys)


def test_an_invented_activity_is_planned_and_done_unless_its_place_is_shut():
    def plan(request):
        place = "park" if request.resident == "Ida" else "school"
        made_up = {"kind": "pastime", "what": "I will race snails.", "place": place}
        slots = [name for name in request.schema["properties"] if ":" in name]
        return dict.fromkeys(slots, made_up) | {"intention": {"kind": "none"}} if slots else {}

    town = open_town(plan, start="17:00", hours=4, speech=False).advance()
    assert town.table("decisions", resident="Ida", chosen="race snails in the park", kind="leisure")
    assert not town.table("decisions", resident="Ben", place="school")
    assert town.table("events", resident="Ben", kind="infeasible_plan")


def test_system_2_weighs_the_models_own_ideas():
    idea = {"kind": "outing", "what": "count the swans in the park", "place": "home"}
    town = open_town(lambda request: {"ideas": [idea]} if request.purpose == "open/ideas" else {})
    town.advance(30)
    ida, mind = town.residents["Ida"], town.ctx.minds["Ida"]
    mind.state.pending_route = Route(2, "a test", {})
    town.ctx.clock = replace(town.ctx.clock, tick=30)
    town.do(daily.decide(town.ctx, ida))
    row = town.table("decisions", resident="Ida")[-1]
    (own,) = [one for one in row["candidates"] if one["label"] == "count the swans in the park"]
    assert row["system"] == 2 and own["probability"] > 0 and {"own_idea", "model"} <= own["parts"].keys()
    assert inventions.activity(town.ctx.view(ida), idea, town.ctx.now).place == "park"


@pytest.mark.parametrize(("cites", "holds"), [(["1", "2"], True), (["1", "1"], False)])
def test_an_insight_changes_a_tie_only_if_it_cites_two_memories(cites, holds):
    change = {"kind": "cool_towards", "person": "Ben"}
    town = open_town(lambda _: {"cites": cites, "insight": "Ben is careless.", "change": change})
    ida = town.residents["Ida"]
    for text in ("Ben broke my cup.", "Ben lost my hat."):
        remember(town.ctx, ida, "event", text, 0.5, -0.4, "Ben")
    before = ida.tie("Ben").liking
    town.do(town.ctx.minds["Ida"].reflect(town.ctx.view(ida)))
    assert (ida.tie("Ben").liking < before) == holds
    assert [len(memory.cites) for memory in ida.long_term if memory.text == "Ben is careless."] == [2] * holds


def test_an_answer_is_given_from_the_whole_briefing():
    town = open_town(lambda _: {"answer": "Ida: I keep bees."})
    ida = town.residents["Ida"]
    remember(town.ctx, ida, "event", "Ben broke my cup.", 0.5, -0.4, "Ben")
    answer = town.do(town.ctx.minds["Ida"].answer(town.ctx.view(ida), Question("How are you?")))
    shown = text_of(town.model.requests[-1])
    assert answer.text == "I keep bees."
    assert all(part in shown for part in ("keeps bees", "outgoing", "Dot is your", "broke my cup", "flute"))


def test_the_mind_and_the_cost_follow_the_model(server, monkeypatch):
    sizes = [ModelInfo("m", parameters=size) for size in (0, 17 * 10**8, 7 * 10**9)]
    assert [default_mind(info) for info in sizes] == ["guided", "guided", "open"]
    monkeypatch.setenv("ODDVILLE_PRICE", "10,40")
    guided, default = (
        float(
            re.search(
                r"to \$([\d.]+),", cost_notice(towns.setup(residents=4, **keys), connect(server), server.url)
            )[1]
        )
        for keys in ({"mind": "guided"}, {})
    )
    assert default > 2 * guided


@pytest.mark.parametrize(
    ("claim", "warned"),
    [
        ("渡轮下周一起停运", True),
        ("El ferry dejará de funcionar el próximo lunes por la mañana", True),
        ("Zoë's café shuts Monday", False),
    ],
)
def test_the_small_model_warns_of_a_town_that_is_not_in_english(tmp_path, caplog, claim, warned):
    model = FakeModel()
    model.info = ModelInfo(SMALL_MODEL)
    towns.start(tmp_path / "run", model, residents=28, events=[towns.RUMOUR | {"claim": claim}]).close()
    assert ("is for English" in caplog.text) == warned
