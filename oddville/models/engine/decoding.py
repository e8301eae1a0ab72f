"""Writes a batch of replies side by side, once their prompts have been read.

A step costs little more for a few tokens than for one, since reading the weights sets its time. So besides a
reply's newest token it takes those that a schema forces, or else a guess at the next few. Every token is
still sampled from the model's own logits; a right guess only means that the next logits are already there.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import torch
from torch import Tensor
from torch.nn.functional import pad

from oddville.models.engine.drafts import Draft, advance
from oddville.models.engine.kernels import additive_mask, attend, round_up
from oddville.models.engine.network import FlatNetwork, Layers

# Room for new tokens is made this many at a time, so that a step copies nothing.
GROWTH = 32
LONGEST_GUESS = 12


@dataclass
class _Row:
    draft: Draft
    # How many of its positions hold keys and values. Beyond them may lie those of wrong guesses.
    read: int
    guess: list[int] = field(default_factory=list)

    def unread(self) -> list[int]:
        return self.draft.tokens[self.read - len(self.draft.context.tokens) :] + self.guess


class Decoding:
    """Keys and values are [rows, heads, positions, width], and hold the unfinished drafts alone."""

    def __init__(
        self, network: FlatNetwork, drafts: Sequence[Draft], paths: Sequence[list[int]], read: Layers
    ) -> None:
        """Moves the slots on each draft's path out of `read`."""
        self._network = network
        self._rows = [_Row(draft, len(path)) for draft, path in zip(drafts, paths, strict=True)]
        self._room = round_up(max(map(len, paths)) + GROWTH // 2, GROWTH // 2)
        slots = torch.tensor([path + path[-1:] * (self._room - len(path)) for path in paths])
        self._layers: Layers = {}
        while read:
            layer, (keys, values) = read.popitem()
            self._layers[layer] = (_by_row(keys, slots), _by_row(values, slots))
        # For each token of a step: its row, its position, and its place among its row's new tokens.
        self._places: tuple[Tensor, ...] = ()
        self._most_new = 1
        self._masks: dict[tuple[int | None, int], Tensor] = {}

    def finish(self, tokens_per_step: int) -> None:
        while self._rows:
            for row in self._rows:
                row.guess = row.draft.guess(min(tokens_per_step // len(self._rows) - 1, LONGEST_GUESS))
            self._sample(self._step())
            self._drop_finished()

    def attend(
        self, layer: int, query: Tensor, key: Tensor, value: Tensor, scale: float, window: int | None
    ) -> Tensor:
        keys, values = self._layers[layer]
        row_of, position_of, place_of = self._places
        keys[row_of, :, position_of] = key
        values[row_of, :, position_of] = value
        rows, heads, _, width = keys.shape
        query = query.reshape(len(query), heads, -1, width)
        groups = query.shape[2]
        mask = self._mask(window, groups, key)
        if self._most_new == 1:
            return attend(query, keys, values, mask, scale, self._network.onednn).flatten(1, 2)
        queries = query.new_zeros(rows, heads, self._most_new, groups, width)
        queries[row_of, :, place_of] = query
        attended = attend(queries.flatten(2, 3), keys, values, mask, scale, self._network.onednn)
        return attended.unflatten(2, (-1, groups))[row_of, :, place_of].flatten(1, 2)

    def _step(self) -> Tensor:
        """The logits after each row's newest token, and after each token of its guess."""
        tokens: list[int] = []
        places: list[tuple[int, int, int]] = []
        wanted: list[int] = []
        for number, row in enumerate(self._rows):
            unread = row.unread()
            tokens += unread
            places += [(number, row.read + place, place) for place in range(len(unread))]
            wanted += range(len(tokens) - len(row.guess) - 1, len(tokens))
        numbers, positions, offsets = zip(*places, strict=True)
        if max(positions) >= self._room:
            self._grow(round_up(max(positions) + 1 - self._room, GROWTH))
        self._places = torch.tensor([numbers, positions, offsets], device=self._network.device).unbind()
        self._most_new = max(offsets) + 1
        self._masks.clear()
        edits = [self._rows[number].draft.context.edits for number in numbers]
        return self._network.run(tokens, positions, edits, self, wanted)

    def _sample(self, logits: Tensor) -> None:
        waiting, index = [], 0
        for row in self._rows:
            waiting.append((row, index))
            index += 1 + len(row.guess)
        while waiting:
            for row, _ in waiting:
                row.read = len(row.draft.context.tokens) + len(row.draft.tokens)
            advance([row.draft for row, _ in waiting], logits[[index for _, index in waiting]])
            waiting = [
                (row, index + 1)
                for row, index in waiting
                if row.guess and not row.draft.done and row.guess.pop(0) == row.draft.tokens[-1]
            ]

    def _mask(self, window: int | None, groups: int, like: Tensor) -> Tensor:
        if (window, groups) not in self._masks:
            first = torch.tensor([row.read for row in self._rows]).view(-1, 1, 1, 1)
            positions = first + torch.arange(self._most_new).repeat_interleave(groups).view(-1, 1)
            # Padding may lie past the last position, and must still see something.
            distances = positions.clamp(max=self._room - 1) - torch.arange(self._room)
            visible = (distances >= 0) & (distances < (window or self._room))
            self._masks[window, groups] = additive_mask(visible, like)
        return self._masks[window, groups]

    def _grow(self, positions: int) -> None:
        self._room += positions
        for layer, (keys, values) in self._layers.items():
            self._layers[layer] = (pad(keys, (0, 0, 0, positions)), pad(values, (0, 0, 0, positions)))

    def _drop_finished(self) -> None:
        """Moves the last unfinished rows into the gaps."""
        kept = [number for number, row in enumerate(self._rows) if not row.draft.done]
        if len(kept) == len(self._rows):
            return
        gaps = [number for number in range(len(kept)) if self._rows[number].draft.done]
        moves = list(zip(gaps, reversed(kept), strict=False))
        for gap, number in moves:
            self._rows[gap] = self._rows[number]
        del self._rows[len(kept) :]
        for layer, (keys, values) in self._layers.items():
            for gap, number in moves:
                keys[gap], values[gap] = keys[number], values[number]
            self._layers[layer] = (keys[: len(kept)], values[: len(kept)])


def _by_row(store: Tensor, slots: Tensor) -> Tensor:
    heads, size, width = store.shape
    indices = slots.unsqueeze(1) + torch.arange(heads).view(1, -1, 1) * size
    return (
        store.view(-1, width).index_select(0, indices.flatten().to(store.device)).view(*indices.shape, width)
    )
