"""Which kind a line is. The model's judgement is added to the line's likeness to each kind's examples."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from oddville.common.numbers import softmax
from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task

Embed = Callable[[Sequence[str]], np.ndarray]
# Log-odds for each unit of cosine similarity, chosen on the tuning lines of benchmarks/visitor_lines.yaml.
LIKENESS = 10.0
_EXAMPLES_SHOWN = 2


@cache
def sortings() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text(encoding="utf-8"))


def sort(line: str, sorting: str, embed: Embed) -> Task[dict[str, float] | None]:
    """Each kind's chance, or None if the model call failed."""
    task, kinds = sortings()[sorting]["task"], sortings()[sorting]["kinds"]
    labels = [kind["label"] for kind in kinds.values()]
    # The second round comes in another order, so that the model cannot go by an example's place.
    rounds = [*kinds.values()], [*kinds.values()][1::2] + [*kinds.values()][::2]
    examples = [(kind["examples"][n], kind["label"]) for n in range(_EXAMPLES_SHOWN) for kind in rounds[n]]
    scores, blank = yield [
        ScoreRequest(
            **prompt("visitor/sort", task=task, labels=labels, examples=examples, line=text),
            options=tuple(f" {label}" for label in labels),
        )
        for text in (line, "...")
    ]
    if scores.error or blank.error:
        return None
    # A small model favours some labels whatever the line.
    judged = np.array(scores.logprobs) - (0 if scores.by_letter else np.array(blank.logprobs))
    vector = embed([line])[0]
    alike = [np.sort(embed(kind["examples"]) @ vector)[-2:].mean() for kind in kinds.values()]
    return dict(zip(kinds, softmax((judged + LIKENESS * np.array(alike)).tolist()), strict=True))
