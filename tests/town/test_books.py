"""Coins, things, debts, lies and secrets: what residents say of them takes effect, and the books balance."""

import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.agents.briefing import WHOLE, brief
from oddville.agents.guided.mind import GuidedMind
from oddville.agents.memory.forming import consolidate
from oddville.agents.mind import Answer, Utterance
from oddville.agents.social import deeds, reputation
from oddville.agents.social.talk import Proposal
from oddville.models.rounds import together
from oddville.society import books, conversation, ties
from oddville.society.acts import ACTS
from oddville.world.clock import DAY
from tests.town.social import Scripted, chain, speak, wait
from tests.town.towns import Town

SECRET, SLANDER = "I pawned the ring", "Cy waters the milk"
CAST = [
    {"name": "Ann", "savings": 40, "things": ["a gold watch"], "secrets": [SECRET]}
    | {"debts": [{"to": "Bo", "coins": 100, "due_day": 2}]},
    {"name": "Bo", "savings": 500, "things": ["a ladder", "a hat"]},
    {"name": "Cy", "savings": 300},
    {"name": "Di", "savings": 0},
]
NAMES = [one["name"] for one in CAST]


class Assenting(GuidedMind):
    def answer(self, me, question):
        return Answer(question.options[0])


def small_town(**keys):
    town = Town(personas=CAST, start="10:00", **keys).advance(1)
    town.gather("cafe", "Ann", "Bo")
    town.gather("library", "Cy")
    town.gather("park", "Di")
    town.ctx.minds.update({name: Assenting() for name in NAMES})
    return town


@pytest.fixture
def town():
    return small_town()


def days_pass(town, days):
    wait(town, days * DAY)
    town.do(together(books.fall_due(town.ctx)))


def briefing_of(town, name):
    return brief(town.ctx.view(town.residents[name]), depth=WHOLE).moment


def story(town, kind):
    return chain(town, town.table("events", kind=kind)[-1]["id"])


lines = st.builds(
    Utterance,
    st.sampled_from(["give", "lend", "repay", "sell", "promise", "waive", "extend", "demand", "ask_loan"]),
    to=st.sampled_from(["", *NAMES, "Nobody"]),
    about=st.sampled_from(["", *NAMES]),
    coins=st.sampled_from([0, 0.004, 1, 12.345, 40, 100, 1e9, -5, math.nan, math.inf]),
    thing=st.sampled_from(["", "", "a gold watch", "watch", "a ladder", "a yacht"]),
    due_day=st.sampled_from([None, 0, 1, 3, 9]),
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(
        st.tuples(st.permutations(NAMES), lines, st.sampled_from([0, 0, 1, 9])), min_size=15, max_size=30
    )
)
def test_coins_and_things_are_conserved_and_both_sides_books_agree(steps):
    town = small_town()
    everyone = town.residents.values()
    purses = {one.name: one.money for one in everyone}
    things = Counter(thing for one in everyone for thing in one.things)
    for (speaker, *others), line, days in steps:
        speak(town, speaker, line, *others[:2])
        days_pass(town, days)
    for row in town.table("acts"):
        if row["act"] in ("give", "lend", "repay", "sell"):
            paid = (row["coins"] or 0) * (-1 if row["act"] == "sell" else 1)
            purses[row["resident"]] -= paid
            purses[row["to"]] += paid
    assert {one.name: one.money for one in everyone} == pytest.approx(purses)
    assert min(one.money for one in everyone) >= 0
    assert Counter(thing for one in everyone for thing in one.things) == things
    for debt in (debt for one in everyone for debt in one.debts.values()):
        assert town.residents[debt.debtor].debts[debt.id] == town.residents[debt.creditor].debts[debt.id]
        assert debt.coins > 0 or debt.thing
        assert town.table("debts", id=debt.id)[-1]["coins"] == debt.coins


def test_a_loan_that_is_repaid_earns_trust_and_both_remember_it(town):
    ann, cy = town.gather("market", "Ann", "Cy")
    speak(town, "Cy", Utterance("lend", coins=60, due_day=3), "Ann")
    assert "You owe Cy 60 coins, due by the end of Wednesday (day 3)." in briefing_of(town, "Ann")
    speak(town, "Ann", Utterance("repay", coins=25), "Cy")
    speak(town, "Ann", Utterance("repay", coins=1000), "Cy")
    assert (ann.money, cy.money, cy.debts) == (40, 300, {})
    assert [row["status"] for row in town.table("debts", to="Cy")] == ["made", "part_paid", "paid"]
    assert cy.tie("Ann").trust > 0
    assert story(town, "repayment") == ["conversation", "loan", "repayment"]


def test_a_debt_falls_due_and_is_at_last_written_off(town):
    bo = town.residents["Bo"]
    days_pass(town, 1)
    assert not deeds.grudge(bo, "Ann")
    days_pass(town, 1)
    assert bo.tie("Ann").trust < 0 and deeds.grudge(bo, "Ann").text == "Ann failed to pay Bo back 100 coins"
    assert story(town, "debt_overdue") == ["debt", "debt_overdue"]
    days_pass(town, 15)
    assert not bo.debts and town.table("debts")[-1]["status"] == "written_off"


@pytest.mark.parametrize(("pays", "status"), [(True, "kept"), (False, "broken")])
def test_a_promise_to_repay_does_not_double_the_debt(town, pays, status):
    for _ in range(2):
        speak(town, "Ann", Utterance("promise", coins=100, due_day=1), "Bo")
    if pays:
        speak(town, "Ann", Utterance("sell", thing="gold watch", coins=150), "Bo")
        speak(town, "Ann", Utterance("repay"), "Bo")
        assert (town.residents["Ann"].money, town.residents["Ann"].debts) == (90, {})
        assert "a gold watch" in town.residents["Bo"].things
    days_pass(town, 1)
    assert len(town.table("events", kind=f"pledge_{status}")) == 1


@pytest.mark.parametrize(
    "line",
    [
        Utterance("give", coins=41),
        Utterance("give", coins=-5),
        Utterance("give", to="Cy", coins=5),
        Utterance("give", thing="a ladder"),
        Utterance("lend", coins=5, due_day=-1),
        Utterance("sell", thing="a gold watch", coins=501),
        Utterance("waive"),
        Utterance("lie", claim=SECRET),
    ],
)
def test_what_cannot_be_done_is_noted_and_moves_nothing(town, line):
    speak(town, "Ann", line, "Bo")
    assert town.table("events", kind="infeasible_move") and not town.table("acts")
    assert [one.money for one in town.residents.values()] == [40, 500, 300, 0]


def test_a_lie_sounds_like_news_and_costs_the_liar_once_it_is_out(town):
    talk = speak(town, "Ann", Utterance("lie", claim=SLANDER, about="Cy", valence=-0.6), "Bo")
    bo, cy = town.gather("library", "Bo", "Cy")
    assert [line.move for line in conversation._as_heard(town.ctx, talk, bo, [cy]).lines] == ["gossip"]
    assert "You lied" in briefing_of(town, "Ann") and "lie" not in briefing_of(town, "Bo").split()
    assert reputation.standing(town.ctx, bo, "Cy") < 0
    town.ctx.minds["Cy"] = GuidedMind()
    speak(town, "Bo", Utterance("accuse", claim=SLANDER), "Cy")
    assert cy.tie("Ann").trust < 0 and deeds.grudge(cy, "Ann").text == "Ann told a lie about Cy"
    assert story(town, "lie_exposed") == ["conversation", "lie", "lie_exposed"]
    town.gather("cafe", "Ann", "Bo")
    speak(town, "Ann", Utterance("confess", claim=SLANDER), "Bo")
    assert not bo.beliefs[SLANDER].believes and cy.tie("Ann").trust < bo.tie("Ann").trust < 0


@pytest.mark.parametrize("overhearing", [0, 1])
def test_a_secret_can_be_overheard_and_betrayed(overhearing):
    town = small_town(social={"overhearing": overhearing})
    ann, _, di = town.gather("cafe", "Ann", "Bo", "Di")
    speak(town, "Ann", Utterance("confide", claim=SECRET), "Bo")
    assert len(di.secrets) == len(town.table("events", kind="secret_overheard")) == overhearing
    assert SECRET in briefing_of(town, "Bo") and SECRET not in briefing_of(town, "Cy")
    town.gather("library", "Bo", "Cy")
    speak(town, "Bo", Utterance("gossip", claim=SECRET), "Cy")
    assert ann.tie("Bo").trust == 0
    town.gather("market", "Ann", "Cy")
    speak(town, "Cy", Utterance("report", claim=ann.secrets[0].claim), "Ann")
    assert ann.tie("Bo").trust < 0 == ann.tie("Cy").trust
    assert story(town, "secret_out") == [
        "secret",
        "secret_confided",
        "secret_betrayed",
        "claim_started",
        "secret_out",
    ]


def test_a_talk_is_remembered_by_both_and_a_latecomer_hears_only_the_rest(town):
    ann, bo, cy = town.gather("cafe", "Ann", "Bo", "Cy")
    talk, seen = conversation.open_conversation(town.ctx, ann, bo), []

    class Late(Scripted):
        def speak(self, me, talk):
            seen.append([line.move for line in talk.lines])
            return self.line

    town.ctx.minds |= {
        "Ann": Scripted(Utterance("repay", to="Bo", coins=10)),
        "Bo": Scripted(Utterance("thank")),
    }
    town.ctx.minds["Cy"] = Late(Utterance("remark"))
    town.do(conversation.take_turn(town.ctx, talk))
    conversation.join(talk, cy)
    while not talk.over:
        town.do(conversation.take_turn(town.ctx, talk))
    assert seen[0] == ["thank"]
    for resident, words in ((ann, "I paid Bo back 10 coins"), (bo, "Ann paid me back 10 coins")):
        consolidate(town.ctx, resident)
        assert any(words in memory.text and memory.impact > 0.5 for memory in resident.long_term)


def test_an_invitation_reaches_only_the_one_who_is_asked(town):
    town.gather("cafe", "Ann", "Bo", "Cy", "Di")
    supper = Proposal("a supper", "cafe", town.ctx.now + 400)
    speak(town, "Ann", Utterance("invite", to="Bo", proposal=supper), "Bo", "Cy")
    assert [name for name, one in town.residents.items() if one.commitments] == ["Ann", "Bo"]
    speak(town, "Bo", Utterance("decline", meeting=next(iter(town.ctx.commons.meetings))), "Ann")
    speak(town, "Ann", Utterance("remind"), "Bo")
    assert not town.residents["Bo"].commitments and "You have said no" in briefing_of(town, "Bo")


def test_to_hear_a_claim_in_company_is_not_to_have_told_it(town):
    town.gather("cafe", "Ann", "Bo", "Cy")
    speak(town, "Ann", Utterance("gossip", claim="The ferry is late"), "Bo", "Cy")
    assert "You have told" not in briefing_of(town, "Bo")


def test_a_grudge_fades_back_to_where_the_tie_began(town):
    speak(town, "Ann", Utterance("insult"), "Bo")
    bo, likings = town.residents["Bo"], []
    for _ in range(40):
        likings.append(bo.tie("Ann").liking)
        wait(town, DAY)
        ties.fade(town.ctx, bo)
    assert likings[0] < likings[3] < 0 < likings[-1] <= 0.1


def test_every_act_tells_a_model_what_it_means():
    assert all(act().meaning and act.__doc__ for act in ACTS.values())


def test_residents_themselves_lend_repay_lie_and_are_found_out():
    town = Town(days=7, seed=1).advance()
    assert {"lend", "repay", "lie"} <= {row["act"] for row in town.table("acts")}
    chains = [set(chain(town, row["cause"])) for row in town.table("acts", act="repay")]
    # The cast begins with three debts, which have no cause in the run.
    made_in_the_run = [kinds for kinds in chains if "loan" in kinds]
    assert len(made_in_the_run) >= 3
    assert all({"loan_asked", "loan"} <= kinds for kinds in made_in_the_run)
    assert any("bill" in kinds for kinds in made_in_the_run)
    assert story(town, "lie_exposed")[-2:] == ["lie", "lie_exposed"]
    assert {row["cause"] for row in town.table("acts")} <= {row["id"] for row in town.table("events")}
    assert {row["why"] for row in town.table("events")} <= {"", *(row["id"] for row in town.table("choices"))}
