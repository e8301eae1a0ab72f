from collections import Counter

import pytest

from oddville.agents.guided.mind import GuidedMind
from oddville.agents.mind import Answer
from oddville.common.errors import InputError
from oddville.simulation.stakes.wording import as_deed
from tests.stakes.test_town import Town

OFFERS = ("gamble", "reward", "insurance", "contest", "sale", "discount", "bid", "antique", "ticket")


def test_every_change_of_money_has_a_row():
    events = [{"kind": kind, "at": "10:00"} for kind in OFFERS] + [{"kind": "money", "amount": -7}]
    town = Town(*events, residents=4)
    before = town.savings()
    changes = Counter()
    for row in town.run(13 * 60).rows("events"):
        changes[row["resident"]] += row["data"].get("change", 0) if row.get("data") else 0
    assert {name: before[name] + changes[name] for name in before} == pytest.approx(town.savings(), abs=0.1)
    assert town.rows("events", "wages_paid")
    assert any("on a ticket" in row["text"] for row in town.rows("events", "transfer"))


def test_a_vote_at_night_is_warned_of_and_decides_nothing():
    town = Town({"kind": "vote", "proposal": "build", "at": "01:00", "hours": 1}, residents=3, start="00:50")
    assert "while most sleep" in town.setup.warnings[0]
    assert town.run(81).rows("events", "vote_void") and not town.rows("events", "vote_result")


@pytest.mark.parametrize(
    "typed, deed",
    [
        ("Should we build a bandstand?", "build a bandstand"),
        ("Shall the town close the high street?", "close the high street"),
        ("whether to move the market", "move the market"),
        ("To Paint the hall.", "paint the hall"),
        ("We should elect Aiden", "elect Aiden"),
        ("Take a cold bath.", "take a cold bath"),
        ("toll the bell", "toll the bell"),
        ("do well by the poor", "do well by the poor"),
        ("Is the mayor right?", 'say yes to "Is the mayor right?"'),
    ],
)
def test_a_proposal_reads_well_however_it_was_typed(typed, deed):
    assert as_deed(typed) == deed


def test_what_voters_believe_of_someone_moves_a_vote_about_them():
    def pull(proposal, **keys):
        rumour = {
            "kind": "rumour",
            "claim": "Ava stole the money",
            "about": "Ava",
            "valence": -0.9,
            "to": "Mia",
        }
        town = Town(rumour, {"kind": "vote", "proposal": proposal, "hours": 0.5, **keys}, residents=8).run(31)
        (ballot,) = (row for row in town.rows("choices", "vote") if row["resident"] == "Mia")
        return ballot["candidates"][0]["parts"].get("reputation", 0)

    assert pull("make Ava treasurer", hurts=False) < -2
    assert pull("send Ava away", hurts=True) > 2 and pull("make seats available") == 0


def with_answers(answer, *events):
    class Mind(GuidedMind):
        def answer(self, me, question):
            return answer(question)

    town = Town(*events, residents=3)
    town.engine.ctx.minds = {name: Mind() for name in town.engine.ctx.minds}
    return town.run(31).rows("choices")


def test_a_users_mind_decides_offers_and_is_told_their_terms():
    asked = []

    def refuse(question):
        asked.append(question.text)
        return Answer(question.options[1])

    rows = with_answers(
        refuse, {"kind": "gamble", "gain": 50, "loss": 1}, {"kind": "insurance", "damage": 77}
    )
    assert {row["chosen"] for row in rows} == {"turn it down", "run the risk"}
    assert sum("77 coins" in text for text in asked) == 3


def test_no_answer_falls_back_in_the_open_and_a_wrong_one_is_an_error():
    rows = with_answers(lambda question: Answer(None), {"kind": "gamble"})
    assert [row["fallback"] for row in rows] == [True] * 3
    with pytest.raises(InputError, match="the options are"):
        with_answers(lambda question: Answer("maybe"), {"kind": "gamble"})
