"""Prompts as a tree of tokens, so that what they share is read once, within a batch and from one to the next.

Every token has a slot, which is where its keys and values are kept. A path is the slots of a prompt's tokens.
When slots run out, the tokens that have gone unused for longest give theirs up, leaves first.
"""

from collections.abc import Hashable, Sequence

import numpy as np

Path = list[int]
# A resident's description is soon needed again, so it outlasts this many fillings of the whole tree.
_LASTING_FILLS = 8
_FREED_AT_ONCE = 1 / 16


class TokenTree:
    def __init__(self, capacity: int) -> None:
        self.capacity = 0
        # Slots that were given a token and have not been read since.
        self.unread: set[int] = set()
        self._children: dict[tuple[Hashable, int], int] = {}
        self._keys: dict[int, tuple[Hashable, int]] = {}
        self._free: list[int] = []
        self._holders, self._depths, self._worth = np.zeros((3, 0), np.int64)
        self._clock = 1
        self._grow(capacity)

    @property
    def held(self) -> int:
        return int(np.count_nonzero(self._holders))

    def __len__(self) -> int:
        return len(self._keys)

    def extend(self, root: Hashable, path: Sequence[int], tokens: Sequence[int]) -> Path:
        """The slots of `tokens` after `path`, which must be held. They are held too, until released."""
        parent: Hashable = path[-1] if path else (root,)
        slots: Path = []
        for token in tokens:
            if (known := self._children.get((parent, token))) is None:
                break
            slots.append(parent := known)
        self._holders[slots] += 1
        first = len(slots)
        self._make_room(len(tokens) - first)
        for token in tokens[first:]:
            slot = self._children[parent, token] = self._free.pop()
            self._keys[slot] = (parent, token)
            slots.append(parent := slot)
        new = slots[first:]
        self._holders[new], self._worth[new] = 1, 0
        self._depths[new] = range(len(path) + first, len(path) + len(slots))
        self._clock += len(new)
        self.unread.update(new)
        return slots

    def token(self, slot: int) -> int:
        return self._keys[slot][1]

    def prize(self, path: Path, lasting: int) -> None:
        """Marks a whole path as just used, and its first `lasting` tokens as worth more."""
        self._worth[path] = np.maximum(self._worth[path], self._clock)
        self._worth[path[:lasting]] = self._clock + _LASTING_FILLS * self.capacity

    def release(self, slots: Path) -> None:
        np.subtract.at(self._holders, slots, 1)

    def abandon(self) -> None:
        """Releases every path, and drops the tokens that were never read."""
        self._holders[:] = 0
        self._drop(np.fromiter(self.unread, np.int64))
        self.unread.clear()

    def drop_unprized(self) -> None:
        idle = self._idle()
        self._drop(idle[self._worth[idle] == 0])

    def _idle(self) -> np.ndarray:
        used = np.fromiter(self._keys, np.int64, len(self._keys))
        return used[self._holders[used] == 0]

    def _make_room(self, count: int) -> None:
        if count <= len(self._free):
            return
        idle = self._idle()
        order = np.lexsort((-self._depths[idle], self._worth[idle]))
        self._drop(idle[order[: count - len(self._free) + int(self.capacity * _FREED_AT_ONCE)]])
        if count > len(self._free):
            self._grow(count - len(self._free) + int(self.capacity * _FREED_AT_ONCE))

    def _drop(self, slots: np.ndarray) -> None:
        for slot in slots.tolist():
            del self._children[self._keys.pop(slot)]
            self._free.append(slot)

    def _grow(self, count: int) -> None:
        self._free[:0] = reversed(range(self.capacity, self.capacity + count))
        self.capacity += count
        self._holders, self._depths, self._worth = (
            np.pad(column, (0, count)) for column in (self._holders, self._depths, self._worth)
        )
