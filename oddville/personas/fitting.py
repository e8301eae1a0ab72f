"""Fits residents to one another and to a map. What does not fit gives a warning."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from oddville.common.words import normalise_key, quote, suggest
from oddville.personas.importers.entry import Entry, listing
from oddville.personas.persona import Goal, Pastime, Persona
from oddville.world.town import place_name

if TYPE_CHECKING:
    from oddville.world.town import Place

Read = Sequence[tuple[Entry, Persona]]
# Looking for a close name costs a pass over the cast, so a large cast gets no suggestions.
_SUGGEST_UP_TO = 200


def link_relationships(residents: Read) -> None:
    """Spells the names in ties and debts as the cast does. A first name will do, if only one has it."""
    full: dict[str, str] = {}
    first = defaultdict(list)
    for entry, persona in residents:
        key = normalise_key(persona.name)
        if key in full:
            raise entry.error(f"there is already a resident named {quote(full[key])}. Names must differ.")
        full[key] = persona.name
        first[normalise_key(persona.name.split()[0])].append(persona.name)
    known = {key: names[0] for key, names in first.items() if len(names) == 1} | full
    for entry, persona in residents:
        _link_debts(entry, persona, known)
        linked, strangers = {}, []
        for written, tie in persona.relationships.items():
            name = known.get(normalise_key(written), written)
            if name in linked:
                raise entry.error(f"the relationship with {quote(name)} is given twice.")
            if name == persona.name:
                entry.warn(f"the relationship of {quote(name)} with themselves is left out.")
                continue
            if normalise_key(name) not in full:
                strangers.append(name)
            linked[name] = tie
        persona.relationships = linked
        if strangers:
            hint = suggest(strangers[0], full.values()) if len(full) <= _SUGGEST_UP_TO else ""
            entry.warn(f"{quote(persona.name)} names people outside the cast: {listing(strangers)}.{hint}")


def _link_debts(entry: Entry, persona: Persona, known: Mapping[str, str]) -> None:
    """Coins change hands, so a creditor must live in the town."""
    for debt in persona.debts:
        owes = f"{quote(persona.name)} owes {debt.coins:g} coins to"
        if normalise_key(debt.to) not in known:
            hint = suggest(debt.to, known.values())
            raise entry.error(f"{owes} {quote(debt.to)}, which names no one resident of the cast.{hint}")
        debt.to = known[normalise_key(debt.to)]
        if debt.to == persona.name:
            raise entry.error(f"{owes} themselves.")


def fit_to_map(residents: Read, places: Mapping[str, "Place"]) -> None:
    """A place may be given by its name, label or kind, or within an address such as "town:cafe:counter"."""
    everywhere = _spellings(list(places.values()))
    homes = _spellings([place for place in places.values() if place.kind == "home"])
    for entry, persona in residents:
        if persona.home:
            persona.home = _find(entry, "home", persona.home, homes, "a free bed is given")
        if persona.workplace == "home":
            persona.workplace = None
        if persona.workplace:
            persona.workplace = _find(
                entry, "workplace", persona.workplace, everywhere, "work is done at home"
            )
        wishes: list[Pastime | Goal] = [*persona.pastimes, *persona.goals]
        for wish in wishes:
            if wish.place != "home":
                wish.place = _find(entry, "place", wish.place, everywhere, "home is used") or "home"
        if persona.workplace:
            _check_hours(entry, persona, places[persona.workplace])


def follow_renamed_places(persona: Persona, places: Mapping[str, "Place"]) -> None:
    """Extras are drawn after a cast is fitted, and know the map's own names."""
    now = {place.formerly: name for name, place in places.items() if place.formerly not in places}
    if persona.workplace:
        persona.workplace = now.get(persona.workplace, persona.workplace)
    wishes: list[Pastime | Goal] = [*persona.pastimes, *persona.goals]
    for wish in wishes:
        wish.place = now.get(wish.place, wish.place)


def _spellings(places: list["Place"]) -> dict[str, str]:
    """Each way to write a place, without spaces, and its name. A name wins over a label or a kind."""
    return {
        place_name(getattr(place, way)).replace("_", ""): place.name
        for way in ("kind", "formerly", "label", "name")
        for place in reversed(places)
        if getattr(place, way) and (way, place.kind) != ("kind", "home")
    }


def _find(entry: Entry, what: str, written: str, known: dict[str, str], instead: str) -> str | None:
    for part in (written, *written.split(":")):
        if name := known.get(place_name(part).replace("_", "")):
            return name
    hint = suggest(written, known.values())
    entry.warn(f"the {what} {quote(written.replace('_', ' '))} is not on the map, so {instead}.{hint}")
    return None


def _check_hours(entry: Entry, persona: Persona, place: "Place") -> None:
    routine = persona.routine
    if not (place.is_open(routine.work_start) and place.is_open(routine.work_end - 1)):
        entry.warn(f"{place.label} is closed for part of the working day of {quote(persona.name)}.")
