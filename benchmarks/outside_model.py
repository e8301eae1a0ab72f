"""The share of a run that was spent outside its models: python -m benchmarks.outside_model RUN"""

from pathlib import Path

import typer

from benchmarks.targets import report
from oddville.runs.reader import RunReader
from oddville.runs.summary import summarise


def main(run: Path) -> None:
    reader = RunReader(run)
    summary, embedding = summarise(reader), reader.meta("embedding_seconds")
    outside = 1 - summary["model_seconds"] / summary["wall_seconds"]
    shown = ("model", "residents", "simulated_hours", "wall_seconds", "model_seconds")
    report(
        {
            **{key: summary[key] for key in shown},
            "embedding_share": round(embedding / summary["wall_seconds"], 4),
            "outside_share": round(outside, 4),
        },
        {"work outside the model is under 10%": outside < 0.1},
    )


if __name__ == "__main__":
    typer.run(main)
