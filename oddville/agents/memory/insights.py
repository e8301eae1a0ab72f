"""Conclusions drawn from several memories, each of which changes a tie, a goal, an attitude or a plan."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean

from oddville.agents.body.repertoire import SEEK_COMPANY
from oddville.agents.changes import Insight
from oddville.agents.inner import leanings
from oddville.agents.memory import goals
from oddville.agents.memory.recall import concerning
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY

LOOKS_BACK = 4 * DAY
FEWEST_CITED, MOST_CITED = 2, 4
# In log-odds, on tomorrow's plan.
RESOLVE = 1.0
# What one night can do to liking.
WARMER, COOLER = 0.05, -0.08
# Setbacks in a row after which someone of average conscientiousness gives a goal up.
PATIENCE = 3


def draw(ctx: Surroundings, resident: Resident) -> Insight | None:
    """The weightiest that their memories bear out, give or take. No memory serves one subject twice."""
    recent = concerning(resident, span=range(ctx.now - LOOKS_BACK, ctx.now + 1))
    concluded = {memory.topic: memory.at for memory in reversed(recent) if memory.cites}
    lived = [memory for memory in recent if memory.kind != "thought" and memory.source != "persona"]

    def since(subject: str) -> list[Memory]:
        fresh = [memory for memory in lived if memory.at > concluded.get(subject, -DAY)]
        return sorted(fresh, key=lambda memory: -memory.impact)

    found = [
        (weight, insight)
        for find in (_of_people, _of_goals, _of_attitudes, _of_pastimes, _of_the_day)
        for weight, insight in find(ctx, resident, since)
        if len(insight.memories) >= FEWEST_CITED
    ]
    drawn = [(weight * (0.5 + ctx.draw(resident, "insight", one.subject)), one) for weight, one in found]
    return max(drawn, key=lambda pair: pair[0])[1] if drawn else None


Since = Callable[[str], list[Memory]]


def _of_people(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[tuple[float, Insight]]:
    for name, tie in resident.ties.items():
        theirs = [
            one
            for one in since(name)
            if one.about == name and one.valence and (one.kind != "chat" or one.cause)
        ]
        total = sum(one.valence for one in theirs)
        agreeing = [one for one in theirs if one.valence * total > 0]
        if not (total > 0.15 or total < -0.3):
            continue
        # What someone did weighs more than how pleasant they were to talk with.
        deeds = abs(sum(one.valence for one in agreeing if one.kind == "event"))
        verdicts = {
            f"{name} has let me down": total < 0 < tie.liking,
            f"{name} and I do not get on": total < 0,
            f"I can count on {name}": deeds > 0.4,
            f"{name} is better than I thought": tie.liking < 0,
            f"I am lucky to have {name} as my {tie.relation}": tie.closeness >= 7.5,
            f"I enjoy {name}'s company": tie.closeness >= 5,
            f"I would like to know {name} better": True,
        }
        text = next(verdict for verdict, holds in verdicts.items() if holds)
        yield (
            0.15 + 0.3 * abs(total) + deeds,
            Insight(text, agreeing, "tie", name, WARMER if total > 0 else COOLER),
        )


def _of_goals(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[tuple[float, Insight]]:
    for goal in goals.open_goals(resident):
        aim, setbacks = goals.aim(goal), goals.standing(resident, goal).setbacks
        steps = [one for one in since(goal.text) if one.topic == goal.text]
        good, bad = [one for one in steps if one.valence > 0], [one for one in steps if one.valence < 0]
        persist = partial(
            Insight, changes="plan", subject=goal.text, amount=RESOLVE, activity=goals.step_of(goal)
        )
        clinging = 2 * sum(leanings.clinging(resident, goals.step_of(goal)).values())
        if setbacks >= PATIENCE + 2 * resident.lean("conscientiousness") + clinging:
            ever = [one for one in concerning(resident) if one.topic == goal.text and not one.cites]
            failures = [one for one in ever if one.valence < 0]
            yield 3.0, Insight(f"I am giving up my goal to {aim}", failures, "goal", goal.text)
        elif len(bad) >= len(good):
            yield 0.7, persist(f"I must try harder if I am to {aim}", steps * bool(bad))
        else:
            yield 0.7, persist(f"I am getting closer to my goal to {aim}", good)
        if not any(one.topic == goal.text for one in since("")):
            work = _distinct([one for one in since(goal.text) if one.topic in resident.persona.tasks])
            text = f"work takes all my time, and I should {goals.step_of(goal)} tomorrow"
            yield 0.3 + 0.1 * resident.lean("conscientiousness"), persist(text, work)


def _of_attitudes(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[tuple[float, Insight]]:
    for name, statement in ctx.commons.statements.items():
        heard = [one for one in since(name) if one.topic == name and one.stance]
        if heard and abs(side := fmean(one.stance for one in heard)) > 0.1:
            text = f"I am {'warming to' if side > 0 else 'turning against'} the view that {statement}"
            gap = side - resident.attitudes.get(name, 0.0)
            if gap * side > 0:
                voices = [one for one in heard if one.stance * side > 0]
                yield 0.3 * len(voices), Insight(text.rstrip("."), voices, "attitude", name, 0.15 * gap)


def _of_pastimes(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[tuple[float, Insight]]:
    for label in (pastime.activity for pastime in resident.persona.pastimes):
        times = [one for one in since(label) if one.topic == label and one.outcome]
        if times and len({one.valence > 0 for one in times}) == 1:
            is_good = times[0].valence > 0
            text = f"it does me good to {label}" if is_good else f"I will not {label} tomorrow"
            yield 0.5, Insight(text, times, "plan", label, RESOLVE if is_good else -RESOLVE)


def _of_the_day(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[tuple[float, Insight]]:
    today = [one for one in since("the day") if ctx.now - one.at < DAY and one.kind == "event"]
    if bad := _distinct([one for one in today if one.valence < 0]):
        weight = -0.5 * sum(one.valence for one in bad) + resident.stress
        text = "it has been a hard day, and a stroll would do me good"
        yield weight, Insight(text, bad, "plan", "the day", RESOLVE, "take a stroll")
    if not any(one.talked_with for one in resident.short_term):
        text = "I talked with nobody all day, and should look for company"
        yield (
            0.7 + 0.4 * resident.lean("extraversion"),
            Insight(text, _distinct(today), "plan", "the day", RESOLVE, SEEK_COMPANY),
        )


def _distinct(memories: list[Memory]) -> list[Memory]:
    return list({memory.text: memory for memory in memories}.values())
