"""A model's first load against a later one, downloads aside: python -m benchmarks.loading"""

import json
import os
import subprocess
import sys
import tempfile

import typer

from benchmarks.targets import report
from oddville.models.interface import DEFAULT_MODEL
from oddville.models.loading import describe_model

LOAD = """
import json, resource, sys, time
from oddville.models.loading import load_model
load_model(sys.argv[1], device="cpu")
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps({"cpu_seconds": round(time.process_time(), 1), "peak_gb": round(peak / 1e9, 2)}))
"""


def main(model: str = DEFAULT_MODEL) -> None:
    """Each is a new process, so its imports count. The 8-bit weights go to a temporary folder."""
    describe_model(model, device="cpu")
    with tempfile.TemporaryDirectory() as empty:
        settings = os.environ | {"HF_ASSETS_CACHE": empty}
        first, later = (
            json.loads(subprocess.check_output([sys.executable, "-c", LOAD, model], env=settings))
            for _ in "ab"
        )
    report(
        {"first": first, "later": later},
        {
            "a later load takes a third of the time": 3 * later["cpu_seconds"] <= first["cpu_seconds"],
            "at most 5 GB": max(first["peak_gb"], later["peak_gb"]) <= 5,
        },
    )


if __name__ == "__main__":
    typer.run(main)
