"""What a finished run is measured by."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, pstdev
from typing import Any

from oddville.common.words import normalise_key, suggest
from oddville.runs.reader import RunReader
from oddville.runs.summary import summarise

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
# What a choice with something at stake came to, as in `sale_bought` or `vote_in_favour`.
_FLAGS = (
    "accepted",
    "waited",
    "insured",
    "entered",
    "bought",
    "took_money",
    "goes",
    "remembered",
    "followed",
    "in_favour",
)
_CHOICE = re.compile(rf"([a-z_]+?)_({'|'.join(_FLAGS)})(?:_(gain|loss))?")


def _is_outcome(name: str) -> bool:
    return bool(name in OUTCOMES or _LATER_CLAIM.fullmatch(name) or _CHOICE.fullmatch(name))


def check_outcome(typed: str) -> str:
    name = normalise_key(typed)
    if _is_outcome(name):
        return name
    hint = suggest(name, OUTCOMES) or f" The outcomes are {', '.join(OUTCOMES)}."
    raise ValueError(f"unknown outcome '{typed}'.{hint}")


def meaning(outcome: str) -> str:
    if match := _LATER_CLAIM.fullmatch(outcome):
        return f"As {match[1]}, for claim {match[2]}."
    if match := _CHOICE.fullmatch(outcome):
        framed = f" worded as a {match[3]}" if match[3] else ""
        return f"Of the {match[1]} choices{framed}, the share with the outcome '{match[2]}'."
    return OUTCOMES[outcome]


def outcome_columns(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    columns = dict.fromkeys(column for row in rows for column, value in row.items() if value is not None)
    return list(filter(_is_outcome, columns))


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
        traced = traced_believers(
            reader.select("beliefs", "WHERE claim = ? ORDER BY rowid", [claim["claim"]])
        )
        found = {
            "heard": claim["heard"],
            "believers": claim["believers"],
            "mean_belief": fmean(belief for belief, _ in latest) if latest else None,
            "traced_believers": len(traced),
            "all_traced": len(traced) == claim["believers"],
            "claim": claim["claim"],
        }
        row |= {name + (f"_{number}" if number > 1 else ""): value for name, value in found.items()}
    return row


def traced_believers(judgements: Iterable[Mapping[str, Any]]) -> set[str]:
    """Those who end up believing, and were reached by a chain of tellings that runs forward from a source."""
    reached: set[str] = set()
    believes: dict[str, bool] = {}
    for row in judgements:
        if row["channel"] in ("source", "announcement") or row["told_by"] in reached:
            reached.add(row["resident"])
        believes[row["resident"]] = row["believes"]
    return {name for name in reached if believes[name]}


def _choices(reader: RunReader) -> dict[str, float]:
    flags = defaultdict(list)
    for choice in reader.rows("choices"):
        outcome, frame = choice["outcome"] or {}, (choice["terms"] or {}).get("frame")
        for flag in (flag for flag in _FLAGS if isinstance(outcome.get(flag), bool)):
            flags[f"{choice['kind']}_{flag}"].append(outcome[flag])
            if frame in ("gain", "loss"):
                flags[f"{choice['kind']}_{flag}_{frame}"].append(outcome[flag])
    return {name: fmean(each) for name, each in sorted(flags.items())}
