"""Where the formula biases act in an ordinary day: on what residents do next, and expect of others.

Terms are log-odds by the name of the bias. A resident with no biases has none.
"""

from oddville.agents.biases.types import SENSITIVITY
from oddville.agents.body import emotions
from oddville.agents.body.activities import Activity
from oddville.agents.inner.state import Record
from oddville.agents.memory import goals
from oddville.agents.resident import Resident
from oddville.agents.social import relationships
from oddville.agents.weighing import Estimate, Option, Outcome, judge, weigh
from oddville.world.clock import DAY

Terms = dict[str, float]

# How often an activity goes well, before they have tried it.
USUALLY_WELL = 0.6
# How few activities really do not suit a person, and that chance after one bad go, by Bayes' rule.
UNSUITED, UNSUITED_AFTER_A_FAILURE = 0.2, 0.4
# The days that a goal not yet begun is felt to lie ahead.
GOAL_DAYS = 30
# A chat is a small stake beside an offer of money.
SMALL_STAKE = 0.4
# The real chance that an outing ends badly, and the memories that make it seem more: so bad, and so fresh.
MISHAP_CHANCE, VIVID, VIVID_FOR = 0.02, -0.6, 4 * DAY
SPEAKING_UP = ("argue", "campaign", "invite", "gossip", "deny", "doubt", "complain")
PARTING_WITH = ("give", "lend", "sell")


def record(resident: Resident, label: str, went_well: bool) -> None:
    so_far = resident.inner.records.setdefault(label, Record(went_well, went_well))
    so_far.last, so_far.went_well, so_far.tries = went_well, so_far.went_well + went_well, so_far.tries + 1


def on_activity(resident: Resident, activity: Activity, now: int) -> Terms:
    if not resident.biases:
        return {}
    found: list[Terms] = []
    goal = goals.served_by(resident, activity.label) if activity.kind == "goal" else None
    so_far = resident.inner.records.get(activity.label)
    if goal or so_far:
        went_well, tries = (so_far.went_well, so_far.tries) if so_far else (0, 0)
        chance = (went_well + 2 * USUALLY_WELL) / (tries + 2)
        anchor = float(so_far.first) if so_far else None
        found.append(_misjudged(resident, Estimate(chance, anchor=anchor, about_own_skill=bool(goal))))
    if so_far and not so_far.last:
        found.append(_misjudged(resident, Estimate(UNSUITED_AFTER_A_FAILURE, base_rate=UNSUITED), -1))
    if goal:
        ahead = GOAL_DAYS * (1 - goals.standing(resident, goal).progress)
        reward = (Outcome(1.0, delay_days=ahead),)
        found.append(_only(resident, "temporal_discounting", Option(activity.label, outcomes=reward)))
        found.append(clinging(resident, activity.label))
    if activity.person:
        welcome = 0.6 + 0.4 * relationships.familiarity(resident, activity.person)
        risk = Option(activity.label, outcomes=(Outcome(1.0, welcome), Outcome(-1.0, 1 - welcome)))
        found.append(_only(resident, "loss_aversion", risk, SMALL_STAKE * (welcome < 1)))
    if activity.place != resident.home and activity.kind in ("walk", "leisure", "event", "goal"):
        found.append(_feared(resident, now))
    return _summed(found)


def clinging(resident: Resident, step: str) -> Terms:
    """The hold of the effort already spent on a goal, by the label of its step, however that has gone."""
    so_far = resident.inner.records.get(step)
    spent = so_far.tries / (so_far.tries + 1) if so_far else 0.0
    return _only(resident, "sunk_cost", Option(step, sunk_cost=1.0), spent)


def on_act(resident: Resident, act: str) -> Terms:
    """A view is easier to give when most seem to share it, and what is one's own is harder to part with."""
    if act in SPEAKING_UP:
        return _misjudged(resident, Estimate(0.5, own_side=True), 2.0)
    if act in PARTING_WITH:
        return _only(resident, "endowment", Option("keep it", owned_worth=1.0), -SMALL_STAKE)
    return {}


def take_result(resident: Resident, expected: float, passed: bool, wanted: bool) -> None:
    """A vote's result startles as far as it now seems unexpected, and galls those who lost."""
    surprise = abs(passed - expected)
    emotions.feel(resident, surprise=surprise, anger=0.5 * surprise * (passed != wanted))


def _feared(resident: Resident, now: int) -> Terms:
    if resident.biases.get("availability") is None:
        return {}
    memories = (*resident.short_term, *resident.long_term)
    cases = len({one.text for one in memories if one.valence <= VIVID and now - one.at < VIVID_FOR})
    # Uneventful outings hardly come to mind: each vivid case stands beside only two of them.
    recalled = (cases + 2 * MISHAP_CHANCE) / (cases + 2)
    return _misjudged(resident, Estimate(MISHAP_CHANCE, recalled_share=recalled), -1.5)


def _misjudged(resident: Resident, estimate: Estimate, worth: float = 1.0) -> Terms:
    """`worth` is what the option gains if the estimated thing is so."""
    shifts = judge(estimate, resident.biases).contributions
    return {bias: SENSITIVITY * worth * shift for bias, shift in shifts.items()}


def _only(resident: Resident, bias: str, option: Option, scale: float = 1.0) -> Terms:
    """What one bias adds to an option, beside doing nothing."""
    if not scale or resident.biases.get(bias) is None:
        return {}
    added = weigh([option, Option("")], resident.biases).contributions.get(bias)
    return {bias: scale * (added[0] - added[1])} if added else {}


def _summed(found: list[Terms]) -> Terms:
    total: Terms = {}
    for terms in found:
        for bias, term in terms.items():
            total[bias] = total.get(bias, 0.0) + term
    return total
