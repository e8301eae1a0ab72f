"""Leaves a table of embeddings in its file. Rows that have been looked up would otherwise stay in memory."""

import json
import mmap
from itertools import count
from pathlib import Path
from typing import Any

import torch

# The output layer looks up 64 rows for each token that it scores, and each brings its neighbours in.
_PASSES_BETWEEN_RELEASES = 2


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
            _release_now_and_then(embeddings, mapping)


def _release_now_and_then(embeddings: Any, mapping: mmap.mmap) -> None:
    passes = count()

    def release(*_: object) -> None:
        if next(passes) % _PASSES_BETWEEN_RELEASES == 0:
            mapping.madvise(mmap.MADV_DONTNEED)

    embeddings.register_forward_pre_hook(release)
