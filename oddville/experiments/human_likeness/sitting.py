"""Puts the items to residents and the bare model. Each is scored once, then weighed in every condition."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from oddville.agents import asking, router
from oddville.agents.alone import alone
from oddville.agents.impression import first_impression
from oddville.agents.newcomer import new_resident
from oddville.agents.people.parameters import shipped
from oddville.agents.resident import Resident
from oddville.agents.weighing import Weighing
from oddville.common.numbers import softmax
from oddville.common.seeds import derive_seed
from oddville.experiments.human_likeness.answers import Item
from oddville.experiments.scorecard.panel import beside_the_fitted, evenly_drawn
from oddville.models.choices import MultipleChoice, leanings
from oddville.models.rounds import Task
from oddville.personas.casts import load_cast, take

MIXED = "System 1+2"
DECLARED = "System 1+2, declared structure"
SYSTEM2 = "System 2 only"
MODULES_OFF = "modules off"
FORMULAS = "formulas alone"
BARE = "bare model"
UNIFORM = "uniform guess"
CONDITIONS = (MIXED, DECLARED, SYSTEM2, MODULES_OFF, FORMULAS, BARE, UNIFORM)

# What the router is told of a questionnaire: each item is new, and nothing real rides on it.
_NOVELTY = 0.3
_STAKES = 0.0


def panel(size: int, seed: int) -> list[Resident]:
    """The first of the default cast, drawn from people, with the other formulas at their typical values."""
    residents = [new_resident(persona) for persona in take(load_cast(None).personas, size, seed)]
    for resident, own in zip(residents, evenly_drawn(size, seed, shipped()), strict=True):
        resident.biases, resident.dispositions = {**beside_the_fitted()}, dict(own)
    return residents


def _question(item: Item, seed: int = 0) -> asking.Question:
    return asking.Question(item.question, tuple(item.options), seed=seed)


def impression(resident: Resident, item: Item, declared: bool = False) -> Weighing:
    terms = tuple(each.option(label) for each, label in zip(item.structure, item.options, strict=False))
    fast = first_impression(resident, replace(_question(item), terms=terms if declared else ()))
    assert fast
    return fast


def ask_resident(resident: Resident, item: Item, seed: int) -> Task[dict[str, Any] | None]:
    question = _question(item, derive_seed(seed, resident.name, item.id) % 2**31)
    weight = asking.weight_beside(impression(resident, item))
    slow = yield from asking.leaning(alone(resident, has_model=False), question, weight)
    return {"model_scores": slow.scores} if slow else None


def ask_bare(item: Item, seed: int) -> Task[dict[str, Any] | None]:
    scores = yield from leanings(
        MultipleChoice("", item.question, item.options, seed=derive_seed(seed, item.id) % 2**31)
    )
    return None if scores is None else {"model_scores": scores, BARE: softmax(scores)}


def both_systems(
    resident: Resident, fast: Sequence[float], slow: Sequence[float]
) -> tuple[list[float], float]:
    """The two systems' answers, mixed by the router's chance of System 2, and that chance."""
    best, second = sorted(fast, reverse=True)[:2]
    chance = router.chance_of_system2(
        resident, router.pressures_on(resident, _STAKES, second / best, _NOVELTY)
    )
    return [(1 - chance) * one + chance * two for one, two in zip(fast, slow, strict=True)], chance


def weigh_conditions(resident: Resident, item: Item, scores: Sequence[float]) -> dict[str, Any]:
    """One resident's probabilities under each condition. System 1 has the formulas and no model."""

    def mixed_from(fast: Weighing) -> tuple[list[float], float]:
        return both_systems(resident, fast.probabilities, fast.adding("model", scores).probabilities)

    fast = impression(resident, item)
    slow, (mixed, chance) = fast.adding("model", scores), mixed_from(fast)
    return {
        MIXED: mixed,
        DECLARED: mixed_from(impression(resident, item, declared=True))[0],
        SYSTEM2: slow.probabilities,
        MODULES_OFF: mixed_from(impression(replace(resident, biases={}, dispositions={}), item))[0],
        FORMULAS: fast.probabilities,
        "chance_of_system2": chance,
        "terms_read": sorted({name for parts in fast.parts for name, value in parts.items() if value}),
        "bias_contributions": slow.contributions,
    }
