"""Conclusions drawn from several memories, each of which changes a tie, a goal, an attitude or a plan."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from oddville.agents.body import emotions
from oddville.agents.body.repertoire import SEEK_COMPANY
from oddville.agents.inner import leanings
from oddville.agents.memory import forming, goals
from oddville.agents.memory.recall import concerning
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.social import attitudes, relationships
from oddville.agents.surroundings import Surroundings
from oddville.world.clock import DAY

LOOKS_BACK = 4 * DAY
FEWEST_CITED, MOST_CITED = 2, 4
# In log-odds, on tomorrow's plan.
RESOLVE = 1.0
# Setbacks in a row after which someone of average conscientiousness gives a goal up.
PATIENCE = 3


@dataclass(frozen=True)
class Insight:
    # A clause in the first person.
    text: str
    # The strongest first.
    memories: Sequence[Memory]
    # tie, goal, attitude or plan; and the person, goal, attitude or activity.
    changes: str
    subject: str
    weight: float
    # Makes the change, given the id of the insight's event.
    apply: Callable[[str], None]


def draw(ctx: Surroundings, resident: Resident) -> Insight | None:
    """The weightiest that their memories bear out, give or take. No memory serves one subject twice."""
    recent = concerning(resident, span=range(ctx.now - LOOKS_BACK, ctx.now + 1))
    concluded = {memory.topic: memory.at for memory in reversed(recent) if memory.cites}
    lived = [memory for memory in recent if memory.kind != "thought" and memory.source != "persona"]

    def since(subject: str) -> list[Memory]:
        fresh = [memory for memory in lived if memory.at > concluded.get(subject, -DAY)]
        return sorted(fresh, key=lambda memory: -memory.impact)

    found = [
        insight
        for find in (_of_people, _of_goals, _of_attitudes, _of_pastimes, _of_the_day)
        for insight in find(ctx, resident, since)
        if len(insight.memories) >= FEWEST_CITED
    ]
    return max(
        found,
        key=lambda one: one.weight * (0.5 + ctx.draw(resident, "insight", one.subject)),
        default=None,
    )


def take_to_heart(ctx: Surroundings, resident: Resident, insight: Insight) -> str:
    """Keeps it, makes its change, and returns the id of its event."""
    cited = insight.memories[:MOST_CITED]
    ids = [memory.id for memory in cited]
    person = insight.subject if insight.changes == "tie" else ""
    text = f"{insight.text[0].upper()}{insight.text[1:]}."
    event = ctx.note(
        "insight",
        resident,
        f"{resident.name} concludes: “{text}”",
        person,
        cause=next((memory.cause for memory in cited if memory.cause), ""),
        cites=ids,
        changes=insight.changes,
        subject=insight.subject,
    )
    thought = Memory(0, ctx.now, "thought", text, 0.45, emotions.valence(resident), person)
    forming.keep(ctx, resident, replace(thought, cause=event, topic=insight.subject, cites=ids))
    insight.apply(event)
    return event


Since = Callable[[str], list[Memory]]


def _of_people(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[Insight]:
    for name, tie in resident.ties.items():
        theirs = [one for one in since(name) if one.about == name and one.valence and "“" not in one.text]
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
        closer, liking = (0.2, 0.05) if total > 0 else (-0.2, -0.08)
        change = partial(relationships.shift, ctx, resident, name, closer, liking, "reflection")
        yield Insight(text, agreeing, "tie", name, 0.15 + 0.3 * abs(total) + deeds, change)


def _of_goals(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[Insight]:
    for goal in goals.open_goals(resident):
        aim, setbacks = goals.aim(goal), goals.standing(resident, goal).setbacks
        steps = [one for one in since(goal.text) if one.topic == goal.text]
        good, bad = [one for one in steps if one.valence > 0], [one for one in steps if one.valence < 0]
        persist = _resolve(resident, goals.step_of(goal), RESOLVE)
        clinging = 2 * sum(leanings.clinging(resident, goals.step_of(goal)).values())
        if setbacks >= PATIENCE + 2 * resident.lean("conscientiousness") + clinging:
            ever = [one for one in concerning(resident) if one.topic == goal.text and not one.cites]
            give_up = partial(goals.give_up, ctx, resident, goal)
            failures = [one for one in ever if one.valence < 0]
            yield Insight(f"I am giving up my goal to {aim}", failures, "goal", goal.text, 3.0, give_up)
        elif len(bad) >= len(good):
            yield Insight(
                f"I must try harder if I am to {aim}", steps * bool(bad), "plan", goal.text, 0.7, persist
            )
        else:
            yield Insight(f"I am getting closer to my goal to {aim}", good, "plan", goal.text, 0.7, persist)
        if not any(one.topic == goal.text for one in since("")):
            work = _distinct([one for one in since(goal.text) if one.topic in resident.persona.tasks])
            text = f"work takes all my time, and I should {goals.step_of(goal)} tomorrow"
            yield Insight(
                text, work, "plan", goal.text, 0.3 + 0.1 * resident.lean("conscientiousness"), persist
            )


def _of_attitudes(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[Insight]:
    for name, statement in ctx.commons.statements.items():
        heard = [one for one in since(name) if one.topic == name and one.stance]
        if heard and abs(side := fmean(one.stance for one in heard)) > 0.1:
            text = f"I am {'warming to' if side > 0 else 'turning against'} the view that {statement}"
            gap = side - resident.attitudes.get(name, 0.0)
            if gap * side > 0:
                voices = [one for one in heard if one.stance * side > 0]
                change = partial(_rethink, ctx, resident, name, 0.15 * gap)
                yield Insight(text.rstrip("."), voices, "attitude", name, 0.3 * len(voices), change)


def _of_pastimes(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[Insight]:
    for label in (pastime.activity for pastime in resident.persona.pastimes):
        times = [one for one in since(label) if one.topic == label and one.outcome]
        if times and len({one.valence > 0 for one in times}) == 1:
            is_good = times[0].valence > 0
            text = f"it does me good to {label}" if is_good else f"I will not {label} tomorrow"
            change = _resolve(resident, label, RESOLVE if is_good else -RESOLVE)
            yield Insight(text, times, "plan", label, 0.5, change)


def _of_the_day(ctx: Surroundings, resident: Resident, since: Since) -> Iterator[Insight]:
    today = [one for one in since("the day") if ctx.now - one.at < DAY and one.kind == "event"]
    if bad := _distinct([one for one in today if one.valence < 0]):
        weight = -0.5 * sum(one.valence for one in bad) + resident.stress
        rest = _resolve(resident, "take a stroll", RESOLVE)
        yield Insight(
            "it has been a hard day, and a stroll would do me good", bad, "plan", "the day", weight, rest
        )
    if not any(one.talked_with for one in resident.short_term):
        company = _resolve(resident, SEEK_COMPANY, RESOLVE)
        text = "I talked with nobody all day, and should look for company"
        yield Insight(
            text, _distinct(today), "plan", "the day", 0.7 + 0.4 * resident.lean("extraversion"), company
        )


def _distinct(memories: list[Memory]) -> list[Memory]:
    return list({memory.text: memory for memory in memories}.values())


def _resolve(resident: Resident, label: str, pull: float) -> Callable[[str], None]:
    return lambda _event: resident.resolutions.update({label: pull})


def _rethink(ctx: Surroundings, resident: Resident, name: str, change: float, _event: str) -> None:
    attitudes.shift(ctx, resident, name, change, "reflection")
