"""Checks and applies what a mind's `perceive` and `reflect` return."""

from collections.abc import Sequence

from oddville.agents.changes import Changes, Intent
from oddville.agents.mind import Percept, as_task
from oddville.agents.resident import Resident
from oddville.agents.social import intentions
from oddville.common.errors import InputError
from oddville.common.words import quote
from oddville.models.rounds import Task
from oddville.society import intending
from oddville.society.context import Context

_ERRANDS = {"visit": "have a word with", "make_up": "make up with", "warn": "warn people of"}
_KINDS = ("host", "favour", "stand", *_ERRANDS)


def perceive(ctx: Context, resident: Resident, percept: Percept) -> Task[None]:
    given = yield from as_task(ctx.minds[resident.name].perceive(ctx.view(resident), percept))
    apply(ctx, resident, given)


def reflect(ctx: Context, resident: Resident) -> Task[None]:
    apply(ctx, resident, (yield from as_task(ctx.minds[resident.name].reflect(ctx.view(resident)))))


def apply(ctx: Context, resident: Resident, given: Changes) -> None:
    for change in given if isinstance(given, Sequence) else [] if given is None else [given]:
        if not isinstance(change, Intent):
            raise InputError(f"A mind's perceive and reflect return changes or nothing, and not {change!r}.")
        if lack := _intend(ctx, resident, change):
            what = change.proposal.name if change.proposal else change.kind.replace("_", " ")
            ctx.note("infeasible_plan", resident, f"{resident.name} cannot plan “{what}”: {lack}.")


def _intend(ctx: Context, resident: Resident, intent: Intent) -> str:
    """Why it cannot be done; empty once it is adopted."""
    if intent.kind not in _KINDS:
        raise InputError(f"An Intent's kind is one of {', '.join(_KINDS)}, and not {quote(intent.kind)}.")
    is_neighbour = intent.person in ctx.residents and intent.person != resident.name
    if (intent.person or intent.kind in _ERRANDS) and not is_neighbour:
        return "they name nobody else in town"
    if intent.kind in _ERRANDS:
        if not intentions.held(ctx, resident, intent.kind, intent.person):
            text = f"{_ERRANDS[intent.kind]} {intent.person}"
            intending.adopt(ctx, resident, intent.kind, text, intent.cause, intent.person)
    elif intent.kind == "stand":
        if not intent.office or intent.at < ctx.now:
            return "it has no office, or its vote is past"
        intending.stand(ctx, resident, intent.office, intent.at, intent.cause)
    elif intent.proposal and intending.can_hold(ctx, intent.proposal):
        intending.host(ctx, resident, intent.proposal, intent.cause, intent.person)
    else:
        return "no meeting can be held then and there"
    return ""
