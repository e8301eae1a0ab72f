"""The places of a new town: where its residents work, each on the part of the map that it is most like."""

import re
from collections import Counter
from collections.abc import Sequence

from oddville.common.limits import MAX_NAME
from oddville.models.rounds import Task, together
from oddville.simulation.new_town.author import Author
from oddville.world.tiled.loading import load_town
from oddville.world.town import HOME, place_name

# Residents eat or are treated in these, so only a place that is most like one takes it over.
_WITH_A_USE = ("cafe", "bakery", "clinic")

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
    like = {key: key for key in names if key in public}
    # Those where most people work choose first.
    others = [key for key, _ in Counter(keys).most_common() if key in names and key not in like]
    scores = yield from together(
        author.choose("likeness", [*public.values()], place=names[k]) for k in others
    )
    shared = {}
    for key, each in zip(others, scores, strict=True):
        best, *rest = _ranked(list(public), each)
        choices = [best, *(name for name in rest if name not in _WITH_A_USE)]
        if free := next((name for name in choices if name not in like.values()), None):
            like[key] = free
        else:
            shared[key] = next(other for other, name in like.items() if name == best)
    places = {key: {"like": like[key], "name": name} for key, name in names.items() if key in like}
    return places, [shared.get(key, key) for key in keys]


def _ranked(names: Sequence[str], scores: Sequence[float]) -> list[str]:
    return [name for _, name in sorted(zip(scores, names, strict=True), reverse=True)]


def _is_short(line: str) -> bool:
    return len(line.split()) <= 6 and len(line) < MAX_NAME - len("the ")


def _label(line: str, text: str) -> str:
    """A word keeps its capital only if the text gives it one."""
    words = re.sub(r"(?i)^the ", "", line).split()
    return " ".join(["the", *(word if word in text else word.lower() for word in words)])


def _key(name: str) -> str:
    return place_name(re.sub(r"\W+", " ", re.sub("['’]", "", name)))
