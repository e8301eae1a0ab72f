"""Runs a discussion: the first ballot, the walk to its place, a turn a minute, and the last ballot."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from oddville.agents.body.activities import Activity
from oddville.agents.memory.forming import remember
from oddville.agents.social import relationships
from oddville.agents.social.records import Claim
from oddville.common.phrases import listed
from oddville.common.seeds import keyed_uniform
from oddville.models.rounds import Task, together
from oddville.simulation.discussions import ballots, turns
from oddville.simulation.discussions.agenda import AFTER, BEFORE, Agenda, Sitting
from oddville.simulation.events.stage import Stage
from oddville.society import activities, claims
from oddville.society.context import Context, Mechanism

LONGEST_WALK = 30
_USUAL_PLACE = "town_hall"


def convene(town: Stage, agenda: Agenda, invited: Sequence[str]) -> None:
    ctx = town.ctx
    members = [name for name in invited if not ctx.residents[name].asleep]
    left_out = [name for name in invited if name not in members]
    if len(members) < (2 if agenda.rounds else 1):
        town.note("ignored", f"Too few are awake to discuss this: {agenda.question}")
        return
    place = agenda.place or (
        _USUAL_PLACE if _USUAL_PLACE in ctx.town.places else ctx.residents[members[0]].home
    )
    agenda.facts = {name: facts for name, facts in agenda.facts.items() if name in members}
    for facts in agenda.facts.values():
        for fact in facts:
            fact.text = town.register_claim(fact.text, None)
    speakers = [name for number in range(agenda.rounds) for name in _in_order(ctx, agenda, members, number)]
    last = ctx.now + (agenda.minutes or LONGEST_WALK + len(speakers)) - 1
    conversation = f"{ctx.clock.tick}-{agenda.name}"
    text = f"{listed(members)} take up this question: {agenda.question}"
    text += f" {listed(left_out)} slept through it." if left_out else ""
    began = ctx.note(
        "discussion",
        None,
        text,
        notable=True,
        **agenda.model_dump(include={"name", "question", "options", "brief", "rounds"}),
        facts={name: [fact.text for fact in facts] for name, facts in agenda.facts.items()},
        members=members,
        left_out=left_out,
        place=place,
        conversation=conversation,
    )
    for name, facts in agenda.facts.items():
        for fact in facts:
            ctx.commons.claims.setdefault(fact.text, Claim(cause=began))
            claims.learn_at_source(ctx, ctx.residents[name], fact.text, True)
    sitting = Sitting(
        agenda=agenda,
        members=members,
        began=began,
        conversation=conversation,
        place=place,
        starts_by=min(ctx.now + LONGEST_WALK, last + 1 - len(speakers)),
        ends_by=last,
        speakers=speakers,
    )
    next(one for one in ctx.mechanisms if isinstance(one, Discussions)).sittings.append(sitting)


def _in_order(ctx: Context, agenda: Agenda, members: list[str], number: int) -> list[str]:
    if agenda.order == "listed":
        return members
    return sorted(members, key=lambda name: keyed_uniform(ctx.commons.seed, agenda.name, number, name))


class Discussions(Mechanism):
    def __init__(self) -> None:
        self.sittings: list[Sitting] = []

    def save(self) -> Any:
        return [sitting.model_dump(mode="json") for sitting in self.sittings]

    def restore(self, saved: Any) -> None:
        self.sittings = [Sitting.model_validate(each) for each in saved or ()]

    def observe(self, ctx: Context) -> Task[None]:
        for sitting in list(self.sittings):
            if not sitting.has_voted:
                sitting.has_voted = True
                yield from _ballot(ctx, sitting, BEFORE)
            if sitting.speakers:
                yield from _talk(ctx, sitting)
            if not sitting.speakers:
                self.sittings.remove(sitting)
                yield from _close(ctx, sitting)


def _talk(ctx: Context, sitting: Sitting) -> Task[None]:
    members = [ctx.residents[name] for name in sitting.members]
    # Whoever is in another talk finishes it first.
    for member in (one for one in members if not one.conversation and not one.asleep):
        minutes = sitting.ends_by - ctx.now
        activity = Activity(
            f"take part in the {sitting.agenda.name.replace('_', ' ')}",
            "event",
            sitting.place,
            minutes,
            "meet",
        )
        activities.begin(ctx, member, activity, sitting.ends_by, 1)
        member.conversation = sitting.conversation
    all_there = all(one.conversation == sitting.conversation and not one.path for one in members)
    if not (sitting.spoken or all_there or ctx.now >= sitting.starts_by):
        return
    if not sitting.spoken:
        first = ctx.residents[sitting.speakers[0]]
        other = next(name for name in sitting.members if name != first.name)
        data: dict[str, Any] = {"conversation": sitting.conversation, "members": sitting.members}
        ctx.note(
            "conversation", first, f"{listed(sitting.members)} talk.", other, False, sitting.began, **data
        )
    for _ in range(math.ceil(len(sitting.speakers) / max(1, sitting.ends_by + 1 - ctx.now))):
        yield from turns.take(ctx, sitting, ctx.residents[sitting.speakers.pop(0)])


def _ballot(ctx: Context, sitting: Sitting, when: str) -> Task[list[str | None]]:
    agenda = sitting.agenda
    chosen = yield from together(
        ballots.cast(ctx, sitting, ctx.residents[name], when) for name in sitting.members
    )
    counts = Counter(chosen)
    votes = {option: counts[option] for option in agenda.options}
    tally = listed([f"{option} {count}" for option, count in votes.items()])
    text = f"The private ballot {when} the talk on “{agenda.question}”: {tally}."
    ctx.note(
        "discussion_ballot", None, text, "", True, sitting.began, name=agenda.name, when=when, votes=votes
    )
    return chosen


def _close(ctx: Context, sitting: Sitting) -> Task[None]:
    for name, chosen in zip(sitting.members, (yield from _ballot(ctx, sitting, AFTER)), strict=True):
        member = ctx.residents[name]
        others = [other for other in sitting.members if other != name and sitting.spoken]
        what = f"discussed this with {listed(others[:6])}" if others else "was asked this"
        text = f"I {what}: {sitting.agenda.question}"
        text += f" My own answer was “{chosen}”." * bool(chosen)
        remember(ctx, member, "event", text, 0.4, who=others, cause=sitting.began)
        for other in others:
            relationships.tie_with(member, other).last_met = ctx.now
        if member.conversation == sitting.conversation:
            member.conversation, member.last_talked, member.interrupted = "", ctx.now, True
