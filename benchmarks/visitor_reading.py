"""How often a visitor's line is read as its label says: python -m benchmarks.visitor_reading"""

import json
from pathlib import Path

import typer
import yaml

from oddville.agents.visitor.sorting import sort
from oddville.models.embeddings import Embedder
from oddville.models.interface import DEFAULT_MODEL
from oddville.models.loading import load_model
from oddville.models.rounds import run_tasks

LINES = Path(__file__).with_name("visitor_lines.yaml")


def main(model: str = DEFAULT_MODEL) -> None:
    loaded, embed = load_model(model), Embedder().embed
    labelled = yaml.safe_load(LINES.read_text(encoding="utf-8"))
    for part, sorting in (("held_out", "moves"), ("aims", "aims")):
        lines = [(line, kind) for kind, some in labelled[part].items() for line in some]
        found = run_tasks(loaded, (sort(line, sorting, embed) for line, _ in lines))
        read = [max(chances, key=chances.__getitem__) if chances else None for chances in found]
        wrong = {line: got for (line, kind), got in zip(lines, read, strict=True) if got != kind}
        print(
            json.dumps({"lines": part, "right": len(lines) - len(wrong), "of": len(lines), "misread": wrong})
        )


if __name__ == "__main__":
    typer.run(main)
