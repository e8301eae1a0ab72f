"""The places of a new town: where its residents work, each on the part of the map that it is most like."""

import re
from itertools import product

from oddville.common.limits import MAX_NAME
from oddville.models.rounds import Task, together
from oddville.simulation.new_town.author import Author
from oddville.world.tiled.loading import load_town
from oddville.world.town import HOME, place_name

# The ill go to the clinic, so only a place that is called one takes it over. Likewise meals are bought only
# in a place that is most like an eatery.
_CLINIC, _EATERIES = "clinic", ("cafe", "bakery")

Places = dict[str, dict[str, str]]


def workplaces(author: Author) -> Task[tuple[Places, list[str]]]:
    """A scenario's `places`, and where each resident works."""
    town = load_town()
    public = {name: place.label for name, place in town.places.items() if place.kind != HOME}
    homes = {"", HOME, *(place_name(way) for home in town.homes for way in (home.name, home.label))}
    said = yield from together(
        author.write("workplace", 10, _is_short, name=name) for name, _ in author.people
    )
    keys = [HOME if _key(line or "") in homes else _key(line or "") for line in said]
    names = {
        key: _label(line, author.text) for key, line in zip(keys, said, strict=True) if line and key != HOME
    }
    like: dict[str, str] = {}
    for key, name in product(names, public):
        if (
            f"_{key}".endswith(f"_{name}")
            and name not in like.values()
            and (key == name or name not in names)
        ):
            like[key] = name
    others = [key for key in names if key not in like]
    asked = (author.choose("likeness", [*public.values()], place=names[key]) for key in others)
    fits = [
        (score, key, name)
        for key, scores in zip(others, (yield from together(asked)), strict=True)
        for name, score in zip(public, scores, strict=True)
        if name != _CLINIC and (name not in _EATERIES or score == max(scores))
    ]
    fits.sort(reverse=True)
    for _, key, name in fits:
        if key not in like and name not in like.values():
            like[key] = name
    # When the map is full, people work in the place that is most like their own.
    taker = {name: key for key, name in like.items()}
    shared = {key: taker[name] for _, key, name in reversed(fits) if key not in like}
    places = {key: {"like": like[key], "name": name} for key, name in names.items() if key in like}
    return places, [shared.get(key, key) for key in keys]


def _is_short(line: str) -> bool:
    return len(line.split()) <= 6 and len(line) < MAX_NAME - len("the ")


def _label(line: str, text: str) -> str:
    """A word keeps its capital only if the text gives it one."""
    words = re.sub(r"(?i)^the ", "", line).split()
    return " ".join(["the", *(word if word in text else word.lower() for word in words)])


def _key(name: str) -> str:
    return place_name(re.sub(r"\W+", " ", re.sub("['’]", "", name)))
