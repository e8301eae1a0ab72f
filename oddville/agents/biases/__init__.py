"""Biases given by formulas, and the names and ranges of all biases. A bias that is not set is off."""

from oddville.agents.biases.estimating import false_consensus
from oddville.agents.biases.registry import (
    catalogue,
    check_settings,
    known_biases,
    mechanism,
    typical_settings,
)
from oddville.agents.biases.types import BiasModule, Estimate, Option, Outcome, Parameter

__all__ = [
    "BiasModule",
    "Estimate",
    "Option",
    "Outcome",
    "Parameter",
    "catalogue",
    "check_settings",
    "false_consensus",
    "known_biases",
    "mechanism",
    "typical_settings",
]
