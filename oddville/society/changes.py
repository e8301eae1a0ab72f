"""Checks and applies what a mind's `perceive` and `reflect` return."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from oddville.agents.body import life_stage
from oddville.agents.changes import Changes, Diary, Insight, Intent, Recollection
from oddville.agents.guided.thinking import log_plain
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Percept
from oddville.agents.resident import Resident
from oddville.agents.social import intentions
from oddville.agents.social.dealings import SETTLED
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.common.words import quote
from oddville.models.rounds import Task
from oddville.society import insights, intents
from oddville.society.context import Context

_ERRANDS = {
    "visit": "have a word with",
    "make_up": "make up with",
    "warn": "warn people of",
    "borrow": "borrow from",
}
_KINDS = ("host", "favour", "stand", *_ERRANDS)


def perceive(ctx: Context, resident: Resident, percept: Percept, cause: str = "") -> Task[None]:
    given = yield from ctx.consult(resident, "perceive", percept)
    apply(ctx, resident, given, cause)


def reflect(ctx: Context, resident: Resident) -> Task[None]:
    resident.resolutions = {}
    apply(ctx, resident, (yield from ctx.consult(resident, "reflect")))


def apply(ctx: Context, resident: Resident, given: Changes, cause: str = "") -> None:
    for change in given if isinstance(given, Sequence) else [] if given is None else [given]:
        if isinstance(change, Recollection):
            text, valence = change.text, clamp(change.valence, -1, 1)
            who = [name for name in change.who if name in ctx.residents]
            details: dict[str, Any] = {
                "about": next(iter(who), ""),
                "source": "model" if ctx.has_model else "experience",
            }
            remember(
                ctx,
                resident,
                SETTLED,
                text,
                clamp(change.importance),
                valence,
                **details,
                who=who,
                cause=cause,
            )
        elif isinstance(change, Insight):
            cause = insights.take_to_heart(ctx, resident, change)
        elif isinstance(change, Diary) and change.plain:
            log_plain(ctx, resident, "diary", change.text, cause)
        elif isinstance(change, Diary):
            ctx.note("reflection", resident, change.text, cause=cause)
        elif not isinstance(change, Intent):
            raise InputError(f"A mind's perceive and reflect return changes or nothing, and not {change!r}.")
        elif lack := _intend(ctx, resident, replace(change, cause=change.cause or cause)):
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
            intents.adopt(ctx, resident, intent.kind, text, intent.cause, intent.person, why=intent.why)
    elif intent.kind == "stand":
        if not life_stage.is_adult(resident.persona):
            return "they are too young"
        if not intent.office or intent.at < ctx.now:
            return "it has no office, or its vote is past"
        intents.stand(ctx, resident, intent.office, intent.at, intent.cause, intent.why)
    elif intent.proposal and intents.can_hold(ctx, intent.proposal):
        intents.host(ctx, resident, intent.proposal, intent.cause, intent.person, why=intent.why)
    else:
        return "no meeting can be held then and there"
    return ""
