"""Keeps a resident's insight, and makes the change that it calls for."""

from collections.abc import Container
from dataclasses import replace

from oddville.agents.body import emotions
from oddville.agents.changes import Insight
from oddville.agents.memory import forming, goals
from oddville.agents.memory.insights import MOST_CITED
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.agents.social import attitudes, relationships
from oddville.agents.social.pronouns import sentence
from oddville.common.errors import InputError
from oddville.common.words import quote
from oddville.personas.persona import Goal
from oddville.society.context import Context

CLOSER = 0.2


def take_to_heart(ctx: Context, resident: Resident, insight: Insight) -> str:
    """Returns the id of its event."""
    subject, aims = insight.subject, {goal.text: goal for goal in goals.open_goals(resident)}
    subjects: dict[str, Container[str]] = {"tie": resident.ties, "attitude": resident.attitudes, "goal": aims}
    known = subjects.get(insight.changes)
    if not subject or not (insight.changes in ("plan", "new_goal") if known is None else subject in known):
        raise InputError(f"An Insight cannot change {resident.name}'s {insight.changes} {quote(subject)}.")
    cited, text = insight.memories[:MOST_CITED], sentence(insight.text)
    ids, person = [memory.id for memory in cited], subject if insight.changes == "tie" else ""
    event = ctx.note(
        "insight",
        resident,
        f"{resident.name} concludes: “{text}”",
        person,
        cause=next((memory.cause for memory in cited if memory.cause), ""),
        cites=ids,
        changes=insight.changes,
        subject=subject,
    )
    thought = Memory(0, ctx.now, "thought", text, 0.45, emotions.valence(resident), person)
    forming.keep(ctx, resident, replace(thought, cause=event, topic=subject, cites=ids))
    match insight.changes:
        case "tie":
            closer = CLOSER if insight.amount > 0 else -CLOSER
            relationships.shift(ctx, resident, subject, closer, insight.amount, "reflection", event)
        case "attitude":
            attitudes.shift(ctx, resident, subject, insight.amount, "reflection")
        case "goal":
            goals.give_up(ctx, resident, aims[subject], event)
        case "new_goal":
            goals.take_up(ctx, resident, Goal(text=subject, step=insight.activity or None), event)
        case _:
            resident.resolutions[insight.activity or subject] = insight.amount
    return event
