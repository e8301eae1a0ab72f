"""How a town with no model scales with its residents and with its age. It takes about two minutes."""

import multiprocessing
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil
import typer

from benchmarks.targets import report
from oddville.runs.session import Session
from oddville.simulation.scenario import load_scenario, with_changes
from oddville.simulation.setup import prepare
from oddville.world.clock import DAY, HOUR

MIB = 2**20
CAST = 28
# Residents' long-term memories fill up in about two weeks. From then on, only the log has reason to grow.
MINDS_FULL, LAST_DAY = 16, 24
MOST_GROWTH_PER_LOGGED_BYTE = 0.1


@contextmanager
def town(residents: int, days: int) -> Iterator[Session]:
    setup = prepare(with_changes(load_scenario(None), {"residents": residents, "days": days}))
    with tempfile.TemporaryDirectory() as folder, Session.create(setup, Path(folder), None) as session:
        yield session


def advance(session: Session, ticks: int) -> None:
    for _ in range(ticks):
        session.step()


def race(*sessions: Session) -> list[dict[str, float]]:
    """A day of each town, hour and hour about, so that a busy spell on the machine slows them alike."""
    days = [{"cpu_seconds": 0.0, "wall_seconds": 0.0} for _ in sessions]
    for _ in range(DAY // HOUR):
        for session, day in zip(sessions, days, strict=True):
            cpu, wall = time.process_time(), time.perf_counter()
            advance(session, HOUR)
            day["cpu_seconds"] += time.process_time() - cpu
            day["wall_seconds"] += time.perf_counter() - wall
    for session, day in zip(sessions, days, strict=True):
        counted = session.reader.query("SELECT count(*) FROM decisions WHERE tick >= ?", [session.tick - DAY])
        day["decisions_each"] = counted[0][0] / len(session.setup.personas)
    return [{name: round(figure, 2) for name, figure in day.items()} for day in days]


def by_size() -> list[dict[str, float]]:
    with town(100, 1) as hundred, town(1000, 1) as thousand:
        return race(hundred, thousand)


def by_age() -> list[dict[str, float]]:
    with town(CAST, 2) as young, town(CAST, 10) as old:
        advance(young, DAY)
        advance(old, 9 * DAY)
        return race(young, old)


def memory_by_day() -> dict[int, dict[str, float]]:
    sizes = {}
    with town(CAST, LAST_DAY) as session:
        for day in range(1, LAST_DAY + 1):
            advance(session, DAY)
            memory, log = psutil.Process().memory_info().rss, session.reader.path.stat().st_size
            sizes[day] = {"memory_mib": round(memory / MIB, 2), "log_mib": round(log / MIB, 2)}
    return {day: sizes[day] for day in (2, 10, MINDS_FULL, LAST_DAY)}


def in_new_process(measure: Callable[[], Any]) -> Any:
    """So that no measurement inherits another's memory or caches."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure).result()


def main() -> None:
    (hundred, thousand), (second, tenth), sizes = map(in_new_process, (by_size, by_age, memory_by_day))
    size = thousand["cpu_seconds"] / hundred["cpu_seconds"]
    age = tenth["cpu_seconds"] / second["cpu_seconds"]
    memory, log = (sizes[LAST_DAY][key] - sizes[MINDS_FULL][key] for key in ("memory_mib", "log_mib"))
    report(
        {
            "100 residents": hundred,
            "1000 residents": thousand,
            "1000 over 100": round(size, 2),
            "day 2": second,
            "day 10": tenth,
            "day 10 over day 2": round(age, 2),
            "at the end of day": sizes,
        },
        {
            "1000 residents take at most 13 times as long as 100": size <= 13,
            "they decide as often": abs(thousand["decisions_each"] / hundred["decisions_each"] - 1) <= 0.2,
            "day 10 takes at most 1.3 times as long as day 2": age <= 1.3,
            "memory does not grow with the log": memory <= MOST_GROWTH_PER_LOGGED_BYTE * log,
        },
    )


if __name__ == "__main__":
    typer.run(main)
