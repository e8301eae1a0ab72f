"""Scores a stored run's talk, with no model: python -m benchmarks.talk RUN [--show N]"""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from benchmarks.targets import report
from oddville.agents.surroundings import Row
from oddville.agents.voice import checks
from oddville.runs.reader import RunReader
from oddville.world.clock import DAY

_CLAIM_MOVES = ("gossip", "deny", "agree", "doubt")


def particulars(turn: Row, tellers: set[str], names: Sequence[str], places: Sequence[str]) -> dict[str, bool]:
    """Each source, place and time that a line names, and whether it is right.

    A source is right if the log shows that they told the speaker, and the rest if the content has them. This
    is stricter than the check on a line, which lets a time or a place pass where the content gives none.
    """
    words, given = turn["text"], " ".join(turn["content"].values())
    found = {time: checks.mentions(given, time) for time in checks.times_in(words)}
    if re.search(r"\b(this \w+|just now)\b", given) and "today" in found:
        found["today"] = True
    found |= {place: checks.mentions(given, place) for place in places if checks.mentions(words, place)}
    if turn["act"] in _CLAIM_MOVES:
        cited = checks.names_in(words, names) - checks.names_in(turn["content"].get("claim", ""), names)
        cited -= set() if checks.is_cited(words, turn["listener"]) else {turn["listener"]}
        found |= {name: name in tellers for name in cited}
    return found


def score(reader: RunReader) -> dict[str, Any]:
    names, turns = reader.setup.names, list(reader.select("turns", "ORDER BY rowid"))
    places = sorted({checks.place_words(place.label) for place in reader.town.places.values()} - {""})
    rumours = {claim for event in reader.scenario.events if (claim := getattr(event, "claim", ""))}
    tellers: dict[str, set[str]] = defaultdict(set)
    naming, wrong = 0, []
    for turn in turns:
        found = particulars(turn, tellers[turn["resident"]], names, places)
        naming += bool(found)
        if not all(found.values()):
            wrong.append({"content": turn["content"], "text": turn["text"]})
        for hearer in (turn["listener"], *turn["overheard_by"]) if turn["act"] in _CLAIM_MOVES else ():
            tellers[hearer].add(turn["resident"])
    lines = [checks.without_names(turn["text"], names) for turn in turns if turn["text"]]
    talks = {turn["conversation"] for turn in turns}
    on_rumour = {turn["conversation"] for turn in turns if turn["claim"] in rumours}
    ((calls, tokens),) = reader.query(
        "SELECT count(*), total(prompt_tokens + generated_tokens) FROM model_calls"
    )
    resident_days = len(names) * reader.head / DAY
    return {
        "turns": len(turns),
        "talks": len(talks),
        "lines_naming_a_source_place_or_time": naming,
        "wrong": len(wrong) / max(naming, 1),
        "distinct": len(set(lines)) / max(len(lines), 1),
        "talks_on_the_rumour": len(on_rumour) / max(len(talks), 1),
        "unspoken": sum(not turn["text"] for turn in turns) / max(len(turns), 1),
        "calls_a_resident_day": calls / resident_days,
        "tokens_a_resident_day": tokens / resident_days,
        "wrong_lines": wrong,
    }


def drawn_talks(reader: RunReader, count: int) -> list[list[str]]:
    talks = defaultdict(list)
    for turn in reader.select("turns", "ORDER BY rowid"):
        talks[turn["conversation"]].append(f"{turn['resident']}: {turn['text'] or '(unspoken)'}")
    return random.Random(0).sample(list(talks.values()), min(count, len(talks)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--show", type=int, default=0, help="Also print this many talks, drawn at random.")
    asked = parser.parse_args()
    reader = RunReader(asked.run)
    figures = score(reader)
    report(
        {**figures, "drawn": drawn_talks(reader, asked.show)},
        {
            "at most 5% wrong": figures["wrong"] <= 0.05,
            "at least 90% distinct": figures["distinct"] >= 0.9,
            "under half of talks on the rumour": figures["talks_on_the_rumour"] < 0.5,
            "under 5% unspoken": figures["unspoken"] < 0.05,
            "at most 45 calls": figures["calls_a_resident_day"] <= 45,
            "at most 6,000 tokens": figures["tokens_a_resident_day"] <= 6_000,
        },
    )


if __name__ == "__main__":
    main()
