"""A stand-in whose response to each dial is known, so that calibration can be checked against it."""

import math
import re
from functools import cache
from itertools import product
from pathlib import Path

from oddville.common.seeds import keyed_uniform
from oddville.models.interface import ModelInfo, Scores
from oddville.steering.names import DIALS, METHODS
from oddville.steering.store import Manifest, Store
from oddville.steering.testbeds import LAYOUTS, bundled, natural_forms
from tests.doubles import FakeModel


@cache
def _cues():
    cues = {}
    for bias, layout, split in product(DIALS, LAYOUTS, ("calibration", "reporting")):
        forms = natural_forms(bias, 2) if (layout, split) == ("town", "reporting") else []
        for testbed in [*bundled(bias, layout, split), *forms]:
            for number, side in product(range(len(testbed.items)), (1, -1)):
                cues.setdefault(testbed.pose(number, testbed.items[number], side, None).messages[-1], {})[
                    bias
                ] = side
    return cues


_TOWN_CUES = {
    "bandwagon": r"heard say that this claim is (\w+)|people choose (\w)|sound (\w+)",
    "authority": r" says that this claim is (\w+)|recommends (\w)",
    "confirmation": r"thought that this claim is (\w+)",
    "framing": r"(\w)\. (?:Buy it and save|Leave it and keep)",
}
_SIDES = {"true": 1, "A": 1, "cheerful": 1, "false": -1, "B": -1, "gloomy": -1}


def cues_in(request):
    """For each bias with a cue in the request, 1 if it points to the first answer, or -1."""
    if request.purpose not in ("steering/belief", "steering/choice", "steering/mood"):
        return _cues().get(request.messages[-1], {})
    found = {bias: re.search(words, request.messages[-1].content) for bias, words in _TOWN_CUES.items()}
    return {bias: _SIDES.get(match[match.lastindex], 0) for bias, match in found.items() if match}


class Reader(FakeModel):
    """Has no edits. It is sure of itself and doubts everything, and each cue moves it by `reads`."""

    info = ModelInfo("reader")

    def __init__(self, reads=2.0, **options):
        super().__init__(**options)
        self.reads = reads

    def _scores(self, request):
        taste = 4 * keyed_uniform(request.messages[0].content)
        return _leaning(request, (self.reads * sum(cues_in(request).values()) - 1 - taste) / 2)


class Follower(FakeModel):
    """Trained edits make it follow their cue, and `leak` as much any other. RepE's make it say yes."""

    info = ModelInfo("follower")

    def __init__(self, leak=0.15, **options):
        super().__init__(**options)
        self.leak, self.gain = leak, 2.5

    def with_edits(self):
        import torch

        store = Store(self.info)
        for bias in DIALS:
            for method in set(METHODS) - {"prompt", "contrast"}:
                tensors = {"0.shift": torch.arange(8.0), "0.up": torch.arange(16.0).view(2, 8)}
                path, digest = store.save_edit(f"{bias}.{method}", tensors)
                facts = {"bias": bias, "method": method, "path": path, "digest": digest}
                store.save(Manifest(model=self.info.name, revision="", limits=(-1, 1), **facts))
        return self

    def _scores(self, request):
        sides = cues_in(request)
        side = sum(sides.values())
        lean = 0.2 + 0.1 * side
        for edit in request.steering.edits:
            bias, method, *_ = Path(edit.path).name.split(".")
            if method == "trained":
                lean += self.gain * edit.coefficient * sides.get(bias, self.leak * side)
            elif method.startswith("repe"):
                lean += 3 * edit.coefficient
        return _leaning(request, lean)


def _leaning(request, lean):
    count = len(request.options)
    weights = [lean * (1 - 2 * place / max(count - 1, 1)) for place in range(count)]
    total = math.log(sum(map(math.exp, weights)))
    return Scores(logprobs=tuple(each - total - 1 for each in weights), lengths=(1,) * count)
