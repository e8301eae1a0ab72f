"""A study's tables, from its journal."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from oddville.experiments.kit.outputs import write_rows
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import factorial
from oddville.experiments.study.effects import COLUMNS, FAILURE_RATE, FAILURES, Effect, effects
from oddville.experiments.study.factors import Factor, level_text, short_names
from oddville.experiments.study.file import ARM, Design
from oddville.experiments.study.subjects import Subjects
from oddville.runs.outcomes.names import MOMENTARY, split
from oddville.world.clock import HOUR


@dataclass
class Results:
    design: Design
    # A row for each run. Its `arm` is the cell's name.
    rows: list[Row]
    # The journal's entry for each finished run, by cell and seed.
    entries: dict[tuple[str, int], Row]
    # What the claims and gatherings were, by the number that outcomes give them.
    subjects: Subjects
    effects: list[Effect] = field(init=False)
    terms: list[factorial.Term] = field(init=False)

    def __post_init__(self) -> None:
        design, factors = self.design, self.design.crossed
        tested, detect = design.tested, design.study.detect
        described = [] if design.study.outcomes else [name for name in self.measured if name not in tested]
        if not design.factors:
            self.effects, self.terms = effects(self.rows, design.study.pairs(), tested, described, detect), []
            return
        cubes = {outcome: self.cube(outcome) for outcome in (*tested, *described)}
        pairs = [
            (self.label(factor, level), self.label(factor, reference))
            for factor in factors
            for level, reference in design.pairs(factor)
        ]
        failed = np.nan_to_num(self.cube(FAILURE_RATE))
        self.effects = effects(
            self._margins(cubes | {FAILURE_RATE: failed}), pairs, tested, described, detect
        )
        in_doubt = {effect.outcome for effect in self.effects if effect.untested == FAILURES}
        terms = [term for name in tested for term in factorial.terms(cubes[name], factors, name)]
        self.terms = factorial.corrected(
            [replace(term, p=None) if term.outcome in in_doubt else term for term in terms]
        )

    @cached_property
    def measured(self) -> list[str]:
        """The outcomes that some run has. Those of a group are left out, unless they are tested."""
        columns = dict.fromkeys(key for row in self.rows for key, value in row.items() if value is not None)
        design = self.design
        return [
            name
            for name in columns
            if design.meaning(name) and (name in design.tested or not split(name, design.groups)[1])
        ]

    def meaning(self, outcome: str) -> str:
        about = self.subjects.about(split(outcome, self.design.groups)[0])
        return f"{self.design.meaning(outcome)} {about}".strip()

    def cube(self, outcome: str) -> np.ndarray:
        return factorial.cube(self.rows, self.design.levels, self.design.crossed, outcome)

    def short(self, factor: str) -> str:
        return short_names(self.design.factors).get(factor, factor)

    def label(self, factor: Factor, level: Any) -> str:
        return level if factor.name == ARM else f"{self.short(factor.name)}={level_text(level)}"

    def _margins(self, cubes: Mapping[str, np.ndarray]) -> list[Row]:
        """Each level of each factor as if it were an arm: its mean over the other factors, seed by seed."""
        rows: dict[tuple[str, int], Row] = {}
        for outcome, values in cubes.items():
            for axis, factor in enumerate(self.design.crossed):
                labels = [self.label(factor, level) for level in factor.levels]
                for (seed, place), value in np.ndenumerate(factorial.margin(values, axis)):
                    row = rows.setdefault((labels[place], seed), {"arm": labels[place], "seed": seed})
                    row[outcome] = None if math.isnan(value) else float(value)
        return list(rows.values())

    def changing(self) -> list[str]:
        """The outcomes whose value is not the same all through every run."""
        found: dict[str, None] = {}
        for entry in self.entries.values():
            curve = entry.get("curves") or []
            for name in dict.fromkeys(name for point in curve for name in point if name != "tick"):
                if len({point.get(name) for point in curve}) > 1 or name in self.design.tested:
                    found[name] = None
        design = self.design
        return [name for name in found if split(name, design.groups)[0] in MOMENTARY or design.meaning(name)]

    def tables(self) -> dict[str, tuple[Sequence[str], list[Row]]]:
        """Each table's first columns and its rows, by its file's name."""
        naming = [*self.design.naming(next(iter(self.design.scenarios))), "seed"]
        changing = self.changing()
        curves = [
            {**self.design.naming(cell), "seed": seed, "hour": _hour(point["tick"])}
            | {name: point.get(name) for name in changing}
            for (cell, seed), entry in self.entries.items()
            for point in entry.get("curves") or ()
        ]
        rounds = [
            {**self.design.naming(cell), "seed": seed, "outcome": name, "round": number, "value": value}
            for (cell, seed), entry in self.entries.items()
            for name, points in (entry.get("rounds") or {}).items()
            for number, value in points
        ]
        first = (*naming, "status", "heard", "believers", "failed_calls")
        tables: dict[str, tuple[Sequence[str], list[Row]]] = {
            "runs": (first, [row | self.design.naming(row["arm"]) for row in self.rows]),
            "effects": (COLUMNS, [effect.row() for effect in self.effects]),
            "curves": ((*naming, "hour"), curves),
        }
        if self.design.factors:
            tables["factors"] = (factorial.COLUMNS, [term.row() for term in self.terms])
        return tables | ({"rounds": (naming, rounds)} if rounds else {})

    def write(self, out: Path) -> None:
        for name, (first, rows) in self.tables().items():
            write_rows(out / f"{name}.csv", rows, first)

    def untouched(self) -> list[str]:
        """The comparisons in which every pair of runs went exactly alike."""
        design, found = self.design, []
        for factor in design.crossed:
            for level, reference in design.pairs(factor):
                traces = [
                    [self.entries.get((cell, seed), {}).get("trace") for cell in pair]
                    for pair in design.matched(factor.name, level, reference)
                    for seed in design.study.seeds
                ]
                if (both := [pair for pair in traces if all(pair)]) and all(a == b for a, b in both):
                    found.append(f"{self.label(factor, level)} and {self.label(factor, reference)}")
        return found


def _hour(tick: int) -> float:
    return tick // HOUR if tick % HOUR == 0 else round(tick / HOUR, 4)
