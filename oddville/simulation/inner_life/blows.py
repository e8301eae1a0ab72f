"""A weighty event reaches a resident, is appraised, and strikes."""

from typing import Any

from oddville.agents.body import emotions, needs
from oddville.agents.body.activities import Activity
from oddville.agents.inner import appraisal, weighty
from oddville.agents.inner.state import Weighty
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.models.rounds import Task
from oddville.simulation.inner_life.care import urge
from oddville.society.context import Context

# After a blow this grave they drop what they are doing, with this pull in log-odds at the gravest.
GRAVE, PULL_HOME = -0.6, 9.0
NOTABLE = 0.3
MOST_ATTEMPTS = 3
# Each pair is a weight, and the words up to it.
_VERBS = (
    (-0.4, "is hit hard by"),
    (-0.1, "is troubled by"),
    (0.1, "is little moved by"),
    (1, "is lifted by"),
)


def hear(ctx: Context, resident: Resident, event: Weighty) -> None:
    """Of a scenario's `life_event`. One with no weight waits for the model."""
    if event.weight is None:
        resident.inner.unappraised.append(event)
    else:
        _strike(ctx, resident, event, "given", is_news=True)


def appraise(ctx: Context, resident: Resident) -> Task[None]:
    for event in weighty.take_unappraised(resident):
        is_news = event.weight is None
        judged = None
        if ctx.has_model:
            judged = yield from appraisal.appraise(ctx.view(resident), event.text, event.weight or 0.0)
        if judged is not None:
            # Numbers that a scenario or a rule gave count for half, so that a poor reader cannot undo them.
            event.weight = judged if event.weight is None else (judged + event.weight) / 2
        elif is_news:
            _try_again(ctx, resident, event)
            continue
        _strike(ctx, resident, event, "its own numbers" if judged is None else "model", is_news)


def _try_again(ctx: Context, resident: Resident, event: Weighty) -> None:
    event.failures += 1
    if event.failures < MOST_ATTEMPTS:
        resident.inner.unappraised.append(event)
        return
    remember(ctx, resident, "event", event.text, 0.7, cause=event.cause)
    text = (
        f"The model could not appraise “{event.text}” for {resident.name}, so it leaves their mood as it was."
    )
    ctx.note("appraisal_failed", resident, text, notable=True, cause=event.cause)


def _strike(ctx: Context, resident: Resident, event: Weighty, source: str, is_news: bool) -> None:
    """`is_news` unless the town's own rules have stirred them and formed the memory already."""
    weight = event.felt
    weighty.bear(resident, event)
    verb = next(words for most, words in _VERBS if weight <= most)
    text = f"{resident.name} {verb} this: “{event.text}”"
    details: dict[str, Any] = {"weight": round(weight, 3), "source": source, "event": event.text}
    ctx.note("appraisal", resident, text, notable=abs(weight) >= NOTABLE, cause=event.cause, **details)
    if is_news:
        resident.novelty += 0.5
        emotions.feel_valence(resident, 0.7 * weight)
        emotions.feel(resident, surprise=0.5 * abs(weight))
        needs.add_stress(resident, 0.3 * max(0.0, -weight))
        impact = 0.3 + 0.7 * abs(weight)
        remember(ctx, resident, "event", event.text, impact, weight, cause=event.cause, appraised=True)
    if weight <= GRAVE and "emotions" not in resident.without:
        home = Activity(
            "take in what has happened", "rest", resident.home, 240, "relax", appeal=-PULL_HOME * weight
        )
        urge(ctx, resident, home)
