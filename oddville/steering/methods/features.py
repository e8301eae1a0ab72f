"""Finds what an edit should read: the directions in which a layer shows where each bias's cue points.

From random directions, training spends hundreds of steps before it finds the few tokens that carry a cue.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import torch

from oddville.common.progress import progress
from oddville.common.seeds import keyed_random
from oddville.models.edits import decoder_layers, hidden_of, rms_normalised
from oddville.steering.methods.cases import Case
from oddville.steering.methods.courses import Course
from oddville.steering.methods.lessons import Teacher
from oddville.steering.methods.packing import TokenTree

LESSONS = 200
LESSONS_PER_CHAT = 5
# As a share of the mean variance. Without it, unfamiliar words would light every feature up.
SHRINKAGE = 0.3


@dataclass(frozen=True)
class Features:
    """Each tensor's first axis is the edited layer."""

    # The typical root mean square of the activations.
    size: torch.Tensor
    # These two give normalised activations no mean and about equal variance in every direction.
    mean: torch.Tensor
    whitening: torch.Tensor
    # For each bias, unit directions among the whitened activations.
    directions: dict[str, torch.Tensor]


def _pulls(
    tree: TokenTree, cases: Sequence[Case], answers: Sequence[int], dials: Sequence[str]
) -> torch.Tensor:
    """Each token's mean pull over its cases, so that item and mirror cancel until they part."""
    totals, counts = torch.zeros(len(tree.tokens), len(dials)), torch.zeros(len(tree.tokens), 1)
    for case, answer in zip(cases, answers, strict=True):
        totals[tree.path(answer)] += torch.tensor([float(case.pulls.get(bias, 0)) for bias in dials])
        counts[tree.path(answer)] += 1
    return totals / counts.clamp(min=1)


def read_lessons(
    network: Any, tokenizer: Any, layers: range, lessons: int, course: Course
) -> tuple[torch.Tensor, torch.Tensor, list[torch.Tensor]]:
    """Every token of some lessons, its pulls, and each layer's activations."""
    tokens: list[int] = []
    pulls = []
    tree = TokenTree()
    seen: list[list[torch.Tensor]] = [[] for _ in layers]
    with torch.no_grad(), ExitStack() as hooks, progress("Finding the cues", lessons) as advance:
        for layer, kept in zip(layers, seen, strict=True):
            hooks.enter_context(
                decoder_layers(network)[layer].register_forward_hook(
                    lambda _m, _i, output, kept=kept: kept.append(
                        hidden_of(output)[0, : len(tree.tokens)].bfloat16().cpu()
                    )
                )
            )
        for index in range(lessons):
            draw, tree = keyed_random("features", index), TokenTree()
            cases = course.lesson(draw)
            answers = [tree.add_options(tokenizer, case.request)[0][-1][0] for case in cases]
            if index % LESSONS_PER_CHAT == 0:
                tree.add_options(tokenizer, Teacher(draw).small_talk())
            tree.log_probabilities(network, [0])
            tokens += tree.tokens
            pulls.append(_pulls(tree, cases, answers, course.dials))
            advance(1)
    return torch.tensor(tokens), torch.cat(pulls), [torch.cat(parts) for parts in seen]


def find_features(
    tokens: torch.Tensor,
    pulls: torch.Tensor,
    activations: Sequence[torch.Tensor],
    rank: int,
    dials: Sequence[str],
) -> Features:
    """A reduced-rank regression of each bias's pull, word by word, on the activations."""
    words, word_of = tokens.unique(return_inverse=True)
    sizes, means, whitenings = [], [], []
    directions: dict[str, list[torch.Tensor]] = {bias: [] for bias in dials}
    for hidden in (each.float() for each in activations):
        sizes.append(hidden.square().mean(-1).sqrt().median())
        normalised = rms_normalised(hidden)
        means.append(normalised.mean(0))
        centred = normalised - means[-1]
        variances, axes = torch.linalg.eigh(centred.T @ centred / len(centred))
        whitenings.append(axes * (variances + SHRINKAGE * variances.mean()).rsqrt() @ axes.T)
        for bias, pull in zip(dials, pulls.T, strict=True):
            by_word = torch.zeros(len(words), hidden.shape[1]).index_add_(0, word_of, centred * pull[:, None])
            whitened = by_word @ whitenings[-1]
            directions[bias].append(torch.linalg.eigh(whitened.T @ whitened).eigenvectors[:, -rank:])
    return Features(
        torch.stack(sizes),
        torch.stack(means),
        torch.stack(whitenings),
        {bias: torch.stack(found) for bias, found in directions.items()},
    )
