"""Serves many requests at once: shared tokens are read once, and replies are written side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import torch

from oddville.models.engine.decoding import Decoding
from oddville.models.engine.drafts import Draft, advance
from oddville.models.engine.jobs import Context, Question, Tokens
from oddville.models.engine.kernels import pack_linears
from oddville.models.engine.lean import use_lean_layers
from oddville.models.engine.network import FlatNetwork
from oddville.models.engine.prefixes import PrefixCache
from oddville.models.engine.tree import PassSizes, Prefix, TokenTree
from oddville.models.memory import free_bytes

MIB = 2**20
# Fixed sizes, never the memory that happens to be free: they shape batches, and so results.
CPU_PASS = PassSizes(tokens=384, queries=48, step=32)
GPU_PASS = PassSizes(tokens=2048, queries=1024, step=256)
BATCH_BYTES = 768 * MIB
FEWEST_BATCH_TOKENS = 4096
# What the cache holds never changes a result, so its size may follow the memory that is free.
MOST_CACHED_TOKENS = 16_384
CACHE_SHARE_OF_FREE_MEMORY = 0.2


class PackedEngine:
    def __init__(self, network: Any) -> None:
        self._network = FlatNetwork(network)
        on_cpu = network.device.type == "cpu"
        self.sizes = CPU_PASS if on_cpu else GPU_PASS
        token_bytes = self._bytes_per_token()
        self.batch_tokens = max(BATCH_BYTES // token_bytes, FEWEST_BATCH_TOKENS)
        room = int(free_bytes(network.device) * CACHE_SHARE_OF_FREE_MEMORY) // token_bytes
        # On a GPU a pass costs much the same however many tokens it reads, so a prefix is not worth its own.
        self.cache = PrefixCache(self._network, self.sizes, min(room, MOST_CACHED_TOKENS)) if on_cpu else None
        if self._network.onednn:
            pack_linears(network)
        use_lean_layers(network)

    def weigh(self, questions: Sequence[Question]) -> list[list[float]]:
        totals = [[0.0] * len(question.options) for question in questions]
        contexts = [question.context for question in questions]
        sizes = [len(asked.context.tokens) + sum(map(len, asked.options)) for asked in questions]
        # Neighbours in this order share the most tokens.
        order = sorted(range(len(questions)), key=lambda at: (repr(contexts[at].edits), contexts[at].tokens))
        for batch in self._batches(order, sizes):
            # An option's last token is scored, never read.
            branches = [[option[:-1] for option in questions[index].options] for index in batch]
            tree, paths = self._plant([contexts[index] for index in batch], branches)
            targets = defaultdict(list)
            for index, option_paths in zip(batch, paths, strict=True):
                for place, (option, path) in enumerate(
                    zip(questions[index].options, option_paths, strict=True)
                ):
                    for slot, token in zip(path[-len(option) :], option, strict=True):
                        targets[slot].append((token, index, place))
            for slots, logits in tree.read(targets):
                for slot, row in zip(slots, logits, strict=True):
                    logprobs = row.log_softmax(-1, dtype=torch.float32)[
                        [target[0] for target in targets[slot]]
                    ]
                    for (_, index, place), logprob in zip(targets[slot], logprobs.tolist(), strict=True):
                        totals[index][place] += logprob
        return totals

    def write(self, drafts: Sequence[Draft]) -> None:
        sizes = [len(draft.context.tokens) + draft.limit for draft in drafts]
        # Replies are written in rows as wide as the longest, so like lengths go together.
        order = sorted(range(len(drafts)), key=lambda at: (sizes[at], drafts[at].context.tokens))
        for batch in self._batches(order, sizes):
            self._write([drafts[index] for index in batch])

    def forget(self) -> None:
        if self.cache:
            self.cache.clear()

    def _write(self, drafts: list[Draft]) -> None:
        tree, paths = self._plant(
            [draft.context for draft in drafts], [[tuple(draft.tokens)] for draft in drafts]
        )
        waiting = defaultdict(list)
        for draft, (path,) in zip(drafts, paths, strict=True):
            waiting[path[-1]].append(draft)
        for slots, logits in tree.read(waiting):
            rows = [row for row, slot in enumerate(slots) for _ in waiting[slot]]
            advance([draft for slot in slots for draft in waiting[slot]], logits[rows])
        open_paths = [path for draft, (path,) in zip(drafts, paths, strict=True) if not draft.done]
        if open_paths:
            open_drafts = [draft for draft in drafts if not draft.done]
            Decoding(self._network, open_drafts, open_paths, tree.layers).finish(self.sizes.step)

    def _plant(
        self, contexts: list[Context], continuations: Sequence[Sequence[Tokens]]
    ) -> tuple[TokenTree, list[list[list[int]]]]:
        """A tree of the contexts, and the path to the end of each of their continuations."""
        prefixes: list[Prefix] = self.cache.prefixes(contexts) if self.cache else [()] * len(contexts)
        tree = TokenTree(self._network, self.sizes, prefixes)
        paths = []
        for context, prefix, branches in zip(contexts, prefixes, continuations, strict=True):
            path = tree.path(prefix)
            path = tree.extend(path, context.tokens[len(path) :], context.edits)
            paths.append([tree.extend(path, branch, context.edits) for branch in branches])
        return tree, paths

    def _batches(self, order: Sequence[int], sizes: Sequence[int]) -> Iterator[list[int]]:
        batch: list[int] = []
        widest = 0
        for index in order:
            if batch and max(widest, sizes[index]) * (len(batch) + 1) > self.batch_tokens:
                yield batch
                batch, widest = [], 0
            batch.append(index)
            widest = max(widest, sizes[index])
        if batch:
            yield batch

    def _bytes_per_token(self) -> int:
        tree = TokenTree(self._network, self.sizes, [])
        tree.extend([], (0,), ())
        list(tree.read())
        return sum(keys.nbytes + values.nbytes for keys, values in tree.layers.values())
