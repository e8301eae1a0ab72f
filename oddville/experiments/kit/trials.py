"""Runs trials in fixed batches and saves each batch, so that a resumed experiment equals an unbroken one."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

from oddville.common.errors import InputError, ResumableStop
from oddville.common.progress import progress
from oddville.experiments.kit.journal import Journal, open_journal
from oddville.experiments.kit.settings import ExperimentSettings
from oddville.models.interface import NO_MODEL, LanguageModel, ModelInfo, Request, Result
from oddville.models.remote.cost import cost_notice
from oddville.models.rounds import Task, answer_round, drive, together
from oddville.runs import running
from oddville.runs.reader import RunReader
from oddville.simulation.setup import Setup

Row = dict[str, Any]
_USAGE = ("model_calls", "failed_calls", "prompt_tokens", "generated_tokens")


@dataclass(frozen=True)
class Trial:
    # The trial's conditions; they open its row.
    fields: Mapping[str, Any]
    # Makes the task that gives the rest of the row, or None for an answer that cannot be read.
    task: Callable[[], Task[Mapping[str, Any] | None]]


class TrialLog:
    def __init__(self, settings: ExperimentSettings, journal: Journal) -> None:
        self.settings = settings
        self._journal = journal
        self._saved = {(entry["stage"], entry.get("batch")): entry for entry in journal.entries}
        self._calls = self.usage()["model_calls"]

    def run(
        self, stage: str, trials: Sequence[Trial], *, batch_size: int = 32, model: str | None = None
    ) -> list[Row]:
        """One row per trial, each with `missing`. `stage` is unique within the experiment.

        The model (the experiment's own unless named) is loaded only if some batch is still to do.
        """
        batches = [trials[start : start + batch_size] for start in range(0, len(trials), batch_size)]
        pending = [index for index in range(len(batches)) if (stage, index) not in self._saved]
        if pending:
            loaded = self.settings.load_model(model)
            done = len(trials) - sum(len(batches[index]) for index in pending)
            if not loaded.info.local and (
                notice := cost_notice(loaded.info.name, len(trials) - done, self.settings.base_url)
            ):
                print(f"{stage}, at one call a trial: {notice}", file=sys.stderr)
            with progress(stage, len(trials), done) as advance:
                for index in pending:
                    self._save({"stage": stage, "batch": index, **self._run_batch(batches[index], loaded)})
                    advance(len(batches[index]))
        rows = []
        for index, batch in enumerate(batches):
            answers = self._saved[stage, index]["answers"]
            if len(answers) != len(batch):
                raise InputError(f"{self.settings.out} was begun with other trials. Choose another --out.")
            for trial, answer in zip(batch, answers, strict=True):
                rows.append({**trial.fields, "missing": answer is None, **(answer or {})})
        return rows

    def town(self, stage: str, setup: Setup) -> RunReader:
        """Finishes a run of the town, which is kept in `runs/<stage>`. `--model none` may run it."""
        settings, folder = self.settings, self.settings.out / "runs" / stage
        if (stage, None) not in self._saved:
            model = None if settings.model_name == NO_MODEL else settings.load_model()
            if notice := running.cost_notice(setup, model, settings.base_url):
                print(f"{stage}: {notice}", file=sys.stderr)
            left = None if settings.max_calls is None else max(settings.max_calls - self._calls, 0)
            try:
                summary = running.run_or_resume(setup, folder, model, max_calls=left)
            except ResumableStop as stop:
                raise ResumableStop(f"{stop_cause(stop)} Repeat the command to resume.") from None
            self._calls += summary["model_calls"]
            info = model.info if model else ModelInfo(NO_MODEL)
            self._save(
                {"stage": stage, "usage": {key: summary[key] for key in _USAGE}, "model": asdict(info)}
            )
        return RunReader(folder)

    def once(self, stage: str, work: Callable[[], Any]) -> Any:
        """Does `work` unless its value, which must suit JSON, was saved before."""
        if (stage, None) not in self._saved:
            self._save({"stage": stage, "value": work()})
        return self._saved[stage, None]["value"]

    def usage(self) -> dict[str, Any]:
        """The models that answered and what they read and wrote, over every sitting."""
        batches = [entry for entry in self._saved.values() if "usage" in entry]
        totals = {key: sum(entry["usage"][key] for entry in batches) for key in _USAGE}
        models = {tuple(entry["model"].items()): entry["model"] for entry in batches}
        return {"models": list(models.values()), **totals}

    def _save(self, entry: dict[str, Any]) -> None:
        self._saved[entry["stage"], entry.get("batch")] = self._journal.append(entry)

    def _run_batch(self, batch: Sequence[Trial], model: LanguageModel) -> dict[str, Any]:
        results: list[Result] = []

        def answer(requests: Sequence[Request]) -> list[Result]:
            self._spend(len(requests))
            answered = answer_round(model, requests)
            results.extend(answered)
            return answered

        answers = drive(together(trial.task() for trial in batch), answer)
        usage = {
            "model_calls": len(results),
            "failed_calls": sum(result.error is not None for result in results),
            "prompt_tokens": sum(result.prompt_tokens for result in results),
            "generated_tokens": sum(result.generated_tokens for result in results),
        }
        plain = [None if answer is None else dict(answer) for answer in answers]
        return {"answers": plain, "usage": usage, "model": asdict(model.info)}

    def _spend(self, calls: int) -> None:
        limit = self.settings.max_calls
        if limit is not None and self._calls + calls > limit:
            raise ResumableStop(
                f"The next batch would pass --max-calls {limit}. Repeat the command with a higher limit."
            )
        self._calls += calls


def stop_cause(stop: ResumableStop) -> str:
    """Why a run stopped, without its advice on resuming that one run."""
    return str(stop).partition(" Nothing is lost.")[0]


@contextmanager
def open_trial_log(settings: ExperimentSettings, **identity: Any) -> Iterator[TrialLog]:
    """`identity` adds whatever else shapes the trials, such as a digest of the bundled items."""
    with open_journal(settings.out, {**settings.identity(), **identity}) as journal:
        yield TrialLog(settings, journal)


def answered(rows: Sequence[Row], **conditions: Any) -> list[Row]:
    """The rows that are not missing and meet every condition."""
    return [
        row
        for row in rows
        if not row.get("missing") and all(row.get(key) == value for key, value in conditions.items())
    ]


def values(rows: Sequence[Row], column: str, **conditions: Any) -> list[Any]:
    return [row[column] for row in answered(rows, **conditions) if row.get(column) is not None]
