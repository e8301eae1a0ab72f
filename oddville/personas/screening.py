"""Looks over a whole cast's attributes, for what no single resident's would show."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from oddville.common.words import quote, suggest
from oddville.personas import privacy
from oddville.personas.importers.entry import Entry, listing
from oddville.personas.persona import Persona

_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(\.[\w-]+)+")
# Headings whose values are kinds, and never amounts.
_KINDS = ("gender", "sex", "party", "race", "ethnicity", "religion", "region", "marital_status")
# How codebooks mark "refused" and "not asked".
_BELOW = {-1, -2, -7, -8, -9, -77, -88, -99, -999, -9999}
_ABOVE = {97, 98, 99, 997, 998, 999, 9998, 9999}
_HIGHEST_CODE = 12


def refuse_codes(residents: Sequence[tuple[Entry, Persona]], file: Entry) -> None:
    """A prompt with "Gender: 2. Income: -9." tells a model nothing, or something untrue."""
    columns: dict[str, set[str]] = defaultdict(set)
    for entry, persona in residents:
        for key in entry.undeclared & persona.attributes.keys() - set(persona.private):
            columns[key].add(persona.attributes[key])
        columns["job"] |= {persona.job} if "job" in persona.model_fields_set else set()
    if coded := sorted(key for key, values in columns.items() if _holds_codes(key, values)):
        shown = ", ".join(f"{quote(key)} ({', '.join(sorted(columns[key])[:3])})" for key in coded[:8])
        raise file.error(
            f"these columns hold codes, which a model cannot read: {shown}. Export their labels instead, "
            "and empty the cells that stand for no answer, such as an age of 99. To keep a column's numbers, "
            "put 'attribute' before its heading."
        )


def _holds_codes(key: str, values: set[str]) -> bool:
    if not values or not all(re.fullmatch(r"-?\d{1,12}(\.0+)?", value) for value in values):
        return False
    numbers = {int(float(value)) for value in values}
    below, others = {number for number in numbers if number < 0}, numbers - _ABOVE
    # On a scale from -2 to 2, -1 has a neighbour.
    is_marked_below = bool(below) and below <= _BELOW and (min(below) < -2 or max(numbers) > 3)
    is_marked_above = others != numbers and len(others) > 1 and max(others) <= _HIGHEST_CODE
    is_code = key in (*_KINDS, "job") or is_marked_below or is_marked_above
    return is_code and not privacy.is_id_heading(key)


def screen(residents: Sequence[tuple[Entry, Persona]], file: Entry) -> None:
    """Marks what is private, and warns of what a prompt has no room for."""
    personas = [persona for _, persona in residents]
    columns = privacy.private_columns([persona.attributes for persona in personas])
    known = {"name", *(key for persona in personas for key in persona.attributes)}
    for entry, persona in residents:
        if unknown := next((key for key in persona.private if key not in known), None):
            raise entry.error(
                f"'private' lists attributes to keep from a model, and {quote(unknown)} is not one."
                f"{suggest(unknown, known)} For a column of your own, write 'attribute private'."
            )
        persona.private += [
            key
            for key, value in persona.attributes.items()
            if key in columns and key not in persona.private and not privacy.identifies(key, value)
        ]
        _remove_addresses(entry, persona)
    if crowded := [key for key, why in what_prompts_hold(personas)[1].items() if privacy.NO_ROOM in why]:
        file.warn(
            f"{privacy.NO_ROOM}, so some leave out {listing(crowded)}. Put the columns that matter first. "
            "Exports and groups have them all."
        )


def _remove_addresses(entry: Entry, persona: Persona) -> None:
    def without(text: str) -> str:
        if "@" in text and _EMAIL.search(text):
            entry.warn(f"an e-mail address is taken out of what a model is told of {quote(persona.name)}.")
            return _EMAIL.sub("(an address)", text)
        return text

    persona.description, persona.job = without(persona.description), without(persona.job)
    persona.memories, persona.secrets = [*map(without, persona.memories)], [*map(without, persona.secrets)]


def what_prompts_hold(personas: Sequence[Persona]) -> tuple[list[str], dict[str, str]]:
    """The attributes that a model is told, and why it is not told the others."""
    given = Counter(key for persona in personas for key in persona.attributes)
    left_out, reasons = Counter[str](), dict[str, str]()
    for persona in personas:
        withheld = privacy.for_prompts(persona.attributes, persona.private)[1]
        left_out.update(withheld.keys())
        reasons = withheld | reasons
    for key, count in left_out.items():
        if count < given[key]:
            reasons[key] += f" (for {count:,} of {given[key]:,} residents)"
    names = {"name": 'it is an id, so they are "Resident 1" and so on'}
    return [key for key in given if left_out[key] < given[key]], (
        names if any(persona.is_named_by_an_id for persona in personas) else {}
    ) | {key: reasons[key] for key in given if key in reasons}
