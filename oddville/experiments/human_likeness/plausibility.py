"""A judge model's rating of residents' reasons, with a control that shows whether the judge can tell."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from oddville.agents import asking
from oddville.agents.resident import Resident
from oddville.common.numbers import pick
from oddville.common.seeds import derive_seed, keyed_random, keyed_uniform
from oddville.experiments.human_likeness.answers import Item
from oddville.experiments.human_likeness.sitting import MIXED
from oddville.experiments.kit.trials import Row, Trial, TrialLog, answered
from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, score
from oddville.prompts import render

OWN, SWAPPED = "its own reason", "another item's reason"
_RATINGS = (1, 2, 3, 4, 5)
# Without it, a small model repeats its answer and gives no reason.
_OPENING = "I chose that because"


def _explain(resident: Resident, item: Item, answer: str, seed: int) -> Task[dict[str, Any] | None]:
    ((_, text),) = render("human_likeness/why", question=item.question, answer=answer).turns
    seed = derive_seed(seed, resident.name, item.id, "why") % 2**31
    question = asking.Question(text, seed=seed, opening=_OPENING)
    reason = yield from asking.answer(resident, question, max_tokens=40, max_sentences=1)
    return None if reason is None else {"reason": f"{_OPENING} {reason}"}


def _rate(question: str, answer: str, reason: str) -> Task[dict[str, Any] | None]:
    fields = prompt("human_likeness/judge", question=question, answer=answer, reason=reason)
    scores = yield from score(ScoreRequest(**fields, options=tuple(f" {rating}" for rating in _RATINGS)))
    if scores.error:
        return None
    return {"rating": sum(r * p for r, p in zip(_RATINGS, scores.probabilities(), strict=True))}


def rate_reasons(
    log: TrialLog, residents: Sequence[Resident], items: Sequence[Item], sat: Sequence[Row], count: int
) -> list[Row]:
    """Rows for the reasons given on `count` items, then for the judge's ratings of them."""
    seed = log.settings.seed
    asked = []
    for number, item in enumerate(keyed_random(seed, "reasons").sample(items, min(count, len(items)))):
        resident = residents[number % len(residents)]
        for row in answered(sat, item=item.id, resident=resident.name):
            answer = item.options[pick(row[MIXED], keyed_uniform(seed, resident.name, item.id))]
            fields = {"item": item.id, "resident": resident.name, "question": item.question, "answer": answer}
            asked.append(
                Trial({"stage": "reason", **fields}, partial(_explain, resident, item, answer, seed))
            )
    reasons = log.run("reasons", asked)
    given = answered(reasons)
    to_rate = [
        Trial(
            {
                "stage": "rating",
                "item": row["item"],
                "resident": row["resident"],
                "shown": shown,
                "reason": reason,
            },
            partial(_rate, row["question"], row["answer"], reason),
        )
        for row, other in zip(given, given[1:] + given[:1], strict=True)
        for shown, reason in ((OWN, row["reason"]), (SWAPPED, other["reason"]))
        if shown == OWN or other is not row
    ]
    return reasons + log.run("judge", to_rate, model=log.settings.judge)
