"""A plain line for every act, and the direction that asks a model to say it better."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from oddville.agents.social.pronouns import mid_sentence

# Who wrote a line's words.
PHRASEBOOK, MODEL = "phrasebook", "model"
_SENTENCE_ENDS = (".", "?", "!")


@dataclass(frozen=True)
class Entry:
    """Format strings over a line's facts, `speaker` and `to`."""

    phrases: Sequence[str] = ()
    # Empty for a free turn, in which the speaker just answers what was said.
    direction: str = ""
    # The facts that a model's line has to state.
    exact: Sequence[str] = ()
    is_question: bool = False
    is_read_back: bool = True


def entry(act: str, facts: Mapping[str, Any], own: Entry | None = None) -> Entry:
    """What an act's record says of itself, in `own`, comes before what is listed under its name."""
    own = own or Entry()
    listed = _entries().get(act, {})
    listed = listed | listed.get("cases", {}).get(facts.get(listed.get("by", "")), {})
    return Entry(
        own.phrases or listed.get("phrases", ()),
        own.direction or listed.get("direction", ""),
        own.exact or listed.get("exact", ()),
        listed.get("is_question", False),
        listed.get("is_read_back", True),
    )


def line(
    act: str,
    facts: Mapping[str, Any],
    draw: float = 0.0,
    speaker: str = "",
    to: str = "",
    phrases: Sequence[str] = (),
) -> str:
    """Says as many of the facts as any phrase can. `draw` picks among equals. Empty if no phrase fits."""
    values = {key: value for key, value in {**facts, "speaker": speaker, "to": to}.items() if value}
    fitting = [one for one in entry(act, facts, Entry(phrases)).phrases if fields(one) <= values.keys()]
    told = [len(fields(one) & facts.keys()) for one in fitting]
    fullest = [one for one, count in zip(fitting, told, strict=True) if count == max(told)]
    return filled(fullest[int(draw * len(fullest))], values) if fullest else ""


def filled(template: str, values: Mapping[str, Any]) -> str:
    """Each value gets the capital, and loses the full stop, that its place in the sentence calls for."""
    text = ""
    for literal, name, spec, _ in Formatter().parse(template):
        text += literal[1:] if text.endswith(_SENTENCE_ENDS) and literal.startswith(".") else literal
        if name:
            value = values.get(name, "")
            said = format(value, spec or ("g" if isinstance(value, float) else "")).strip().rstrip(".")
            opens = not text or text.rstrip().endswith(_SENTENCE_ENDS)
            text += said[:1].upper() + said[1:] if opens else mid_sentence(said)
    return text


@cache
def fields(template: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(template) if name)


@cache
def _entries() -> dict[str, dict[str, Any]]:
    return yaml.safe_load(Path(__file__).with_name("phrasebook.yaml").read_text(encoding="utf-8"))
