"""How a resident has been lately, in sentences for their briefing."""

from oddville.agents.inner import moods
from oddville.agents.inner.state import Weighty
from oddville.agents.inner.ways import WAYS
from oddville.agents.resident import Resident
from oddville.world.clock import DAY

MOST_EVENTS = 2
# A swing this far up, in log-odds, is one that they would speak of.
LIFTED = -0.7
# Each pair is a level, and the words from that level on.
_LOW = (
    (0.6, "you have felt very low, and often hopeless. Little gives you pleasure"),
    (moods.MARKED, "you have felt low much of the time, and have little energy"),
    (moods.ORDINARY, "you have felt a little down at times"),
)
_ANXIOUS = (
    (0.6, "You are very anxious, sleep badly and cannot stop worrying."),
    (moods.MARKED, "You are often anxious and on edge."),
    (moods.ORDINARY, "You worry now and then."),
)
_STRESSED = ((0.6, "You are under great stress."), (0.35, "You are under some stress."))


def recent_life(resident: Resident, now: int) -> list[str]:
    """Their mood, stress and weightiest events, in the second person."""
    inner = resident.inner
    events = sorted(inner.weighty, key=lambda event: -abs(event.felt))[:MOST_EVENTS]
    sentences = [_told(event, now) + _weighs(event) for event in events]
    sentences += [_told(event, now) for event in inner.unappraised[:MOST_EVENTS]]
    if low := _words(_LOW, inner.low_mood):
        sentences.append(f"{f'For {inner.days_low} days' if inner.days_low > 2 else 'Lately'} {low}.")
    # Before their first night nothing has been lived, and their description alone says how they are.
    elif inner.usual and not inner.unappraised:
        sentences.append(
            f"Lately you have been {'in good spirits' if inner.low_swing <= LIFTED else 'content'}."
        )
    sentences += [_words(_ANXIOUS, inner.anxiety), _words(_STRESSED, resident.stress)]
    if inner.coping:
        sentences.append(f"Today you told yourself: “I will {WAYS[inner.coping.way].label}.”")
    if inner.course:
        sentences.append("You are having a course of therapy.")
    return list(filter(None, sentences))


def _words(steps: tuple[tuple[float, str], ...], level: float) -> str:
    return next((words for start, words in steps if level >= start), "")


def _told(event: Weighty, now: int) -> str:
    days = now // DAY - event.at // DAY
    when = {0: "Today", 1: "Yesterday"}.get(days, f"{days} days ago")
    return f"{when} this happened in your life: “{event.text}”"


def _weighs(event: Weighty) -> str:
    if event.felt > 0:
        return " You are glad of it."
    return " It weighs on you heavily." if event.felt < -0.4 else " It still troubles you."
