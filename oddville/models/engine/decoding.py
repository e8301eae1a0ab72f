"""Writes a batch of replies a token at a time, once their prompts have been read."""

from collections.abc import Sequence

import torch
from torch import Tensor

from oddville.models.engine.drafts import Draft, advance
from oddville.models.engine.kernels import additive_mask, attend, round_up
from oddville.models.engine.network import FlatNetwork, Layers

# Room for new tokens is made this many at a time, so that a step copies nothing.
GROWTH = 32


class Decoding:
    """Keys and values are [rows, heads, positions, width], with the unfinished drafts in the first rows."""

    def __init__(
        self, network: FlatNetwork, drafts: Sequence[Draft], paths: Sequence[list[int]], read: Layers
    ) -> None:
        """Moves the slots on each draft's path out of `read`."""
        self._network = network
        self._drafts = list(drafts)
        self._room = round_up(max(map(len, paths)) + GROWTH // 2, GROWTH // 2)
        slots = torch.tensor([path + path[-1:] * (self._room - len(path)) for path in paths])
        self._layers: Layers = {}
        while read:
            layer, (keys, values) = read.popitem()
            self._layers[layer] = (_by_row(keys, slots), _by_row(values, slots))
        self._rows = self._positions = torch.empty(0)
        self._masks: dict[int | None, Tensor] = {}

    def finish(self) -> None:
        while drafts := self._drafts:
            positions = [len(draft.context.tokens) + len(draft.tokens) - 1 for draft in drafts]
            if max(positions) >= self._room:
                self._grow()
            rows = range(len(drafts))
            self._rows, self._positions = torch.tensor([rows, positions], device=self._network.device)
            self._masks.clear()
            tokens, edits = [draft.tokens[-1] for draft in drafts], [draft.context.edits for draft in drafts]
            advance(drafts, self._network.run(tokens, positions, edits, self, rows))
            self._drop_finished()

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        keys, values = self._layers[layer]
        keys[self._rows, :, self._positions] = key
        values[self._rows, :, self._positions] = value
        if window not in self._masks:
            distances = self._positions.view(-1, 1, 1, 1) - torch.arange(self._room, device=key.device)
            self._masks[window] = additive_mask((distances >= 0) & (distances < (window or self._room)), key)
        rows, heads, width = key.shape
        queries = query.reshape(rows, heads, -1, width)
        return attend(queries, keys, values, self._masks[window], scale, self._network.onednn).flatten(1, 2)

    def _grow(self) -> None:
        self._room += GROWTH
        for layer, (keys, values) in self._layers.items():
            padding = (0, 0, 0, GROWTH)
            self._layers[layer] = (
                torch.nn.functional.pad(keys, padding),
                torch.nn.functional.pad(values, padding),
            )

    def _drop_finished(self) -> None:
        """Moves the last unfinished rows into the gaps."""
        kept = [row for row, draft in enumerate(self._drafts) if not draft.done]
        if len(kept) == len(self._drafts):
            return
        gaps = [row for row in range(len(kept)) if self._drafts[row].done]
        moves = list(zip(gaps, reversed(kept), strict=False))
        for gap, row in moves:
            self._drafts[gap] = self._drafts[row]
        del self._drafts[len(kept) :]
        for layer, (keys, values) in self._layers.items():
            for gap, row in moves:
                keys[gap], values[gap] = keys[row], values[row]
            self._layers[layer] = (keys[: len(kept)], values[: len(kept)])


def _by_row(store: Tensor, slots: Tensor) -> Tensor:
    heads, size, width = store.shape
    indices = slots.unsqueeze(1) + torch.arange(heads).view(1, -1, 1) * size
    return (
        store.view(-1, width).index_select(0, indices.flatten().to(store.device)).view(*indices.shape, width)
    )
