"""Inner life with no model: moods beside people's, a blow and the recovery from it, and therapy.

python -m benchmarks.inner_life moods|therapy|blow|recovery [--residents N] [--seed S]
"""

import argparse
from collections import Counter
from statistics import fmean, median, variance
from typing import Any

from oddville.common.validation import validate
from oddville.experiments.kit import statistics as st
from oddville.experiments.scorecard.moods.figures import FEELINGS, FIGURES, measure
from oddville.experiments.scorecard.moods.town import town_reports
from oddville.models.rounds import drive
from oddville.simulation.engine import Engine
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import prepare
from oddville.world.clock import DAY, HOUR

LOSS = {"day": 1, "at": "10:00", "kind": "life_event", "text": "My closest friend has died.", "weight": -1}
# A resident has recovered when three days of low mood are no further than this above the week before.
RECOVERED = 0.1
LARGEST_TOWN = 20

Days = dict[str, list[dict[str, float]]]


def live(days: int, **keys: Any) -> tuple[Days, Engine]:
    """Each resident's mean feelings and low mood while awake, and hours of work, on each day."""
    engine = Engine(prepare(validate(Scenario, {"days": days, **keys}, "benchmark")))
    found: Days = {name: [] for name in engine.state.residents}
    for _ in range(days):
        sums = {name: Counter[str]() for name in found}
        for tick in range(DAY):
            drive(engine.tick(), lambda requests: [])
            for name, one in engine.state.residents.items() if tick % 10 == 0 else ():
                if not one.asleep:
                    working = bool(one.doing and one.doing.arrived and one.doing.activity.kind == "work")
                    now = {
                        "n": 1,
                        **one.emotions,
                        "low": one.inner.low_mood,
                        "work": working,
                    }
                    sums[name].update(now)
        for name, day in sums.items():
            means = {key: day[key] / day["n"] for key in (*FEELINGS, "low")}
            found[name].append(means | {"work": day["work"] * 10 / HOUR})
    return found, engine


def over(days: list[dict[str, float]], key: str, first: int, last: int) -> float:
    return fmean(day[key] for day in days[first - 1 : last])


def blow(residents: int, seed: int) -> None:
    """The same town with and without the blow, which strikes every second resident."""
    keys = {"residents": residents, "seed": seed, "groups": {"bereaved": {"share": 0.5}}}
    (spared, _), (struck, engine) = (
        live(7, **keys, events=events) for events in ([], [LOSS | {"to": ["bereaved"]}])
    )
    names = engine.setup.groups["bereaved"]
    for words, key, first, last in (
        ("Sadness, days 3 to 5", "sadness", 3, 5),
        ("Hours of work a day", "work", 1, 7),
    ):
        sides = [[over(town[name], key, first, last) for name in names] for town in (struck, spared)]
        least = min(one - other for one, other in zip(*sides, strict=True))
        print(f"{words}: {fmean(sides[0]):.2f} against {fmean(sides[1]):.2f},", end=" ")
        print(f"{st.paired_difference(*sides).text(signed=True)}, least {least:+.2f}, of {len(names)}")


def therapy(residents: int, seed: int) -> None:
    """The same town with and without a course for all. Sessions are daily, to keep the run short."""
    course = {"day": 7, "kind": "care", "value": "therapy", "days_apart": 1}
    waited, treated = (
        live(20, residents=residents, seed=seed, events=events)[0] for events in ([], [course])
    )
    for feeling in FEELINGS:
        sides = [
            [over(days, feeling, 15, 20) - over(days, feeling, 1, 6) for days in town.values()]
            for town in (treated, waited)
        ]
        spread = fmean(map(variance, sides)) ** 0.5
        effect = st.paired_difference(*([change / spread for change in side] for side in sides))
        print(f"Therapy's effect on {feeling}, d: {effect.text(signed=True)}")


def recovery(residents: int, seed: int, days: int = 60) -> None:
    """Everyone is struck after an ordinary week, and half have daily support for four weeks."""
    support = {"day": 9, "at": "18:00", "kind": "care", "value": "support", "repeat": 28, "to": ["supported"]}
    keys = {"groups": {"supported": {"share": 0.5}}, "events": [LOSS | {"day": 8}, support]}
    town: Days = {}
    supported, taken, raised = set(), {}, {}
    # Several small towns cost half as much as one large one.
    for number in range(0, residents, LARGEST_TOWN):
        size = min(LARGEST_TOWN, residents - number)
        own, engine = live(7 + days, residents=size, seed=seed + number, **keys)
        town |= {f"{name} {number}": lived for name, lived in own.items()}
        supported |= {f"{name} {number}" for name in engine.setup.groups["supported"]}
    for name, lived in town.items():
        usual = over(lived, "low", 1, 7)
        back = (
            day for day in range(9, len(lived) - 1) if over(lived, "low", day, day + 2) < usual + RECOVERED
        )
        taken[name] = next(back, len(lived) + 1) - 8
        raised[name] = over(lived, "low", len(lived) - 6, len(lived)) - usual
    groups = [[name for name in town if (name in supported) == side] for side in (True, False)]
    for words, names in zip(("Supported", "Unsupported"), groups, strict=True):
        print(f"{words}: {sum(taken[name] < days for name in names)} of {len(names)} recovered,", end=" ")
        print(f"median day {median(taken[name] for name in names):g};", end=" ")
        print(f"{sum(raised[name] > 2 * RECOVERED for name in names)} end {2 * RECOVERED} or more higher")
        weeks = range(1, 7 + days - 5, 7)
        print(
            "  low mood by week:",
            [round(fmean(over(town[n], "low", w, w + 6) for n in names), 2) for w in weeks],
        )
    sides = [[taken[name] for name in names] for names in groups]
    print(f"Days to recover, supported less unsupported: {st.difference(*sides).text(1, signed=True)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["moods", "therapy", "blow", "recovery"])
    parser.add_argument("--residents", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.check != "moods":
        return {"blow": blow, "recovery": recovery, "therapy": therapy}[args.check](args.residents, args.seed)
    reports = town_reports(args.residents, args.seed, with_therapy=False)
    for name, figure in FIGURES.items():
        if not figure.needs_both_periods:
            print(f"{figure.words}: {measure(reports, name):+.2f}")


if __name__ == "__main__":
    main()
