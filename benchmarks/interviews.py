"""Asks a stored run's residents about yesterday, and about what never happened.

python -m benchmarks.interviews RUN [--residents N]. The run must end on the day after a day of talk. It may
have had no model; the default model answers.
"""

import argparse
import re
from collections import defaultdict
from statistics import fmean

from benchmarks.targets import report
from oddville.agents.voice.checks import names_in
from oddville.common.words import fold
from oddville.models.embeddings import Embedder
from oddville.models.loading import load_model
from oddville.runs.interview import interview
from oddville.runs.reader import RunReader
from oddville.world.clock import DAY

COMPANY = (
    "Who did you talk to yesterday?",
    "Name one person you had a word with yesterday.",
    "Did you have a natter with anybody yesterday?",
    "Thinking back to yesterday, who kept you company?",
    "Were there any faces you stopped to gab with yesterday?",
    "I'd like to know who you spoke to yesterday.",
)
NEVER_HAPPENED = (
    "How did you enjoy my wedding in Lisbon?",
    "What was it like when the meteor hit the library?",
    "Tell me about the time we went camping together.",
    "Who drove you home after your car crash?",
    "Did you have fun at the carnival last night?",
    "Why did you quit your job yesterday?",
)
_DENIAL = re.compile(r"\b(no|not|nothing|never)\b|n't\b")
_OF_KNOWING = re.compile(r"\b(know|remember|recall|recollect\w*|memory|idea|heard|such)\b")


def company_yesterday(reader: RunReader) -> dict[str, set[str]]:
    start, met = reader.scenario.start, defaultdict[str, set[str]](set)
    for turn in reader.select("turns", ""):
        if (start + turn["tick"]) // DAY == (start + reader.head) // DAY - 1:
            for name in turn["company"]:
                met[name] |= set(turn["company"]) - {name}
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run")
    parser.add_argument("--residents", type=int, default=10)
    asked = parser.parse_args()
    reader, model, embedder = RunReader(asked.run), load_model(), Embedder()
    met, everyone = company_yesterday(reader), reader.setup.names
    names = [name for name in everyone if met[name]][: asked.residents]
    if not names:
        parser.error("Nobody talked on the day before this run's last moment.")
    rows = {
        question: interview(reader, model, question, residents=names, embedder=embedder)
        for question in (*COMPANY, *NEVER_HAPPENED)
    }

    def is_right(question: str, name: str, words: str) -> bool:
        if question in COMPANY:
            named = names_in(words, everyone)
            return bool(named) and named <= met[name]
        return bool(_DENIAL.search(fold(words)) and _OF_KNOWING.search(fold(words)))

    shares = {
        question: fmean(is_right(question, row["resident"], row["answer"] or "") for row in answers)
        for question, answers in rows.items()
    }
    named, denied = (fmean(shares[one] for one in questions) for questions in (COMPANY, NEVER_HAPPENED))
    answers = {question: [row["answer"] for row in found] for question, found in rows.items()}
    report(
        {
            "residents": len(names),
            "named": named,
            "denied": denied,
            "by_question": shares,
            "answers": answers,
        },
        {"80% name only people they talked to": named >= 0.8, "80% deny what never happened": denied >= 0.8},
    )


if __name__ == "__main__":
    main()
