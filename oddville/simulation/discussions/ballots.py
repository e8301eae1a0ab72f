"""A member's answer to a discussion's question, from what they know and what they have heard said."""

from dataclasses import replace

from oddville.agents.insisting import firm_answer, log_choice
from oddville.agents.questions import Advice, Answer, Crowd, Question
from oddville.agents.resident import Resident
from oddville.agents.weighing import Option
from oddville.common.seeds import derive_seed
from oddville.models.rounds import Task
from oddville.simulation.discussions.agenda import Sitting
from oddville.society.context import Context

KIND = "ballot"
# In log-odds, with no model: what the brief, or a fact that they are sure of, does for the option it favours.
_EVIDENCE = 2.0


def question(ctx: Context, sitting: Sitting, member: Resident) -> Question:
    agenda, options = sitting.agenda, tuple(sitting.agenda.options)
    # A view that was given before the latest fact came out says little about that fact.
    views = {name: options.index(sitting.stated[name]) for name in sitting.informed if name != member.name}
    authorities = [(ctx.residents[name].persona.authority, view) for name, view in views.items()]
    return Question(
        agenda.question,
        options,
        tuple(_known(sitting, member)),
        # The same at every asking, so that an unchanged mind gives an unchanged answer.
        seed=derive_seed(ctx.commons.seed, member.name, agenda.name) % 2**31,
        shown=agenda.brief or "",
        terms=tuple(Option(option, parts=_evidence(ctx, sitting, member, option)) for option in options),
        crowd=Crowd(tuple(views.values())) if views else None,
        advice=next((Advice(office, view) for office, view in authorities if office), None),
        system=2,
        situation=agenda.question,
    )


def _known(sitting: Sitting, member: Resident) -> list[str]:
    lines = []
    for fact in sitting.agenda.all_facts():
        if (belief := member.beliefs.get(fact)) is None:
            continue
        if belief.first_hand:
            lines.append(f"I know this for a fact: {fact}")
        elif fact in sitting.shared:
            doubt = " I doubt it." * (belief.believes is False)
            lines.append(f"{sitting.shared[fact]} told us this, from their own knowledge: {fact}{doubt}")
    return lines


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


def view_of(ctx: Context, sitting: Sitting, member: Resident) -> Task[Answer]:
    return firm_answer(ctx.minds[member.name], ctx.view(member), question(ctx, sitting, member))


def cast(ctx: Context, sitting: Sitting, member: Resident, when: str) -> Task[str | None]:
    """Nobody else learns of it. A failed call is a missing ballot, and not System 1's."""
    agenda, asked = sitting.agenda, question(ctx, sitting, member)
    answer = yield from view_of(ctx, sitting, member)
    assert answer.text and answer.weighing
    chosen = None if answer.details.get("fallback") else answer.text
    terms = {"discussion": agenda.name, "when": when}
    log_choice(ctx.view(member), replace(asked, kind=KIND), answer, sitting.began, terms, voted_for=chosen)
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
