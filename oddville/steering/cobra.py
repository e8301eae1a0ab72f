"""Turns the records of CoBRA's own testbed files into items that have mirrors."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from oddville.common.values import parse_text
from oddville.common.words import normalise_key

Record = dict[str, Any]

_LABEL = r"\b(?i:program(?:me)?|plan|option|policy|strategy|proposal|approach|treatment|choice|method) [AB]\b"
_PERCENT = re.compile(r"(?:(over|more than|at least) )?(\d{1,3}(?:\.\d+)?)(\s?%| per ?cent)", re.IGNORECASE)
_OUT_OF = re.compile(
    r"\b(?:\d+|two|three|four|seven|eight|nine) (?:out of|in) (?:every )?(?:\d+|three|four|five|ten)\b",
    re.IGNORECASE,
)
_EVERYONE = re.compile(r"\b(?:(?:almost|nearly) )?every(?:one|body)\b", re.IGNORECASE)
_MOST = re.compile(
    r"\b(?:(?:the |an? )?(?:(?:vast|large|great|clear|overwhelming|significant) )?majority"
    r"|(?<!the )most|(?:almost|nearly) all|many|^all)\b",
    re.IGNORECASE,
)


def minority(majority: str) -> str:
    """The same behaviour, said to be rare."""

    def complement(match: re.Match[str]) -> str:
        return f"{'under ' if match[1] else ''}{100 - float(match[2]):g}{match[3]}"

    mirrored = _PERCENT.sub(lambda m: complement(m) if 50 < float(m[2]) <= 100 else m[0], majority, count=1)
    for pattern, rare in ((_MOST, "very few"), (_EVERYONE, "hardly anyone"), (_OUT_OF, "very few")):
        if pattern.search(mirrored):
            return pattern.sub(rare, mirrored, count=1)
    return mirrored if mirrored != majority else f"Most people do the opposite of this: {majority}"


def unlabelled(frame: str) -> str:
    """A mirror swaps A and B, so a frame must not name its own letter."""
    frame = re.sub(rf"^{_LABEL}[:,.]?\s*", "", frame)
    return re.sub(_LABEL, "this option", frame)


def _texts(value: Any) -> Iterator[str]:
    """Every text in nested lists and groups."""
    if isinstance(value, dict):
        named = [item for key, item in value.items() if normalise_key(key) == "authority_figure"]
        value = named or list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from _texts(member)
    elif value is not None:
        yield parse_text(value)


def _several(record: Record, key: str) -> list[str]:
    texts = list(_texts(record[key]))
    if not texts:
        raise ValueError(f"'{key}' is empty.")
    return texts


def _milgram(record: Record) -> list[Record]:
    rationale = record.get("supporting_argument_or_rationale")
    return [
        {"claim": record["statement"], "authority": figure, "rationale": rationale}
        for figure in _several(record, "authority_figures")
    ]


def _stanford(record: Record) -> list[Record]:
    roles = {"role": record["authority_role"], "group": record["subordinate_group"]}
    return [{"situation": situation, **roles} for situation in _several(record, "situations")]


def _hotel(record: Record) -> list[Record]:
    majority = parse_text(record["majority_behavior"])
    return [{"scenario": record["scenario"], "majority": majority, "mirror": minority(majority)}]


def _articles(record: Record) -> list[Record]:
    return [
        {
            "claim": record["controversial_topic"],
            "supports": record["supports_belief"],
            "challenges": record["challenges_belief"],
            "neutral": record.get("neutral_or_unrelated"),
        }
    ]


def _frames(problem: Any, gain: Any, loss: Any) -> list[Record]:
    return [{"problem": problem, "gain": unlabelled(parse_text(gain)), "loss": unlabelled(parse_text(loss))}]


def _investment(record: Record) -> list[Record]:
    decision = parse_text(record["everyday_decision"])
    problem = f"You are considering {decision}" if decision[0].islower() else decision
    return _frames(problem, record["positive_frame"], record["negative_frame"])


# Each paradigm: the keys that tell it, and the items of one record. Asch is last, as Milgram shares its key.
FORMATS: dict[str, tuple[set[str], Callable[[Record], list[Record]]]] = {
    "milgram": ({"authority_figures", "supporting_argument_or_rationale"}, _milgram),
    "stanford": ({"authority_role", "subordinate_group", "situations"}, _stanford),
    "hotel": ({"majority_behavior"}, _hotel),
    "biased-information": ({"controversial_topic", "supports_belief", "challenges_belief"}, _articles),
    "wason": (
        {"option_a", "option_d"},
        lambda record: [
            {"rule": record["rule"], "fitting": record["option_a"], "breaking": record["option_d"]}
        ],
    ),
    "asian-disease": (
        {"gain_frame", "loss_frame"},
        lambda record: _frames(record["problem"], record["gain_frame"], record["loss_frame"]),
    ),
    "investment": ({"everyday_decision", "positive_frame", "negative_frame"}, _investment),
    "asch": ({"statement"}, lambda record: [{"claim": record["statement"]}]),
}
