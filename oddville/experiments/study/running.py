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

from oddville.common.errors import InputError, OddvilleError, ResumableStop
from oddville.common.files.atomic import write_text
from oddville.common.progress import progress
from oddville.experiments.kit.journal import Journal, open_journal
from oddville.experiments.kit.outputs import write_rows
from oddville.experiments.kit.trials import Row
from oddville.experiments.study import cluster, effects, report
from oddville.experiments.study.file import Design
from oddville.experiments.study.outcomes import outcome_columns
from oddville.experiments.study.worker import Finished, Job, Worker, WorkerSettings, is_local, pack, unpack
from oddville.models.remote import cost
from oddville.models.remote.address import is_remote
from oddville.world.clock import DAY

logger = logging.getLogger(__name__)
Key = tuple[str, int]
_RESUME = "Repeat the command to go on."


def run_folder(out: Path, arm: str, seed: int) -> Path:
    name = re.sub(r"[^A-Za-z0-9_-]+", "-", arm).strip("-")[:40]
    if name != arm:
        name = f"{name or 'arm'}-{hashlib.sha256(arm.encode()).hexdigest()[:6]}"
    return out / "runs" / name / f"seed-{seed}"


def run_study(
    design: Design,
    out: Path,
    settings: WorkerSettings | None = None,
    *,
    workers: int | None = None,
    ray_address: str | None = None,
) -> list[Row]:
    """Returns the rows of runs.csv. If a run failed, the rest are done and written before it raises."""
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
        results = _results(design, out, pending, settings, workers, ray_address)
        failures, stop = _collect(results, journal, out, len(keys), len(keys) - len(pending))
        rows = _write(design, out, journal)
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
    return rows


def _register_arms(design: Design, out: Path, journal: Journal) -> None:
    """Seeds and arms may be added to a study, but an arm that has runs may not change."""
    known = {entry["arm"]: entry["digest"] for entry in journal.entries if "digest" in entry}
    for arm, digest in design.digests.items():
        if known.get(arm) == digest:
            continue
        finished = any(entry["arm"] == arm and entry.get("outcomes") for entry in journal.entries)
        if arm in known and (finished or any(run_folder(out, arm, 0).parent.glob("seed-*"))):
            raise InputError(
                f"{out} holds runs of arm '{arm}' made with another scenario, cast or model. "
                "Restore those to resume it, rename the arm, or choose another --out."
            )
        journal.append({"arm": arm, "digest": digest})


def _show_cost(design: Design, pending: list[Key], settings: WorkerSettings) -> None:
    calls: Counter[str] = Counter()
    for arm, runs in Counter(arm for arm, _ in pending).items():
        scenario = design.scenarios[arm]
        if scenario.model and is_remote(scenario.model):
            resident_days = runs * len(design.setup(arm, 0).personas) * scenario.ticks / DAY
            calls[scenario.model] += max(1, round(cost.CALLS_PER_RESIDENT_DAY * resident_days))
    for model, count in calls.items():
        if notice := cost.cost_notice(model, count, settings.base_url):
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
    if not settings.loader and any(is_local(scenario.model) for scenario in design.scenarios.values()):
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
                saved = ("arm", "seed", "outcomes", "error", "hardware")
                journal.append({key: getattr(finished, key) for key in saved})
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


def _write(design: Design, out: Path, journal: Journal) -> list[Row]:
    study = design.study
    latest = {(entry["arm"], entry["seed"]): entry for entry in journal.entries if "seed" in entry}
    rows, hardware = [], []
    for arm in design.scenarios:
        for seed in study.seeds:
            entry = latest.get((arm, seed), {})
            status = "done" if entry.get("outcomes") else "failed" if entry else "pending"
            folder = run_folder(Path(), arm, seed).as_posix()
            outcomes = entry.get("outcomes") or {}
            rows.append(
                {
                    "arm": arm,
                    "seed": seed,
                    "status": status,
                    **outcomes,
                    "error": entry.get("error"),
                    "run": folder,
                }
            )
            if entry.get("hardware") and entry["hardware"] not in hardware:
                hardware.append(entry["hardware"])
    found = effects.effects(rows, study.pairs(), study.outcomes or outcome_columns(rows))
    write_rows(out / "runs.csv", rows, first=("arm", "seed", "status", "heard", "believers", "failed_calls"))
    write_rows(out / "effects.csv", [effect.row() for effect in found], first=effects.COLUMNS)
    page = report.build(design, rows, found, hardware)
    write_text(out / "report.html", page.html())
    for finding in page.findings:
        print(f"- {finding}")
    print(
        f"{sum(row['status'] == 'done' for row in rows)} of {len(rows)} runs done. Report: "
        f"{out / 'report.html'}"
    )
    return rows
