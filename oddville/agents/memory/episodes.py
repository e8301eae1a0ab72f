"""Episodes: what a resident did, with whom, where, why and how it turned out; and those in words."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from statistics import fmean

import yaml

from oddville.agents.body import emotions
from oddville.agents.body.activities import Activity
from oddville.agents.memory import goals
from oddville.agents.memory.forming import remember
from oddville.agents.memory.records import Memory
from oddville.agents.memory.timing import when
from oddville.agents.memory.verbs import past
from oddville.agents.resident import Resident
from oddville.agents.social.pronouns import in_view
from oddville.agents.surroundings import Surroundings
from oddville.common.phrases import listed

# The kinds of activity that can go well or badly, and the share of them that do either.
_EVENTFUL = {"goal": 1.0, "leisure": 0.8, "walk": 0.8, "work": 0.6}
SHORTEST_EVENTFUL = 10
MOST_COMPANY = 3
_DUTY, _LEISURE = "it is part of my job", "I had some time to spare"
# Nobody would ask why, to be told one of these.
PLAIN_REASONS = (_DUTY, _LEISURE)


def record(
    ctx: Surroundings,
    resident: Resident,
    activity: Activity,
    minutes: int,
    company: Sequence[str] = (),
    cause: str = "",
) -> Memory | None:
    """Ends an activity: draws its outcome, advances the goal that it serves, and forms its memory."""
    goal = goals.served_by(resident, activity.label) if activity.kind == "goal" else None
    impact, valence, outcome = activity.nature.impact, activity.nature.valence, ""
    if minutes >= SHORTEST_EVENTFUL and ctx.draw(resident, "eventful") < _EVENTFUL.get(activity.kind, 0):
        went_well = ctx.draw(resident, "goal") < _chance_of_going_well(resident, activity)
        choices = _outcomes_of(activity.label)["well" if went_well else "badly"]
        outcome = choices[int(ctx.draw(resident, "outcome") * len(choices))]
        valence = (0.5 if activity.kind == "goal" else 0.25) * (1 if went_well else -1)
        if activity.kind == "goal":
            impact = 0.3
            resident.live("goal_step")
            emotions.feel(resident, **({"happiness": 0.25} if went_well else {"anger": 0.2, "sadness": 0.15}))
    memory = None
    if impact:
        who = sorted(company, key=lambda name: -resident.tie(name).closeness)[:MOST_COMPANY]
        memory = remember(
            ctx,
            resident,
            "event",
            f"I {past(activity.label.rstrip('.'))}.",
            impact,
            valence,
            who=who,
            why=f"I want to {goals.aim(goal)}" if goal else _reason(ctx, resident, activity),
            outcome=outcome,
            cause=cause,
            topic=goal.text if goal else activity.label,
        )
    if goal and outcome:
        goals.take_step(ctx, resident, goal, minutes, valence > 0)
    return memory


def as_told(ctx: Surroundings, resident: Resident, memory: Memory, listener: str = "") -> dict[str, str]:
    """The facts of a `tell` or a `recall`: `fact`, with `when` and `place` if it happened in the run."""
    fact = memory.text.rstrip(".")
    if listener:
        fact = "we talked" if fact == f"I talked with {listener}" else in_view(fact, "", listener)
    if memory.source == "persona":
        return {"fact": fact}
    told = {"fact": fact, "when": when(ctx.now, memory.at, ctx.clock.first_weekday)}
    if memory.place in ctx.town.places:
        where = ctx.where(resident, memory.place)
        # In talk, a place would seem to belong to a second clause, or to clash with one that is named.
        is_crowded = listener and re.search(r"[,.]| at ", fact)
        if where.split()[-1].lower() not in fact.lower() and not is_crowded:
            told["place"] = where
    return told


def in_words(ctx: Surroundings, resident: Resident, memory: Memory, details: bool = False) -> str:
    """For a prompt: "Yesterday at the café, I talked with Ida." `details` adds who, why and outcome."""
    told = as_told(ctx, resident, memory)
    if "when" not in told:
        return memory.text
    setting = " ".join(told[part] for part in ("when", "place") if part in told)
    parts = [f"{setting[0].upper()}{setting[1:]}, {memory.text.rstrip('.')}"]
    if details and (unnamed := [name for name in memory.who if name not in memory.text]):
        parts.append(f" with {listed(unnamed)} there")
    if details and memory.why:
        parts.append(f", because {memory.why}")
    text = with_outcome("".join(parts), memory) if details or memory.valence < 0 else "".join(parts)
    return text if text.endswith(("”", "!", "?")) else f"{text}."


def with_outcome(clause: str, memory: Memory) -> str:
    if not memory.outcome:
        return clause
    return f"{clause.rstrip('.')}, {'but' if memory.valence < 0 else 'and'} {memory.outcome}"


def _chance_of_going_well(resident: Resident, activity: Activity) -> float:
    """Skill helps, and stress hinders. A goal asks more than the daily round."""
    skill = fmean(resident.persona.skills.values() or [5.0]) / 10
    return (0.35 if activity.kind == "goal" else 0.45) + 0.55 * skill - 0.4 * resident.stress


def _reason(ctx: Surroundings, resident: Resident, activity: Activity) -> str:
    """Only what the resident's own state bears out."""
    if activity.kind in ("work", "eat", "care"):
        return {"work": _DUTY, "eat": "I was hungry", "care": "I did not feel well"}[activity.kind]
    if activity.kind not in ("leisure", "walk"):
        return ""
    is_pastime = any(one.activity == activity.label for one in resident.persona.pastimes)
    is_habit = any(one.activity.label == activity.label and one.strength > 0.5 for one in resident.habits)
    reasons = {
        "I had promised myself that I would": resident.resolutions.get(activity.label, 0) > 0,
        "I needed to unwind": resident.stress > 0.35,
        "it has become a habit of mine": is_habit,
        "I wanted some company": resident.needs["social"] < 0.4 and activity.place != resident.home,
        "it is one of my favourite things to do": is_pastime,
        _LEISURE: True,
    }
    return next(reason for reason, holds in reasons.items() if holds)


def _outcomes_of(label: str) -> dict[str, list[str]]:
    verb = label.lower().partition(" ")[0]
    return next(entry for entry in _outcomes() if verb in entry["verbs"] or not entry["verbs"])


@cache
def _outcomes() -> list[dict[str, list[str]]]:
    return yaml.safe_load(Path(__file__).with_name("outcomes.yaml").read_text(encoding="utf-8"))
