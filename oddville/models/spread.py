"""How much surer than people a model is in its opinions, where that has been measured."""

# By a part of the model's name: what is kept of the log-odds that all personas share, and of how they differ.
# `oddville fit --model` measures them, and docs/scorecard.md has the method.
_FITTED = {"smollm3": (1 / 6, 0.75)}


def spread_of(model: str) -> tuple[float, ...]:
    """Empty for a model that was never fitted, whose probabilities are taken as they come."""
    return next((spread for part, spread in _FITTED.items() if part in model.lower()), ())
