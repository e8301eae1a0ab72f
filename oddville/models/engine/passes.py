"""Reads queued tokens, a forward pass at a time. Each token attends to the slots on its own path."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from oddville.models.cores import FreeCores
from oddville.models.engine.attention import Store
from oddville.models.engine.jobs import Edits
from oddville.models.engine.kernels import round_up
from oddville.models.engine.network import FlatNetwork
from oddville.models.engine.tree import Path, TokenTree
from oddville.models.watching import give_way_if_asked


@dataclass(frozen=True)
class PassSizes:
    # Tokens in one forward pass, and in one run.
    tokens: int
    queries: int
    # Keys in one call of attention, and the pairs of a query and a key that cost as much as a call does.
    keys: int
    padding: int
    # Tokens that a decoding step can take for little more than the cost of one, and replies in one step.
    step: int
    replies: int


class Run(NamedTuple):
    """The tokens of `path` from position `start` up to `end`."""

    path: Path
    start: int
    end: int
    edits: Edits


@dataclass
class _Group:
    """Runs of like size, padded to one shape so that they attend in one call."""

    # [runs, keys]; then, for [runs, queries], each one's index in the pass and its position.
    slots: Tensor
    tokens: Tensor
    positions: Tensor
    _rows: dict[int, Tensor] = field(default_factory=dict)
    _masks: dict[tuple[int | None, int], Tensor] = field(default_factory=dict)

    def rows(self, heads: int) -> Tensor:
        if heads not in self._rows:
            self._rows[heads] = self.slots[:, None] * heads + torch.arange(heads).to(self.slots)[:, None]
        return self._rows[heads]

    def mask(self, window: int | None, sharing: int, like: Tensor) -> Tensor:
        if (window, sharing) not in self._masks:
            keys = torch.arange(self.slots.shape[1], device=like.device)
            distances = self.positions.repeat_interleave(sharing, 1)[:, None, :, None] - keys
            hidden = (distances < 0) | (distances >= (window or len(keys)))
            self._masks[window, sharing] = like.new_zeros(hidden.shape).masked_fill_(hidden, -torch.inf)
        return self._masks[window, sharing]


class Reader:
    def __init__(
        self, network: FlatNetwork, sizes: PassSizes, store: Callable[[Tensor, Tensor], Store]
    ) -> None:
        self.sizes = sizes
        self.stores: dict[int, Store] = {}
        self.cores = FreeCores()
        # The indices, in this pass, of the tokens whose logits are wanted.
        self.wanted = torch.empty(0)
        self._network, self._new_store = network, store
        self._capacity = 0
        self._slots = self._places = torch.empty(0)
        self._groups: list[_Group] = []

    def read(
        self, tree: TokenTree, runs: Sequence[Run], wanted: Collection[int] = ()
    ) -> Iterator[tuple[list[int], Tensor]]:
        """Yields each pass's `wanted` slots, and the logits that follow them. Parents must come first."""
        self._capacity = tree.capacity
        for part in self._passes(runs):
            slots = [slot for run in part for slot in run.path[run.start : run.end]]
            positions = [position for run in part for position in range(run.start, run.end)]
            edits = [run.edits for run in part for _ in range(run.start, run.end)]
            rows = [row for row, slot in enumerate(slots) if slot in wanted]
            self._slots, self.wanted = self._on_device(slots), self._on_device(rows)
            self._group(part)
            logits = self._network.run([tree.token(slot) for slot in slots], positions, edits, self)
            tree.unread.difference_update(slots)
            if rows:
                yield [slots[row] for row in rows], logits

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        give_way_if_asked()
        self.cores.fit()
        store = self.stores.get(layer) or self.stores.setdefault(layer, self._new_store(key, value))
        store.grow(self._capacity)
        store.keep(self._slots, key, value)
        _, heads, width = key.shape
        sharing = query.shape[1] // heads
        outputs = []
        for group in self._groups:
            runs, count = group.tokens.shape
            # Query heads that share a key head lie along the queries.
            queries = query[group.tokens].view(runs, count, heads, -1).transpose(1, 2)
            mask = group.mask(window, sharing, query)
            attended = store.attend(queries.reshape(runs, heads, -1, width), group.rows(heads), mask, scale)
            outputs.append(attended.reshape(runs, heads, count, -1).transpose(1, 2).reshape(runs * count, -1))
        return torch.cat(outputs)[self._places].view(*query.shape[:2], -1)

    def _passes(self, runs: Sequence[Run]) -> Iterator[list[Run]]:
        """Of even size, since each pass reads all the weights."""
        total = sum(run.end - run.start for run in runs)
        size = -(-total // max(-(-total // self.sizes.tokens), 1))
        part, room = [], size
        for run in runs:
            while run.start < run.end:
                end = min(run.end, run.start + room, run.start + self.sizes.queries)
                part.append(run._replace(end=end))
                room, run = room - (end - run.start), run._replace(start=end)
                if not room:
                    yield part
                    part, room = [], size
        if part:
            yield part

    def _group(self, runs: list[Run]) -> None:
        lengths = [run.end - run.start for run in runs]
        firsts = np.cumsum([0, *lengths])
        places, done = np.empty(firsts[-1], np.int64), 0
        self._groups = []
        for members in self._alike(lengths, [run.end for run in runs]):
            count, width = (
                max(lengths[at] for at in members),
                round_up(max(runs[at].end for at in members), 16),
            )
            slots = np.empty((len(members), width), np.int64)
            for row, at in zip(slots, members, strict=True):
                path, _, end, _ = runs[at]
                row[:end], row[end:] = path[:end], path[0]
                places[firsts[at] : firsts[at + 1]] = range(done, done + lengths[at])
                done += count
            offsets = np.minimum(np.arange(count), np.array([[lengths[at] - 1] for at in members]))
            starts = np.array([[runs[at].start] for at in members])
            tokens, positions = map(self._on_device, (firsts[members, None] + offsets, starts + offsets))
            self._groups.append(_Group(self._on_device(slots), tokens, positions))
        self._places = self._on_device(places)

    def _alike(self, queries: list[int], keys: list[int]) -> Iterator[list[int]]:
        members: list[int] = []
        widest = 0
        for at in sorted(range(len(keys)), key=lambda at: (-queries[at], -keys[at])):
            if members:
                wider, count = max(widest, keys[at]), len(members)
                added = queries[members[0]] * (wider * (count + 1) - widest * count)
                if (
                    added - queries[at] * keys[at] > self.sizes.padding
                    or wider * (count + 1) > self.sizes.keys
                ):
                    yield members
                    members, widest = [], 0
            members.append(at)
            widest = max(widest, keys[at])
        yield members

    def _on_device(self, numbers: Sequence[int] | np.ndarray) -> Tensor:
        return self._network.on_device(numbers)
