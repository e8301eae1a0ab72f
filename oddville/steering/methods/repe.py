"""CoBRA's activation-space control: a bias direction for each layer, from dual contrastive pairs."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import Any

import torch

from oddville.common.progress import progress
from oddville.models.edits import decoder_layers, hidden_of
from oddville.models.interface import ScoreRequest, Steering
from oddville.steering.methods.examples import extreme_answers
from oddville.steering.methods.numeric_prompt import pretence
from oddville.steering.methods.packing import TokenTree

SCENARIOS = 40
LAYERS = 15
HELD_OUT = 0.25


@dataclass(frozen=True)
class Direction:
    layer: int
    unit: torch.Tensor
    # The typical length of the layer's activations.
    size: float
    centred: bool
    # On held-out pairs: the share ranked rightly, and the mean margin in standard deviations.
    accuracy: float
    margin: float


def _answer_states(
    network: Any, tokenizer: Any, requests: list[ScoreRequest], instruction: str
) -> torch.Tensor:
    """Activations as [layer, token, width], at each place where a token of an answer is chosen."""
    tree, nodes = TokenTree(), list[int]()
    for request in requests:
        (answer,) = tree.add_options(tokenizer, replace(request, steering=Steering(instruction=instruction)))
        nodes += [node for node, _ in answer]
    states: list[torch.Tensor] = []
    with torch.no_grad(), ExitStack() as hooks:
        for layer in decoder_layers(network):
            hooks.enter_context(
                layer.register_forward_hook(lambda _m, _i, output: states.append(hidden_of(output)[0, nodes]))
            )
        tree.log_probabilities(network, [0])
    return torch.stack(states).float().cpu()


def principal_direction(layer: int, fitted: torch.Tensor, held_out: torch.Tensor, size: float) -> Direction:
    """The first component of the differences, centred or not, whichever ranks held-out pairs better."""
    candidates = []
    for centred in (False, True):
        unit = torch.linalg.svd(fitted - fitted.mean(0) if centred else fitted, full_matrices=False).Vh[0]
        unit = unit if (fitted @ unit).mean() >= 0 else -unit
        reach = held_out @ unit
        accuracy, margin = (reach > 0).float().mean().item(), (reach.mean() / (reach.std() + 1e-9)).item()
        candidates.append(Direction(layer, unit.clone(), size, centred, accuracy, margin))
    return max(candidates, key=lambda each: (each.accuracy, each.margin))


def find_directions(network: Any, tokenizer: Any, bias: str, scenarios: int = SCENARIOS) -> list[Direction]:
    differences, sizes = [], []
    with progress(f"Reading the {bias} direction", scenarios) as advance:
        for number in range(scenarios):
            requests = extreme_answers(bias, number, biased=True)
            positive, neutral, negative = (
                _answer_states(network, tokenizer, requests, instruction)
                for instruction in (pretence(bias, True), "", pretence(bias, False))
            )
            differences.append(torch.cat([positive - neutral, neutral - negative], 1))
            sizes.append(neutral.norm(dim=-1).mean(1))
            advance(1)
    split = max(round(scenarios * HELD_OUT), 1)
    held_out, fitted = torch.cat(differences[:split], 1), torch.cat(differences[split:], 1)
    size = torch.stack(sizes).median(0).values.tolist()
    found = [
        principal_direction(layer, fitted[layer], held_out[layer], size[layer]) for layer in range(len(size))
    ]
    best = sorted(found, key=lambda each: (each.accuracy, each.margin), reverse=True)[:LAYERS]
    return sorted(best, key=lambda each: each.layer)


def linear_tensors(directions: list[Direction]) -> dict[str, torch.Tensor]:
    """Layers differ in scale, so a coefficient is a share of each layer's typical activation."""
    return {f"{each.layer}.shift": each.unit * each.size for each in directions}


def projection_tensors(directions: list[Direction]) -> dict[str, torch.Tensor]:
    return {f"{each.layer}.direction": each.unit for each in directions}
