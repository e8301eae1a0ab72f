"""An error in a logit goes straight into an answer, so the likeliest tokens' are worked out in float32."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

_EXACT_LOGITS = 64
# Their weights take over a megabyte for each row.
_ROWS_AT_ONCE = 8


class SharpHead(nn.Module):
    def __init__(self, rounded: nn.Module, weight: Tensor) -> None:
        super().__init__()
        self.rounded, self.weight = rounded, weight
        self.rows_of: Callable[[Tensor], Tensor] = weight.__getitem__

    def forward(self, hidden: Tensor) -> Tensor:
        logits = self.rounded(hidden).float()
        likeliest = logits.topk(min(_EXACT_LOGITS, logits.shape[-1]), sorted=False).indices
        parts = zip(*(each.flatten(0, -2).split(_ROWS_AT_ONCE) for each in (likeliest, hidden)), strict=True)
        sums = [(self.rows_of(tokens) * rows.float().unsqueeze(-2)).sum(-1) for tokens, rows in parts]
        exact = torch.cat(sums).view(likeliest.shape)
        return (logits.clone() if logits.requires_grad else logits).scatter_(-1, likeliest, exact)


def sharpen_head(network: Any) -> None:
    """In bfloat16, logits of the usual size come in steps of an eighth."""
    head = network.get_output_embeddings()
    if type(head) is nn.Linear and head.weight.dtype == torch.bfloat16 and head.bias is None:
        network.set_output_embeddings(SharpHead(head, head.weight))
