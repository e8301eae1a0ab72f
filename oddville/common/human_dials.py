"""The dial value `human`: the number at which residents were measured to act as people do."""

from typing import Any

from oddville.common.words import normalise_key

# `oddville experiment scorecard` measures it, on the default model.
HUMAN_DIALS = {"bandwagon": 3.5}


def with_human_numbers(biases: Any) -> Any:
    if not isinstance(biases, dict):
        return biases
    named = [name for name, value in biases.items() if normalise_key(value) == "human"]
    if unknown := [name for name in named if name not in HUMAN_DIALS]:
        raise ValueError(f"only {', '.join(HUMAN_DIALS)} has a 'human' value. Give {unknown[0]} a number.")
    return biases | {name: HUMAN_DIALS[name] for name in named}
