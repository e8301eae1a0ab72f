"""Drift, spread, maturity, emotion regulation and habits. Residents are the units of every interval."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

from oddville.agents.resident import BIG_FIVE
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row
from oddville.runs.reader import RunReader
from oddville.simulation.events.town_life import Party
from oddville.simulation.inner_life.events import Care, Stressor
from oddville.world.clock import DAY, HOUR

MARKERS = ("planning", "consistency", "harmony", "reflection")
TRENDS = ("maturity", *MARKERS, "shifts", "coping")
PHASES = ("early", "middle", "late")
LEVELS = ("low", "medium", "high")
MEDIUM_FROM, HIGH_FROM = 0.5, 0.7
Traits = Mapping[str, Mapping[str, float]]


def present(rows: Sequence[Row], column: str, **conditions: object) -> list[float]:
    """A day whose diary is missing still has its other measures."""
    chosen = (row for row in rows if all(row[key] == value for key, value in conditions.items()))
    return [row[column] for row in chosen if row.get(column) is not None]


def with_maturity(row: Row, days: int) -> Row:
    """Of ten days, the first three are early and the last three late."""
    edge = max(1, round(0.3 * days))
    phase = PHASES[0 if row["day"] <= edge else 2 if row["day"] > days - edge else 1]
    markers = [row[marker] for marker in MARKERS if row.get(marker) is not None]
    return {**row, "phase": phase, "maturity": fmean(markers) if markers else None}


def level(score: float) -> str:
    return LEVELS[(score >= MEDIUM_FROM) + (score >= HIGH_FROM)]


@dataclass(frozen=True)
class TraitChange:
    drift: st.Estimate
    largest_move: float
    # Standard deviations between residents.
    spread_before: float
    spread_after: float
    spread_change: float | None
    by_experience: dict[str, float]


@dataclass(frozen=True)
class Trend:
    by_day: dict[int, st.Estimate]
    # The late days less the early ones, paired by resident.
    change: st.Estimate
    p_holm: float | None


@dataclass(frozen=True)
class Reward:
    """A repeated gathering, and how many residents set off for its place and hour on each day."""

    name: str
    days: list[int]
    visitors: dict[int, int]


@dataclass(frozen=True)
class Growth:
    start: Traits
    end: Traits
    experiences: dict[str, str]
    traits: dict[str, TraitChange]
    maturity: dict[str, dict[str, str]]
    trends: dict[str, Trend]
    rewards: list[Reward]


def experiences(reader: RunReader) -> dict[str, str]:
    """Whether the events aimed at particular residents were mostly stressors or mostly care."""
    names, balance = reader.setup.names, Counter[str]()
    for event in reader.scenario.events:
        if isinstance(event, Stressor | Care) and len(event.to) < len(names):
            balance.update(dict.fromkeys(event.to, event.repeat * (1 if isinstance(event, Care) else -1)))
    return {
        name: "care" if balance[name] > 0 else "pressure" if balance[name] else "ordinary" for name in names
    }


def rewards(reader: RunReader, days: int) -> list[Reward]:
    found = []
    for event in reader.scenario.events:
        if isinstance(event, Party) and event.repeat > 1:
            ticks, visitors = event.ticks(reader.scenario.start), {}
            for day in range(1, days + 1):
                opens = (day - 1) * DAY + ticks.start % DAY
                near = reader.rows("decisions", opens - HOUR, opens + round(event.hours * HOUR))
                visitors[day] = len({row["resident"] for row in near if row["place"] == event.place})
            found.append(Reward(event.name, [tick // DAY + 1 for tick in ticks], visitors))
    return found


def trait_change(rows: Sequence[Row], start: Traits, lived: Mapping[str, str], trait: str) -> TraitChange:
    first = {name: traits[trait] for name, traits in start.items()}
    last = {row["resident"]: row[trait] for row in rows}
    before, after = pstdev(first.values()), pstdev(last.values())
    return TraitChange(
        drift=st.mean([last[name] - first[name] for name in first]),
        largest_move=max(abs(row[trait] - first[row["resident"]]) for row in rows),
        spread_before=before,
        spread_after=after,
        spread_change=after / before - 1 if before else None,
        by_experience={
            kind: fmean(last[name] - first[name] for name in first if lived[name] == kind)
            for kind in sorted(set(lived.values()))
        },
    )


def _by_phase(rows: Sequence[Row], column: str, name: str) -> dict[str, float]:
    found = {phase: present(rows, column, resident=name, phase=phase) for phase in PHASES}
    return {phase: fmean(each) for phase, each in found.items() if each}


def trends(rows: Sequence[Row]) -> dict[str, Trend]:
    names, days = (list(dict.fromkeys(row[key] for row in rows)) for key in ("resident", "day"))
    changes = {}
    for column in TRENDS:
        phases = [_by_phase(rows, column, name) for name in names]
        both = [each for each in phases if "early" in each and "late" in each]
        changes[column] = st.paired_difference(
            *([each[phase] for each in both] for phase in ("late", "early"))
        )
    return {
        column: Trend({day: st.mean(present(rows, column, day=day)) for day in days}, change, p)
        for (column, change), p in zip(changes.items(), st.holm([c.p for c in changes.values()]), strict=True)
    }


def analyse(reader: RunReader, rows: Sequence[Row], start: Traits) -> Growth:
    lived = experiences(reader)
    return Growth(
        start=start,
        end={row["resident"]: {trait: row[trait] for trait in BIG_FIVE} for row in rows},
        experiences=lived,
        traits={trait: trait_change(rows, start, lived, trait) for trait in BIG_FIVE},
        maturity={
            name: {phase: level(score) for phase, score in _by_phase(rows, "maturity", name).items()}
            for name in start
        },
        trends=trends(rows),
        rewards=rewards(reader, rows[-1]["day"]),
    )
