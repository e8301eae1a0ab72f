"""JSON schemas in the strict form that every server takes: all fields required, and no others."""

from collections.abc import Iterable
from typing import Any

from oddville.models.remote.answers import is_refusal, spoken_line, whole_sentences

Schema = dict[str, Any]
# In characters. A model that cannot stop is stopped here.
PHRASE, SENTENCE, LINE, PARAGRAPH = 80, 160, 280, 500


def record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(dict.fromkeys(values))}


def text(longest: int) -> Schema:
    return {"type": "string", "maxLength": longest}


def case(kinds: str, **fields: Schema) -> Schema:
    """One form of a reply's part, told from the others by its `kind`: any of the words in `kinds`."""
    return record(kind=one_of(kinds.split()), **fields)


def any_of(*cases: Schema) -> Schema:
    """Leaves out a case that has nothing to choose from, such as accepting when nobody has invited."""
    return {"anyOf": [one for one in cases if all(f.get("enum", True) for f in one["properties"].values())]}


def words_of(written: str, speaker: str, longest: int) -> str:
    """A field's text as it would be said; empty when it holds nothing to say."""
    words = "" if is_refusal(written) else spoken_line(" ".join(written.split()), speaker)
    return whole_sentences(words) if len(written) >= longest else words


def phrase_of(written: str) -> str:
    """A field's text as a name or a verb phrase, to stand inside a sentence."""
    return " ".join(written.split()).strip('."“” ')
