"""Leaves a table of embeddings in its file. Rows that have been looked up would otherwise stay in memory."""

import json
import mmap
import os
import weakref
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from oddville.models.engine.head import SharpHead


def keep_embeddings_on_disk(network: Any, files: list[Path]) -> None:
    embeddings = network.get_input_embeddings()
    table = embeddings.weight
    if not (table.is_cpu and hasattr(mmap, "MADV_DONTNEED")):
        return
    name = next(name for name, module in network.named_modules() if module is embeddings)
    for path in files:
        with path.open("rb") as file:
            header_size = int.from_bytes(file.read(8), "little")
            if not (entry := json.loads(file.read(header_size)).get(f"{name}.weight")):
                continue
            mapping = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
        start, end = (8 + header_size + offset for offset in entry["data_offsets"])
        if end - start != table.nbytes:
            return
        rows = torch.frombuffer(mapping, dtype=table.dtype, count=table.numel(), offset=start)
        if torch.equal(rows[: table.shape[1]], table[0]):
            # In place, since the output layer may hold the same tensor.
            table.data = rows.view(table.shape)
            embeddings.register_forward_hook(lambda *_, kept=mapping: kept.madvise(mmap.MADV_DONTNEED))
            if isinstance(head := network.get_output_embeddings(), SharpHead):
                head.rows_of = _RowsInFile(path, start, table)


class _RowsInFile:
    """The output layer wants 64 rows for each token. Mapped, each would bring its neighbours into memory."""

    def __init__(self, path: Path, start: int, table: Tensor) -> None:
        self._file, self._start, self._dtype = os.open(path, os.O_RDONLY), start, table.dtype
        self._row_bytes = table[0].nbytes
        weakref.finalize(self, os.close, self._file)

    def __call__(self, tokens: Tensor) -> Tensor:
        offsets = (self._start + self._row_bytes * tokens).flatten().tolist()
        rows = bytearray().join(os.pread(self._file, self._row_bytes, offset) for offset in offsets)
        return torch.frombuffer(rows, dtype=self._dtype).view(*tokens.shape, -1)
