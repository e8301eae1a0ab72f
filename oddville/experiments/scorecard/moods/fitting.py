"""Fits the moods' parameters, by matching figures of simulated reports to the people's.

A whole town is too slow to search with. So one ordinary town is logged, and what it did to each resident is
played again through the mood equations alone, for many residents at once.
"""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace

import numpy as np
from scipy.optimize import least_squares

from oddville.agents.body import emotions
from oddville.agents.inner import equations as eq
from oddville.agents.inner import moods
from oddville.experiments.scorecard.moods.figures import (
    DAYS,
    FEELINGS,
    FIGURES,
    REPORTS_A_DAY,
    Reports,
    measure,
)
from oddville.experiments.scorecard.moods.town import ordinary_town, report_due
from oddville.models.rounds import Task, drive
from oddville.society.context import Context, Mechanism
from oddville.world.clock import DAY, HOUR, THINKING_BEAT

RESIDENTS, COPIES, SEED = 100, 16, 0
# The share of a report's variance that is taken to be real. A resident's state has no reporting noise, which
# lowers people's correlation from one report to the next. The data cannot tell the two apart.
RELIABILITY = 0.7
# Each parameter's start, least and most.
_SEARCHED = {
    "neuroticism": (1.0, 0.0, 3.0),
    "wander": (0.45, 0.05, 1.0),
    "half_life": (70.0, 45.0, 240.0),
    "jolt": (0.04, 0.0, 0.2),
    "jolt_happiness": (1.0, 0.0, 2.0),
    "jolt_fear": (1.0, 0.0, 3.0),
    "therapy_low": (0.3, 0.0, 2.0),
    "therapy_anxiety": (0.4, 0.0, 2.0),
    "therapy_happiness": (0.1, 0.0, 1.0),
}
UNFITTED = ("event", "months_later")


@dataclass(frozen=True)
class Logged:
    neuroticism: np.ndarray
    # Where happiness would rest with no mood.
    cheer: np.ndarray
    # By name, beat × resident: awake, stress, the push on low mood so far this hour, and each feeling's stir.
    beats: dict[str, np.ndarray]
    # How far each stir, and the push, follow how the resident felt: the town comforts the sad. By each of
    # FEELINGS. It is taken out of `beats`, and put back for the feelings of the replay.
    answers: dict[str, np.ndarray]
    # The mean push on low mood in a day.
    push: float
    # What chance gave the two moods, as standard normal numbers: the bents, the first swings, and then each
    # hour's step.
    luck: list[np.ndarray]
    # The town's own reports, under the shipped parameters.
    reports: Reports


class _Recorder(Mechanism):
    """Runs before the inner life on each beat, and notes what the rest of the town did since the last."""

    def __init__(self) -> None:
        self.beats: list[list[dict[str, float]]] = []
        self.expected: dict[str, dict[str, float]] = {}

    def thoughts(self, ctx: Context) -> Iterable[Task[None]]:
        self.beats.append(
            [
                {"awake": not one.asleep, "stress": one.stress, "pushed": one.inner.pushed}
                | {name: one.emotions[name] - self.expected[one.name][name] for name in FEELINGS}
                | {f"{name} before": self.expected[one.name][name] for name in FEELINGS}
                for one in ctx.residents.values()
            ]
        )
        return ()

    def look_ahead(self, ctx: Context) -> None:
        for one in ctx.residents.values():
            left_alone = replace(one, emotions=dict(one.emotions))
            emotions.fade(left_alone, THINKING_BEAT)
            self.expected[one.name] = left_alone.emotions


def _is_hourly(beats: int) -> np.ndarray:
    return np.arange(1, beats + 1) * THINKING_BEAT % HOUR == 0


def log_a_town(residents: int = RESIDENTS) -> Logged:
    engine, recorder = ordinary_town(residents, SEED), _Recorder()
    people = list(engine.state.residents.values())
    neuroticism = np.array([one.lean("neuroticism") for one in people])
    cheer = np.array(
        [emotions.RESTING["happiness"] * emotions.reactivity(one, "happiness") for one in people]
    )
    bents = np.array([(one.inner.low_bent, one.inner.anxious_bent) for one in people]).T
    swings = np.array([(one.inner.low_swing, one.inner.anxious_swing) for one in people]).T
    luck = [bents, swings / eq.shipped().wander] + [
        np.array([moods.chance(SEED, one.name, tick) for one in people]).T
        for tick in range(HOUR, DAYS * DAY + 1, HOUR)
    ]
    engine.ctx.mechanisms.insert(0, recorder)
    levels = {name: np.full((len(people), 1, DAYS, REPORTS_A_DAY), np.nan) for name in FEELINGS}
    for tick in range(DAYS * DAY + 1):
        drive(engine.tick(), lambda requests: [])
        if tick % THINKING_BEAT == 0:
            recorder.look_ahead(engine.ctx)
        if due := report_due(tick):
            for name in FEELINGS:
                levels[name][:, 0, *due] = [np.nan if one.asleep else one.emotions[name] for one in people]
    names = recorder.beats[0][0]
    beats = {name: np.array([[one[name] for one in beat] for beat in recorder.beats]) for name in names}
    felt, awake = np.stack([beats.pop(f"{name} before") for name in FEELINGS], -1), beats["awake"]
    answers, push = {}, float(beats["pushed"][_is_hourly(len(awake))].mean()) * DAY / HOUR
    for name in (*FEELINGS, "pushed"):
        rows = awake & (_is_hourly(len(awake))[:, None] if name == "pushed" else True)
        answers[name] = np.linalg.lstsq(felt[rows] - felt[rows].mean(0), beats[name][rows])[0]
        beats[name] = beats[name] - awake * (felt @ answers[name])
    return Logged(
        neuroticism,
        cheer,
        beats,
        answers,
        push,
        luck,
        Reports(levels, neuroticism, np.zeros(len(people), bool)),
    )


def simulate(fitted: eq.Fitted, logged: Logged, copies: int = COPIES, same_luck: bool = False) -> Reports:
    """Both periods side by side, as arrays of period × resident. Every call draws the same numbers.

    With `same_luck`, every copy's moods have the luck that the logged town's had.
    """
    luck = iter(logged.luck)
    random, size = np.random.default_rng(SEED), copies * len(logged.cheer)
    neuroticism, cheer = np.tile(logged.neuroticism, copies), np.tile(logged.cheer, copies)

    def pair() -> tuple[np.ndarray, np.ndarray]:
        first, second = random.standard_normal((2, 2, size))
        if same_luck:
            first[:], second[:] = np.tile(next(luck), copies)
            return first, second
        return first, eq.alike(first, second)

    treated = np.arange(size) // len(logged.cheer) % 2 == 0
    skill, bents = np.stack([np.zeros(size), treated]), [bent[0] for bent in pair()]
    rests = [
        eq.resting(fitted, neuroticism, bent) - therapy * skill
        for bent, therapy in zip(bents, (fitted.therapy_low, fitted.therapy_anxiety), strict=True)
    ]
    swings = [fitted.wander * swing for swing in pair()]

    def resting() -> dict[str, np.ndarray]:
        levels = eq.resting_feelings(
            fitted, eq.level(rests[0] + swings[0]), eq.level(rests[1] + swings[1]), skill
        )
        return levels | {"happiness": cheer * levels["happiness"]}

    levels = rest = resting()
    reports = {name: np.full((size, 2, DAYS, REPORTS_A_DAY), np.nan) for name in FEELINGS}
    step = eq.wandering(fitted.wander, HOUR, eq.SWING_HALF_LIFE)
    for number in range(len(logged.beats["awake"])):
        tick = (number + 1) * THINKING_BEAT
        town = {name: np.tile(values[number], copies) for name, values in logged.beats.items()}
        struck = town["awake"] & (random.random((2, size)) < eq.JOLT_CHANCE)
        jolts = eq.jolts(fitted, *random.standard_normal((2, 2, size)))
        faded = {
            name: eq.relax(levels[name], rest[name], THINKING_BEAT, fitted.half_life) for name in FEELINGS
        }
        felt = np.stack([faded[name] for name in FEELINGS], -1)
        town |= {name: town[name] + town["awake"] * (felt @ by) for name, by in logged.answers.items()}
        levels = {name: np.clip(faded[name] + town[name] + struck * jolts[name], 0, 1) for name in FEELINGS}
        if tick % HOUR == 0:
            pushed = town["pushed"] - fitted.ordinary_push * HOUR / DAY
            moves = zip(swings, eq.strain(fitted, town["stress"]), (1, eq.SHARED), pair(), strict=True)
            swings = [
                eq.relax(swing, target, HOUR, eq.SWING_HALF_LIFE) + share * pushed + step * chance
                for swing, target, share, chance in moves
            ]
            rest = resting()
        if due := report_due(tick):
            for name in FEELINGS:
                reports[name][:, :, *due] = np.where(town["awake"], levels[name], np.nan).T
    return Reports(reports, neuroticism, treated)


def fit_moods(people: Reports, logged: Logged, copies: int = COPIES) -> dict[str, float]:
    """`people` are those who are not held out."""
    wanted = {name: measure(people, name) for name in FIGURES if name not in UNFITTED}
    wanted["report_before"] /= RELIABILITY
    # A replay is not quite a town. Its gap is measured where both are known, and allowed for.
    replayed = simulate(eq.shipped(), logged, copies, same_luck=True)
    for name in wanted:
        if not FIGURES[name].needs_both_periods:
            wanted[name] += measure(replayed, name) - measure(logged.reports, name)
    ordinary = {"ordinary_push": logged.push, "ordinary_stress": float(logged.beats["stress"].mean())}

    def parameters(values: Iterable[float]) -> eq.Fitted:
        return eq.Fitted(**dict(zip(_SEARCHED, map(float, values), strict=True)), **ordinary)

    def gaps(values: np.ndarray) -> list[float]:
        reports = simulate(parameters(values), logged, copies)
        return [measure(reports, name) - figure for name, figure in wanted.items()]

    start, least, most = np.array(list(_SEARCHED.values())).T
    best = least_squares(
        gaps, start, bounds=(least, most), x_scale=start, diff_step=0.02, ftol=0.02, max_nfev=8
    )
    return {name: float(f"{value:.3g}") for name, value in asdict(parameters(best.x)).items()}
