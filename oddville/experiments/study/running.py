"""Runs what is left of a study, and writes its tables and report."""

import logging
import os
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError, OddvilleError, ResumableStop
from oddville.common.progress import progress
from oddville.experiments.kit.journal import Journal, open_journal
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import cluster, effort, report, subjects
from oddville.experiments.study.file import Design
from oddville.experiments.study.outcomes import MEASURES, measure, measure_own
from oddville.experiments.study.rerunning import write_kit
from oddville.experiments.study.results import Results
from oddville.experiments.study.stored import HEADER, as_begun, register_arms, run_folder
from oddville.experiments.study.worker import Finished, Job, Worker, WorkerSettings, is_local, pack, unpack
from oddville.models.remote import cost
from oddville.models.remote.address import is_remote
from oddville.runs.most_calls import most_calls
from oddville.runs.reader import RunReader
from oddville.simulation.setup import reusing_maps

logger = logging.getLogger(__name__)
Key = tuple[str, int]
_RESUME = "Repeat the command to go on."


def run_study(design: Design, out: Path, settings: WorkerSettings | None = None, **ray: Any) -> list[Row]:
    """A row for each run."""
    return conduct(design, out, settings, **ray).rows


def conduct(
    design: Design,
    out: Path,
    settings: WorkerSettings | None = None,
    *,
    workers: int | None = None,
    ray_address: str | None = None,
) -> Results:
    """If a run failed, the rest are done and written before it raises."""
    settings = settings or WorkerSettings()
    if workers or ray_address:
        cluster.check_ray(ray_address)
    with open_journal(out, HEADER) as journal:
        design = as_begun(design, out)
        register_arms(design, out, journal)
        write_kit(design, out)
        done = {(entry["arm"], entry["seed"]) for entry in journal.entries if entry.get("outcomes")}
        # Seed by seed, so that a study stopped half-way has whole pairs.
        keys = [(arm, seed) for seed in design.study.seeds for arm in design.scenarios]
        pending = [key for key in keys if key not in done]
        if len({scenario.model for scenario in design.scenarios.values()}) > 1:
            pending.sort(key=lambda key: design.model(key[0]))
        _show_cost(design, pending, settings)
        finished = _results(design, out, pending, settings, workers, ray_address)
        failures, stop = _collect(finished, journal, out, len(keys), len(keys) - len(pending))
        with reusing_maps([]):
            results, unmeasured = _gather(design, out, journal)
        _write(results, out)
    if stop:
        raise ResumableStop(f"{stop} {_RESUME}")
    if failures:
        first = failures[0]
        kind = (
            InputError if all(each.exit_code == InputError.exit_code for each in failures) else OddvilleError
        )
        raise kind(
            f"{len(failures)} of {len(keys)} runs failed; runs.csv gives each cause. The first, arm "
            f"'{first.arm}' with seed {first.seed}: {first.error}\nThe rest are saved. Repeat the command to "
            "try those again."
        )
    if unmeasured:
        raise InputError(f"{unmeasured[0]}\nThe runs are saved. Mend the function and repeat the command.")
    return results


def _show_cost(design: Design, pending: list[Key], settings: WorkerSettings) -> None:
    calls: Counter[tuple[str, cost.Workload]] = Counter()
    for arm, runs in Counter(arm for arm, _ in pending).items():
        if is_remote(model := design.model(arm)):
            setup = design.setup(arm, 0)
            work = effort.remote_workload(setup)
            calls[model, work] += runs * most_calls(setup, work)
    for (model, work), count in calls.items():
        if notice := cost.cost_notice(model, count, settings.base_url, work):
            print(notice, file=sys.stderr)


def _results(
    design: Design,
    out: Path,
    pending: list[Key],
    settings: WorkerSettings,
    workers: int | None,
    address: str | None,
) -> Generator[Finished, None, None]:
    def jobs(packed: bool) -> Iterator[Job]:
        for arm, seed in pending:
            archive = pack(run_folder(out, arm, seed)) if packed else None
            by_mind = design.defaults.leaves_speech(design.scenarios[arm])
            setup = design.setup(arm, seed)
            setup.scenario.mind = setup.scenario.mind or design.defaults.minds.get(design.model(arm))
            yield Job(arm, seed, setup.to_json(), archive, by_mind)

    if not pending:
        return
    if not workers and not address:
        worker = Worker(settings)
        for job in jobs(packed=False):
            yield worker.run_in(job, run_folder(out, job.arm, job.seed))
        return
    if not (settings.loader or settings.own_model) and any(
        map(is_local, map(design.model, design.scenarios))
    ):
        import torch

        # A model's sums depend on the thread count, so workers use as many as an in-process run would.
        threads = settings.threads or torch.get_num_threads()
        settings = replace(settings, threads=threads)
        if not address and threads > 1 and (workers or 1) * threads > (os.cpu_count() or 1):
            logger.warning(
                "%d workers with %d threads each will share cores. Lower --threads to avoid that.",
                workers,
                threads,
            )
    yield from cluster.run_on_ray(jobs(packed=True), len(pending), settings, workers, address)


def _collect(
    results: Generator[Finished, None, None], journal: Journal, out: Path, total: int, done: int
) -> tuple[list[Finished], str | None]:
    """Saves each result as it comes. Returns the failures, and why the study stopped early if it did."""
    failures: list[Finished] = []
    try:
        with closing(results), progress("Runs", total, done) as advance:
            for finished in results:
                if finished.archive:
                    unpack(finished.archive, run_folder(out, finished.arm, finished.seed))
                if finished.exit_code == ResumableStop.exit_code:
                    return failures, f"Arm '{finished.arm}', seed {finished.seed}: {finished.error}"
                saved = {key: getattr(finished, key) for key in ("arm", "seed", "error", "hardware")}
                journal.append(saved | (finished.measured or {}))
                if finished.error:
                    logger.warning(
                        "Arm '%s', seed %d failed: %s", finished.arm, finished.seed, finished.error
                    )
                    failures.append(finished)
                advance(1)
    except KeyboardInterrupt:
        return failures, "Interrupted."
    except OSError as error:
        return failures, f"Could not write to {out}: {error.strerror}."
    return failures, None


def _gather(design: Design, out: Path, journal: Journal) -> tuple[Results, list[str]]:
    """And why any of the user's outcomes failed."""
    latest = {(entry["arm"], entry["seed"]): entry for entry in journal.entries if "seed" in entry}
    keys = [(arm, seed) for arm in design.scenarios for seed in design.study.seeds]
    finished = {key: latest[key] for key in keys if latest.get(key, {}).get("outcomes")}
    entries, about = subjects.aligned(
        {key: _up_to_date(entry, run_folder(out, *key), journal) for key, entry in finished.items()}
    )
    rows, failures = [], list[str]()
    for arm, seed in keys:
        entry, folder = latest.get((arm, seed), {}), run_folder(out, arm, seed)
        outcomes = entries.get((arm, seed), {}).get("outcomes", {})
        if outcomes:
            own, failed = measure_own(folder, design.tested, design.groups)
            outcomes, failures = outcomes | own, failures + failed
        status = "done" if outcomes else "failed" if entry else "pending"
        where = {"error": entry.get("error"), "run": folder.relative_to(out).as_posix()}
        rows.append({"arm": arm, "seed": seed, "status": status, **outcomes, **where})
    return Results(design, rows, entries, about), failures


def _up_to_date(entry: Row, folder: Path, journal: Journal) -> Row:
    """An earlier release measured less. What its run no longer shows is kept as it was."""
    if entry.get("measures") == MEASURES or not folder.is_dir():
        return {"curves": [], **entry}
    return journal.append(entry | measure(RunReader(folder)))


def _write(results: Results, out: Path) -> None:
    results.write(out)
    page = report.build(results).save(out)
    print(f"{len(results.entries)} of {len(results.rows)} runs done. Report: {page}")
