"""Each formula bias changes an ordinary town's days, in the direction that it names. Nothing is staged."""

from functools import cache
from itertools import pairwise
from statistics import fmean

import pytest

from oddville.agents.biases import typical_settings
from oddville.agents.inner.leanings import PARTING_WITH, SPEAKING_UP, VIVID, VIVID_FOR
from oddville.agents.social.relationships import FRIEND
from tests.town.towns import Town

OFF = dict.fromkeys(typical_settings())


@cache
def town(bias=None, value=None):
    return Town(residents=10, days=5, biases=OFF | ({bias: value} if bias else {})).advance()


def goal_steps(town):
    return len(town.table("decisions", kind="goal"))


def carrying_on(town):
    return fmean(
        (one["kind"], one["place"]) == (then["kind"], then["place"])
        for name in town.residents
        for one, then in pairwise(town.table("decisions", resident=name))
    )


def returns(town, after):
    """How many more times an activity is done, on average, once `after` holds of how it has gone."""
    found = []
    for name in town.residents:
        episodes = [row for row in town.table("memories", resident=name, term="short") if row["outcome"]]
        free = [row for row in episodes if row["topic"] not in town.residents[name].persona.tasks]
        for topic in {row["topic"] for row in free}:
            went_well = [row["valence"] > 0 for row in free if row["topic"] == topic]
            found += [len(went_well) - n for n in range(1, len(went_well) + 1) if after(went_well[:n])][:1]
    return fmean(found)


def hold_of_the_first_time(town):
    return returns(town, lambda so_far: so_far == [True]) - returns(town, lambda so_far: so_far == [False])


def tries_after_a_bad_go(town):
    return returns(town, lambda so_far: not so_far[-1])


def steps_at_failing_goals(town):
    return sum(row["setbacks"] > 0 for row in town.table("goals", status="open"))


def approaches_to_acquaintances(town):
    """The mean chance of taking one that is on offer, as few are made in five days."""
    return fmean(
        option["probability"]
        for row in town.table("decisions")
        for option in row["candidates"]
        for name in town.residents
        if option["type"] == "CHAT" and name in option["label"]
        if town.residents[row["resident"]].tie(name).closeness < FRIEND
    )


def outings_after_a_vivid_story(town):
    vivid = [row for row in town.table("memories", term="short") if row["valence"] <= VIVID]
    return fmean(
        row["place"] != town.residents[row["resident"]].home and row["kind"] in ("walk", "leisure", "goal")
        for row in town.table("decisions")
        if any(
            one["resident"] == row["resident"] and 0 < row["tick"] - one["tick"] < VIVID_FOR for one in vivid
        )
    )


def brooding(town):
    return fmean(row["data"]["way"] == "brood" for row in town.table("events", kind="coping"))


def speaking_up(town):
    return fmean(row["act"] in SPEAKING_UP for row in town.table("turns"))


def things_parted_with(town):
    sold = sum(row["outcome"].get("took_money", False) for row in town.table("choices", kind="bid"))
    return sold + sum(row["act"] in PARTING_WITH for row in town.table("turns"))


MORE, FEWER = 1, -1
CASES = {
    "loss_aversion": (6, approaches_to_acquaintances, FEWER),
    "temporal_discounting": (0.2, goal_steps, FEWER),
    "anchoring": (1, hold_of_the_first_time, MORE),
    "sunk_cost": (1.5, steps_at_failing_goals, MORE),
    "status_quo": (30, carrying_on, MORE),
    "endowment": (6, things_parted_with, FEWER),
    "availability": (1, outings_after_a_vivid_story, FEWER),
    "representativeness": (1, tries_after_a_bad_go, FEWER),
    "hindsight": (1, brooding, MORE),
    "overconfidence": (40, goal_steps, MORE),
    "false_consensus": (100, speaking_up, MORE),
}


@pytest.mark.parametrize("bias", typical_settings())
def test_a_bias_changes_what_residents_do(bias):
    value, measure, direction = CASES[bias]
    biased, plain = measure(town(bias, value)), measure(town())
    assert direction * (biased - plain) > 0.1 * abs(plain)


def test_the_log_credits_each_term_to_its_bias():
    credited = {
        bias for row in town("sunk_cost", 1.5).table("decisions") for bias in row["bias_contributions"]
    }
    assert credited == {"sunk_cost"}
    assert not any(row["bias_contributions"] for row in town().table("decisions"))


def test_false_consensus_makes_a_lost_vote_a_shock():
    def surprise_of_losers(**biases):
        vote = {"at": "09:00", "kind": "vote", "proposal": "plant an oak", "hours": 1}
        town = Town(residents=10, start="08:30", hours=2, events=[vote], biases=OFF | biases).advance()
        (result,) = town.table("events", kind="vote_result")
        ballots = town.table("choices", kind="vote")
        losers = [
            row["resident"] for row in ballots if row["outcome"]["in_favour"] != result["data"]["passed"]
        ]
        return fmean(max(row["surprise"] for row in town.table("states", resident=name)) for name in losers)

    assert surprise_of_losers(false_consensus=60) > surprise_of_losers() + 0.2
