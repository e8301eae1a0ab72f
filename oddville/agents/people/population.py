"""Draws a person's own parameters, and Big Five scores, from the distributions fitted to people."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from oddville.agents.people.parameters import Dispositions, Fitted, shipped
from oddville.agents.resident import BIG_FIVE
from oddville.common.numbers import clamp
from oddville.common.seeds import keyed_uniform
from oddville.personas.persona import Persona

# Gives a number from 0 to 1 for each thing in which people differ.
Rank = Callable[[str], float]

# These two formulas take the place of a fitted model while they are set.
REPLACED_MODULES = ("loss_aversion", "probability_weighting", "value_curvature", "temporal_discounting")
_NORMAL = NormalDist()
_MATCHED_AT_ONCE = 200


def _normal(rank: float) -> float:
    return _NORMAL.inv_cdf(clamp(rank, 1e-9, 1 - 1e-9))


def at_quantile(quantiles: Sequence[float], rank: float) -> float:
    place = rank * (len(quantiles) - 1)
    below = min(int(place), len(quantiles) - 2)
    return quantiles[below] + (place - below) * (quantiles[below + 1] - quantiles[below])


def dispositions_at(rank: Rank, fitted: Fitted) -> dict[str, float]:
    def varied(name: str, part: str) -> float:
        return fitted[part][name] + fitted[part][f"{name}_sd"] * _normal(rank(name))

    giving, goods, link = fitted["giving"], fitted["public_goods"], fitted["giving"]["offer_link"]
    demand = link * _normal(rank("offering")) + math.sqrt(1 - link**2) * _normal(rank("least_accepted"))
    drawn = {
        "risk_taste": fitted["risk"]["taste_sd"] * _normal(rank("risk_taste")),
        "patience": varied("patience", "waiting"),
        "holding": varied("holding", "crowd"),
        **{name: fitted["crowd"][name] for name in ("crowd_pull", "crowd_steepness")},
        **fitted["cascades"],
        "advice_weight": varied("advice_weight", "advice"),
        "advice_noise": fitted["advice"]["advice_noise"],
        "giving": at_quantile(giving["giving"], rank("giving")),
        "offering": at_quantile(giving["offering"], rank("offering")),
        "least_accepted": at_quantile(giving["least_accepted"], _NORMAL.cdf(demand)),
        "cooperation": clamp(varied("cooperation", "public_goods")),
        **{name: goods[name] for name in ("free_riding", "endgame", "yielding", "watched_endgame")},
    }
    return {name: round(value, 4) for name, value in drawn.items()}


@lru_cache(maxsize=8192)
def draw_dispositions(seed: int, name: str) -> Dispositions:
    """The same for a resident of this name in every arm of a study."""
    return dispositions_at(lambda what: keyed_uniform(seed, name, "people", what), shipped())


def draw_traits(seed: int, name: str) -> dict[str, float]:
    """Each trait has people's own distribution, and they are joined by people's rank correlations."""
    fitted = shipped()["big_five"]
    apart = [_normal(keyed_uniform(seed, name, "people", trait)) for trait in BIG_FIVE]
    joined = np.linalg.cholesky(fitted["correlations"]) @ apart
    return {
        trait: round(at_quantile(fitted[trait], _NORMAL.cdf(score)), 1)
        for trait, score in zip(BIG_FIVE, joined.tolist(), strict=True)
    }


def as_people(personas: Sequence[Persona], seed: int, *, bundled: bool) -> list[Persona]:
    """A user's cast keeps all that it states, and the traits that it leaves out are drawn.

    A bundled cast is fiction. It gets drawn traits, and loses the modules that would replace a fitted model.
    """
    drawn = [draw_traits(seed, persona.name) for persona in personas]
    if bundled:
        starts = range(0, len(personas), _MATCHED_AT_ONCE)
        blocks = [slice(start, start + _MATCHED_AT_ONCE) for start in starts]
        drawn = [traits for block in blocks for traits in _matched(personas[block], drawn[block])]
    people = []
    for persona, traits in zip(personas, drawn, strict=True):
        stated = set() if bundled else persona.traits.model_fields_set
        scores = persona.traits.model_copy(update={k: v for k, v in traits.items() if k not in stated})
        biases = {k: v for k, v in persona.biases.items() if not (bundled and k in REPLACED_MODULES)}
        people.append(persona.model_copy(update={"traits": scores, "biases": biases}))
    return people


def _matched(personas: Sequence[Persona], drawn: Sequence[dict[str, float]]) -> list[dict[str, float]]:
    """Deals the drawn scores to those whom they suit best, so that the shy stay the shyest."""
    from scipy.optimize import linear_sum_assignment

    written = np.array([[getattr(persona.traits, trait) for trait in BIG_FIVE] for persona in personas])
    scores = np.array([[traits[trait] for trait in BIG_FIVE] for traits in drawn])
    _, dealt = linear_sum_assignment(np.round(written @ scores.T, 6), maximize=True)
    return [drawn[index] for index in dealt]
