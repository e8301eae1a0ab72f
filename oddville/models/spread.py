"""How much surer than people a model is in its opinions, where that has been measured."""

import json
from functools import cache
from pathlib import Path

# By a part of the model's name: what is kept of the log-odds that all personas share, and of how they differ.
# `oddville fit --model` measures them, and docs/scorecard.md has the method.
SHIPPED = Path(__file__).with_name("spread.json")


@cache
def spread_of(model: str) -> tuple[float, ...]:
    """Empty for a model that was never fitted, whose probabilities are taken as they come."""
    fitted = json.loads(SHIPPED.read_text(encoding="utf-8"))
    return next((tuple(spread) for part, spread in fitted.items() if part in model.lower()), ())
