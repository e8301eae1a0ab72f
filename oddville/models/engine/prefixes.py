"""Keeps the keys and values of prompts' opening messages from one round to the next.

In bfloat16 a token's values depend on what else is in its batch. So a prefix is cut where the prompt alone
says, and each of its segments is read by itself: a kept segment is exactly what reading it again would give.
"""

from oddville.models.engine.jobs import Context, Edits, Tokens
from oddville.models.engine.network import FlatNetwork
from oddville.models.engine.tree import PassSizes, Prefix, Segment, TokenTree

# A pass of its own costs about as much as reading this many tokens, so shorter segments are not worth one.
SHORTEST_SEGMENT = 12


class PrefixCache:
    def __init__(self, network: FlatNetwork, sizes: PassSizes, capacity: int) -> None:
        self.capacity = capacity
        self.tokens_held = 0
        self._network = network
        self._sizes = sizes
        self._segments: dict[tuple[Edits, Tokens, tuple[int, ...]], Segment] = {}

    def prefixes(self, contexts: list[Context]) -> list[Prefix]:
        prefixes = [self._prefix(context) for context in contexts]
        # Only now: which requests share a segment shapes the batch, so it must not depend on evictions.
        while self.tokens_held > self.capacity:
            self.tokens_held -= self._segments.pop(next(iter(self._segments))).length
        return prefixes

    def clear(self) -> None:
        self._segments.clear()
        self.tokens_held = 0

    def _prefix(self, context: Context) -> Prefix:
        prefix: Prefix = ()
        cuts: tuple[int, ...] = (0,)
        for cut in context.boundaries:
            if cuts[-1] + SHORTEST_SEGMENT <= cut < len(context.tokens):
                key = (context.edits, context.tokens[:cut], cuts)
                segment = self._segments.pop(key, None) or self._read(
                    prefix, key[1][cuts[-1] :], context.edits
                )
                self._segments[key] = segment
                prefix, cuts = (*prefix, segment), (*cuts, cut)
        return prefix

    def _read(self, prefix: Prefix, tokens: Tokens, edits: Edits) -> Segment:
        tree = TokenTree(self._network, self._sizes, [prefix])
        tree.extend(tree.path(prefix), tokens, edits)
        list(tree.read())
        self.tokens_held += len(tokens)
        return tree.new_segment()
