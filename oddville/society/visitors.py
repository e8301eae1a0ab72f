"""A visitor's act, done by the same record as a resident's."""

from dataclasses import replace

from oddville.agents.newcomer import new_resident
from oddville.agents.resident import Resident
from oddville.agents.social.talk import Utterance
from oddville.personas.persona import Persona
from oddville.society import lines
from oddville.society.acts.said import Said
from oddville.society.context import Context

VISITOR = "the visitor"


def act(ctx: Context, resident: Resident, line: Utterance, cause: str) -> None:
    """A stand-in brings what the line names from outside town. The log gives its rows to no resident."""
    if line.move not in ctx.acts:
        ctx.note(
            "ignored",
            None,
            f"This run began without the act '{line.move}', so nothing comes of it.",
            "",
            True,
            cause,
        )
        return
    visitor = new_resident(Persona(name=VISITOR, savings=line.coins, things=[line.thing] * bool(line.thing)))
    visitor.tile, visitor.without, first = resident.tile, ["memory", "emotions"], len(ctx.rows)
    said = Said(
        ctx, replace(line, speaker=VISITOR, to=resident.name), visitor, resident, [resident], [], (), cause
    )
    lines.perform_at_once(said)
    ctx.changed.discard(VISITOR)
    ctx.rows[first:] = [
        (table, row | {"resident": ""} if row["resident"] == VISITOR else row)
        for table, row in ctx.rows[first:]
        if row["resident"] != VISITOR or table == "acts" or (table == "events" and row["kind"] != "transfer")
    ]
