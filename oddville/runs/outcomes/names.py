"""The built-in outcomes' names and meanings."""

import re
from collections.abc import Iterable

from oddville.simulation.scenario import Scenario
from oddville.simulation.surveys.event import Survey
from oddville.simulation.surveys.items import joined

FIXED = {
    "heard": "Residents who had heard the scenario's first claim by the end, its sources included.",
    "believers": "Residents who believed the scenario's first claim at the end, its sources included.",
    "mean_belief": "How likely those who had heard that claim thought it at the end, from 0 to 1.",
    "conversations": "Conversations held.",
    "system2_share": "The share of decisions that were deliberate.",
    "plan_break_share": "The share of decisions that contradicted the day's plan.",
    "mean_mood": "Mean valence while awake, from -1 to 1.",
    "mood_spread": "The standard deviation between residents of their mean valence.",
    "mean_stress": "Mean stress while awake, from 0 to 1.",
    "final_money": "Mean savings at the end, in coins.",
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


def meanings(scenarios: Iterable[Scenario] = ()) -> dict[str, str]:
    """Every outcome that these scenarios can have, but for those of later claims and gatherings."""
    found = FIXED | CHOICES
    for scenario in scenarios:
        by_group = {name: found[name] for name in PER_CLAIM}
        for key, attitude in scenario.attitudes.items():
            about = f"on '{attitude.statement}'"
            by_group[joined(key, "mean")] = f"The mean attitude {about}, from -1 to 1."
            found[joined(key, "spread")] = f"The standard deviation between residents {about}."
            found[joined(key, "extremity")] = f"The mean distance from neutral {about}, from 0 to 1."
        for event in scenario.events:
            # Surveys, games and feeds name their own.
            own = event.outcomes() if hasattr(event, "outcomes") else {}
            (by_group if isinstance(event, Survey) else found).update(own)
            if office := getattr(event, "stand_for", None):
                found |= {joined("votes", name): f"Votes for {name} as {office}." for name in event.to}
        found |= by_group
        for group in scenario.groups:
            found |= {joined(name, "in", group): f"As {name}, in the group '{group}'." for name in by_group}
    return found


def meaning(name: str, scenarios: Iterable[Scenario] = ()) -> str | None:
    if later := _LATER.fullmatch(name):
        return f"As {later[1]}, for {'claim' if later[1] in PER_CLAIM else 'gathering'} {later[2]}."
    return (meanings(scenarios) | MOMENTARY).get(name)
