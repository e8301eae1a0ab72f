"""Puts a town with no model through the people's study: six days of reports, therapy for half, six more."""

import numpy as np

from oddville.common.progress import progress
from oddville.common.validation import validate
from oddville.experiments.scorecard.moods.figures import DAYS, FEELINGS, MINUTES_APART, REPORTS_A_DAY, Reports
from oddville.models.rounds import drive
from oddville.simulation.engine import Engine
from oddville.simulation.inner_life.events import Care
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import prepare
from oddville.world.clock import DAY, HOUR

START, FIRST_REPORT = 7 * HOUR, 8 * HOUR
# The second period begins nine weeks after the first.
SECOND_PERIOD = 63 * DAY


def ordinary_town(residents: int, seed: int) -> Engine:
    return Engine(prepare(validate(Scenario, {"residents": residents, "seed": seed}, "scorecard")))


def report_due(tick: int) -> tuple[int, int] | None:
    """The day and the report of the day that fall on a tick of a period."""
    day, minute = divmod(START + tick, DAY)
    report, late = divmod(minute - FIRST_REPORT, MINUTES_APART)
    return (day, report) if day < DAYS and 0 <= report < REPORTS_A_DAY and not late else None


def town_reports(residents: int, seed: int, with_therapy: bool, days: int = DAYS) -> Reports:
    engine = ordinary_town(residents, seed)
    people = list(engine.state.residents.values())
    numbers = {one.name: number for number, one in enumerate(people)}
    shape = (len(people), 2, DAYS, REPORTS_A_DAY)
    reports = Reports(
        {name: np.full(shape, np.nan) for name in (*FEELINGS, "event")},
        np.array([one.traits["neuroticism"] for one in people]),
        np.random.default_rng(seed % 2**32).permutation(len(people)) % 2 == 0,
    )
    therapy = Care(value="therapy", to=[one.name for one in people if reports.treated[numbers[one.name]]])
    # For each resident, the impact and valence of the weightiest memory since their last report.
    latest: dict[str, tuple[float, float]] = {}
    ticks = days * DAY + with_therapy * SECOND_PERIOD
    with progress("moods, simulated hours", ticks // HOUR) as advance:
        for tick in range(ticks):
            for table, row in drive(
                engine.tick([therapy] if tick == DAYS * DAY else []), lambda requests: []
            ):
                if table == "memories" and row["term"] == "short":
                    known = latest.get(row["resident"], (0.0, 0.0))
                    latest[row["resident"]] = max(
                        known, (row["impact"], row["valence"]), key=lambda one: one[0]
                    )
            period, into = divmod(tick, SECOND_PERIOD)
            if due := report_due(into):
                for one in (one for one in people if not one.asleep):
                    for name, level in (
                        one.emotions | {"event": latest.get(one.name, (0, np.nan))[1]}
                    ).items():
                        if name in reports.levels:
                            reports.levels[name][numbers[one.name], period, *due] = level
                latest = {}
            if tick % HOUR == HOUR - 1:
                advance(1)
    return reports
