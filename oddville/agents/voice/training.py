"""Trains a voice adapter: LoRA on the written lines, with the loss on each line's own tokens."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

import torch

from oddville.agents.voice.lines import Line
from oddville.agents.voice.prompting import bare_prompt
from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.models.chat import read_prompt, split_options
from oddville.models.edits import decoder_layers
from oddville.models.interface import ScoreRequest
from oddville.steering.methods.packing import TokenTree

RANK, ALPHA = 8, 16
LINES_A_STEP, LEARNING_RATE, WARM_UP = 6, 1e-3, 0.05
# The lowest layers are left alone, which spares their backward pass, and their hooks in every run.
FROZEN_SHARE = 0.25


def train(network: Any, tokenizer: Any, lines: Sequence[Line], epochs: int) -> dict[str, torch.Tensor]:
    """The adapter's tensors, in the form that `models/edits.py` applies."""
    from peft import LoraConfig, get_peft_model
    from peft.tuners.lora import LoraLayer

    layers = decoder_layers(network)
    batches = list(_batches(lines, epochs))
    with torch.random.fork_rng(), progress("Training the voice", len(batches)) as advance:
        torch.manual_seed(0)
        config = LoraConfig(r=RANK, lora_alpha=ALPHA, target_modules=_targets(network))
        wrapped = get_peft_model(network, config)
        try:
            weights = [weight for weight in wrapped.parameters() if weight.requires_grad]
            optimiser = torch.optim.AdamW(weights, weight_decay=0, fused=True)
            for step, batch in enumerate(batches):
                optimiser.zero_grad()
                loss(network, tokenizer, batch).backward()
                torch.nn.utils.clip_grad_norm_(weights, 1.0)
                done = (step + 0.5) / len(batches)
                rate = LEARNING_RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
                advance(1)
            return {
                f"{site}.{part}": (scale * matrix["default"].weight.detach().T).half()
                for site, module in layers.named_modules()
                if isinstance(module, LoraLayer)
                for part, matrix, scale in (("down", module.lora_A, 1), ("up", module.lora_B, ALPHA / RANK))
            }
        finally:
            wrapped.unload()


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


def _targets(network: Any) -> list[str]:
    layers = decoder_layers(network)
    adapted = {module for layer in layers[int(FROZEN_SHARE * len(layers)) :] for module in layer.modules()}
    names = [
        name for name, part in network.named_modules() if part in adapted and type(part) is torch.nn.Linear
    ]
    if not names:
        raise InputError("This model has no linear layers to adapt. It will speak from examples instead.")
    return names
