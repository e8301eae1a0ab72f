"""Reads places and usable objects from a map's object layers."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import ClassVar, Literal

import numpy as np
import pydantic

from oddville.common.errors import InputError
from oddville.common.validation import ClockTime, Flag, Names, Text, UserModel, validate
from oddville.common.words import misspelt, normalise_key, quote, suggest, tidy
from oddville.world.tiled.layers import FlatLayer, Grid
from oddville.world.tiled.schema import MAX_PLACES, MapObject
from oddville.world.town import DAY_MINUTES, HOME, USES, Fixture, Place, Tile, owners_of_tiles

# From a user's spot, the object lies this way. The spot below an object is tried first.
_FACINGS = {"up": (0, -1), "right": (1, 0), "left": (-1, 0), "down": (0, 1)}


class _CustomProperties(UserModel):
    """A map may carry other tools' properties. Only a near miss of one of ours is refused."""

    model_config = pydantic.ConfigDict(extra="allow")

    @pydantic.model_validator(mode="after")
    def _refuse_misspellings(self) -> "_CustomProperties":
        for key in self.model_extra or ():
            if meant := misspelt(key, set(type(self).model_fields) - self.model_fields_set):
                raise ValueError(f"unknown property {quote(key)}. Did you mean '{meant}'?")
        return self


class _PlaceProperties(_CustomProperties):
    synonyms: ClassVar[dict[str, str]] = {"open": "opens", "close": "closes", "outdoor": "outdoors"}

    kind: Text | None = None
    label: Text | None = None
    opens: ClockTime = 0
    closes: ClockTime = 0
    outdoors: Flag = False
    formerly: Text | None = None


class _ObjectProperties(_CustomProperties):
    synonyms: ClassVar[dict[str, str]] = {"use": "uses"}

    uses: Names = pydantic.Field(default_factory=list)
    label: Text | None = None
    facing: Literal["up", "down", "left", "right"] | None = None
    pose: Literal["stand", "sit", "lie"] = "stand"


@dataclass(frozen=True)
class Posed:
    """A fixture, and how the viewer shows its user."""

    fixture: Fixture
    facing: str
    pose: str


def read_places(grid: Grid, source: str) -> list[Place]:
    found = list(grid.objects("places"))
    if len(found) > MAX_PLACES:
        raise InputError(f"{source} has {len(found):,} places, and the limit is {MAX_PLACES:,}.")
    if not found:
        near = suggest("places", [layer.name for layer in grid.layers if layer.role != "places"])
        hint = near.replace("Did you mean", "Is the layer")
        raise InputError(f"{source} has no places. Draw rectangles in an object layer named 'places'.{hint}")
    places: dict[str, Place] = {}
    for layer, thing in found:
        where = _where(source, "place", thing)
        place = _place(grid, layer, thing, where)
        if places.setdefault(place.name, place) is not place:
            raise InputError(f"{where}: another place has this name.")
    return list(places.values())


def _place(grid: Grid, layer: FlatLayer, thing: MapObject, where: str) -> Place:
    given = validate(_PlaceProperties, thing.properties, where)
    name = _key(_text(thing.name, where))
    if not name:
        raise InputError(f"{where}: its name has no letters or digits.")
    left, top, right, bottom = (math.floor(edge + 0.5) for edge in grid.box(layer, thing))
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, grid.width), min(bottom, grid.height)
    if left >= right or top >= bottom:
        raise InputError(f"{where}: it covers no tile of the map. Draw it as a rectangle over its floor.")
    kind = _key(given.kind or thing.type)
    if kind in ("", "place"):
        kind = re.sub(r"^the_|_?\d+$", "", name) or name
    kind = HOME if kind == "house" else kind
    words = normalise_key(thing.name).removeprefix("the_").replace("_", " ")
    label = given.label or _text(thing.name.replace("_", " ") if kind == HOME else f"the {words}", where)
    always = kind == HOME or given.opens == given.closes
    opens, closes = (0, DAY_MINUTES) if always else (given.opens, given.closes or DAY_MINUTES)
    box = (left, top, right - left, bottom - top)
    return Place(name, kind, label, *box, opens, closes, given.outdoors, given.formerly or "")


def _key(text: str) -> str:
    """Residents look for a place of the kind "cafe", however the map spells it."""
    return normalise_key(text).replace("café", "cafe")


def _text(name: str, where: str) -> str:
    return validate(Text, name, f"{where}, name")


def read_fixtures(grid: Grid, places: list[Place], blocked: np.ndarray, source: str) -> list[Posed]:
    owners = owners_of_tiles(places)
    taken: set[Tile] = set()
    numbers: Counter[str] = Counter()
    posed = []
    for layer, thing in grid.objects("objects"):
        where = _where(source, "object", thing)
        given = validate(_ObjectProperties, thing.properties, where)
        uses = _uses(given, thing, where)
        if not uses:
            continue
        tiles = _tiles(grid, layer, thing)
        place = next((owners[tile] for tile in tiles if tile in owners), None)
        if place is None:
            raise InputError(
                f"{where}: it lies in no place. Move it inside a rectangle of the 'places' layer."
            )
        beside = [((x - dx, y - dy), facing) for facing, (dx, dy) in _FACINGS.items() for x, y in tiles]
        for spot, facing in [*((tile, "down") for tile in tiles), *beside]:
            if owners.get(spot) is place and not blocked[spot[1], spot[0]] and spot not in taken:
                words = tidy(thing.name).replace("_", " ") or f"{uses[0]} spot"
                has_article = re.match(r"(?i)(the|an?) ", words)
                label = given.label or _text(words if has_article else f"the {words}", where)
                stem = f"{place.name}/{normalise_key(re.sub(r'(?i)^(the|an?) ', '', label))}"
                numbers[stem] += 1
                fixture = Fixture(f"{stem}_{numbers[stem]}", label, place.name, uses, spot)
                posed.append(Posed(fixture, given.facing or facing, given.pose))
                taken.add(spot)
                break
        else:
            raise InputError(
                f"{where}: no free tile of {place.name} is on it or beside it, at tile {tiles[0]}."
            )
    return posed


def _uses(given: _ObjectProperties, thing: MapObject, where: str) -> tuple[str, ...]:
    """An object with no uses is scenery."""
    uses = [normalise_key(word) for entry in given.uses for word in entry.split()]
    if not uses and normalise_key(thing.type) in USES:
        uses = [normalise_key(thing.type)]
    for use in uses:
        if use not in USES:
            hint = suggest(use, USES) or f" The uses are {', '.join(USES)}."
            raise InputError(f"{where}: unknown use {quote(use)}.{hint}")
    return tuple(dict.fromkeys(uses))


def _tiles(grid: Grid, layer: FlatLayer, thing: MapObject) -> list[Tile]:
    """The tiles under an object, the bottom row first. Of a very large one, only a corner is needed."""
    left, top, right, bottom = grid.box(layer, thing)
    columns = range(math.floor(left + 0.5), math.floor(right + 0.5)) or [math.floor((left + right) / 2)]
    rows = range(math.floor(top + 0.5), math.floor(bottom + 0.5)) or [math.floor((top + bottom) / 2)]
    return [(x, y) for y in rows[::-1][:8] for x in columns[:8]]


def _where(source: str, what: str, thing: MapObject) -> str:
    where = f"{source}, {what} {quote(tidy(thing.name))} (id {thing.id})"
    if thing.template:
        raise InputError(
            f"{where}: its template was not found. Put it beside the map, "
            "or export the map with 'Detach templates' turned on."
        )
    return where
