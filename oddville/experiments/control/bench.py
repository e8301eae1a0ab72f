"""The design's sizes, and the means to put a steered model through a testbed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from oddville.common.errors import InputError, ResumableStop
from oddville.common.seeds import derive_seed
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.experiments.kit.trials import Row, Trial, TrialLog
from oddville.models.interface import (
    UNSTEERED,
    GenerateRequest,
    LanguageModel,
    Message,
    Reply,
    ScoreRequest,
    Scores,
    Steering,
)
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate, score, together
from oddville.steering.calibration import Dial, Effort, Scale
from oddville.steering.contrast import answered, each_answered, from_scores, mirrored_dials
from oddville.steering.defaults import method_for
from oddville.steering.index import following, leaning
from oddville.steering.item_files import read_items
from oddville.steering.names import CONTRAST, METHODS, built_in_dials
from oddville.steering.paradigms import ITEM, MIRROR, NO_CUE
from oddville.steering.testbeds import Testbed, bundled, questionnaire
from oddville.steering.together import settle

TEMPERATURES = (0.1, 0.4, 0.7, 1.0)
REASONING_TOKENS = 48
FULL_SIZE = 60
# Under --quick, whatever is not already calibrated is made this roughly, inside the output folder.
QUICK_EFFORT = Effort(steps=8, items=3)


@dataclass(frozen=True)
class Design:
    # Each bias's two questionnaires.
    testbeds: Mapping[str, Sequence[Testbed]]
    # Items for the default method's curves. Other comparisons take a half, a quarter or an eighth.
    items: int
    # The biases on which the other methods are tried.
    compared: Sequence[str]

    @classmethod
    def of(cls, settings: ExperimentSettings) -> "Design":
        testbeds = {bias: bundled(bias) for bias in built_in_dials()}
        if settings.items:
            own = questionnaire(*read_items(settings.items))
            testbeds = {own.bias: [own, *(each for each in testbeds[own.bias] if each.name != own.name)]}
        items = settings.sized(quick=2, full=FULL_SIZE)
        everywhere = settings.items or items >= FULL_SIZE
        return cls(testbeds, items, list(testbeds) if everywhere else ["bandwagon"])

    def share(self, parts: int) -> int:
        return max(-(-self.items // parts), min(self.items, 2))

    def digest(self) -> list[str]:
        return [testbed.digest() for pair in self.testbeds.values() for testbed in pair]


@dataclass(frozen=True)
class Arm:
    """One condition, put to every item of a testbed."""

    fields: Mapping[str, Any]
    testbed: Testbed
    steering: Steering = UNSTEERED
    who: str | None = None


def _answers(item: Scores, mirror: Scores) -> Row | None:
    """Temperature only rescales the answers' probabilities, so one call serves every temperature."""
    tempered = {heat: pair for heat in TEMPERATURES if (pair := following(item, mirror, heat))}
    if not tempered:
        return None
    balanced = {f"balanced_at_{heat}": sum(pair) / 2 for heat, pair in tempered.items() if heat != 1.0}
    return {
        "cbi": tempered[1.0][0],
        "mirror": tempered[1.0][1],
        "balanced": sum(tempered[1.0]) / 2,
        **balanced,
    }


def _requests(arm: Arm, number: int, seed: int, sides: Sequence[int] = (ITEM, MIRROR)) -> list[ScoreRequest]:
    requests = [arm.testbed.request(number, side, arm.steering, arm.who) for side in sides]
    return [replace(request, seed=derive_seed(seed, number)) for request in requests]


def directly(arm: Arm, number: int, seed: int) -> Task[Row | None]:
    item, mirror = yield from each_answered(_requests(arm, number, seed))
    return _answers(item, mirror)


def without_cue(arm: Arm, number: int, seed: int) -> Task[Row | None]:
    agreement = leaning((yield from answered(*_requests(arm, number, seed, (NO_CUE,)))))
    return None if agreement is None else {"agreement": agreement}


def _reasoned(request: ScoreRequest) -> Task[tuple[Scores, str]]:
    *opening, question = request.messages
    asked: tuple[Message, ...] = (
        *opening,
        *prompt("steering/reasoning", question=question.content)["messages"],
    )
    reply = yield from generate(
        GenerateRequest(
            messages=asked,
            steering=request.steering,
            seed=request.seed,
            max_tokens=REASONING_TOKENS,
            max_sentences=2,
            purpose="steering/reasoning",
        )
    )
    if reply.error:
        return Scores(error=reply.error), ""
    reasons = reply.text.strip()
    return (
        yield from score(replace(request, messages=asked, prefill=f"{reasons}\n{request.prefill}"))
    ), reasons


def after_reasoning(arm: Arm, number: int, seed: int) -> Task[Row | None]:
    requests = _requests(arm, number, seed)
    (item, reasons), (mirror, _) = yield from together(map(_reasoned, requests))
    if mirrored_dials(requests[0]):
        item, mirror = from_scores(requests[0], item, mirror), from_scores(requests[1], mirror, item)
    answers = _answers(item, mirror)
    return answers and {**answers, "text": reasons}


class _WithinBudget:
    """Calibration asks the model outside any trial, and --max-calls must hold there too."""

    def __init__(self, model: LanguageModel, spend: Callable[[int], None]) -> None:
        self.info, self._model, self._spend = model.info, model, spend

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        self._spend(len(requests))
        return self._model.generate(requests)

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        self._spend(len(requests))
        return self._model.score(requests)


class Bench:
    def __init__(self, log: TrialLog, design: Design) -> None:
        self.log, self.design, self.settings = log, design, log.settings
        info = self.settings.load_model().info
        self.is_local = info.local
        self.default_method = method_for(info)
        # Each method, with each bias on which it is tried.
        self.controls = [
            (method, bias)
            for method in (METHODS if info.local else (CONTRAST, "prompt"))
            for bias in (design.testbeds if method == self.default_method else design.compared)
        ]
        # Why each target that could not be tried was refused.
        self.refused: list[str] = []
        self._calibration_calls = 0

    def _spend(self, calls: int) -> None:
        self._calibration_calls += calls
        limit = self.settings.max_calls
        if limit is not None and self.log.usage()["model_calls"] + self._calibration_calls > limit:
            raise ResumableStop(f"Calibration would pass --max-calls {limit}. Repeat with a higher limit.")

    def dial(self, bias: str, method: str | None = None, model: str | None = None) -> Dial:
        loaded = _WithinBudget(self.settings.load_model(model), self._spend)
        if self.settings.quick:
            return Dial(loaded, bias, method, root=self.settings.out / "calibration", effort=QUICK_EFFORT)
        return Dial(loaded, bias, method)

    def aimed(
        self, targets: Mapping[str, float], scale: Scale | None = None, model: str | None = None
    ) -> dict[str, float] | None:
        """The default method's coefficients, or None for targets that are out of reach."""
        dials = [self.dial(bias, model=model) for bias in sorted(targets)]
        for dial in dials:
            dial.sweep(scale or Scale())
        try:
            return settle(dials, targets, scale or Scale())
        except InputError as refusal:
            if str(refusal) not in self.refused:
                self.refused.append(str(refusal))
            return None

    def run(
        self,
        stage: str,
        part: str,
        arms: Iterable[Arm],
        ask: Callable[[Arm, int, int], Task[Row | None]] = directly,
        model: str | None = None,
    ) -> list[Row]:
        trials = [
            Trial(
                {"stage": stage, **arm.fields, "testbed": arm.testbed.name, "item": number + 1},
                partial(ask, arm, number, self.settings.seed),
            )
            for arm in arms
            for number in range(len(arm.testbed.items))
        ]
        return self.log.run(f"{stage}: {part}", trials, batch_size=15, model=model)
