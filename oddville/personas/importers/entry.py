"""One resident as a file gave them, and the tools that every importer uses."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from oddville.common.errors import InputError
from oddville.common.validation import normalise_keys
from oddville.common.words import misspelt, quote
from oddville.personas.persona import Persona, Routine, Traits
from oddville.personas.scales import Scale, parse_scale

PERSONA_KEYS = (*Persona.model_fields, *Persona.synonyms)
TRAIT_KEYS = (*Traits.model_fields, *Traits.synonyms)
ROUTINE_KEYS = (*Routine.model_fields, *Routine.synonyms)
# A survey's "debt" is a sum, and no slip for a list of debts.
_NEVER_MEANT = ("debts", "things", "private")
_WISH = (
    r"(?:(?:really|also) )?(?:(?:want|hope|aim|plan|intend|aspire|long|need|mean|strive|seek)s?|wish(?:es)?"
    r"|(?:would )?(?:like|love)|(?:is|am|are) (?:trying|hoping|planning|determined|going)"
    r"|(?:(?:my|his|her|their) )?(?:goal|dream|aim|plan) is)"
)


@dataclass
class Entry:
    """`place` says where the entry is: "cast.csv, line 4"."""

    place: str
    data: Any
    warnings: list[str]
    # The scale that the file gives for each trait.
    scales: dict[str, Scale] = field(default_factory=dict)
    # Attributes that came under a key or a heading of the user's own.
    undeclared: set[str] = field(default_factory=set)

    def warn(self, message: str) -> None:
        self.warnings.append(f"{self.place}: {message}")

    def set_scale(self, written: object, traits: Iterable[str] = Traits.model_fields) -> None:
        try:
            scale = parse_scale(written)
        except ValueError as error:
            raise self.error(str(error)) from None
        for trait in traits:
            if (earlier := self.scales.setdefault(trait, scale)) != scale:
                raise self.error(f"the scale of {trait} is given as both {earlier} and {scale}.")

    def error(self, message: str) -> InputError:
        return InputError(f"{self.place}: {message}")

    def keys_of(self, value: Any, what: str) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise self.error(f"{what} should be keys and values, not {quote(value)}.")
        try:
            return normalise_keys(value)
        except ValueError as error:
            raise self.error(f"in {what}, {error}") from None

    def unused(self, keys: Iterable[str], known: Iterable[str], what: str = "key") -> list[str]:
        """Other tools and spreadsheets keep keys of their own. Only a likely misspelling is an error."""
        unknown = self.unknown(keys, known, what)
        if unknown:
            self.warn(
                f"the {what} {listing(unknown)} is not used."
                if len(unknown) == 1
                else f"the {what}s {listing(unknown)} are not used."
            )
        return unknown

    def unknown(self, keys: Iterable[str], known: Iterable[str], what: str, advice: str = "") -> list[str]:
        given, names = list(keys), list(known)
        unknown = [key for key in given if key not in names]
        for key in unknown:
            if match := misspelt(key, (name for name in names if name not in (*given, *_NEVER_MEANT))):
                raise self.error(f"unknown {what} {quote(key)}. Did you mean '{match}'?{advice}")
        return unknown


def as_list(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def verb_phrase(entry: Entry, goal: Any, name: Any) -> Any:
    """Makes a sentence such as "To own a shop." or "Nora hopes to sail north" fit after "I want to"."""
    if not isinstance(goal, str):
        return goal
    subject = "(?:" + "|".join(map(re.escape, [*str(name).split(), "i", "you", "he", "she", "they"])) + ")"
    opening = rf"(?i)^(?:{subject}(?:['’][sd])? )*(?:{_WISH} )?to "
    phrase = re.sub(opening, "", goal.strip().rstrip("."))
    if re.match(rf"(?i){subject}(?:['’]\w+)? ", phrase) and not phrase[0].islower():
        entry.warn(f"the goal {quote(phrase)} does not fit after 'I want to'. Start it with a verb.")
        return phrase
    return phrase[:1].lower() + phrase[1:] if phrase[1:2].islower() else phrase


def listing(names: list[str], shown: int = 8) -> str:
    more = f" and {len(names) - shown:,} more" if len(names) > shown else ""
    return ", ".join(map(quote, names[:shown])) + more


def nest_flat_keys(entry: Entry, data: dict[str, Any]) -> dict[str, Any]:
    """Moves keys such as `openness` and `wake` under `traits` and `routine`."""
    for group, keys in (("traits", TRAIT_KEYS), ("routine", ROUTINE_KEYS)):
        flat = {key: data.pop(key) for key in keys if key in data}
        if flat:
            nested = entry.keys_of(data.get(group) or {}, group)
            if twice := sorted(flat.keys() & nested.keys()):
                raise entry.error(f"{listing(twice)} is given twice.")
            data[group] = {**nested, **flat}
    return data
