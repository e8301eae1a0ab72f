"""The built-in outcomes' names and meanings. `recipes.py` says how each is counted from the tables."""

import re
from collections.abc import Iterable

from oddville.simulation.scenario import Scenario
from oddville.simulation.surveys.items import joined

TRAITS = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")
FIXED = {
    "heard": "Residents who had heard the scenario's first claim by the end, its sources included.",
    "believers": "Residents who believed the scenario's first claim at the end, its sources included.",
    "mean_belief": "How likely those who had heard that claim thought it at the end, from 0 to 1.",
    "conversations": "Conversations held.",
    "quarrels": "Quarrels started.",
    "mean_liking": "Mean liking over all ties at the end, from -1 to 1.",
    "mean_trust": "Mean trust over all ties at the end, from -1 to 1.",
    "isolated": "Residents with no friend at the end.",
    "promises_kept": "Of the promises that fell due, the share kept.",
    "system2_share": "The share of decisions that were deliberate.",
    "plan_break_share": "The share of decisions that contradicted the day's plan.",
    "mean_mood": "Mean valence while awake, from -1 to 1.",
    "mood_spread": "The standard deviation between residents of their mean valence.",
    "mean_stress": "Mean stress while awake, from 0 to 1.",
    "mean_low_mood": "Mean low mood while awake, from 0 to 1.",
    "mean_anxiety": "Mean anxiety while awake, from 0 to 1.",
    "final_money": "Mean savings at the end, in coins.",
    "trait_change": "How far a Big Five trait moved on average, up or down, in points of 10.",
    **{f"{trait}_change": f"The mean change in {trait}, in points of 10." for trait in TRAITS},
    "gathering_heard": "Residents who heard of the scenario's first gathering, without its host.",
    "gathering_accepted": "Residents who had promised to come to the scenario's first gathering.",
    "gathering_attended": "Residents who chose to go to the scenario's first gathering, and arrived.",
}
# A run's mean mood hides its ups and downs, so curves also have these.
MOMENTARY = {
    "mood": "The mean valence of those awake at that moment, from -1 to 1.",
    "stress": "The mean stress of those awake at that moment, from 0 to 1.",
}
PER_CLAIM = ("heard", "believers", "mean_belief")
PER_GATHERING = ("gathering_heard", "gathering_accepted", "gathering_attended")
_LATER = re.compile(rf"({'|'.join(PER_CLAIM + PER_GATHERING)})_([2-9]|[1-9]\d+)")
# An outcome can be taken for a group's members, or for everyone else.
IN, OUTSIDE = "in", "outside"
# What each kind of choice with something at stake comes to.
CHOICE_FLAGS = {
    "gamble": "accepted",
    "reward": "waited",
    "insurance": "insured",
    "contest": "entered",
    "sale": "bought",
    "discount": "bought",
    "antique": "bought",
    "bid": "took_money",
    "ticket": "goes",
    "appointment": "remembered",
    "invitation": "accepted",
    "advice": "followed",
    "vote": "in_favour",
}
CHOICES = {
    **{
        f"{kind}_{flag}": f"Of the {kind} choices, the share with the outcome '{flag}'."
        for kind, flag in CHOICE_FLAGS.items()
    },
    **{
        f"sale_bought_{frame}": f"Of the sales worded as a {frame}, the share that ended in a purchase."
        for frame in ("gain", "loss")
    },
}


def numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name}_{number}"


def ending(side: str, group: str) -> str:
    """What follows an outcome's name when it is taken in, or outside, a group."""
    return f"_{joined(side, group)}"


def planted(scenario: Scenario) -> dict[str, str]:
    """The outcomes that a scenario's own attitudes and events bring."""
    found = {}
    for key, attitude in scenario.attitudes.items():
        about = f"on '{attitude.statement}'"
        found[joined(key, "mean")] = f"The mean attitude {about}, from -1 to 1."
        found[joined(key, "spread")] = f"The standard deviation between residents {about}."
        found[joined(key, "extremity")] = f"The mean distance from neutral {about}, from 0 to 1."
    for event in scenario.events:
        # Surveys, discussions, games and feeds name their own.
        found |= event.outcomes() if hasattr(event, "outcomes") else {}
        if office := getattr(event, "stand_for", None):
            found |= {joined("votes", name): f"Votes for {name} as {office}." for name in event.to}
    return found


def by_group(known: Iterable[str], groups: Iterable[str]) -> dict[str, str]:
    return {
        name + ending(side, group): f"As {name}, {side} the group '{group}'."
        for group in groups
        for side in (IN, OUTSIDE)
        for name in known
    }


def meanings(scenarios: Iterable[Scenario] = ()) -> dict[str, str]:
    """Every outcome that these scenarios can have, but for those of later claims and gatherings."""
    found, groups = FIXED | CHOICES, dict[str, object]()
    for scenario in scenarios:
        found |= planted(scenario)
        groups |= scenario.groups
    return found | by_group(found, groups)


def split(name: str, groups: Iterable[str]) -> tuple[str, str, str]:
    """The outcome for the whole town, then the side and the group, which are empty if it names none."""
    for group in sorted(groups, key=len, reverse=True):
        for side in (IN, OUTSIDE):
            if name.endswith(tail := ending(side, group)):
                return name.removesuffix(tail), side, group
    return name, "", ""


def meaning(name: str, scenarios: Iterable[Scenario] = ()) -> str | None:
    known, groups = FIXED | CHOICES | MOMENTARY, list[str]()
    for scenario in scenarios:
        known |= planted(scenario)
        groups += scenario.groups
    return meaning_among(name, known, groups)


def meaning_among(name: str, known: dict[str, str], groups: Iterable[str]) -> str | None:
    if name in known:
        return known[name]
    if later := _LATER.fullmatch(name):
        return f"As {later[1]}, for {'claim' if later[1] in PER_CLAIM else 'gathering'} {later[2]}."
    whole, side, group = split(name, groups)
    return f"As {whole}, {side} the group '{group}'." if side and meaning_among(whole, known, ()) else None
