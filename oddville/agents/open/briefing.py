"""All that a resident knows that bears on the moment, and the request that shows it to the model."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from oddville.agents.character import character
from oddville.agents.memory import episodes, forming, goals
from oddville.agents.memory.recall import Recalled
from oddville.agents.mind import View
from oddville.agents.open.schemas import Schema
from oddville.agents.situation import situation
from oddville.agents.social import deeds, elections, meetings, news, relationships
from oddville.agents.social.records import FAVOUR, Meeting
from oddville.models.interface import UNSTEERED, GenerateRequest, Steering
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

MOST_TIES, MOST_CLAIMS, MOST_MEETINGS = 5, 6, 5
MEMORIES_RECALLED, MEMORIES_OF_TODAY = 4, 3
TEMPERATURE = 0.8
# More than any schema here can fill in English, so that the schema ends a reply and the limit does not.
MOST_TOKENS = 600


@dataclass(frozen=True)
class Briefing:
    me: View
    fields: dict[str, Any]
    recalled: list[Recalled]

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
                **prompt(f"open/{template}", **(self.fields | values)),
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
    """`cues` call memories to mind. Those in `company` are described whether or not they are close."""
    ctx, resident, persona = me.around, me.resident, me.resident.persona
    assert ctx.index is not None
    recalled = ctx.index.recall(resident, [cue for cue in cues if cue], me.now, MEMORIES_RECALLED)
    memories = [*(found.memory for found in recalled), *forming.highlights(resident, MEMORIES_OF_TODAY)]
    ordered = sorted({memory.id: memory for memory in memories}.values(), key=lambda memory: memory.at)
    fields = {
        "who": resident.who,
        "name": me.name,
        "traits": [persona.description, persona.background(), character(resident)],
        "voice": persona.voice,
        "quirks": persona.character_biases,
        "situation": f"Today is {ctx.clock.weekday(me.now).capitalize()}. {situation(ctx, resident)}",
        "goals": [
            (goals.aim(goal), goals.how_far(resident, goal)) for goal in goals.open_goals(resident)[:3]
        ],
        "facts": standing_facts(me, company),
        "memories": [episodes.in_words(ctx, resident, memory, details=True) for memory in ordered],
    }
    return Briefing(me, fields, recalled)


def standing_facts(me: View, company: Sequence[str] = ()) -> list[str]:
    """Their ties, commitments, intentions, beliefs and views, a sentence or two each."""
    ctx, resident = me.around, me.resident
    return [
        *(_tie(me, name) for name in acquaintances(me, company)),
        *(_meeting(me, meeting) for meeting in known_meetings(me).values()),
        *(
            f"You mean to {one.text}."
            for one in resident.intentions
            if one.until > me.now and one.kind not in ("host", "favour")
        ),
        *(
            f"Standing for {election.office}: {', '.join(resident.campaigns[election.id])}."
            for election in elections.pending(ctx, resident)
        ),
        *(_belief(me, claim) for claim in known_claims(me)),
        *(
            f"You are {'undecided on' if abs(side) < 0.15 else 'for' if side > 0 else 'against'} this view "
            f"({name}): {ctx.commons.statements[name]}"
            for name, side in resident.attitudes.items()
            if name in ctx.commons.statements
        ),
    ]


def acquaintances(me: View, company: Sequence[str] = ()) -> list[str]:
    """Those who are present, and then those who matter most to them, for good or ill."""
    ties = me.resident.ties
    dearest = sorted(ties, key=lambda name: -ties[name].closeness / 10 - abs(ties[name].liking))
    return list(dict.fromkeys([*company, *dearest[:MOST_TIES]]))


def known_meetings(me: View) -> dict[str, Meeting]:
    """By the title under which the model sees each."""
    soonest = sorted(meetings.upcoming(me.around, me.resident), key=lambda meeting: meeting.start)
    titled: dict[str, Meeting] = {}
    for meeting in soonest[:MOST_MEETINGS]:
        titled.setdefault(meetings.title(meeting), meeting)
    return titled


def known_claims(me: View) -> list[str]:
    beliefs = me.resident.beliefs
    return sorted(beliefs, key=lambda claim: -beliefs[claim].last_heard)[:MOST_CLAIMS]


def _tie(me: View, name: str) -> str:
    tie = me.resident.tie(name)
    known = "know well" if tie.closeness >= relationships.FRIEND else "hardly know"
    feeling = (
        " and like" if tie.liking > 0.3 else " and dislike" if tie.liking < relationships.DISLIKE else ""
    )
    trust = " You trust them." if tie.trust > 0.2 else " You distrust them." if tie.trust < -0.2 else ""
    unsettled = [f" {deed.text}." for deed in deeds.between(me.resident, name) if not deed.settled][-2:]
    return f"{name} is your {tie.relation}, whom you {known}{feeling}.{trust}{''.join(unsettled)}"


def _meeting(me: View, meeting: Meeting) -> str:
    ctx, invitation = me.around, me.resident.invitations[meeting.id]
    held = meetings.commitment_to(me.resident, meeting)
    if meeting.host == me.name:
        asked = ", ".join(name for name in invitation.aware if name != me.name) or "nobody yet"
        stand = f"It is yours. You have asked {asked}."
    elif held and held.to:
        stand = f"You have promised {held.to} to come."
    else:
        stand = f"You {'would like' if invitation.wants_to_go else 'do not want'} to go."
    when_and_where = f"{ctx.where(me.resident, meeting.place)}, {meetings.time_of(ctx, meeting)}"
    kind = "A favour" if meeting.kind == FAVOUR else "A gathering"
    return f"{kind}: {meetings.title(meeting)}, {when_and_where}. {stand}"


def _belief(me: View, claim: str) -> str:
    belief = me.resident.beliefs[claim]
    teller = news.teller_of(me.resident, claim, True)
    told = f" You have told {', '.join(list(belief.told)[-4:])}." if belief.told else ""
    if belief.is_source:
        return f"You hold this to be {'true' if belief.believes else 'false'}: “{claim}”{told}"
    source = f"You heard from {teller}" if teller else "You heard"
    verdict = "" if belief.believes is None else " You believe it." if belief.believes else " You doubt it."
    return f"{source}: “{claim}”{verdict}{told}"
