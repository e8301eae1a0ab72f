"""What a finished run is measured by."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean, pstdev
from typing import Any

from oddville.common.words import normalise_key, suggest
from oddville.simulation.reader import RunReader
from oddville.simulation.summary import summarise

OUTCOMES = {
    "heard": "Residents who had heard the first claim by the end, its sources included.",
    "believers": "Residents who believed it at the end, its sources included.",
    "mean_belief": "How likely those who had heard it thought it at the end, from 0 to 1.",
    "conversations": "Conversations held.",
    "system2_share": "The share of decisions that were deliberate.",
    "plan_break_share": "The share of decisions that contradicted the day's plan.",
    "mean_mood": "Mean valence while awake, from -1 to 1.",
    "mood_spread": "The standard deviation between residents of their mean valence.",
    "mean_stress": "Mean stress while awake, from 0 to 1.",
    "final_money": "Mean savings at the end, in coins.",
}
_PER_CLAIM = ("heard", "believers", "mean_belief")
_LATER_CLAIM = re.compile(rf"({'|'.join(_PER_CLAIM)})_([2-9]|[1-9]\d+)")
CHOICE = "chose:"
# A kind of choice with more labels than this varies in its terms, so a label's share would mean little.
_MOST_LABELS = 6


def check_outcome(typed: str) -> str:
    name = normalise_key(typed)
    if typed.startswith(CHOICE):
        return typed
    if name in OUTCOMES or _LATER_CLAIM.fullmatch(name):
        return name
    hint = suggest(name, OUTCOMES) or f" The outcomes are {', '.join(OUTCOMES)}."
    raise ValueError(f"unknown outcome '{typed}'.{hint}")


def meaning(outcome: str) -> str:
    if match := _LATER_CLAIM.fullmatch(outcome):
        return f"As {match[1]}, for claim {match[2]}."
    return OUTCOMES.get(outcome, "Of the choices that offered this option, the share that took it.")


def outcome_columns(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    columns = dict.fromkeys(column for row in rows for column, value in row.items() if value is not None)
    return [
        name
        for name in columns
        if name in OUTCOMES or name.startswith(CHOICE) or _LATER_CLAIM.fullmatch(name)
    ]


def measure(reader: RunReader) -> dict[str, Any]:
    """Nothing here depends on the wall clock or the host, so equal runs give equal rows."""
    summary = summarise(reader)
    decisions, deliberate, broken = reader.query(
        "SELECT count(*), total(system = 2), total(contradicts_plan) FROM decisions"
    )[0]
    # Rows off the ten-tick beat mark changes of activity, and would overweight busy times.
    awake = reader.query(
        "SELECT avg(valence), avg(stress) FROM states WHERE kind != 'sleep' AND tick % 10 = 0 GROUP BY "
        "resident"
    )
    moods, stresses = [mood for mood, _ in awake], [stress for _, stress in awake]
    savings = [money for money, _ in reader.query("SELECT money, max(rowid) FROM states GROUP BY resident")]
    calls = summary["model_calls"]
    row = {
        **_claims(reader, summary["claims"]),
        "conversations": summary["conversations"],
        "system2_share": deliberate / decisions if decisions else None,
        "plan_break_share": broken / decisions if decisions else None,
        "mean_mood": fmean(moods) if moods else None,
        "mood_spread": pstdev(moods) if moods else None,
        "mean_stress": fmean(stresses) if stresses else None,
        "final_money": fmean(savings) if savings else None,
        **_choices(reader),
        "failed_calls": summary["failed_calls"],
        "failed_call_rate": summary["failed_calls"] / calls if calls else None,
        **{
            key: summary[key]
            for key in ("model_calls", "prompt_tokens", "generated_tokens", "residents", "model")
        },
    }
    return {key: round(value, 6) if isinstance(value, float) else value for key, value in row.items()}


def _claims(reader: RunReader, claims: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    row: dict[str, Any] = dict.fromkeys(_PER_CLAIM)
    for number, claim in enumerate(claims, 1):
        latest = reader.query(
            "SELECT belief, max(rowid) FROM beliefs WHERE claim = ? GROUP BY resident", [claim["claim"]]
        )
        found = {**claim, "mean_belief": fmean(belief for belief, _ in latest) if latest else None}
        row |= {name + (f"_{number}" if number > 1 else ""): found[name] for name in (*_PER_CLAIM, "claim")}
    return row


def _choices(reader: RunReader) -> dict[str, float]:
    offered: dict[str, Counter[str]] = defaultdict(Counter)
    taken: Counter[tuple[str, str]] = Counter()
    for choice in reader.rows("choices"):
        offered[choice["kind"]].update(option["label"] for option in choice["candidates"] or ())
        taken[choice["kind"], choice["chosen"]] += 1
    return {
        f"{CHOICE}{kind}:{label}": taken[kind, label] / count
        for kind, labels in sorted(offered.items())
        if len(labels) <= _MOST_LABELS
        for label, count in sorted(labels.items())
    }
