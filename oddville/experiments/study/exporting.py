"""Exports a whole study: each table of its runs, stacked."""

from pathlib import Path

from oddville.common.errors import InputError
from oddville.experiments.kit.journal import read_journal
from oddville.experiments.study.stored import stored_runs
from oddville.runs.export import Stacked, export_stacked
from oddville.runs.reader import RunReader
from oddville.simulation.setup import reusing_maps

_NAMING = (
    ("arm", "text", "The run's arm, as in runs.csv."),
    ("cell", "text", "Its arm with the level of each factor, as in runs.csv."),
    ("seed", "int", "The run's seed."),
)


def export_study(folder: Path, out: Path, file_format: str = "csv") -> list[Path]:
    """An unfinished run is there as far as it has got."""
    arms = {entry["arm"]: entry.get("naming", entry) for entry in read_journal(folder) if "digest" in entry}
    runs = [
        Stacked(
            RunReader(run), {key: naming[key] for key in ("arm", "cell") if key in naming} | {"seed": seed}
        )
        for arm, naming in arms.items()
        for seed, run in stored_runs(folder, arm).items()
    ]
    if not runs:
        raise InputError(f"{folder} is neither a run nor a study that has runs.")
    naming = [column for column in _NAMING if any(column[0] in run.naming for run in runs)]
    with reusing_maps([]):
        return export_stacked(runs, naming, out, file_format)
