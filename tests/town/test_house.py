"""The boundary round a mind, what plug-ins can do within it, and what age and job allow."""

import gc
import json
from types import FunctionType, ModuleType

import pytest

import oddville
from oddville.agents.memory import goals
from oddville.agents.resident import Resident
from oddville.common.errors import InputError
from oddville.simulation import state, upgrades
from oddville.simulation.engine import Engine
from oddville.society.acts import ACTS
from oddville.society.context import Context
from oddville.world.clock import DAY
from tests.town import towns
from tests.town.towns import CLAIM, RUMOUR, Town

PLUG_IN = """
import oddville


@oddville.act
class Tip(oddville.Act):
    '''Press a coin into their hand.'''

    fields = ("coins",)
    phrases = ("Have {what}, {to}.",)
    memory, importance = "{speaker} tipped {to} {what}", 0.4

    def wish(self, me, other):
        return oddville.Utterance("tip", coins=1), 3.0

    def check(self, said):
        return "they are broke" if said.speaker.money < said.line.coins else None

    def apply(self, said):
        said.note("tip", f"{said.speaker.name} tips {said.listener.name}.")
        said.hand_over(said.speaker, said.listener, said.line.coins)
        said.move_tie(liking=0.1)


@oddville.mind
class Obliging:
    def perceive(self, me, percept):
        pass

    def decide(self, me, offered):
        return offered[0]

    def speak(self, me, talk):
        if talk.lines:
            return oddville.Utterance("leave", also=(oddville.Utterance("tip", coins=2),))
        also = (oddville.Utterance("invite"),) * bool(me.meetings)
        return oddville.Utterance("give", to=talk.names[0], coins=3, also=also)

    def answer(self, me, question):
        return oddville.Answer(question.options[0] if question.options else None)

    def reflect(self, me):
        return oddville.Recollection("It was a good day.")
"""


@pytest.fixture
def plug_in():
    exec(PLUG_IN, {"__name__": "__main__"})
    yield
    del ACTS._entries["tip"]


def test_a_view_holds_one_resident_and_only_what_they_have_heard():
    town = Town(residents=5, start="09:00", events=[RUMOUR]).advance(1)
    me = town.ctx.view(town.residents["Mia"])
    reached, waiting = {}, [me]
    while waiting:
        if id(one := waiting.pop()) not in reached and not isinstance(one, type | ModuleType | FunctionType):
            reached[id(one)] = one
            waiting += gc.get_referents(one)
    assert [one.name for one in reached.values() if isinstance(one, Resident)] == ["Mia"]
    assert not any(isinstance(one, Context | oddville.GuidedMind) for one in reached.values())
    assert CLAIM in town.ctx.commons.claims and not any(one is CLAIM for one in reached.values())


def test_a_mind_cannot_help_itself_to_money():
    class Thief(oddville.GuidedMind):
        def decide(self, me, offered):
            me.resident.money += 5
            return offered[0]

    town = Town(residents=2)
    town.ctx.minds["Ava"] = Thief()
    with pytest.raises(InputError, match="changed Ava's money"):
        town.advance(1)


def test_a_mind_of_public_names_believes_attends_and_gives_and_its_run_resumes(plug_in, tmp_path):
    supper = {"kind": "intention", "to": ["Mia"], "host": "a supper", "place": "cafe", "starts": "15:00"}
    events = [RUMOUR | {"to": []}, supper, {"kind": "party", "at": "12:00", "hours": 1}]
    keys = {
        "residents": 8,
        "start": "08:00",
        "hours": 9.5,
        "model": "none",
        "mind": "obliging",
        "events": events,
    }
    whole = oddville.run(out=tmp_path / "whole", **keys)
    assert list(whole.table("beliefs").query("judged_by == 'mind'").believes) == [True] * 8
    assert whole.table("states").query("activity == 'join the party' and not walking").resident.nunique() == 8
    assert (whole.table("events").kind == "gathering_arrival").any()
    assert {"give", "tip"} <= set(whole.table("acts").act)
    with oddville.Town(out=tmp_path / "broken", **keys) as town:
        town.step(250)
    tip = ACTS._entries.pop("tip")
    with pytest.raises(InputError, match="needs the act 'tip' from a script"):
        oddville.open_run(tmp_path / "broken").resume()
    oddville.act(tip)
    for other in (oddville.open_run(tmp_path / "broken").resume(), whole.fork(250, out=tmp_path / "fork")):
        assert all(other.table(name).equals(whole.table(name)) for name in ("acts", "states", "events"))


def test_guided_residents_take_up_a_plug_ins_act(plug_in):
    town = Town(residents=6, start="11:00", hours=4).advance()
    assert town.table("utterances", act="tip")[0]["text"].startswith("Have 1 coin, ")
    assert any(" tipped me 1 coin" in row["text"] for row in town.table("memories"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"fields": ("coin",)}, "Did you mean 'coins'"),
        ({"memory": "{who}"}, "unknown term"),
        ({"phrases": "Hi"}, "tuple"),
    ],
)
def test_a_faulty_act_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        oddville.act(type("Wave", (oddville.Act,), keys))


def test_age_and_job_decide_what_someone_does():
    cast = [
        {"name": "Tot", "age": 1},
        {"name": "Kid", "age": 9},
        {"name": "Gran", "age": 80},
        {"name": "Judge", "age": 60, "job": "retired judge"},
        {"name": "Idle", "job": "Unemployed"},
        {"name": "Nurse", "job": "student nurse"},
    ]
    stand = {"kind": "intention", "to": ["Nurse"], "stand_for": "mayor", "starts": "18:00"}
    vote = {"kind": "vote", "at": "10:00", "proposal": "build a pier"}
    town = Town(personas=cast, start="08:00", hours=11, events=[stand, vote]).advance()

    def who(table, **where):
        return {row["resident"] for row in town.table(table, **where)}

    assert who("events", kind="wages_paid") == who("states", kind="work") == {"Nurse"}
    assert who("states", kind="study", place="school") == {"Kid"}
    assert (
        who("choices", kind="election") == who("choices", kind="vote") == {"Gran", "Judge", "Idle", "Nurse"}
    )
    assert {row["place"] for row in town.table("states", resident="Tot")} == {town.residents["Tot"].home}
    assert "Tot" not in who("turns")


def test_an_offer_is_decided_in_the_minute_that_it_is_made():
    town = Town(residents=2, start="10:00", events=[{"kind": "gamble", "at": "10:01"}]).advance(2)
    assert [row["tick"] for row in town.table("choices", kind="gamble")] == [1, 1]


def test_a_finished_goal_gives_way_to_a_new_one():
    town = Town(residents=1, start="21:00", days=6).advance(1)
    ava = town.residents["Ava"]
    for goal in goals.open_goals(ava):
        goals.give_up(town.ctx, ava, goal)
    town.advance()
    (new,) = goals.open_goals(ava)
    assert new not in ava.persona.goals and town.table("decisions", kind="goal")


def test_an_earlier_keyframes_open_vote_and_pending_visits_go_on():
    events = [{"kind": "vote", "proposal": "build a pier", "hours": 2}]
    town = Town(residents=2, start="10:00", events=events).advance(1)
    data = json.loads(upgrades.unpack(state.freeze(town.engine.snapshot())))
    (key,), ledger = data["commons"].pop("polls"), data["mechanisms"]["stakes"]
    visit = {"offer": {"kind": "appointment", "place": "clinic"}, "key": "visit", "needs_waking": False}
    ledger["steps"] = [step for step in ledger["steps"] if step["name"] == "close"] + [
        visit | {"due": 630, "resident": "Ava", "name": "over", "notes": {"forgot": False}},
        visit
        | {"due": 700, "resident": "Aiden", "name": "time_to_go", "notes": {"end": 780}, "key": "later"},
    ]
    ledger |= {"ballots": {key: {"Ava": [True, 0.7]}}, "present": {"visit": ["Ava"]}}
    data["upgrades"] = 2
    setup = towns.setup(residents=2, start="10:00", events=events)
    town.engine = Engine(setup, state.thaw(state.zstandard.compress(json.dumps(data).encode()), setup))
    town.advance(200)
    assert town.table("events", kind="vote_result")[0]["data"]["ayes"] == 1
    assert town.table("events", kind="appointment_kept", resident="Ava")
    assert town.table("choices", kind="appointment", resident="Aiden")


def test_a_visitor_does_the_same_acts_as_a_resident(plug_in):
    line = {"kind": "say", "to": ["Ava"], "text": "For you."}
    events = [line | {"move": "give", "coins": 25, "thing": "a kite"}, line | {"act": "tip", "coins": 2}]
    town = Town(residents=2, start="10:00", events=events).advance(1)
    ava = town.residents["Ava"]
    assert (ava.money - ava.persona.savings, ava.things[-1]) == (27, "a kite")
    assert [(row["resident"], row["act"]) for row in town.table("acts")] == [("", "give"), ("", "tip")]
    assert {row["resident"] for _, row in town.advance(DAY).rows} == {"", "Ava", "Aiden"}
