"""A member's answer to a discussion's question, from what they know and what they have heard said."""

import math
from dataclasses import replace

from oddville.agents.consulting import firm_answer, log_choice
from oddville.agents.questions import Advice, Answer, Crowd, Question
from oddville.agents.resident import Resident
from oddville.agents.weighing import Option
from oddville.common.seeds import derive_seed
from oddville.models.rounds import Task
from oddville.simulation.discussions.agenda import Judgement, Sitting
from oddville.society.context import Context

KIND = "ballot"
# In log-odds, with no model: what the brief, or a fact that they are sure of, does for the option it favours.
_EVIDENCE = 2.0
# Nobody is too sure to be talked round.
_LEAST_CHANCE = 0.02


def _alone(ctx: Context, sitting: Sitting, member: Resident) -> Question:
    agenda = sitting.agenda
    return Question(
        # Asked plainly, a model gives the safe answer whatever it has read.
        f"Question: {agenda.question}\nWhich answer does the evidence point to?",
        tuple(agenda.options),
        tuple(_known(sitting, member)),
        # The same at every asking, so that an unchanged mind gives an unchanged answer.
        seed=derive_seed(ctx.commons.seed, member.name, agenda.name) % 2**31,
        shown=agenda.brief or "",
        terms=tuple(Option(one, parts=_evidence(ctx, sitting, member, one)) for one in agenda.options),
        system=2,
    )


def _in_company(ctx: Context, sitting: Sitting, member: Resident, own: Judgement) -> Question | None:
    """None if nobody else has spoken since the latest fact came out, as older views say little about it."""
    options, asked = sitting.agenda.options, _alone(ctx, sitting, member)
    views = {name: options.index(sitting.stated[name]) for name in sitting.informed if name != member.name}
    if not views:
        return None
    offices = ((ctx.residents[name].persona.authority, view) for name, view in views.items())
    return replace(
        asked,
        seed=derive_seed(asked.seed, "revised") % 2**31,
        situation=asked.text,
        crowd=Crowd(tuple(views.values()), held=options.index(own.answer)),
        terms=tuple(
            Option(one, parts={"own_odds": odds}) for one, odds in zip(options, own.odds, strict=True)
        ),
        advice=next((Advice(office, view) for office, view in offices if office), None),
    )


def _known(sitting: Sitting, member: Resident) -> list[str]:
    return [
        f"New evidence: {fact}" if belief.believes else f"I heard this, and doubt it: {fact}"
        for fact in sitting.agenda.all_facts()
        if (belief := member.beliefs.get(fact))
    ]


def _evidence(ctx: Context, sitting: Sitting, member: Resident, option: str) -> dict[str, float]:
    if ctx.has_model:
        return {}
    agenda = sitting.agenda
    known = [
        member.beliefs[text].strength
        for text, fact in agenda.all_facts().items()
        if fact.favours == option and text in member.beliefs
    ]
    return {"brief": _EVIDENCE * (agenda.favours == option), "facts": round(_EVIDENCE * sum(known), 4)}


def view_of(ctx: Context, sitting: Sitting, member: Resident) -> Task[tuple[Question, Answer]]:
    """They judge the facts alone, and then keep that answer or yield to the others, as people do."""
    mind, me, asked = ctx.minds[member.name], ctx.view(member), _alone(ctx, sitting, member)
    own = sitting.judged.get(member.name)
    revised = _in_company(ctx, sitting, member, own) if own and own.facts == asked.memories else None
    if revised is None:
        answer = yield from firm_answer(mind, me, asked)
        if answer.details["fallback"] or not answer.text or not answer.weighing:
            return asked, answer
        odds = [round(math.log(max(chance, _LEAST_CHANCE)), 4) for chance in answer.weighing.probabilities]
        own = sitting.judged[member.name] = Judgement(facts=asked.memories, answer=answer.text, odds=odds)
        if (revised := _in_company(ctx, sitting, member, own)) is None:
            return asked, answer
    return revised, (yield from firm_answer(mind, me, revised))


def cast(ctx: Context, sitting: Sitting, member: Resident, when: str) -> Task[str | None]:
    """Nobody else learns of it. A failed call is a missing ballot, and not System 1's."""
    agenda = sitting.agenda
    asked, answer = yield from view_of(ctx, sitting, member)
    assert answer.text and answer.weighing
    chosen = None if answer.details.get("fallback") else answer.text
    terms = {"discussion": agenda.name, "when": when}
    log_choice(
        ctx.view(member),
        replace(asked, kind=KIND, situation=agenda.question),
        answer,
        sitting.began,
        terms,
        voted_for=chosen,
    )
    ctx.log(
        "answers",
        member,
        survey=agenda.name,
        item=when,
        kind=KIND,
        question=agenda.question,
        options=agenda.options,
        answer=chosen,
        value=agenda.options.index(chosen) + 1 if chosen else None,
        candidates=answer.weighing.candidates() if chosen else None,
        recalled=list(asked.memories),
        chance=False,
    )
    return chosen
