"""Asks residents a survey's items. Copies of them answer, so nothing in them or in the town changes."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import fields, replace

from oddville.agents.alone import ask
from oddville.agents.mind import Mind, Question, View
from oddville.agents.questions import Quantity
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Row, Surroundings
from oddville.agents.weighing import Option
from oddville.common.seeds import derive_seed
from oddville.common.words import fold
from oddville.models.rounds import Task, together
from oddville.simulation.surveys import scales
from oddville.simulation.surveys.items import Item

RECALLED = 2


def set_apart(town: Surroundings) -> Surroundings:
    """The same place and time, in which whatever a mind logs or keeps is thrown away."""
    same = {field.name: getattr(town, field.name) for field in fields(Surroundings)}
    return replace(Surroundings(**same), rows=[], commons=deepcopy(replace(town.commons, priors={})))


def sit(
    around: Surroundings, people: Iterable[tuple[Resident, Mind]], items: Sequence[Item]
) -> Task[list[Row]]:
    """A row for each resident and item. Each item is put to a fresh copy, so their order has no effect."""
    return together(_answer(around, resident, mind, item) for resident, mind in people for item in items)


def _answer(around: Surroundings, resident: Resident, mind: Mind, item: Item) -> Task[Row]:
    me = View(_copy(resident), around)
    question = _question(me, item)
    answer = yield from ask(deepcopy(mind), me, question)
    values = dict(zip(item.answers, item.values, strict=True))
    if values and answer.text not in values:
        answer = replace(answer, text=None)
    row: Row = {
        "resident": resident.name,
        "item": item.id,
        "kind": item.kind,
        "question": item.question,
        "options": list(item.answers),
        "answer": answer.text,
        "value": values.get(answer.text or "", answer.number),
        "expected": None,
        "candidates": None,
        "recalled": list(question.memories),
    }
    if values and answer.text and answer.weighing:
        chances = zip(answer.weighing.probabilities, item.values, strict=True)
        expected = round(sum(chance * value for chance, value in chances), 4)
        row |= {"expected": expected, "candidates": answer.weighing.candidates()}
    return row


def _copy(resident: Resident) -> Resident:
    # The persona never changes, and is the largest part.
    return deepcopy(resident, {id(resident.persona): resident.persona})


def _question(me: View, item: Item) -> Question:
    resident, index = me.resident, me.around.index
    recalled = index.recall(resident, [item.question], me.now, RECALLED) if index else []
    amount = item.number
    return Question(
        item.question,
        item.answers,
        memories=(*(found.memory.text for found in recalled), *_views(me, item)),
        # Neither the time nor the survey's name is in it, so an unchanged mind gives an unchanged answer.
        seed=derive_seed(me.around.commons.seed, resident.name, fold(item.question)) % 2**31,
        number=Quantity(amount.min, amount.max, amount.unit or "", amount.whole) if amount else None,
        ordered=bool(item.scale),
        terms=_terms(me, item) if item.scale else (),
    )


def _views(me: View, item: Item) -> list[str]:
    """In words, where they stand on the claims and attitudes that the item touches."""

    def touched(text: str, named: bool) -> bool:
        return named or bool(me.around.index and me.around.index.related(item.question, text))

    views = [
        f"I {'believe' if belief.believes else 'do not believe'} this: {claim}"
        for claim, belief in me.resident.beliefs.items()
        if touched(claim, fold(claim) == fold(item.claim or ""))
    ]
    for name, value in me.resident.attitudes.items():
        statement = me.around.commons.statements.get(name, "")
        if statement and touched(statement, name == item.attitude):
            side = "agree with" if value > 0 else "disagree with"
            stance = "am unsure of" if abs(value) < 0.15 else f"{'strongly ' * (abs(value) > 0.6)}{side}"
            views.append(f"I {stance} this: {statement}")
    return views


def _terms(me: View, item: Item) -> tuple[Option, ...]:
    """What they hold on the very thing that a scale asks about, which a small model barely weighs."""
    resident, positions = me.resident, {}
    for claim, belief in resident.beliefs.items():
        if fold(claim) == fold(item.claim or item.question):
            positions["belief"] = 2 * belief.strength - 1
    for name, statement in me.around.commons.statements.items():
        if name == item.attitude or fold(statement) == fold(item.question):
            positions["attitude"] = resident.attitudes.get(name, 0.0)
    if item.about and item.about != resident.name:
        positions["liking"] = resident.tie(item.about).liking
    steps = len(item.answers)
    # `reverse` turns only a link that was named: an item in a claim's own words is always for it.
    named = {"belief": item.claim, "attitude": item.attitude, "liking": item.about}
    parts = {
        name: scales.pull(-position if item.reverse and named[name] else position, steps)
        for name, position in positions.items()
    }
    if parts or not me.around.has_model:
        parts["scale"] = scales.bell(steps)
    return tuple(
        Option(label, parts={name: values[step] for name, values in parts.items()})
        for step, label in enumerate(item.answers)
    )
