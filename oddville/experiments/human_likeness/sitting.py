"""Puts the items to residents and the bare model. Each is scored once, then weighed in every condition."""

from collections.abc import Sequence
from typing import Any

from oddville.agents import asking, router
from oddville.agents.biases import typical_settings
from oddville.agents.newcomer import new_resident
from oddville.agents.resident import Resident
from oddville.common.numbers import softmax
from oddville.common.seeds import derive_seed
from oddville.experiments.human_likeness.answers import Item
from oddville.models.rounds import Task
from oddville.personas.casts import load_cast, take

MIXED = "System 1+2"
SYSTEM2 = "System 2 only"
MODULES_OFF = "modules off"
FORMULAS = "formulas alone"
BARE = "bare model"
UNIFORM = "uniform guess"
CONDITIONS = (MIXED, SYSTEM2, MODULES_OFF, FORMULAS, BARE, UNIFORM)

# What the router is told of a questionnaire: each item is new, and nothing real rides on it.
_NOVELTY = 0.3
_STAKES = 0.0


def panel(size: int, seed: int) -> list[Resident]:
    """The first residents of the default cast, all with every formula at its typical value and no dial."""
    residents = [new_resident(persona) for persona in take(load_cast(None).personas, size, seed)]
    for resident in residents:
        resident.biases = {**typical_settings()}
    return residents


def _question(item: Item, seed: int = 0) -> asking.Question:
    return asking.Question(item.question, tuple(item.options), seed=seed)


def ask_resident(resident: Resident, item: Item, seed: int) -> Task[dict[str, Any] | None]:
    question = _question(item, derive_seed(seed, resident.name, item.id) % 2**31)
    scores = yield from asking.model_scores(resident, question)
    return None if scores is None else {"model_scores": scores}


def ask_bare(item: Item, seed: int) -> Task[dict[str, Any] | None]:
    scores = yield from asking.listed_scores(
        "human_likeness/bare",
        "human_likeness/bare_neutral",
        item.options,
        {"question": item.question},
        seed=derive_seed(seed, item.id) % 2**31,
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
    question, silent = _question(item), [0.0] * len(scores)
    fast, slow = (asking.weigh_answers(question, given, resident.biases) for given in (silent, scores))
    plain_fast, plain_slow = (asking.weigh_answers(question, given, {}) for given in (silent, scores))
    mixed, chance = both_systems(resident, fast.probabilities, slow.probabilities)
    return {
        MIXED: mixed,
        SYSTEM2: slow.probabilities,
        MODULES_OFF: both_systems(resident, plain_fast.probabilities, plain_slow.probabilities)[0],
        FORMULAS: fast.probabilities,
        "chance_of_system2": chance,
        "terms_read": sorted({name for parts in fast.parts for name, value in parts.items() if value}),
        "bias_contributions": slow.contributions,
    }
