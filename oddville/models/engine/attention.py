"""Holds the keys and values of tokens that have been read, each in a slot, and attends to them."""

import math
from collections.abc import Callable
from typing import Protocol

import torch
from torch import Tensor, nn

from oddville.models.engine.int8 import peaks
from oddville.models.engine.kernels import one_dnn_linear, steadily_
from oddville.models.engine.products import OneDnnProduct, fastest_product


class Store(Protocol):
    """One layer's keys and values."""

    @property
    def slot_bytes(self) -> int: ...

    def grow(self, slots: int) -> None: ...

    def keep(self, slots: Tensor, key: Tensor, value: Tensor) -> None:
        """`key` and `value` are [tokens, heads, width]."""

    def attend(self, queries: Tensor, rows: Tensor, mask: Tensor, scale: float) -> Tensor:
        """`queries` are [runs, heads, queries, width]. `rows` are slot x heads + head, for each key."""


class _Tables:
    def __init__(self, *tables: Tensor) -> None:
        self._tables = list(tables)

    @property
    def slot_bytes(self) -> int:
        return sum(math.prod(table.shape[1:]) * table.itemsize for table in self._tables)

    def grow(self, slots: int) -> None:
        # Memory that is not written to takes no room.
        for number, table in enumerate(self._tables):
            if len(table) < slots:
                self._tables[number] = table.new_empty(slots, *table.shape[1:])
                self._tables[number][: len(table)] = table

    def _put(self, slots: Tensor, *columns: Tensor) -> None:
        for table, column in zip(self._tables, columns, strict=True):
            table.index_copy_(0, slots, column.to(table.dtype))

    def _take(self, table: int, rows: Tensor) -> Tensor:
        return self._tables[table].flatten(0, 1).index_select(0, rows.view(-1)).view(*rows.shape, -1)


class FloatStore(_Tables):
    def __init__(self, key: Tensor, value: Tensor) -> None:
        super().__init__(*(like.new_empty(0, *like.shape[1:]) for like in (key, value)))

    def keep(self, slots: Tensor, key: Tensor, value: Tensor) -> None:
        self._put(slots, key, value)

    def attend(self, queries: Tensor, rows: Tensor, mask: Tensor, scale: float) -> Tensor:
        keys, values = self._take(0, rows), self._take(1, rows)
        return nn.functional.scaled_dot_product_attention(queries, keys, values, mask, scale=scale)


def _products(left: Tensor, right: Tensor) -> Tensor:
    return left @ right.mT


def _products_by_one_dnn(left: Tensor, right: Tensor) -> Tensor:
    """The same for one run."""
    return torch.stack([one_dnn_linear(*pair) for pair in zip(left[0], right[0], strict=True)])[None]


class WholeStore(_Tables):
    """Every sum is of whole numbers that float32 holds exactly, so neither order nor padding can change it.

    Keys take 16 bits and values 8, which is three eighths of the room that float32 would.
    """

    _EXACT = 2**24
    # No part of the product of two vectors of this length passes _EXACT.
    _LENGTH = 4000
    _LARGEST_VALUE = 127
    _MANY_QUERIES = 64
    _TINY = 1e-20
    _EXPONENT = 0x7F800000

    def __init__(self, key: Tensor, value: Tensor) -> None:
        heads = key.shape[1]
        super().__init__(
            torch.empty(0, *key.shape[1:], dtype=torch.int16),
            torch.empty(0, *value.shape[1:], dtype=torch.int8),
            torch.empty(0, heads, 1),
            torch.empty(0, heads, 1),
        )

    def keep(self, slots: Tensor, key: Tensor, value: Tensor) -> None:
        whole_key, key_units = self._whole(key)
        value_units = peaks(value).div_(self._LARGEST_VALUE).clamp_(min=self._TINY)
        self._put(slots, whole_key, (value / value_units).round_(), key_units, value_units)

    def attend(self, queries: Tensor, rows: Tensor, mask: Tensor, scale: float) -> Tensor:
        if queries.shape[2] < self._MANY_QUERIES or fastest_product(queries.device) is not OneDnnProduct:
            return self._attended(queries, rows, mask, scale, _products)
        # One run's scores stay in the processor's cache.
        runs = zip(queries.split(1), rows.split(1), mask.split(1), strict=True)
        return torch.cat([self._attended(*run, scale, _products_by_one_dnn) for run in runs])

    def _attended(
        self,
        queries: Tensor,
        rows: Tensor,
        mask: Tensor,
        scale: float,
        times: Callable[[Tensor, Tensor], Tensor],
    ) -> Tensor:
        queries, units = self._whole(queries)
        scores = times(queries, self._take(0, rows).float())
        scores.mul_(self._take(2, rows).mT).add_(mask)
        scores.sub_(scores.amax(-1, keepdim=True)).mul_(units.mul_(scale / math.log(2)))
        # What is masked, or as good as masked, rounds to nothing.
        weights = steadily_(Tensor.exp2_, scores.clamp_(min=-30)).mul_(self._EXACT).round_()
        totals = weights.sum(-1, keepdim=True, dtype=torch.float64)
        weights.mul_(self._take(3, rows).mT)
        # A power of two, which the last bits of this sum do not move. With it, no sum below passes _EXACT.
        bound = weights.sum(-1, keepdim=True, dtype=torch.float64).float()
        step = bound.view(torch.int32).bitwise_and_(self._EXPONENT).view(torch.float32).mul_(2**-15)
        attended = times(weights.div_(step).round_(), self._take(1, rows).float().mT)
        return attended.mul_(step.div_(totals.float()))

    def _whole(self, vectors: Tensor) -> tuple[Tensor, Tensor]:
        units = (
            torch.linalg.vector_norm(vectors, dim=-1, keepdim=True).div_(self._LENGTH).clamp_(min=self._TINY)
        )
        return (vectors / units).round_(), units
