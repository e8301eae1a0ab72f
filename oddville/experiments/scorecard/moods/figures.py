"""What is measured of a set of mood reports. People, the town and the fit all go through here."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

DAYS, REPORTS_A_DAY, MINUTES_APART = 6, 10, 90
FEELINGS = ("sadness", "fear", "happiness")


@dataclass(frozen=True)
class Reports:
    # By feeling, and `event`: an array of person × period × day × report, with NaN where there is none.
    # Period 1 comes after therapy, or after waiting as long.
    levels: dict[str, np.ndarray]
    neuroticism: np.ndarray
    treated: np.ndarray

    def of(self, people: np.ndarray) -> "Reports":
        levels = {name: values[people] for name, values in self.levels.items()}
        return Reports(levels, self.neuroticism[people], self.treated[people])

    def means(self, feeling: str, period: int = 0) -> np.ndarray:
        return np.nanmean(self.levels[feeling][:, period], axis=(1, 2))

    def within(self, feeling: str) -> np.ndarray:
        """The first period's reports, less each person's own mean."""
        return self.levels[feeling][:, 0] - self.means(feeling)[:, None, None]


def _r(first: np.ndarray, second: np.ndarray) -> float:
    both = ~np.isnan(first + second)
    return float(np.corrcoef(first[both], second[both])[0, 1]) if both.sum() > 2 else np.nan


def _between(reports: Reports) -> float:
    return float(1 - np.nanvar(reports.within("sadness")) / np.nanvar(reports.levels["sadness"][:, 0]))


def _report_before(reports: Reports) -> float:
    sadness = reports.within("sadness")
    return _r(sadness[..., 1:], sadness[..., :-1])


def _first_given(days: np.ndarray) -> np.ndarray:
    return np.take_along_axis(days, np.isnan(days).argmin(-1)[..., None], -1)[..., 0]


def _last_night(reports: Reports) -> float:
    sadness = reports.within("sadness")
    return _r(_first_given(sadness)[:, 1:], _first_given(sadness[..., ::-1])[:, :-1])


def _with_sadness(other: str) -> Callable[[Reports], float]:
    return lambda reports: _r(reports.within("sadness"), reports.within(other))


def _months_later(reports: Reports) -> float:
    waited = reports.of(~reports.treated)
    return _r(waited.means("sadness"), waited.means("sadness", 1))


def _therapy(feeling: str) -> Callable[[Reports], float]:
    def cohens_d(reports: Reports) -> float:
        change = reports.means(feeling, 1) - reports.means(feeling)
        treated, waited = change[reports.treated], change[~reports.treated]
        spread = np.sqrt((np.nanvar(treated, ddof=1) + np.nanvar(waited, ddof=1)) / 2)
        return float((np.nanmean(treated) - np.nanmean(waited)) / spread)

    return cohens_d


@dataclass(frozen=True)
class Figure:
    words: str
    of: Callable[[Reports], float]
    needs_both_periods: bool = False


FIGURES = {
    "between": Figure("Share of sadness's variance that lies between people", _between),
    "neuroticism": Figure(
        "Mean sadness with neuroticism, r", lambda one: _r(one.means("sadness"), one.neuroticism)
    ),
    "report_before": Figure("Sadness with the report before, r", _report_before),
    "last_night": Figure("Sadness with last night's, r", _last_night),
    "cheerfulness": Figure("Sadness with cheerfulness, r", _with_sadness("happiness")),
    "worry": Figure("Sadness with worry, r", _with_sadness("fear")),
    "event": Figure("Sadness with how pleasant the last event was, r", _with_sadness("event")),
    "months_later": Figure("Untreated sadness with itself months later, r", _months_later, True),
    "therapy_sadness": Figure("Therapy's effect on sadness, d", _therapy("sadness"), True),
    "therapy_worry": Figure("Therapy's effect on worry, d", _therapy("fear"), True),
    "therapy_cheerfulness": Figure("Therapy's effect on cheerfulness, d", _therapy("happiness"), True),
}


def measure(reports: Reports, name: str) -> float:
    """NaN where the reports are too few."""
    with warnings.catch_warnings():
        # Someone who dropped out has no second period.
        warnings.simplefilter("ignore", RuntimeWarning)
        return FIGURES[name].of(reports)
