"""A model that stops at `--max-calls`, for work that is outside a run's own record, such as calibration."""

from collections.abc import Sequence

from oddville.common.errors import ResumableStop
from oddville.models.interface import GenerateRequest, LanguageModel, Reply, ScoreRequest, Scores


class Capped:
    def __init__(self, model: LanguageModel, most: int | None) -> None:
        self.info, self._model = model.info, model
        self.most, self.calls = most, 0
        # Those that count towards the same limit, and are made elsewhere.
        self.other_calls = 0

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        self._spend(len(requests))
        return self._model.generate(requests)

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        self._spend(len(requests))
        return self._model.score(requests)

    def _spend(self, calls: int) -> None:
        used = self.calls + self.other_calls
        if self.most is not None and used + calls > self.most:
            raise ResumableStop(
                f"The next {calls} model calls would pass --max-calls {self.most} ({used} are used)."
            )
        self.calls += calls


def capped(model: LanguageModel | None, most: int | None) -> LanguageModel | None:
    return model if model is None or most is None else Capped(model, most)
