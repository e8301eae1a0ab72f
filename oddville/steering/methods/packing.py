"""Packs prompts that share their openings into one tree of tokens, read in a single forward pass."""

from collections.abc import Sequence
from typing import Any

import torch

from oddville.models.chat import read_prompt, split_options
from oddville.models.engine.kernels import round_up
from oddville.models.interface import ScoreRequest


class TokenTree:
    """Each token sees only its ancestors, so every branch reads as if it were alone."""

    def __init__(self) -> None:
        self.tokens: list[int] = []
        self._paths: list[list[int]] = []
        self._children: dict[tuple[int, int], int] = {}

    def add(self, tokens: Sequence[int]) -> list[int]:
        """The node of each token."""
        path: list[int] = []
        for token in tokens:
            key = (path[-1] if path else -1, token)
            if key not in self._children:
                self._children[key] = len(self.tokens)
                self.tokens.append(token)
                self._paths.append([*path, self._children[key]])
            path.append(self._children[key])
        return path

    def path(self, node: int) -> list[int]:
        return self._paths[node]

    def add_continuation(self, prompt: Sequence[int], continuation: Sequence[int]) -> list[tuple[int, int]]:
        """For each token of `continuation`, the node that predicts it, and the token."""
        path = self.add([*prompt, *continuation[:-1]])
        return list(zip(path[len(prompt) - 1 :], continuation, strict=True))

    def add_options(self, tokenizer: Any, request: ScoreRequest) -> list[list[tuple[int, int]]]:
        stem, options = split_options(tokenizer, read_prompt(tokenizer, request), request)
        return [self.add_continuation(stem, option) for option in options]

    def log_probabilities(self, network: Any, nodes: Sequence[int]) -> torch.Tensor:
        """The next token's distribution after each of `nodes`."""
        # oneDNN compiles a kernel for each shape, so sizes come in steps.
        size = round_up(len(self.tokens), 8)
        padding = [0] * (size - len(self.tokens))
        mask = torch.full((size, size), torch.finfo(network.dtype).min, dtype=network.dtype)
        for node, path in enumerate(self._paths):
            mask[node, path] = 0
        mask.fill_diagonal_(0)
        device = network.device
        logits = network(
            input_ids=torch.tensor([self.tokens + padding], device=device),
            position_ids=torch.tensor([[len(path) - 1 for path in self._paths] + padding], device=device),
            attention_mask=mask[None, None].to(device),
            logits_to_keep=torch.tensor(nodes, device=device),
            use_cache=False,
        ).logits
        return logits[0].float().log_softmax(-1)


def option_scores(
    table: torch.Tensor, rows: dict[int, int], options: Sequence[Sequence[tuple[int, int]]]
) -> torch.Tensor:
    """Each option's total log-probability. `rows` gives a node's row in `table`."""
    steps = [(rows[node], token) for option in options for node, token in option]
    picked = table[[row for row, _ in steps], [token for _, token in steps]]
    return torch.stack([part.sum() for part in picked.split([len(option) for option in options])])
