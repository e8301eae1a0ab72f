"""The town's hours of sleep, work and meals, beside the time-use survey's."""

from collections import Counter

from oddville.common.validation import validate
from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.study import published
from oddville.models.rounds import drive
from oddville.simulation.engine import Engine
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import prepare
from oddville.world.clock import DAY, HOUR

CATEGORIES = {"sleep": ["sleeping"], "work": ["work"], "eat": ["eating", "food_prep"]}
# The survey's day runs from four in the morning.
_SCENARIO = {"start": "04:00", "weekday": "friday", "hours": 72, "population": "people"}
_DAYS = ("weekday", "weekend", "weekend")
_EMPLOYED = ["O1", "O3"]

Hours = dict[str, dict[str, list[float]]]


def town_hours(residents: int, seed: int) -> Hours:
    """Each wage earner's hours a day, from a Friday to a Sunday, with no model."""
    setup = prepare(validate(Scenario, {**_SCENARIO, "residents": residents, "seed": seed}, "scorecard"))
    engine, minutes = Engine(setup), Counter[tuple[str, str, str]]()
    earners = [resident for resident in engine.state.residents.values() if resident.wage]
    for tick in range(setup.scenario.ticks):
        drive(engine.tick(), lambda requests: [])
        doing = ((one.name, one.doing) for one in earners)
        minutes.update(
            (_DAYS[tick // DAY], now.activity.kind, name) for name, now in doing if now and now.arrived
        )
    return {
        day: {
            kind: [minutes[day, kind, one.name] / HOUR / _DAYS.count(day) for one in earners]
            for kind in CATEGORIES
        }
        for day in _DAYS
    }


def people_hours(data: Data | None) -> dict[str, dict[str, float]]:
    if not data or not data.has("atus"):
        return published()["hours"]
    table = data.table("atus")
    table = table[table.stratum.isin(_EMPLOYED)]

    def hours(day: str, categories: list[str]) -> float:
        rows = table[(table.day_type == day) & table.category.isin(categories)]
        return float(rows.weighted_pct.sum()) / 100 / len(_EMPLOYED)

    return {day: {kind: hours(day, categories) for kind, categories in CATEGORIES.items()} for day in _DAYS}
