"""Puts known groups, reversed items, and good and bad news to a model, as a survey would."""

from collections.abc import Sequence
from pathlib import Path
from statistics import StatisticsError, correlation, fmean
from typing import Any

from oddville.agents import asking
from oddville.agents.newcomer import new_resident
from oddville.agents.questions import Question
from oddville.common.errors import OddvilleError
from oddville.common.files.reading import read_data
from oddville.common.seeds import derive_seed
from oddville.models.interface import LanguageModel
from oddville.models.rounds import Task, run_tasks, together
from oddville.personas.persona import Persona

ITEMS = Path(__file__).with_name("items.yaml")
SCALE = ("Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree")
# To pass: the share of contrasts with the right sign, their mean gap in steps, and the reversals' r.
FEWEST_RIGHT, SMALLEST_GAP, HIGHEST_R = 0.8, 0.5, -0.3
_READER = {"name": "Sam"}


def check_model(model: LanguageModel, items: Path = ITEMS) -> dict[str, Any]:
    """`passed`, and the `groups`, `reversals` and `news` that decide it."""
    given = read_data(items)
    topics = [(pair["people"], wordings) for pair in given["pairs"] for wordings in pair["statements"]]
    by_group, by_news = run_tasks(
        model,
        [
            together(
                together(_rating(person, text) for text in wordings for person in people)
                for people, wordings in topics
            ),
            together(together(_rating(_READER, wish, one) for one in told) for wish, *told in given["news"]),
        ],
    )
    parts = {
        "groups": _contrasts([first - second for first, second, _, _ in by_group]),
        "reversals": _reversals(by_group),
        "news": _contrasts([good - bad for good, bad in by_news]),
    }
    return {"model": model.info.name, "passed": all(part["passed"] for part in parts.values()), **parts}


def _rating(person: dict[str, Any], statement: str, *memories: str) -> Task[float]:
    """From 1 to 5. Those who are compared get the options in the same order."""
    question = Question(statement, SCALE, memories, seed=derive_seed(statement) % 2**31, ordered=True)
    if (weighing := (yield from asking.choose(new_resident(Persona(**person)), question))) is None:
        raise OddvilleError(f"The model gave no usable answer to “{statement}”, so it cannot be checked.")
    return sum(step * chance for step, chance in enumerate(weighing.probabilities, 1))


def _contrasts(gaps: Sequence[float]) -> dict[str, Any]:
    right, gap = sum(gap > 0 for gap in gaps), round(fmean(gaps), 2)
    passed = right >= FEWEST_RIGHT * len(gaps) and gap >= SMALLEST_GAP
    return {"right": right, "of": len(gaps), "gap": gap, "passed": passed}


def _reversals(rows: Sequence[Sequence[float]]) -> dict[str, Any]:
    plain, turned = ([rating for row in rows for rating in row[at : at + 2]] for at in (0, 2))
    try:
        r = round(correlation(plain, turned), 2)
    except StatisticsError:
        return {"r": None, "passed": False}
    return {"r": r, "passed": r <= HIGHEST_R}
