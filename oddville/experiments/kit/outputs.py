"""Writes an experiment's three files: results.json, trials.csv and report.html."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Any

import numpy as np

from oddville import __version__
from oddville.common.files.atomic import write_json
from oddville.common.files.csv_out import write_csv
from oddville.experiments.kit.report import Report
from oddville.experiments.kit.trials import Row, TrialLog


def plain(value: Any) -> Any:
    """Strict JSON: dataclasses become objects, and NaN and infinities become null."""
    if is_dataclass(value) and not isinstance(value, type):
        return plain(asdict(value))
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return plain(value.tolist())
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def write_rows(path: Path, rows: Sequence[Row], first: Sequence[str] = ()) -> None:
    """A CSV with every column that any row has. Lists and objects are written as JSON."""
    columns = list(dict.fromkeys([*first, *(column for row in rows for column in row)]))
    write_csv(path, columns, map(plain, rows))


def write_outputs(log: TrialLog, results: Mapping[str, Any], rows: Sequence[Row], report: Report) -> None:
    """Adds the settings, the counts of trials and missing values, and usage. Prints the findings."""
    settings, usage = log.settings, log.usage()
    missing = sum(bool(row.get("missing")) for row in rows)
    if settings.quick:
        report.finding("This is a --quick run: it shows that the experiment works, and is too small to cite.")
    report.made_with(usage["models"])
    report.heading("This run")
    facts = {
        "Model": "; ".join(map(describe, usage["models"])) or settings.model_name,
        "Size": f"--size {settings.size}" if settings.size else "--quick" if settings.quick else "full",
        "Seed": settings.seed,
        "Items": settings.items.name if settings.items else "bundled",
        "Trials": f"{len(rows):,}, of which {missing:,} are missing (unreadable or failed) and left out",
    }
    if usage["model_calls"]:
        facts["Model calls"] = (
            f"{usage['model_calls']:,} ({usage['failed_calls']:,} failed); {usage['prompt_tokens']:,} prompt "
            f"tokens before caching, {usage['generated_tokens']:,} generated"
        )
    report.facts(facts)
    about = {"experiment": settings.name, "version": __version__, "settings": settings.identity()}
    counts = {"trials": len(rows), "missing": missing, "usage": usage, "findings": report.findings}
    write_rows(settings.out / "trials.csv", rows)
    write_json(settings.out / "results.json", plain({**about, **counts, **results}))
    print(f"{len(rows)} trials, {missing} missing. Report: {report.save(settings.out)}")


def describe(model: Mapping[str, Any]) -> str:
    threads = f"{model['threads']} thread{'s' * (model['threads'] > 1)}" if model["threads"] else ""
    details = ", ".join(filter(None, (model["revision"][:10], model["device"], model["dtype"], threads)))
    return f"{model['name']} ({details})" if details else model["name"]
