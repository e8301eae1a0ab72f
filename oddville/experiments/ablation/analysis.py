"""Divergence between the arms, and the markers of loss aversion and discounting."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from oddville.experiments.ablation.arms import ARMS, AWARE, OFF, ON
from oddville.experiments.ablation.conversations import WITH, WITHOUT
from oddville.experiments.ablation.points import level_of
from oddville.experiments.ablation.recovery import fit_discount_rate, fit_loss_aversion
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row, answered, values


def _share(flags: Sequence[bool]) -> st.Estimate:
    return st.proportion(sum(flags), len(flags))


def _divergence(rows: Sequence[Row], one: str, other: str) -> st.Estimate:
    return _share([row[f"biased_{one}"] != row[f"biased_{other}"] for row in rows])


def _shift(rows: Sequence[Row], one: str, other: str) -> st.Estimate:
    return st.paired_difference(values(rows, f"chance_{one}"), values(rows, f"chance_{other}"))


def _by_bias(rows: Sequence[Row]) -> dict[str, list[Row]]:
    return {bias: answered(rows, bias=bias) for bias in dict.fromkeys(values(rows, "bias"))}


def _markers(decisions: Sequence[Row], arm: str) -> dict[str, st.Estimate]:
    """For both biases, the biased choice is to hold back: to refuse the bet, and not to wait."""
    bets, rewards = (answered(decisions, bias=bias) for bias in ("loss_aversion", "temporal_discounting"))
    biased = f"biased_{arm}"
    return {
        "loss_aversion_index": _share([r[biased] for r in bets if r["terms"]["gain"] > r["terms"]["loss"]]),
        "lambda": fit_loss_aversion(
            [{"kind": "gamble", "terms": r["terms"], "outcome": {"accepted": not r[biased]}} for r in bets]
        ),
        "discounting_ratio": _share(values(rewards, biased)),
        "k": fit_discount_rate(
            [{"kind": "reward", "terms": r["terms"], "outcome": {"waited": not r[biased]}} for r in rewards]
        ),
    }


def _speech(lines: Sequence[Row]) -> dict[str, st.Estimate]:
    """Lines are paired by conversation and turn, and likeness is averaged within a conversation."""
    plain = {(r["conversation"], r["turn"]): r for r in answered(lines, character_biases=WITHOUT)}
    pairs = [
        (row, other)
        for row in answered(lines, character_biases=WITH)
        if (other := plain.get((row["conversation"], row["turn"])))
    ]
    gaps: dict[int, list[float]] = {}
    for row, other in pairs:
        gaps.setdefault(row["conversation"], []).append(
            row["likeness_to_biases"] - other["likeness_to_biases"]
        )
    return {
        "divergence": _share([row["text"] != other["text"] for row, other in pairs]),
        "likeness_gain": st.mean([fmean(each) for each in gaps.values()]),
    }


def analyse(decisions: Sequence[Row], estimates: Sequence[Row], lines: Sequence[Row]) -> dict[str, Any]:
    biases: dict[str, dict[str, Any]] = {
        bias: {
            "mechanism": rows[0]["mechanism"],
            "level": level_of(bias),
            "biased_choice": {arm: st.mean(values(rows, f"chance_{arm}")) for arm in ARMS},
            "divergence": _divergence(rows, ON, OFF),
            "divergence_when_aware": _divergence(rows, AWARE, OFF),
            "effect": _shift(rows, ON, OFF),
            "awareness_effect": _shift(rows, AWARE, ON),
        }
        for bias, rows in _by_bias(decisions).items()
    }
    for effect in ("effect", "awareness_effect"):
        for each, p in zip(biases.values(), st.holm([b[effect].p for b in biases.values()]), strict=True):
            each[f"{effect}_holm_p"] = p
    return {
        "divergence": _divergence(answered(decisions), ON, OFF),
        "biases": biases,
        "markers": {arm: _markers(decisions, arm) for arm in ARMS},
        "estimates": {
            bias: {
                "level": level_of(bias),
                "effect": st.mean([(row[ON] - row[OFF]) * (1 if row["pulled_up"] else -1) for row in rows]),
            }
            for bias, rows in _by_bias(estimates).items()
        },
        "conversations": _speech(lines),
    }
