"""Serves requests against the clock."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from oddville.models.interface import LanguageModel, Request, Result
from oddville.models.rounds import answer_round


@dataclass
class Timing:
    seconds: float = 0.0
    # Of all threads together. Other programs on the machine disturb it less than they do the wall clock.
    cpu_seconds: float = 0.0
    results: list[Result] = field(default_factory=list)

    def __add__(self, other: "Timing") -> "Timing":
        return Timing(
            self.seconds + other.seconds, self.cpu_seconds + other.cpu_seconds, self.results + other.results
        )

    def figures(self) -> dict[str, float]:
        return {
            "seconds": round(self.seconds, 2),
            "cpu_seconds": round(self.cpu_seconds, 2),
            "generated_tokens": sum(result.generated_tokens for result in self.results),
            "failed_calls": sum(result.error is not None for result in self.results),
        }


def timed(model: LanguageModel, requests: Sequence[Request]) -> Timing:
    wall, cpu = time.perf_counter(), time.process_time()
    results = answer_round(model, requests)
    return Timing(time.perf_counter() - wall, time.process_time() - cpu, results)
