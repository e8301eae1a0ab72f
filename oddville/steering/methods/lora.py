"""CoBRA's parameter-space control: the difference between a biased and a resisting LoRA adapter."""

from typing import Any

import torch

from oddville.common.errors import InputError
from oddville.common.progress import Advance, progress
from oddville.models.edits import decoder_layers
from oddville.models.engine.int8 import Int8Linear
from oddville.steering.methods.examples import extreme_answers
from oddville.steering.methods.packing import TokenTree, option_scores

RANK, ALPHA, DROPOUT = 8, 16, 0.05
MODULES = ("q_proj", "k_proj", "v_proj", "o_proj")
# The paper takes 200 steps of 16 examples. Two examples a step fit a CPU, at a higher rate.
STEPS, LEARNING_RATE, WARM_UP = 120, 5e-4, 0.05

Adapter = dict[str, tuple[torch.Tensor, torch.Tensor]]


def _train(network: Any, tokenizer: Any, bias: str, biased: bool, steps: int, advance: Advance) -> Adapter:
    from peft import LoraConfig, get_peft_model
    from peft.tuners.lora import LoraLayer

    config = LoraConfig(r=RANK, lora_alpha=ALPHA, lora_dropout=DROPOUT, target_modules=list(MODULES))
    wrapped = get_peft_model(network, config).train()
    try:
        optimiser = torch.optim.AdamW([p for p in wrapped.parameters() if p.requires_grad], weight_decay=0)
        for step in range(steps):
            tree = TokenTree()
            answers = [tree.add_options(tokenizer, asked)[0] for asked in extreme_answers(bias, step, biased)]
            nodes = sorted({node for answer in answers for node, _ in answer})
            table = tree.log_probabilities(network, nodes)
            loss = -option_scores(table, {node: row for row, node in enumerate(nodes)}, answers).mean()
            optimiser.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(optimiser.param_groups[0]["params"], 1.0)
            done = (step + 0.5) / steps
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(done / WARM_UP, (1 - done) / (1 - WARM_UP))
            optimiser.step()
            advance(1)
        return {
            name: (module.lora_A["default"].weight.detach().T, module.lora_B["default"].weight.detach().T)
            for name, module in decoder_layers(network).named_modules()
            if isinstance(module, LoraLayer)
        }
    finally:
        wrapped.unload().eval()


def difference(positive: Adapter, negative: Adapter) -> dict[str, torch.Tensor]:
    """Side by side, two rank-8 adapters give their difference exactly, at rank 16."""
    tensors = {}
    for site, (down, up) in positive.items():
        tensors[f"{site}.down"] = torch.cat([down, negative[site][0]], 1).half()
        tensors[f"{site}.up"] = (ALPHA / RANK * torch.cat([up, -negative[site][1]])).half()
    return tensors


def task_vector(network: Any, tokenizer: Any, bias: str, steps: int = STEPS) -> dict[str, torch.Tensor]:
    if not any(name.endswith(MODULES) for name, _ in network.named_modules()):
        raise InputError(f"The lora method needs a model with modules named {', '.join(MODULES)}.")
    for name, module in list(network.named_modules()):
        if name.endswith(MODULES) and isinstance(module, Int8Linear):
            network.set_submodule(name, module.widened())
    adapters = []
    with progress(f"Training the {bias} adapters", 2 * steps) as advance, torch.random.fork_rng():
        for biased in (True, False):
            torch.manual_seed(0)
            adapters.append(_train(network, tokenizer, bias, biased, steps, advance))
    return difference(*adapters)
