"""How often a visitor's line is read as its label says: python -m benchmarks.visitor_reading"""

from pathlib import Path

import typer
import yaml

from benchmarks.targets import report
from oddville.agents.visitor.reading import SMALL_TALK, Scene, read_line
from oddville.models.interface import DEFAULT_MODEL
from oddville.models.loading import load_model
from oddville.models.rounds import run_tasks
from oddville.world.clock import HOUR

LINES = Path(__file__).with_name("visitor_lines.yaml")
SCENE = Scene(
    listener="Ava",
    names=["Ava", "Aiden", "Grace", "Henry", "Lucas", "Mia"],
    places={name: f"the {name}" for name in ("café", "clinic", "library", "market", "park")},
    attitudes={"bridge": "The town should build a footbridge"},
    claims=["The clinic is being sold", "The bakery closes next week"],
    now=9 * HOUR,
    first_weekday=0,
)


def main(model: str = DEFAULT_MODEL, part: str = "held_out") -> None:
    loaded, labelled = load_model(model), yaml.safe_load(LINES.read_text(encoding="utf-8"))[part]
    lines = [(line, kind) for kind, some in labelled.items() for line in some]
    read = [one.fields for one in run_tasks(loaded, (read_line(line, SCENE, True) for line, _ in lines))]
    wrong = {
        line: fields["move"]
        for (line, kind), fields in zip(lines, read, strict=True)
        if kind != (SMALL_TALK if fields["move"] == "ask" else fields["move"])
    }
    details = [one for one in read if one["move"] in ("gossip", "deny", "invite", "argue")]
    report(
        {"right": len(lines) - len(wrong), "of": len(lines), "misread": wrong, "details": details},
        {"85% read rightly": len(wrong) <= 0.15 * len(lines)},
    )


if __name__ == "__main__":
    typer.run(main)
