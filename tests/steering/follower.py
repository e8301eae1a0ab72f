"""A stand-in whose response to each dial is known, so that calibration can be checked against it."""

import math
from functools import cache
from itertools import product
from pathlib import Path

import torch

from oddville.models.interface import ModelInfo, Scores
from oddville.steering.names import DIALS, METHODS
from oddville.steering.store import Manifest, Store
from oddville.steering.testbeds import LAYOUTS, bundled
from tests.doubles import FakeModel


@cache
def _cues():
    """A belief's prompt may serve two biases' testbeds, so each prompt has a side for each."""
    cues = {}
    for bias, layout, split in product(DIALS, LAYOUTS, ("calibration", "reporting")):
        for testbed in bundled(bias, layout, split):
            for number, side in product(range(len(testbed.items)), (1, -1)):
                cues.setdefault(testbed.request(number, side).messages[-1], {})[bias] = side
    return cues


class Follower(FakeModel):
    """Trained edits make it follow their cue, and `leak` as much any other. RepE's make it say yes."""

    info = ModelInfo("follower")

    def __init__(self, leak=0.15, **options):
        super().__init__(**options)
        self.leak = leak

    def with_edits(self):
        store = Store(self.info)
        for bias in DIALS:
            for method in set(METHODS) - {"prompt"}:
                tensors = {"0.shift": torch.arange(8.0), "0.up": torch.arange(16.0).view(2, 8)}
                path, digest = store.save_edit(f"{bias}.{method}", tensors)
                facts = {"bias": bias, "method": method, "path": path, "digest": digest}
                store.save(Manifest(model=self.info.name, revision="", limits=(-1, 1), **facts))
        return self

    def _scores(self, request):
        sides = _cues().get(request.messages[-1], {})
        side = next(iter(sides.values()), 0)
        lean = 0.2 + 0.1 * side
        for edit in request.steering.edits:
            bias, method, *_ = Path(edit.path).name.split(".")
            if method == "trained":
                lean += 2.5 * edit.coefficient * sides.get(bias, self.leak * side)
            elif method.startswith("repe"):
                lean += 3 * edit.coefficient
        count = len(request.options)
        weights = [lean * (1 - 2 * place / max(count - 1, 1)) for place in range(count)]
        total = math.log(sum(map(math.exp, weights)))
        return Scores(logprobs=tuple(each - total - 1 for each in weights), lengths=(1,) * count)
