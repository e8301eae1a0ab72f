"""The open mind in a town, against a scripted server: what the model makes up changes what happens."""

import json
import re
from dataclasses import replace

import pytest

from oddville.agents.briefing import WHOLE, brief
from oddville.agents.memory.forming import consolidate, remember
from oddville.agents.mind import Question, Utterance
from oddville.agents.minds import default_mind
from oddville.agents.open import inventions
from oddville.agents.open.schemas import Labels
from oddville.agents.resident import Route
from oddville.agents.social.talk import Proposal
from oddville.common.errors import ResumableStop
from oddville.common.seeds import keyed_random
from oddville.models.interface import ModelInfo, Reply
from oddville.runs.reader import RunReader
from oddville.runs.running import cost_notice, run_to_end
from oddville.runs.session import Session
from oddville.runs.summary import summarise
from oddville.society import changes, conversation, daily
from oddville.society.perception import perceive
from oddville.world.clock import DAY
from tests.doubles import WORDS, FakeModel, text_of
from tests.models.chat_server import question, says
from tests.models.test_remote_town import connect
from tests.town import towns
from tests.town.social import speak, wait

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


def offered(schema, kind, field="kind"):
    cases = (one["properties"] for one in schema["properties"]["acts"]["items"]["anyOf"])
    return next((one for one in cases if kind in one["kind"]["enum"] and field in one), None)


def label_of(words, prompt):
    return re.search(rf"(\w\d+) = {words}", prompt)[1]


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
    if "acts" in reply:
        name = re.match(r"You are (\w+)", body["messages"][0]["content"])[1]
        company = re.findall(r"You are with (\w+)", asked)
        act, words = {"kind": "remark"}, "Fine weather."
        if name != "Ida" and offered(schema, "accept") and "You have promised" not in asked:
            act = {"kind": "accept", "meeting": "m1"}
        elif name == "Ida" and "picnic" not in asked:
            park = label_of("the park", asked)
            act = {"kind": "invite", "what": "a kite picnic", "place": park, "day": "today", "time": "15:00"}
        elif name == "Ida" and CLAIM not in asked and "Cal" not in company:
            act = {"kind": "gossip", "claim": CLAIM, "about": label_of("Cal", asked), "tone": "bad"}
        elif name == "Ben" and "Dot" in company and "Ben insulted Dot" not in asked:
            act, words = {"kind": "insult"}, "*sneers* Your honey tastes of soap."
        elif f"= {CLAIM}" in asked:
            act = {"kind": "gossip", "claim": label_of(CLAIM, asked), "about": "none", "tone": "bad"}
        if len(company) > 1:
            act["to"] = label_of("Dot" if act["kind"] == "insult" else company[0], asked)
        reply = {"acts": [act], "words": words}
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
        if request.purpose != "open/plan":
            return {}
        place = label_of("the park" if request.resident == "Ida" else "the school", text_of(request))
        made_up = {"kind": "pastime", "what": "I will race snails.", "place": place}
        slots = [name for name in request.schema["properties"] if ":" in name]
        return dict.fromkeys(slots, made_up) | {"intention": {"kind": "none"}} if slots else {}

    town = open_town(plan, start="17:00", hours=4, speech=False).advance()
    assert town.table("decisions", resident="Ida", chosen="race snails in the park", kind="leisure")
    remembered = [row["text"] for row in town.table("memories", resident="Ida") if "snails" in row["text"]]
    assert remembered and not any("raced" in text for text in remembered)
    assert not town.table("decisions", resident="Ben", place="school")
    assert town.table("events", resident="Ben", kind="infeasible_plan")


def test_system_2_weighs_the_models_own_ideas():
    idea = {"kind": "outing", "what": "count the swans in the park", "place": "l1"}
    town = open_town(lambda request: {"ideas": [idea]} if request.purpose == "open/ideas" else {})
    town.advance(30)
    ida, mind = town.residents["Ida"], town.ctx.minds["Ida"]
    mind.state.pending_route = Route(2, "a test", {})
    town.ctx.clock = replace(town.ctx.clock, tick=30)
    town.do(daily.decide(town.ctx, ida))
    row = town.table("decisions", resident="Ida")[-1]
    (own,) = [one for one in row["candidates"] if one["label"] == "count the swans in the park"]
    assert row["system"] == 2 and own["probability"] > 0 and {"own_idea", "model"} <= own["parts"].keys()
    assert inventions.activity(town.ctx.view(ida), Labels(), idea, town.ctx.now).place == "park"


@pytest.mark.parametrize(("cites", "holds"), [(["1", "2"], True), (["1", "1"], False)])
def test_an_insight_changes_a_tie_only_if_it_cites_two_memories(cites, holds):
    change = {"kind": "cool_towards", "which": "p1"}
    town = open_town(lambda _: {"cites": cites, "insight": "Ben is careless.", "change": change})
    ida = town.residents["Ida"]
    for text in ("Ben broke my cup.", "Ben lost my hat."):
        remember(town.ctx, ida, "event", text, 0.5, -0.4, "Ben")
    before = ida.tie("Ben").liking
    town.do(changes.reflect(town.ctx, ida))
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


def talk_in(town, *names, turns=1):
    talk = conversation.open_conversation(town.ctx, *town.gather("cafe", *names))
    for _ in range(turns):
        if not talk.over:
            town.do(conversation.take_turn(town.ctx, talk))
            town.do(perceive(town.ctx))
    return talk


def script_of(*lines, **others):
    """Each turn of talk gets the next of `lines`, and any other call what `others` has for its template."""
    remaining = list(lines)

    def script(request):
        if request.purpose != "open/speak":
            return others.get(request.purpose.removeprefix("open/"), {})
        words, *acts = remaining.pop(0) if len(remaining) > 1 else remaining[0]
        return {"words": words, "acts": acts or [{"kind": "remark"}]}

    return script


def test_spoken_payments_and_promises_are_in_the_books_and_in_mind_next_day():
    lend = {"kind": "lend", "coins": "120", "thing": "none", "due": "friday"}
    vow = {"kind": "promise", "claim": "I will tell nobody", "coins": "", "thing": "none", "due": "none"}
    too_much = {"kind": "give", "coins": "5,000 coins", "thing": "none"}
    settled = {"memory": "I said that I love them.", "matters": "more than anything", "feeling": "good"}
    lines = [
        ("Take it, and I will tell nobody.", lend, vow),
        ("Have more!", too_much),
        ("Bye.", {"kind": "leave"}),
    ]
    town = open_town(script_of(*lines, settled=settled | {"intention": {"kind": "none"}})).advance(1)
    talk_in(town, "Ida", "Ben", turns=3)
    ida, ben = town.residents["Ida"], town.residents["Ben"]
    assert (ida.money, ben.money) == (80, 320)
    assert [(row["act"], row["coins"]) for row in town.table("acts")] == [("lend", 120), ("promise", None)]
    last = [text_of(one) for one in town.model.requests if one.purpose == "open/speak"][-1]
    assert "[Ida lent Ben 120 coins until Friday]" in last and "[Nothing came of that]" in last
    assert "Ben has only 320 coins" in town.table("events", kind="infeasible_move")[0]["text"]
    assert any(one.text.startswith("I said to Ben: “Take it") for one in ida.short_term)
    wait(town, DAY)
    for resident, owing in ((ida, "Ben owes you 120 coins"), (ben, "You owe Ida 120 coins")):
        consolidate(town.ctx, resident)
        shown = brief(town.ctx.view(resident), depth=WHOLE).moment
        assert all(part in shown for part in (owing, "I will tell nobody", "I love them", "You have"))


def test_a_line_is_not_parroted():
    town = open_town(script_of(("It is so lovely to see you here today.",))).advance(1)
    assert talk_in(town, "Ida", "Ben", turns=10).over
    assert [row["source"] for row in town.table("turns")] == ["model", "phrasebook"]


def test_nobody_speaks_anothers_reply():
    town = open_town(script_of(("Note this: I am glad. Ben: And I! Have fifty coins.",))).advance(1)
    talk_in(town, "Ida", "Ben")
    assert town.table("utterances")[0]["text"] == "Note this: I am glad."


def test_a_failed_call_promises_nothing():
    town = open_town(lambda _: {}, speech=True).advance(1)
    speak(town, "Ida", Utterance("invite", proposal=Proposal("a supper", "cafe", town.ctx.now + 600)), "Ben")
    town.residents["Ben"].invitations[next(iter(town.ctx.commons.meetings))].wants_to_go = True
    town.model.fails = lambda request: True
    talk_in(town, "Ida", "Ben", turns=10)
    assert town.table("turns", fallback=True) and not town.table("commitments")


def test_no_text_of_a_users_is_a_value_in_a_schema():
    odd = {"name": 'Zed "Z" Quux', "things": ["a quux"], "secrets": ["I quux"], "goals": ["quux more"]}
    cast = [friends("Ida") | {"relationships": {}}, friends("Zed") | odd | {"relationships": {"Ida": {}}}]
    keys = {
        "attitudes": {"quux": {"statement": "Quux is good"}},
        "residents": 2,
        "start": "18:00",
        "hours": 6,
    }
    town = open_town(lambda _: {}, personas=cast, **keys).advance(1)
    talk_in(town, odd["name"], "Ida", turns=4)
    schemas = [
        json.dumps(one.schema) for one in town.advance().model.requests if getattr(one, "schema", None)
    ]
    assert len(schemas) >= 4 and not any("quux" in schema.lower() for schema in schemas)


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
