"""Asks residents a survey's items. Copies of them answer, so nothing in them or in the town changes."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, fields, replace
from typing import Any

from oddville.agents.alone import ask
from oddville.agents.mind import Answer, Mind, Question, View
from oddville.agents.questions import Quantity
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Row, Surroundings
from oddville.agents.weighing import Option, Weighing
from oddville.common.seeds import derive_seed
from oddville.common.words import fold
from oddville.models.rounds import Task, together
from oddville.simulation.surveys import follow_ups, scales
from oddville.simulation.surveys.items import Item

_SCALE = "scale"


@dataclass(frozen=True)
class Respondent:
    resident: Resident
    mind: Mind
    # The name of their condition, and its message.
    condition: str | None = None
    message: str = ""


def set_apart(town: Surroundings) -> Surroundings:
    """The same place and time, in which whatever a mind logs or keeps is thrown away."""
    same = {field.name: getattr(town, field.name) for field in fields(Surroundings)}
    return replace(Surroundings(**same), rows=[], commons=deepcopy(town.commons))


def sit(around: Surroundings, people: Iterable[Respondent], items: Sequence[Item]) -> Task[list[Row]]:
    """A row for each resident and item. Each item is put to a fresh copy, who sees only what it follows."""
    waves, followed = follow_ups.waves(items), follow_ups.followed(items)

    def in_turn(one: Respondent) -> Task[list[Row]]:
        rows: dict[str, Row] = {}
        for wave in waves:
            asked = [_answer(around, one, item, {id: rows[id] for id in followed[item.id]}) for item in wave]
            rows |= {row["item"]: row for row in (yield from together(asked))}
        return [rows[item.id] for item in items]

    return [row for rows in (yield from together(map(in_turn, people))) for row in rows]


def _answer(around: Surroundings, one: Respondent, item: Item, earlier: Mapping[str, Row]) -> Task[Row]:
    answered = {id: row for id, row in earlier.items() if row["answer"] is not None}
    row: Row = {
        "resident": one.resident.name,
        "item": item.id,
        "condition": one.condition,
        "kind": item.kind,
        "question": item.question,
        "options": list(item.answers),
        **dict.fromkeys(("answer", "value", "expected", "candidates")),
        "recalled": [],
        "chance": False,
    }
    if not answered.keys() >= set(follow_ups.needs(item)):
        return row
    me = View(_copy(one.resident), around.known_to(one.resident))
    row["question"] = follow_ups.filled(item, {id: each["answer"] for id, each in answered.items()})
    question = replace(
        _question(me, item),
        text=row["question"],
        shown=one.message,
        memories=tuple(
            f"I was just asked “{it['question']}” and answered “{it['answer']}”" for it in answered.values()
        ),
    )
    answer = yield from ask(deepcopy(one.mind), me, question)
    row["recalled"] = [*question.memories, *(found["text"] for found in answer.details.get("recalled") or ())]
    return row | _given(item, answer, around.has_model)


def _given(item: Item, answer: Answer, has_model: bool) -> dict[str, Any]:
    values = dict(zip(item.answers, item.values, strict=True))
    if not values:
        return {"answer": answer.text, "value": answer.number}
    if answer.text not in values:
        return {}
    given: dict[str, Any] = {"answer": answer.text, "value": values[answer.text]}
    if not (weighing := answer.weighing):
        return given
    given["candidates"] = weighing.candidates()
    if not has_model and _says_nothing(weighing):
        return given | {"chance": True}
    counted = [
        (p, value) for p, value in zip(weighing.probabilities, item.values, strict=True) if value is not None
    ]
    total = sum(p for p, _ in counted)
    return given | {"expected": round(sum(p * value for p, value in counted) / total, 4) if total else None}


def _says_nothing(weighing: Weighing) -> bool:
    """No term bears on the options, but for the bell curve that every scale has."""
    held = {name for option in weighing.options for name in option.parts} - {_SCALE}
    weighed = {name for parts in weighing.parts for name, value in parts.items() if value} - {_SCALE}
    is_even = _SCALE in weighing.parts[0] or len(set(weighing.probabilities)) == 1
    return is_even and not held and not weighed


def _copy(resident: Resident) -> Resident:
    # The persona never changes, and is the largest part.
    return deepcopy(resident, {id(resident.persona): resident.persona})


def _question(me: View, item: Item) -> Question:
    amount = item.number
    return Question(
        item.question,
        item.answers,
        # Neither the time nor the survey's name is in it, so an unchanged mind gives an unchanged answer.
        seed=derive_seed(me.around.commons.seed, me.name, fold(item.question)) % 2**31,
        number=Quantity(amount.min, amount.max, amount.unit or "", amount.whole) if amount else None,
        ordered=bool(item.scale),
        about=(item.about,) if item.about and item.about != me.name else (),
        terms=_terms(me, item) if item.scale else (),
    )


def _terms(me: View, item: Item) -> tuple[Option, ...]:
    """What they hold on the very thing that a scale asks about."""
    resident, positions = me.resident, {}
    for claim, belief in resident.beliefs.items():
        if fold(claim) == fold(item.claim or item.question):
            positions["belief"] = 2 * belief.strength - 1
    for name, statement in me.around.commons.statements.items():
        if name == item.attitude or fold(statement) == fold(item.question):
            positions["attitude"] = resident.attitudes.get(name, 0.0)
    if item.about and item.about != resident.name:
        positions["liking"] = resident.tie(item.about).liking
    steps = sum(place is not None for place in item.places)
    # `reverse` turns only a link that was named: an item in a claim's own words is always for it.
    named = {"belief": item.claim, "attitude": item.attitude, "liking": item.about}
    parts = {
        name: scales.pull(-position if item.reverse and named[name] else position, steps)
        for name, position in positions.items()
    }
    if parts or not me.around.has_model:
        parts[_SCALE] = scales.bell(steps)
    # "Don't know" is as likely as the least likely step.
    rarest = min(range(steps), key=lambda step: sum(values[step] for values in parts.values()))
    return tuple(
        Option(
            label, parts={name: values[rarest if place is None else place] for name, values in parts.items()}
        )
        for label, place in zip(item.answers, item.places, strict=True)
    )
