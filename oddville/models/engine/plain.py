"""One request at a time, through transformers as it comes.

It serves architectures that cannot be packed, and is the baseline of tests and of `oddville bench`.
"""

import inspect
from collections.abc import Sequence
from typing import Any

import torch

from oddville.models.engine.drafts import Draft, advance
from oddville.models.engine.jobs import Context, Question, Tokens
from oddville.models.engine.steered import steered


class PlainEngine:
    is_steady = True

    def __init__(self, network: Any) -> None:
        self._network = network
        # transformers renamed this argument during version 5.
        renamed = "cache" in inspect.signature(network.forward).parameters
        self._cache_name = "cache" if renamed else "past_key_values"

    def write(self, drafts: Sequence[Draft]) -> None:
        for draft in drafts:
            cache, read = None, 0
            with steered(self._network, [draft.context.edits]):
                while not draft.done:
                    whole = [*draft.context.tokens, *draft.tokens]
                    # After the prompt, a token a pass, as in `generate`.
                    unread = whole[read : read + 1] if read else whole
                    output = self._forward(
                        unread, **{self._cache_name: cache}, use_cache=True, logits_to_keep=1
                    )
                    read += len(unread)
                    if read == len(whole):
                        advance([draft], output.logits[:, -1])
                    if (cache := output.get(self._cache_name)) is None:
                        read = 0

    def weigh(self, questions: Sequence[Question]) -> list[list[float]]:
        return [self._logprobs(asked.context, asked.options) for asked in questions]

    def forget(self) -> None:
        """Nothing is kept."""

    def _logprobs(self, context: Context, options: Sequence[Tokens]) -> list[float]:
        """Options that differ in their last token alone, as letters do, share a pass."""
        tables = {}
        with steered(self._network, [context.edits]):
            for lead in {option[:-1] for option in options}:
                output = self._forward(context.tokens + lead, use_cache=False, logits_to_keep=len(lead) + 1)
                tables[lead] = output.logits[0, -len(lead) - 1 :].float().log_softmax(-1)
        return [tables[one[:-1]][list(range(len(one))), list(one)].sum().item() for one in options]

    def _forward(self, tokens: Sequence[int], **options: Any) -> Any:
        return self._network(input_ids=torch.tensor([tokens], device=self._network.device), **options)
