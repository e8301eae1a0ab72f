"""How strongly a cue counts, and how it is put on an option."""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.biases.types import Option

# What a clear cue is worth at full strength of its module, in log-odds.
CUE = 2.0
# What a clear gut feeling is worth. Every resident has these, and no module turns them off.
GUT = 1.0


def add_part(options: list[Option], index: int, name: str, log_odds: float) -> None:
    options[index] = replace(options[index], parts={**options[index].parts, name: log_odds})


def nearness(values: Sequence[float], target: float) -> list[float]:
    """From 1 for the value nearest to `target` to 0 for the furthest."""
    gaps = [abs(value - target) for value in values]
    return [(max(gaps) - gap) / (max(gaps) - min(gaps) or 1.0) for gap in gaps]
