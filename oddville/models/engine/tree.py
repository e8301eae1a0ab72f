"""A batch's prompts as a tree of tokens, so that what they share is read once.

Every token has a slot. The first slots hold prefixes that were read earlier; the rest are read in order,
a pass at a time, each token attending to its own ancestors.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor

from oddville.models.engine.jobs import Edits, Tokens
from oddville.models.engine.kernels import additive_mask, attend, round_up
from oddville.models.engine.network import FlatNetwork, Layers


@dataclass(frozen=True, eq=False)
class Segment:
    """Tokens that have been read. Keys and values are [heads, tokens, width]."""

    length: int
    layers: Layers


Prefix = tuple[Segment, ...]


@dataclass(frozen=True)
class PassSizes:
    # Tokens in one forward pass, and queries in one call of attention.
    tokens: int
    queries: int
    # Tokens that a decoding step can take for little more than the cost of one.
    step: int


@dataclass
class _Block:
    queries: slice
    slots: Tensor
    visible: Tensor
    distances: Tensor
    masks: dict[tuple[int | None, int], Tensor] = field(default_factory=dict)

    def mask(self, window: int | None, groups: int, like: Tensor) -> Tensor:
        if (window, groups) not in self.masks:
            visible = self.visible & (self.distances < window) if window else self.visible
            self.masks[window, groups] = additive_mask(visible.repeat_interleave(groups, 0), like)
        return self.masks[window, groups]


class TokenTree:
    def __init__(self, network: FlatNetwork, sizes: PassSizes, prefixes: Iterable[Prefix]) -> None:
        self.layers: Layers = {}
        self._network = network
        self._sizes = sizes
        self._segments: dict[Segment, range] = {}
        self._positions: list[int] = []
        for prefix in prefixes:
            position = 0
            for segment in prefix:
                if segment not in self._segments:
                    self._segments[segment] = range(self.size, self.size + segment.length)
                    self._positions += range(position, position + segment.length)
                position += segment.length
        self._first_unread = self.size
        self._tokens = [0] * self.size
        self._edits: list[Edits] = [()] * self.size
        self._children: dict[tuple[int | Edits, int], int] = {}
        # Each branch is a run of new slots: where it starts, and the path from the root to its end.
        self._branch_starts: list[int] = []
        self._branch_paths: list[list[int]] = []
        self._pass = slice(0, 0)
        self._blocks: list[_Block] = []

    @property
    def size(self) -> int:
        return len(self._positions)

    def path(self, prefix: Prefix) -> list[int]:
        return [slot for segment in prefix for slot in self._segments[segment]]

    def extend(self, path: Sequence[int], tokens: Tokens, edits: Edits) -> list[int]:
        """The slots of `path` followed by those of `tokens`, which are added unless they are there."""
        path, start = list(path), self.size
        for token in tokens:
            slot = self._children.setdefault((path[-1] if path else edits, token), self.size)
            if slot == self.size:
                self._tokens.append(token)
                self._edits.append(edits)
                self._positions.append(len(path))
            path.append(slot)
        if self.size > start:
            self._branch_starts.append(start)
            self._branch_paths.append(path)
        return path

    def read(self, wanted: Iterable[int] = ()) -> Iterator[tuple[list[int], Tensor]]:
        """Reads every new token. Yields each pass's `wanted` slots and the logits that follow them."""
        wanted = sorted(set(wanted))
        for start, end in _even_parts(self._first_unread, self.size, self._sizes.tokens):
            slots = wanted[bisect_left(wanted, start) : bisect_left(wanted, end)]
            self._pass = part = slice(start, end)
            self._blocks = [self._block(*bounds) for bounds in self._block_bounds(start, end)]
            rows = [slot - start for slot in slots]
            logits = self._network.run(
                self._tokens[part], self._positions[part], self._edits[part], self, rows
            )
            if slots:
                yield slots, logits

    def new_segment(self) -> Segment:
        first = self._first_unread
        layers = {
            layer: (k[:, first:].clone(), v[:, first:].clone()) for layer, (k, v) in self.layers.items()
        }
        return Segment(self.size - first, layers)

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        if layer not in self.layers:
            self.layers[layer] = (self._store(layer, 0, key), self._store(layer, 1, value))
        keys, values = self.layers[layer]
        keys[:, self._pass] = key.transpose(0, 1)
        values[:, self._pass] = value.transpose(0, 1)
        count, heads, width = key.shape
        groups = query.shape[1] // heads
        queries = query.view(count, heads, groups, width).transpose(0, 1)
        output = query.new_empty(count, heads, groups, value.shape[-1])
        for block in self._blocks:
            attended = attend(
                queries[:, block.queries].reshape(1, heads, -1, width),
                keys.index_select(1, block.slots).unsqueeze(0),
                values.index_select(1, block.slots).unsqueeze(0),
                block.mask(window, groups, query),
                scale,
                self._network.onednn,
            )
            output[block.queries] = attended.reshape(heads, -1, groups, value.shape[-1]).transpose(0, 1)
        return output.flatten(1, 2)

    def _store(self, layer: int, side: int, like: Tensor) -> Tensor:
        store = like.new_empty(like.shape[1], self.size, like.shape[2])
        for segment, slots in self._segments.items():
            store[:, slots.start : slots.stop] = segment.layers[layer][side]
        return store

    def _block_bounds(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Short branches attend together and long ones in parts, since a block pays for all its keys."""
        most = self._sizes.queries
        edges = [start, *(edge for edge in self._branch_starts if start < edge < end), end]
        for branch_start, branch_end in pairwise(edges):
            if branch_end - start > most and branch_start > start:
                yield from _even_parts(start, branch_start, most)
                start = branch_start
        yield from _even_parts(start, end, most)

    def _block(self, start: int, end: int) -> _Block:
        branches = range(bisect_right(self._branch_starts, start) - 1, bisect_left(self._branch_starts, end))
        paths = [np.array(self._branch_paths[branch]) for branch in branches]
        paths = [path[path < end] for path in paths]
        slots = np.unique(np.concatenate(paths))
        visible = np.zeros((end - start, round_up(len(slots), 16)), bool)
        for path in paths:
            queries = path[path >= start, None]
            visible[queries - start, np.searchsorted(slots, path)] |= path <= queries
        slots = np.pad(slots, (0, visible.shape[1] - len(slots)), "edge")
        positions = torch.tensor(self._positions[start:end])
        return _Block(
            queries=slice(start - self._pass.start, end - self._pass.start),
            slots=torch.from_numpy(slots).to(self._network.device),
            visible=torch.from_numpy(visible),
            distances=positions[:, None] - torch.tensor([self._positions[slot] for slot in slots]),
        )


def _even_parts(start: int, end: int, most: int) -> Iterable[tuple[int, int]]:
    count = max(-(-(end - start) // most), 1)
    return pairwise(start + (end - start) * part // count for part in range(count + 1))
