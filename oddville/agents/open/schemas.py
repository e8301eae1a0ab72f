"""JSON schemas in the strict form that every server takes: all fields required, and no others."""

from collections.abc import Iterable, Mapping
from typing import Any

from oddville.models.remote.answers import is_refusal, spoken_line, whole_sentences

Schema = dict[str, Any]
# In characters. A model that cannot stop is stopped here.
PHRASE, SENTENCE, LINE, PARAGRAPH = 80, 160, 400, 500


def record(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def one_of(values: Iterable[str]) -> Schema:
    return {"type": "string", "enum": list(dict.fromkeys(values))}


class Labels:
    """Offers things by labels such as "p1", to keep users' text out of schemas."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}
        self._shown: dict[str, dict[str, str]] = {}

    def offer(self, heading: str, values: Mapping[str, Any], *extra: str) -> Schema:
        """`values` are by the words that show each. `extra` words, such as "none", stand for nothing."""
        labels = self._shown.setdefault(heading, {})
        for shown, value in values.items():
            self._values[labels.setdefault(shown, f"{heading[0].lower()}{len(labels) + 1}")] = value
        return one_of([*extra, *(labels[shown] for shown in values)])

    def names(self, people: Iterable[str], *extra: str) -> Schema:
        return self.offer("People", {name: name for name in people}, *extra)

    def get(self, label: str, otherwise: Any = "") -> Any:
        return self._values.get(label.strip().lower(), otherwise)

    @property
    def lines(self) -> list[str]:
        return [
            f"{heading}: {'; '.join(f'{label} = {shown}' for shown, label in labels.items())}"
            for heading, labels in self._shown.items()
            if labels
        ]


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
