"""Trains a voice adapter: LoRA on the written lines, with the loss on each line's own tokens."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch

from oddville.agents.voice.lines import Line
from oddville.agents.voice.prompting import bare_prompt
from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.models.chat import read_prompt, split_options
from oddville.models.edits import decoder_layers
from oddville.models.engine.int8 import Int8Linear
from oddville.models.interface import ScoreRequest
from oddville.steering.methods.packing import TokenTree

RANK, SCALE = 8, 2
LINES_A_STEP, LEARNING_RATE, WARM_UP = 6, 1.5e-3, 0.05
FURTHER_RATE = 1e-3
# The lowest layers are left alone, which spares their backward pass, and their hooks in every run.
FROZEN_SHARE = 0.25


def train(
    network: Any, tokenizer: Any, lines: Sequence[Line], epochs: int, start: Mapping[str, torch.Tensor]
) -> dict[str, torch.Tensor]:
    """The adapter's tensors, in the form that `models/edits.py` applies. It goes on from any in `start`."""
    sites = _sites(network.requires_grad_(False))
    generator = torch.Generator().manual_seed(0)
    tensors: dict[str, torch.Tensor] = {}
    batches = list(_batches(lines, epochs))
    with ExitStack() as hooks, progress("Training the voice", len(batches)) as advance:
        for site, linear in sites.items():
            down = (
                torch.randn(linear.in_features, RANK, generator=generator) / (3 * linear.in_features) ** 0.5
            )
            down, up = (
                start.get(f"{site}.down", down),
                start.get(f"{site}.up", torch.zeros(RANK, linear.out_features)),
            )
            down = tensors[f"{site}.down"] = down.float().to(network.device).requires_grad_()
            up = tensors[f"{site}.up"] = (up.float() / SCALE).to(network.device).requires_grad_()
            hooks.enter_context(linear.register_forward_hook(partial(_adapted, down, up)))
        optimiser = torch.optim.AdamW(tensors.values(), weight_decay=0, fused=True)
        peak = FURTHER_RATE if start else LEARNING_RATE
        for step, batch in enumerate(batches):
            optimiser.zero_grad()
            loss(network, tokenizer, batch).backward()
            torch.nn.utils.clip_grad_norm_(tensors.values(), 1.0)
            done = (step + 0.5) / len(batches)
            optimiser.param_groups[0]["lr"] = peak * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            optimiser.step()
            advance(1)
    return {
        key: (one.detach() * (SCALE if key.endswith(".up") else 1)).half() for key, one in tensors.items()
    }


def _adapted(down: torch.Tensor, up: torch.Tensor, _: Any, inputs: Any, output: torch.Tensor) -> torch.Tensor:
    return output + (SCALE * (inputs[0].float() @ down) @ up).to(output.dtype)


def loss(network: Any, tokenizer: Any, lines: Sequence[Line]) -> torch.Tensor:
    """Per token of the lines, which are packed into one row that shares their openings."""
    tree, steps = TokenTree(), list[tuple[int, int]]()
    for line in lines:
        request = ScoreRequest(**bare_prompt(line.cue), options=(f" {line.words}\n",))
        stem, (words,) = split_options(tokenizer, read_prompt(tokenizer, request), request)
        steps += tree.add_continuation(stem, words)
    table = tree.log_probabilities(network, [node for node, _ in steps])
    return -table[range(len(steps)), [token for _, token in steps]].mean()


def _batches(lines: Sequence[Line], epochs: int) -> Iterator[list[Line]]:
    for epoch in range(epochs):
        order = random.Random(epoch).sample(lines, len(lines))
        yield from (order[first : first + LINES_A_STEP] for first in range(0, len(order), LINES_A_STEP))


def _sites(network: Any) -> dict[str, Any]:
    """The linear layers to adapt, whether or not they multiply in 8 bits."""
    layers = decoder_layers(network)
    sites = {
        site: module
        for site, module in layers.named_modules()
        if isinstance(module, torch.nn.Linear | Int8Linear)
        and int(site.partition(".")[0]) >= int(FROZEN_SHARE * len(layers))
    }
    if not sites:
        raise InputError("This model has no linear layers to adapt. It will speak from examples instead.")
    return sites
