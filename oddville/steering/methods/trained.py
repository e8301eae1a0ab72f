"""Trains a course's edits together, on a frozen model, so that they stay apart and add."""

import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch

from oddville.common.seeds import keyed_random
from oddville.models.edits import decoder_layers, hidden_of, rms_normalised, with_hidden
from oddville.steering.methods.cases import Case
from oddville.steering.methods.courses import Course, Lessons
from oddville.steering.methods.features import Features
from oddville.steering.methods.lessons import Teacher
from oddville.steering.methods.packing import TokenTree, option_scores

# In a course with a `last_lesson`, the steps after this share are its last dial's alone.
JOINT_SHARE = 0.903
# A lesson comes up this often, with other dials on each time. A repeat takes half the time of the first.
SHOWINGS = 2.5
RANK = 16
DEPTHS = (0.32, 0.8)
# High rates find the edits, and then their noise would keep the dials from parting.
EARLY_SHARE = 0.15
EARLY_RATES = {"shift": 0.00016, "up": 0.0005, "down": 0.008}
LATE_RATES = {"shift": 0.00008, "up": 0.00025, "down": 0.004}
# What an edit reads can learn a new wording without upsetting the rest. What it writes serves every lesson.
WARM_RATES = {"shift": 0.00002, "up": 0.00005, "down": 0.006}
# Decoys come in once the dials have begun to work.
DECOY_CHANCE = 0.3
SPEECH_CHANCE = 0.2
# At coefficient 1 the answer at the cue's end gains this much log-probability, and the far end loses it.
TILT_OF_TWO, TILT_OF_SCALE = 2.0, 4.0
SPEECH_WEIGHT = 3.0
MASS_WEIGHT = 0.1
# Answers that no dial should move err by less than the rest, and would be neglected.
STILL_WEIGHT = 6.0
# A sure answer hides how far its log-odds have moved, which a town's judgements would show.
SOFTENING = 2.0


def edited_layers(network: Any) -> range:
    depth = len(decoder_layers(network))
    return range(int(depth * DEPTHS[0]), max(int(depth * DEPTHS[1]), 1), 2)


def wanted_answers(unsteered: torch.Tensor, case: Case, coefficients: Mapping[str, float]) -> torch.Tensor:
    """Log-probabilities that lean with the cues whose dials are on, and otherwise stay as they were."""
    pushes = [coefficients.get(bias, 0.0) * pull for bias, pull in case.pulls.items()]
    kept = 1 - 0.8 * min(
        sum(abs(coefficients.get(bias, 0.0)) for bias, pull in case.pulls.items() if pull), 1.0
    )
    tilt = TILT_OF_TWO if len(unsteered) == 2 else TILT_OF_SCALE
    positions = torch.linspace(1, -1, len(unsteered), device=unsteered.device)
    return (kept * unsteered + tilt * sum(pushes) * positions).log_softmax(0)


def _divergence(wanted: torch.Tensor, actual: torch.Tensor) -> torch.Tensor:
    return (wanted.exp() * (wanted - actual)).sum(-1).mean()


def _draw_coefficients(
    draw: random.Random, cases: Sequence[Case], dials: Sequence[str], decoy: float
) -> dict[str, float]:
    """Dials with no cue in the lesson are decoys, each on with the chance `decoy`."""
    cued = [bias for bias in dials if any(bias in case.pulls for case in cases)]
    chances = {bias: (0.95 if len(cued) == 1 else 0.75) if bias in cued else decoy for bias in dials}
    on = [bias for bias in dials if draw.random() < chances[bias]] or [draw.choice(cued or dials)]
    return {bias: draw.choice((-1, 1)) * draw.uniform(0.3, 1.0) for bias in on}


@dataclass(frozen=True)
class _Read:
    """A lesson, and what the frozen model makes of it."""

    cases: list[Case]
    tree: TokenTree
    # Each case's options, as the nodes that predict their tokens. `rows` numbers the nodes that are scored.
    answers: list[list[list[tuple[int, int]]]]
    rows: dict[int, int]
    unsteered: list[torch.Tensor]
    spoken: list[int]
    speech: torch.Tensor
    # The output of the first edited layer, before its edit.
    lower: Any


class Trainer:
    def __init__(self, network: Any, tokenizer: Any, features: Features, course: Course, steps: int) -> None:
        self._course, self._warm = course, False
        self._lessons: dict[int, _Read] = {}
        # Edits that are trained further get lessons that they have not had.
        self._origins = [start.digest for start in course.starts.values()]
        self._network, self._tokenizer, self._steps = network, tokenizer, steps
        self._layers = decoder_layers(network)
        self._edited = edited_layers(network)
        count, width = features.mean.shape
        self._size, self._mean = features.size.to(network.device), features.mean.to(network.device)
        self._whitening = features.whitening.to(network.device) / math.sqrt(width)
        self.parameters = {
            f"{bias}.{part}": start.to(network.device).requires_grad_()
            for bias in course.dials
            for part, start in (
                ("shift", torch.zeros(count, width)),
                ("down", features.directions[bias] * math.sqrt(width)),
                ("up", torch.zeros(count, RANK, width)),
            )
        }
        self._optimiser = self._new_optimiser()

    def _new_optimiser(self) -> torch.optim.Adam:
        groups = [{"params": [tensor], "name": name} for name, tensor in self.parameters.items()]
        return torch.optim.Adam(groups, betas=(0.9, 0.99))

    def start_from(self, edits: Mapping[str, Mapping[str, torch.Tensor]]) -> None:
        """Goes on from finished edits. Their maps stay, beside new ones that start at nothing."""
        for bias, edit in edits.items():
            shift, reads, writes = (
                torch.stack([edit[f"{layer}.{part}"] for layer in self._edited]).to(self._mean)
                for part in ("shift", "down", "up")
            )
            centred = shift + (self._mean[:, None] @ reads @ writes)[:, 0]
            down, up = (self.parameters[f"{bias}.{part}"].detach() for part in ("down", "up"))
            starts = {
                "shift": centred / self._size[:, None],
                "down": torch.cat([torch.linalg.solve(self._whitening, reads), down], 2),
                "up": torch.cat([writes / self._size[:, None, None], up], 1),
            }
            self.parameters |= {f"{bias}.{part}": start.requires_grad_() for part, start in starts.items()}
        self._optimiser, self._warm = self._new_optimiser(), True

    @contextmanager
    def _hooked(self, hook: Callable[..., Any]) -> Iterator[None]:
        with ExitStack() as hooks:
            for layer in self._edited:
                hooks.enter_context(self._layers[layer].register_forward_hook(partial(hook, layer)))
            yield

    def steered(self, coefficients: Mapping[str, float]) -> Any:
        def joined(part: str, scaled: bool) -> list[torch.Tensor]:
            return [
                self.parameters[f"{bias}.{part}"] * (c if scaled else 1) for bias, c in coefficients.items()
            ]

        shifts = torch.stack(joined("shift", True)).sum(0).unbind()
        downs = (self._whitening @ torch.cat(joined("down", False), 2)).unbind()
        ups = torch.cat(joined("up", True), 1).unbind()

        def edit(layer: int, _module: Any, _inputs: Any, output: Any) -> Any:
            row, hidden = self._edited.index(layer), hidden_of(output).float()
            features = rms_normalised(hidden) - self._mean[row]
            change = self._size[row] * (shifts[row] + features @ downs[row] @ ups[row])
            return with_hidden(output, (hidden + change).to(hidden_of(output).dtype))

        return self._hooked(edit)

    @contextmanager
    def _starting_from(self, lower: Any) -> Iterator[None]:
        """Layers up to the first edit give the same output steered or not, so they are not run again."""
        skipped = list(self._layers)[: self._edited.start + 1]
        for layer in skipped:
            layer.forward = lambda *_, **__: lower
        try:
            yield
        finally:
            for layer in skipped:
                del layer.forward

    def _read(self, lessons: Lessons, number: int) -> _Read:
        draw, tree = keyed_random("lesson", number, *self._origins), TokenTree()
        shown = lessons(draw)
        lines = [case.request for case in shown if case.is_speech]
        if not lines and draw.random() < SPEECH_CHANCE:
            lines.append(Teacher(draw).small_talk())
        cases = [case for case in shown if not case.is_speech]
        answers = [tree.add_options(self._tokenizer, case.request) for case in cases]
        speech = [step for line in lines for step in tree.add_options(self._tokenizer, line)[0]]
        nodes = sorted({node for option in [speech, *(o for a in answers for o in a)] for node, _ in option})
        rows, lower = {node: row for row, node in enumerate(nodes)}, list[Any]()
        first = self._layers[self._edited.start]
        with torch.no_grad(), first.register_forward_hook(lambda _m, _i, output: lower.append(output)):
            table = tree.log_probabilities(self._network, nodes)
        unsteered = [option_scores(table, rows, options) for options in answers]
        spoken = [rows[node] for node, _ in speech]
        return _Read(cases, tree, answers, rows, unsteered, spoken, table[spoken].half(), lower[0])

    def step(self, index: int) -> float:
        """One update, and its error. The lesson depends on `index` alone, so that training can resume."""
        draw = keyed_random("coefficients", index, *self._origins)
        last = self._course.last_lesson
        joint = max(round(self._steps * JOINT_SHARE), 1) if last and not self._warm else self._steps
        if index < joint or last is None:
            progress, number = (index + 0.5) / joint, index % math.ceil(joint / SHOWINGS)
            read = self._lessons.get(number) or self._read(self._course.lesson, number)
            self._lessons[number] = read
            decoy = DECOY_CHANCE if self._warm else min(0.1 + progress, DECOY_CHANCE)
            coefficients = _draw_coefficients(draw, read.cases, self._course.dials, decoy)
            peaks = WARM_RATES if self._warm else EARLY_RATES if progress < EARLY_SHARE else LATE_RATES
            rate = min(progress / 0.027, 1.0, (1 - progress) / 0.7)
        else:
            progress = (index - joint + 0.5) / (self._steps - joint)
            read = self._read(last, index)
            coefficients = {self._course.dials[-1]: draw.choice((-1, 1, 1)) * draw.uniform(0.4, 1.0)}
            peaks, rate = LATE_RATES, 0.7 * min(progress / 0.05, 1 - progress)
        error, loss = self._loss(read, coefficients)
        self._update(loss, {part: rate * peak for part, peak in peaks.items()})
        return error

    def _loss(self, read: _Read, coefficients: Mapping[str, float]) -> tuple[float, torch.Tensor]:
        """The error in the answers alone, and the whole loss."""
        with self._starting_from(read.lower), self.steered(coefficients):
            table = read.tree.log_probabilities(self._network, list(read.rows))
        errors, fallen = [], []
        for case, options, unsteered in zip(read.cases, read.answers, read.unsteered, strict=True):
            steered = option_scores(table, read.rows, options)
            pair = (wanted_answers(unsteered, case, coefficients), steered)
            weight = 1.0 if case.pulls.keys() & coefficients.keys() else STILL_WEIGHT
            errors.append(
                weight * SOFTENING**2 * _divergence(*((e / SOFTENING).log_softmax(0) for e in pair))
            )
            fallen.append((unsteered.logsumexp(0) - steered.logsumexp(0)).relu())
        error = torch.stack(errors).mean()
        drift = _divergence(read.speech.float().log_softmax(-1), table[read.spoken]) if read.spoken else 0
        return error.item(), error + MASS_WEIGHT * torch.stack(fallen).mean() + SPEECH_WEIGHT * drift

    def _update(self, loss: torch.Tensor, rates: Mapping[str, float]) -> None:
        self._optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.parameters.values(), 1.0)
        for group in self._optimiser.param_groups:
            group["lr"] = rates[group["name"].partition(".")[2]]
        self._optimiser.step()

    def state(self) -> dict[str, torch.Tensor]:
        state = {name: tensor.detach() for name, tensor in self.parameters.items()}
        for name, tensor in self.parameters.items():
            state |= {f"{name}/{key}": value for key, value in self._optimiser.state[tensor].items()}
        return state

    def restore(self, state: Mapping[str, torch.Tensor]) -> None:
        for key, value in state.items():
            name, _, moment = key.partition("/")
            tensor = self.parameters[name]
            if moment:
                self._optimiser.state[tensor][moment] = value if moment == "step" else value.to(tensor.device)
            else:
                tensor.data.copy_(value)

    def tensors(self, bias: str) -> dict[str, torch.Tensor]:
        """The edit in the form that `models.edits` applies, with the preconditioning folded in."""
        shift, down, up = (self.parameters[f"{bias}.{part}"].detach() for part in ("shift", "down", "up"))
        tensors = {}
        for row, layer in enumerate(self._edited):
            reads, writes = self._whitening[row] @ down[row], up[row] * self._size[row]
            tensors[f"{layer}.shift"] = self._size[row] * shift[row] - self._mean[row] @ reads @ writes
            tensors[f"{layer}.down"], tensors[f"{layer}.up"] = reads.half(), writes.half()
        return tensors
