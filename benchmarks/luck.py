"""How often two arms that differ only by luck have a finding, with no model. It should be one pair in twenty.

python -m benchmarks.luck OUT
"""

import sys
from pathlib import Path

from oddville.experiments.kit.statistics import significant
from oddville.experiments.study.effects import effects
from oddville.experiments.study.file import load_study
from oddville.experiments.study.running import run_study

PAIRS, SEEDS = 40, 5
TOWN = {"residents": 8, "start": "09:00", "hours": 4, "model": "none"}


def main(out: Path) -> None:
    arms = {f"luck-{number}": {"events": [{"kind": "seed", "value": number}]} for number in range(2 * PAIRS)}
    pairs = list(zip(list(arms)[::2], list(arms)[1::2], strict=True))
    design = load_study(
        "luck", data={"scenario": TOWN, "seeds": SEEDS, "arms": arms, "comparisons": pairs[:1]}
    )
    rows = run_study(design, out)
    # Each pair is corrected alone, as a study of its own would be.
    found = [any(significant(one.p_holm) for one in effects(rows, [pair], design.tested)) for pair in pairs]
    print(f"{sum(found)} of {PAIRS} pairs have a finding on {', '.join(design.tested)}.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
