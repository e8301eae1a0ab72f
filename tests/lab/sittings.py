"""Runs an experiment on a test double, and reads back what it wrote."""

import csv
import json

from oddville.experiments.catalogue import run_experiment
from oddville.experiments.kit.settings import ExperimentSettings


def table(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def sit(name, out, double, **options):
    """results.json, the rows of trials.csv and report.html."""
    run_experiment(ExperimentSettings(name, out, **{"model": "fake", "loader": lambda _: double, **options}))
    results = json.loads((out / "results.json").read_text(encoding="utf-8"))
    return results, table(out / "trials.csv"), (out / "report.html").read_text(encoding="utf-8")
