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
    form: str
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
    """The first component that best ranks held-out biased states above resisting ones.

    Differences are [pair, token, width]. In a small model both of the dual pairs mostly show that an
    instruction is there at all, with opposite signs, so their sum is tried as well as the paper's forms.
    """
    dual, summed = fitted.flatten(0, 1), fitted.sum(0)
    candidates = []
    for form, rows in (("centred", dual - dual.mean(0)), ("uncentred", dual), ("summed", summed)):
        unit = torch.linalg.svd(rows, full_matrices=False).Vh[0]
        unit = unit if (summed @ unit).mean() >= 0 else -unit
        reach = held_out.sum(0) @ unit
        accuracy, margin = (reach > 0).float().mean().item(), (reach.mean() / (reach.std() + 1e-9)).item()
        candidates.append(Direction(layer, unit.clone(), size, form, accuracy, margin))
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
            differences.append(torch.stack([positive - neutral, neutral - negative], 1))
            sizes.append(neutral.norm(dim=-1).mean(1))
            advance(1)
    split = max(round(scenarios * HELD_OUT), 1)
    held_out, fitted = torch.cat(differences[:split], 2), torch.cat(differences[split:], 2)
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
