"""The open mind's requests: the whole briefing, and a reply under a schema."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from oddville.agents import briefing
from oddville.agents.memory.recall import Recalled
from oddville.agents.mind import View
from oddville.agents.open.schemas import Labels, Schema
from oddville.agents.social import dealings
from oddville.models.interface import UNSTEERED, GenerateRequest, Steering
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

TEMPERATURE = 0.8
# More than any schema here can fill in English, so that the schema ends a reply and the limit does not.
MOST_TOKENS = 700


@dataclass(frozen=True)
class Briefing:
    me: View
    fields: dict[str, Any]
    recalled: list[Recalled]
    labels: Labels = field(default_factory=Labels)

    def ask(
        self,
        template: str,
        schema: Schema,
        seed: int | None = None,
        steering: Steering = UNSTEERED,
        **values: object,
    ) -> Task[Any]:
        """The reply as data, or None when the call fails."""
        ctx, resident = self.me.around, self.me.resident
        reply = yield from generate(
            GenerateRequest(
                **prompt(f"open/{template}", **(self.fields | values), labels=self.labels.lines),
                schema=schema,
                max_tokens=MOST_TOKENS,
                temperature=TEMPERATURE,
                steering=steering or ctx.steering(resident),
                seed=ctx.request_seed(resident, template) if seed is None else seed,
                resident=resident.name,
            )
        )
        return None if reply.error else json.loads(reply.text)


def brief(me: View, cues: Sequence[str], company: Sequence[str] = ()) -> Briefing:
    listed = {memory.text for memory in dealings.settled(me)}
    told = briefing.brief(me, cues, company, briefing.WHOLE, recalls=lambda one: one.text not in listed)
    fields = {
        "person": told.person,
        "name": me.name,
        "voice": me.resident.persona.voice,
        "moment": told.moment,
    }
    return Briefing(me, fields, told.recalled)
