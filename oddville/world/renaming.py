"""A scenario's own places, each of which takes over a place on the map."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from oddville.common.errors import InputError
from oddville.common.limits import MAX_NAME
from oddville.common.validation import ClockTime, Text, UserModel
from oddville.common.values import format_time
from oddville.common.words import quote, suggest
from oddville.world.tiled.loading import town_from_tiled
from oddville.world.tiled.plain import written_properties
from oddville.world.town import HOME, Place, Town, place_name


class OwnPlace(UserModel):
    # The place that it takes over, by name, label or kind. It keeps that one's floor, objects and kind.
    like: Text
    # What residents call it. Left out, it is "the" and its key.
    name: Annotated[Text, Field(max_length=MAX_NAME)] | None = None
    opens: ClockTime | None = None
    closes: ClockTime | None = None


AnyPlace = Annotated[
    OwnPlace, BeforeValidator(lambda given: {"like": given} if isinstance(given, str) else given)
]


def with_own_places(town: Town, own: Mapping[str, OwnPlace], source: str) -> Town:
    """The change is made in the map itself, which a run stores and the viewer draws."""
    taken: dict[str, str] = {}
    for key, place in own.items():
        taken[_taken_over(town, key, place, taken, f"{source} > {key}").name] = key
    names = [place_name(taken.get(name, name)) for name in town.places]
    for key in own:
        if names.count(place_name(key)) > 1 or place_name(key) in ("", HOME):
            raise InputError(f"{source}: {quote(key)} already names a place. Give it another key.")

    def changed(thing: dict[str, Any]) -> dict[str, Any]:
        key = taken.get(thing["name"])
        return thing if key is None else _renamed(thing, town.places[thing["name"]], key, own[key])

    layers = [
        layer | {"objects": list(map(changed, layer["objects"]))} if layer["name"] == "places" else layer
        for layer in town.tiled["layers"]
    ]
    renamed = town_from_tiled(town.tiled | {"layers": layers}, source)
    renamed.warnings = town.warnings
    return renamed


def _taken_over(town: Town, key: str, own: OwnPlace, taken: Mapping[str, str], source: str) -> Place:
    like = place_name(own.like)
    # A stored map has been changed already.
    alike = [
        place
        for way in ("formerly", "name", "label", "kind")
        for place in town.places.values()
        if place_name(getattr(place, way)) == like
    ]
    if not alike:
        public = ", ".join(name for name, place in town.places.items() if place.kind != HOME)
        hint = suggest(like, town.places) or f" Its public places are {public}."
        raise InputError(f"{source}: the map has no place called {quote(own.like)} to take over.{hint}")
    if free := [place for place in alike if place.name not in taken]:
        return next((place for place in free if place.name == place_name(key)), free[0])
    raise InputError(f"{source}: {quote(taken[alike[0].name])} has already taken over {alike[0].label}.")


def _renamed(thing: dict[str, Any], place: Place, key: str, own: OwnPlace) -> dict[str, Any]:
    words = key.replace("_", " ")
    values = {
        "label": own.name or (words if words.lower().startswith("the ") else f"the {words}"),
        "formerly": place.formerly or place.name,
        "opens": format_time(place.opens if own.opens is None else own.opens),
        "closes": format_time(place.closes if own.closes is None else own.closes),
        "outdoors": place.outdoors,
    }
    return thing | {"name": place_name(key), "properties": written_properties(values)}
