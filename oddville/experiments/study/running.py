"""Runs what is left of a study, and writes its tables and report."""

import hashlib
import logging
import os
import re
import sys
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from oddville.common.errors import InputError, OddvilleError, ResumableStop
from oddville.common.files.atomic import write_text
from oddville.common.progress import progress
from oddville.experiments.kit.journal import Journal, open_journal
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import cluster, effort, identity, report
from oddville.experiments.study.file import Design
from oddville.experiments.study.outcomes import measure_own
from oddville.experiments.study.results import Results
from oddville.experiments.study.worker import Finished, Job, Worker, WorkerSettings, is_local, pack, unpack
from oddville.models.remote import cost
from oddville.models.remote.address import is_remote
from oddville.runs import layout
from oddville.runs.curves import curves
from oddville.runs.reader import RunReader
from oddville.simulation.setup import reusing_maps

logger = logging.getLogger(__name__)
Key = tuple[str, int]
_RESUME = "Repeat the command to go on."


def run_folder(out: Path, arm: str, seed: int) -> Path:
    name = re.sub(r"[^A-Za-z0-9_-]+", "-", arm).strip("-")[:40]
    if name != arm:
        name = f"{name or 'arm'}-{hashlib.sha256(arm.encode()).hexdigest()[:6]}"
    return out / "runs" / name / f"seed-{seed}"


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
    with open_journal(out, {"experiment": "study"}) as journal:
        _register_arms(design, out, journal)
        done = {(entry["arm"], entry["seed"]) for entry in journal.entries if entry.get("outcomes")}
        # Seed by seed, so that a study stopped half-way has whole pairs.
        keys = [(arm, seed) for seed in design.study.seeds for arm in design.scenarios]
        pending = [key for key in keys if key not in done]
        if len({scenario.model for scenario in design.scenarios.values()}) > 1:
            pending.sort(key=lambda key: design.scenarios[key[0]].model or "")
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


def _register_arms(design: Design, out: Path, journal: Journal) -> None:
    """Seeds and arms may be added to a study, but an arm that has runs may not change."""
    known = {entry["arm"]: entry for entry in journal.entries if "digest" in entry}
    finished = {entry["arm"] for entry in journal.entries if entry.get("outcomes")}
    for arm, digest in design.digests.items():
        if (before := known.get(arm)) and before["digest"] == digest:
            continue
        stored = sorted(run_folder(out, arm, 0).parent.glob(f"seed-*/{layout.STORE}"))
        # The first release hashed otherwise, so its arms are checked against a run of theirs.
        if before and "scheme" not in before and stored:
            changed = not _is_as_stored(design, arm, RunReader(stored[0].parent))
        else:
            changed = bool(before and "scheme" in before and (stored or arm in finished))
        if changed:
            raise InputError(
                f"{out} holds runs of {design.unit} '{arm}' made with another scenario, cast or model. "
                "Restore those to resume it, rename the arm, or choose another --out."
            )
        journal.append({"arm": arm, "digest": digest, "scheme": 2})


def _is_as_stored(design: Design, arm: str, run: RunReader) -> bool:
    changes = design.study.arms.get(arm)
    own_keys = changes.model_fields_set if changes and design.has_bundled_scenario else None
    return identity.is_as_stored(run.setup, design.setup(arm, run.scenario.seed), own_keys)


def _show_cost(design: Design, pending: list[Key], settings: WorkerSettings) -> None:
    calls: Counter[tuple[str, cost.Workload]] = Counter()
    for arm, runs in Counter(arm for arm, _ in pending).items():
        if is_remote(model := design.scenarios[arm].model or ""):
            setup = design.setup(arm, 0)
            calls[model, effort.remote_workload(setup)] += max(1, round(runs * effort.remote_calls(setup)))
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
            yield Job(arm, seed, design.setup(arm, seed).to_json(), archive)

    if not pending:
        return
    if not workers and not address:
        worker = Worker(settings)
        for job in jobs(packed=False):
            yield worker.run_in(job, run_folder(out, job.arm, job.seed))
        return
    if not (settings.loader or settings.own_model) and any(
        is_local(scenario.model) for scenario in design.scenarios.values()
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
    rows, entries, failures = [], {}, list[str]()
    for arm in design.scenarios:
        for seed in design.study.seeds:
            entry, folder = latest.get((arm, seed), {}), run_folder(out, arm, seed)
            outcomes = entry.get("outcomes") or {}
            if outcomes:
                entries[arm, seed] = entry if "curves" in entry else _with_curves(entry, folder)
                own, failed = measure_own(folder)
                outcomes, failures = outcomes | own, failures + failed
            status = "done" if outcomes else "failed" if entry else "pending"
            where = {"error": entry.get("error"), "run": folder.relative_to(out).as_posix()}
            rows.append({"arm": arm, "seed": seed, "status": status, **outcomes, **where})
    return Results(design, rows, entries), failures


def _with_curves(entry: Row, folder: Path) -> Row:
    """An earlier release kept none in its journal."""
    return entry | {"earlier": True, "curves": curves(RunReader(folder)) if folder.is_dir() else []}


def _write(results: Results, out: Path) -> None:
    results.write(out)
    page = report.build(results)
    write_text(out / "report.html", page.html())
    for finding in page.findings:
        print(f"- {finding}")
    print(f"{len(results.entries)} of {len(results.rows)} runs done. Report: {out / 'report.html'}")
