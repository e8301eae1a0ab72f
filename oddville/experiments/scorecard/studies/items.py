"""Published answers that System 1 was not fitted to."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from oddville.agents.people.parameters import Dispositions, shipped
from oddville.agents.questions import Question
from oddville.agents.reading import read_options
from oddville.agents.weighing import Option
from oddville.experiments.human_likeness.answer_files import load_answers
from oddville.experiments.human_likeness.answers import PUBLISHED, Item
from oddville.experiments.human_likeness.metrics import kl
from oddville.experiments.human_likeness.structure import bundled_structure
from oddville.experiments.kit.statistics import Estimate
from oddville.experiments.kit.trials import Row
from oddville.experiments.scorecard.panel import evenly_drawn
from oddville.experiments.scorecard.scoring import ratio
from oddville.experiments.scorecard.study import PREDICTED, Case, Line, Study, published
from oddville.experiments.scorecard.subjects import BARE, BOTH, PANEL, Subjects
from oddville.models.rounds import Task

_FRAMES = ("ml1_disease_gain", "ml1_disease_loss")
_SCALE = ("1, stay at home", *map(str, range(2, 9)), "9, go to the match")


def studies(seed: int) -> list[Study]:
    panel = evenly_drawn(PANEL, seed, shipped())
    return [_classic_items(panel), _sunk_cost(panel)]


def _put(panel: Sequence[Dispositions], item: Item, subjects: Subjects) -> Task[dict[str, list[float]]]:
    options = tuple(item.options)
    structure = bundled_structure().get(item.id or "", [])
    terms = tuple(each.option(label) for each, label in zip(structure, options, strict=False))
    return {
        "text": (yield from subjects.shares(panel, Question(item.question, options), modules=True)),
        "declared": (
            yield from subjects.shares(panel, Question(item.question, options, terms=terms), modules=True)
        ),
    }


def _kl_ratio(way: str, only_gambles: bool = False) -> Callable[[Sequence[Row]], Estimate]:
    def score(rows: Sequence[Row]) -> Estimate:
        pairs = [(row["people"], row["result"][way]) for row in rows if row["gamble"] or not only_gambles]
        return ratio(
            [(kl(people, given), kl(people, [1 / len(people)] * len(people))) for people, given in pairs]
        )

    return score


def _framing(rows: Sequence[Row]) -> Estimate:
    sure = {row["item"]: row["result"]["text"][0] for row in rows}
    return Estimate(100 * (sure[_FRAMES[0]] - sure[_FRAMES[1]]) if set(_FRAMES) <= sure.keys() else None)


def _classic_items(panel: Sequence[Dispositions]) -> Study:
    cases = []
    for item in load_answers(PUBLISHED).items:
        gamble = item.domain == "risk" and any(
            o.outcomes for o in read_options(item.question, tuple(item.options))
        )
        fields = {"item": item.id, "options": item.options, "gamble": gamble, "people": item.human_shares}
        even = [1 / len(item.options)] * len(item.options)
        cases.append(Case(fields, partial(_put, panel, item), {"text": even, "declared": even}))
    people = _framing([{**case.fields, "result": {"text": case.fields["people"]}} for case in cases])
    lines = [
        Line(
            "Other laboratories' gambles: KL ÷ a uniform guess's",
            PREDICTED,
            _kl_ratio("text", True),
            digits=2,
        ),
        Line("All, from the text alone: KL ÷ a uniform guess's", PREDICTED, _kl_ratio("text"), digits=2),
        Line(
            "All, with declared structure: KL ÷ a uniform guess's", PREDICTED, _kl_ratio("declared"), digits=2
        ),
        Line("Many Labs 1 framing: points more for the sure thing as a gain", PREDICTED, _framing, people, 0),
    ]
    return Study("published items", "items", cases, lines, "even chances", {BOTH: 0, BARE: 0})


def _effect_size(rows: Sequence[Row]) -> Estimate:
    if len(rows) < 2:
        return Estimate(None)
    means = [sum(step * chance for step, chance in enumerate(row["result"])) for row in rows]
    squares = [sum(step**2 * chance for step, chance in enumerate(row["result"])) for row in rows]
    variance = (sum(squares) - sum(mean**2 for mean in means)) / 2
    return Estimate((means[0] - means[1]) / math.sqrt(variance) if variance > 1e-9 else None)


def _sunk_cost(panel: Sequence[Dispositions]) -> Study:
    def case(paid: bool) -> Case:
        how = "cost you a good deal of money" if paid else "a friend gave you"
        text = (
            f"Your team plays today, and you hold a ticket that {how}. It is bitterly cold. What will you do?"
        )
        terms = tuple(Option(label, sunk_cost=paid * step) for step, label in enumerate(_SCALE))
        question = Question(text, _SCALE, ordered=True, terms=terms)
        even = [1 / len(_SCALE)] * len(_SCALE)
        return Case({"paid": paid}, lambda subjects: subjects.shares(panel, question, modules=True), even)

    line = Line(
        "Cohen's d, with the sum paid declared",
        PREDICTED,
        _effect_size,
        Estimate(published()["sunk_cost_d"]),
        2,
    )
    return Study(
        "Many Labs 1 sunk cost",
        "conditions",
        [case(True), case(False)],
        [line],
        "no effect",
        {BOTH: 0, BARE: 0},
    )
