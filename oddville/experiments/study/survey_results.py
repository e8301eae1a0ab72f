"""What a survey found: each item's figure, and each condition's effect on it, for everyone and by group."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean
from typing import Any

import numpy as np

from oddville.common.errors import InputError
from oddville.common.values import parse_number
from oddville.common.words import normalise_key, suggest
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row
from oddville.simulation.groups import columns_of
from oddville.simulation.setup import Setup
from oddville.simulation.surveys.event import Survey
from oddville.simulation.surveys.items import Item

MOST_GROUPS = 20
# A column with more numbers than this is cut into thirds.
_MOST_NUMBERS = 7
# Why an effect is not tested.
CHANCE, MISSING = "no model", "missing answers"
COLUMNS = (
    "item", "option", "condition", "baseline", "by", "group", "n", "baseline_n", "mean", "baseline_mean",
    "difference", "ci_low", "ci_high", "p", "p_holm", "significant", "untested", "drawn_difference",
)  # fmt: skip
Groups = dict[str, dict[str, set[str]]]


def groups_by(setup: Setup, by: Sequence[str], source: str = "The survey") -> Groups:
    """For each column of the cast or group of the scenario, the residents at each of its values."""
    cast = {persona.name: columns_of(persona) for persona in setup.personas}
    for group, members in setup.groups.items():
        inside = set(members)
        for name, row in cast.items():
            row[normalise_key(group)] = group if name in inside else f"not {group}"
    known = list(dict.fromkeys(key for row in cast.values() for key in row))
    found: Groups = {}
    for typed in by:
        if (column := normalise_key(typed)) not in known:
            hint = suggest(column, known) or f" Its columns are {', '.join(known)}."
            raise InputError(f"{source}, at by: the cast has no column '{typed}'.{hint}")
        found[column] = _levels(
            {name: row[column] for name, row in cast.items() if row.get(column, "") != ""}
        )
        if len(found[column]) > MOST_GROUPS:
            raise InputError(
                f"{source}, at by: '{typed}' has {len(found[column])} different values, and the limit is "
                f"{MOST_GROUPS}. Add a column with fewer."
            )
    return found


def _levels(values: Mapping[str, Any]) -> dict[str, set[str]]:
    levels: dict[str, set[str]] = defaultdict(set)
    try:
        numbers = {name: parse_number(value) for name, value in values.items()}
    except ValueError:
        spellings: dict[str, str] = {}
        for name, value in values.items():
            levels[spellings.setdefault(str(value).casefold(), str(value))].add(name)
        return dict(sorted(levels.items()))
    distinct = sorted(set(numbers.values()))
    cuts = np.quantile(list(numbers.values()), [1 / 3, 2 / 3]) if len(distinct) > _MOST_NUMBERS else distinct
    bands = {name: np.searchsorted(cuts, number) for name, number in numbers.items()}
    for band in sorted(set(bands.values())):
        inside = {name: numbers[name] for name in numbers if bands[name] == band}
        ends = dict.fromkeys(f"{end(inside.values()):g}" for end in (min, max))
        levels[" to ".join(ends)] = set(inside)
    return dict(levels)


@dataclass(frozen=True)
class Measure:
    """An item's value, or whether one of its options was chosen."""

    item: Item
    option: str | None = None

    @property
    def name(self) -> str:
        return f"{self.item.id}: {self.option}" if self.option else self.item.id

    def of(self, row: Row) -> float | None:
        if row["value"] is None or row.get("chance"):
            return None
        return row["value"] if self.option is None else float(row["answer"] == self.option)

    def expected(self, row: Row) -> float | None:
        """Without the noise of one draw, which can outweigh a message. A mind may give only its answer."""
        if (drawn := self.of(row)) is None or row["expected"] is None:
            return drawn
        if self.option is None:
            return row["expected"]
        chances = zip(self.item.answers, self.item.values, row["candidates"], strict=True)
        valued = {option: one["probability"] for option, value, one in chances if value is not None}
        return valued[self.option] / (sum(valued.values()) or 1)


def measures(item: Item) -> list[Measure]:
    """An option's place in a list has no mean, so such an item has a share for each. Of two, one says all."""
    if item.kind != "choice" or item.scores:
        return [] if item.kind == "text" else [Measure(item)]
    options = [one for one, value in zip(item.answers, item.values, strict=True) if value is not None]
    if all(map(str.isdigit, options)):
        return [Measure(item)]
    return [Measure(item, option) for option in (options[:1] if len(options) == 2 else options)]


@dataclass(frozen=True)
class MessageEffect:
    measure: Measure
    condition: str
    baseline: str
    # The column and its value, which are empty for everyone.
    by: str
    group: str
    sides: tuple[list[float], list[float]]
    difference: st.Estimate
    # The same difference in the answers that were drawn.
    drawn: float | None
    untested: str | None = None
    p_holm: float | None = None

    def row(self) -> Row:
        estimate = self.difference
        about = (
            self.measure.item.id,
            self.measure.option,
            self.condition,
            self.baseline,
            self.by,
            self.group,
        )
        sides = (*map(len, self.sides), *(fmean(side) if side else None for side in self.sides))
        test = (
            None if self.untested else estimate.p,
            self.p_holm,
            st.significant(self.p_holm),
            self.untested,
            self.drawn,
        )
        return dict(
            zip(COLUMNS, (*about, *sides, estimate.value, estimate.low, estimate.high, *test), strict=True)
        )


@dataclass
class SurveyResults:
    setup: Setup
    survey: Survey
    rows: list[Row]
    # The journal's, which say what made each batch of rows.
    entries: list[Row]

    @cached_property
    def groups(self) -> Groups:
        return groups_by(self.setup, self.survey.by)

    @cached_property
    def _by_item(self) -> dict[str, list[Row]]:
        found = defaultdict(list)
        for row in self.rows:
            found[row["item"]].append(row)
        return found

    def answers(self, item: Item, condition: str | None = None, among: set[str] | None = None) -> list[Row]:
        return [
            row
            for row in self._by_item[item.id]
            if condition in (None, row.get("condition")) and (among is None or row["resident"] in among)
        ]

    def values(
        self, measure: Measure, condition: str | None = None, among: set[str] | None = None
    ) -> list[float]:
        found = map(measure.of, self.answers(measure.item, condition, among))
        return [value for value in found if value is not None]

    def expected(self, measure: Measure, condition: str, among: set[str] | None) -> list[float]:
        found = map(measure.expected, self.answers(measure.item, condition, among))
        return [value for value in found if value is not None]

    def is_chance(self, item: Item) -> bool:
        rows = self.answers(item)
        return all(row.get("chance") for row in rows)

    @cached_property
    def effects(self) -> list[MessageEffect]:
        """Holm's correction covers those for everyone as one family, and those for groups as another."""
        groups = [(by, group, among) for by, levels in self.groups.items() for group, among in levels.items()]
        return [*_corrected(list(self._effects([("", "", None)]))), *_corrected(list(self._effects(groups)))]

    def effects_table(self) -> tuple[list[Row], Sequence[str]]:
        return [effect.row() for effect in self.effects], COLUMNS

    def _effects(self, groups: Sequence[tuple[str, str, set[str] | None]]) -> Iterator[MessageEffect]:
        baseline, *others = self.survey.conditions or [""]
        for measure in (measure for item in self.survey.items for measure in measures(item)):
            for condition in others:
                for by, group, among in groups:
                    pair = condition, baseline
                    treated, reference = (self.expected(measure, one, among) for one in pair)
                    drawn = st.difference(*(self.values(measure, one, among) for one in pair)).value
                    missing = [
                        sum(row["answer"] is None for row in self.answers(measure.item, one, among))
                        for one in pair
                    ]
                    difference = _difference(treated, reference)
                    untested = CHANCE if self.is_chance(measure.item) else None
                    if _missing_could_explain(treated, reference, missing, self.values(measure)):
                        untested = MISSING
                    yield MessageEffect(
                        measure, *pair, by, group, (treated, reference), difference, drawn, untested
                    )


def _difference(treated: Sequence[float], reference: Sequence[float]) -> st.Estimate:
    """Where everyone on each side gave one answer there is no t test, and the ranks are tested."""
    estimate = st.difference(treated, reference)
    if estimate.p is None and estimate.low is not None:
        return replace(estimate, p=st.mann_whitney(treated, reference).p)
    return estimate


def _missing_could_explain(
    treated: list[float], reference: list[float], missing: Sequence[int], seen: Sequence[float]
) -> bool:
    """Whether a clear effect would go, had the missing answers been the most extreme ones against it."""
    if not any(missing) or not st.significant((found := _difference(treated, reference)).p):
        return False
    against = (min(seen), max(seen))[:: 1 if (found.value or 0) > 0 else -1]
    worst = _difference(treated + [against[0]] * missing[0], reference + [against[1]] * missing[1])
    return not (st.significant(worst.p) and (worst.value or 0) * (found.value or 0) > 0)


def _corrected(family: Sequence[MessageEffect]) -> list[MessageEffect]:
    corrected = st.holm([None if effect.untested else effect.difference.p for effect in family])
    return [replace(effect, p_holm=p) for effect, p in zip(family, corrected, strict=True)]
