"""Counts whose words a worded run's talk has, with no model: python -m benchmarks.talk RUN [--show N]"""

import argparse
import random
from collections import defaultdict
from itertools import pairwise
from typing import Any

from benchmarks.targets import report
from oddville.agents.surroundings import Row
from oddville.agents.voice import checks
from oddville.runs.reader import RunReader

# A line echoes when it has this share of the word pairs of the line before. The pass's own test is another.
ECHO = 0.5


def worded_talks(reader: RunReader) -> list[list[Row]]:
    """Those that the pass has finished, each line with the phrasebook's words as `plain`."""
    plain = {(row["conversation"], row["turn"]): row["text"] for row in reader.rows("turns")}
    talks = defaultdict(list)
    for row in reader.rows("utterances"):
        talks[row["conversation"]].append(row | {"plain": plain[row["conversation"], row["turn"]]})
    return [talk for talk in talks.values() if all(line["tries"] for line in talk)]


def is_echo(before: str, line: str) -> bool:
    old, new = (set(pairwise(checks.words_of(text))) for text in (before, line))
    return len(old) > 1 and len(old & new) >= ECHO * len(old)


def score(talks: list[list[Row]]) -> dict[str, Any]:
    lines = [line for talk in talks for line in talk]
    replies = [(before["text"], line["text"]) for talk in talks for before, line in pairwise(talk)]
    by_model = [line for line in lines if line["source"] == "model"]
    copied = [line for line in by_model if checks.words_of(line["text"]) == checks.words_of(line["plain"])]
    return {
        "talks": len(talks),
        "lines": len(lines),
        "by_the_model": len(by_model) / len(lines),
        "own_words": (len(by_model) - len(copied)) / len(lines),
        "tried_again": sum(line["tries"] > 1 for line in lines) / len(lines),
        "echoes": sum(is_echo(*pair) for pair in replies) / len(lines),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--show", type=int, default=0, help="Also print this many talks, drawn at random.")
    asked = parser.parse_args()
    if not (talks := worded_talks(RunReader(asked.run))):
        parser.error("No talk of this run is worded. Run `oddville word` on it first.")
    figures, drawn = score(talks), random.Random(0).sample(talks, min(asked.show, len(talks)))
    report(
        {**figures, "drawn": [[f"{line['resident']}: {line['text']}" for line in talk] for talk in drawn]},
        {"at least 90% own words": figures["own_words"] >= 0.9, "at most 5% echo": figures["echoes"] <= 0.05},
    )


if __name__ == "__main__":
    main()
