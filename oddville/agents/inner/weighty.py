"""Weighty events: which count as such, how hard they strike, and how they are worked through."""

from oddville.agents.inner import moods
from oddville.agents.inner.state import Weighty
from oddville.agents.resident import Resident
from oddville.common.numbers import clamp

# An event of the town's own is weighty from this valence on, good or bad.
WEIGHTY_VALENCE = 0.75
# The share of a blow that strikes at once. The rest builds over the next days.
AT_ONCE = 0.75
# The share of the gravest blow that a day alone takes away. Lighter ones pass far sooner, and so does joy.
HEALING, FASTEST_HEALING, JOY_FADES = 0.027, 0.5, 4.0
# The share of what is left that support of 1 takes away, and what it takes off low mood, in log-odds.
SUPPORT_HEALS, SUPPORT_LIFTS = 0.08, 0.15
FORGOTTEN_BELOW = 0.04
MOST_KEPT = 8


def notice(resident: Resident, now: int, text: str, impact: float, valence: float, cause: str) -> None:
    """Sets an event of the town's own aside for appraisal, if it is weighty and not weighing already."""
    inner = resident.inner
    if abs(valence) < WEIGHTY_VALENCE or "emotions" in resident.without:
        return
    if all(event.text != text for event in (*inner.weighty, *inner.unappraised)):
        # Valence is how a moment feels, and only the very worst moments last for weeks.
        weight = valence * abs(valence) ** 3 * impact * (moods.GLADNESS if valence > 0 else 1)
        inner.unappraised.append(Weighty(text, now, weight, cause))


def take_unappraised(resident: Resident) -> list[Weighty]:
    """Of the town's events that came together and point one way, the weightiest stands for all."""
    waiting, resident.inner.unappraised = resident.inner.unappraised, []
    by_weight = sorted((event for event in waiting if event.weight), key=lambda event: abs(event.felt))
    return [event for event in waiting if event.weight is None] + list(
        {event.felt > 0: event for event in by_weight}.values()
    )


def bear(resident: Resident, event: Weighty) -> None:
    inner, before = resident.inner, moods.burden(resident)
    if "emotions" in resident.without or abs(event.felt) < FORGOTTEN_BELOW:
        return
    kept = [*(other for other in inner.weighty if other.text != event.text), event]
    inner.weighty = sorted(kept, key=lambda one: -abs(one.felt))[:MOST_KEPT]
    struck = AT_ONCE * (moods.burden(resident) - before)
    inner.low_swing += moods.BLOW_TO_LOW * struck
    inner.anxious_swing += moods.BLOW_TO_ANXIETY * struck
    moods.settle(resident)


def work_through(resident: Resident, share: float) -> None:
    """Takes a share off every blow. Below 0 it renews them, though never past their first weight."""
    for event in resident.inner.weighty:
        if event.felt < 0:
            event.left = clamp(event.left * (1 - share))


def take_support(resident: Resident, amount: float) -> None:
    work_through(resident, SUPPORT_HEALS * amount)
    resident.inner.pushed -= SUPPORT_LIFTS * amount


def end_day(resident: Resident) -> None:
    inner = resident.inner
    for event in inner.weighty:
        assert event.weight
        pace = HEALING / event.weight**2 * (JOY_FADES if event.weight > 0 else 1)
        event.left *= 1 - min(pace, FASTEST_HEALING)
    inner.weighty = [event for event in inner.weighty if abs(event.felt) >= FORGOTTEN_BELOW]
