"""How every report tells a result, so that an experiment's, a study's and a survey's read alike."""

from functools import cache
from pathlib import Path
from typing import Any

from oddville.common.files.reading import read_data
from oddville.experiments.kit.statistics import Estimate, p_phrase, significant


def verdict(estimate: Estimate, p: float | None, up: str, down: str, unclear: str) -> str:
    """The words for a clear rise, a clear fall, or neither."""
    return unclear if not significant(p) else up if (estimate.value or 0) > 0 else down


def with_test(estimate: Estimate, p_holm: float | None, digits: int = 2, unit: str = "") -> str:
    size = f"{estimate.text(digits, signed=True)} {unit}".strip()
    return f"{size}, corrected {p_phrase(p_holm)}"


def compared(
    one: str, other: str, estimate: Estimate, p_holm: float | None, digits: int = 2, unit: str = ""
) -> str:
    words = verdict(estimate, p_holm, "is higher than", "is lower than", "does not clearly differ from")
    return f"{one} {words} {other}: {with_test(estimate, p_holm, digits, unit)}."


@cache
def published_beside(module_file: str) -> dict[str, Any]:
    """The figures of the paper that an experiment repeats."""
    return read_data(Path(module_file).with_name("published.yaml"))
