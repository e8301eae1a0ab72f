"""The spread of mood in town: the same day with and without bad news for a few residents."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

from oddville.common.progress import Advance
from oddville.common.validation import validate
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import TrialLog
from oddville.runs.reader import RunReader
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup, prepare

RESIDENTS, TOLD = 12, 4
HOURS = 5
START_HOUR = 9
# A conversation is over by then, and `states` has a row on every tenth tick.
AFTER_TALK = 30
BEAT = 10
_NEWS = {"kind": "announcement", "text": "I have had some very bad news.", "valence": -1}

Moods = dict[str, dict[int, float]]


@dataclass(frozen=True)
class TownResults:
    pairs: int
    # Mean valence with the bad news less without it, over seeds.
    told: st.Estimate
    others: st.Estimate
    # The same by hour of the day.
    hourly: dict[str, dict[int, st.Estimate]]
    # The share of a partner's valence that shows in one's own after a talk, given one's own before it.
    carry_over: st.Estimate
    # The standard deviation between residents of their mean valence.
    dispersion: dict[str, st.Estimate]


def _setup(seed: int, model: str, told: Sequence[str] = ()) -> Setup:
    news = [{**_NEWS, "at": f"{START_HOUR + hour}:00", "to": list(told)} for hour in range(HOURS)]
    town = {"residents": RESIDENTS, "start": f"{START_HOUR}:00", "hours": HOURS, "seed": seed, "model": model}
    # One mind on every model, so that towns can be compared.
    town["mind"] = "guided"
    # A turn's tone is settled before its words, so the words would cost much and change no mood.
    return prepare(validate(Scenario, {**town, "speech": False, "events": news if told else []}, "contagion"))


def _moods(reader: RunReader) -> Moods:
    moods: Moods = defaultdict(dict)
    for name, tick, valence in reader.query(
        "SELECT resident, tick, valence FROM states WHERE kind != 'sleep' AND tick % ? = 0", [BEAT]
    ):
        moods[name][tick] = valence
    return moods


def _talks(reader: RunReader, moods: Moods) -> list[tuple[str, tuple[float, float, float]]]:
    """For each side of each conversation: who, and their valence after, before, and the partner's before."""
    sides = []
    for tick, *pair in reader.query("SELECT tick, resident, other FROM events WHERE kind = 'conversation'"):
        before = (tick - 1) // BEAT * BEAT
        for name, other in (pair, pair[::-1]):
            found = (moods[name].get(before + AFTER_TALK), moods[name].get(before), moods[other].get(before))
            after, own, theirs = found
            if after is not None and own is not None and theirs is not None:
                sides.append((name, (after, own, theirs)))
    return sides


def _change(calm: Moods, troubled: Moods, names: Sequence[str], ticks: range) -> list[float]:
    """One seed's mean difference, or nothing where nobody was awake."""
    changes = [
        troubled[name][tick] - valence
        for name in names
        for tick, valence in calm[name].items()
        if tick in ticks and tick in troubled[name]
    ]
    return [fmean(changes)] if changes else []


def measure(log: TrialLog, pairs: int, advance: Advance) -> TownResults:
    spans = {START_HOUR + hour + 1: range(60 * hour, 60 * (hour + 1)) for hour in range(HOURS)}
    changes: dict[tuple[str, range], list[float]] = defaultdict(list)
    spreads: dict[str, list[float]] = defaultdict(list)
    talks, whole = [], range(60 * HOURS)
    for number in range(pairs):
        seed, model = log.settings.seed + number, log.settings.model_name
        plain = _setup(seed, model)
        told = plain.names[number % (RESIDENTS // TOLD) :: RESIDENTS // TOLD]
        groups = {"told": told, "others": [name for name in plain.names if name not in told]}
        moods = {}
        for arm, setup in (("calm", plain), ("bad-news", _setup(seed, model, told))):
            reader = log.town(f"{arm}-{seed}", setup)
            advance(1)
            moods[arm] = _moods(reader)
            spreads[arm].append(pstdev(fmean(own.values()) for own in moods[arm].values()))
            # Those who were told get more news each hour, which would pass for their partner's doing.
            talks += [side for side in _talks(reader, moods[arm]) if arm == "calm" or side[0] not in told]
        for group, names in groups.items():
            for ticks in (whole, *spans.values()):
                changes[group, ticks] += _change(moods["calm"], moods["bad-news"], names, ticks)
    after, own, theirs = ([valences[part] for _, valences in talks] for part in range(3))
    return TownResults(
        pairs,
        told=st.mean(changes["told", whole]),
        others=st.mean(changes["others", whole]),
        hourly={
            group: {hour: st.mean(changes[group, ticks]) for hour, ticks in spans.items()}
            for group in ("told", "others")
        },
        carry_over=st.regression(after, own, theirs, clusters=[name for name, _ in talks])[-1],
        dispersion={arm: st.mean(each) for arm, each in spreads.items()},
    )
