"""Reads a town from a Tiled map."""

from pathlib import Path
from typing import Any

from oddville.common.errors import InputError
from oddville.common.files.reading import Source, opened
from oddville.common.validation import validate
from oddville.common.words import quote
from oddville.world.tiled.collision import blocked_tiles, road_tiles
from oddville.world.tiled.inheriting import complete_objects
from oddville.world.tiled.layers import read_grid
from oddville.world.tiled.places import read_fixtures, read_places
from oddville.world.tiled.plain import drawn_layers, meaning_layers, plain_map
from oddville.world.tiled.schema import Map
from oddville.world.tiled.tilesets import Gatherer
from oddville.world.tiled.xml_form import read_tiled_file
from oddville.world.town import Town

DEFAULT_MAP = Path(__file__).parents[1] / "maps" / "oddville.json"


def load_town(path: Source | None = None) -> Town:
    """The town in a map file, or the default town."""
    file = opened(DEFAULT_MAP if path is None else path)
    return town_from_tiled(read_tiled_file(file), str(file), folder=file.path.parent)


def town_from_tiled(data: Any, source: str | Path, *, folder: Path | None = None) -> Town:
    """`source` names the map in messages. Tilesets and pictures are looked for only in a given `folder`."""
    source = str(source)
    if not isinstance(data, dict) or "layers" not in data:
        raise InputError(
            f"{source} is not a Tiled map: it has no layers. In Tiled, choose File > Save As or Export As."
        )
    tiled = validate(Map, data, source)
    grid = read_grid(tiled, source)
    gatherer = Gatherer(folder, source)
    tilesets = [gatherer.tileset(tileset, folder) for tileset in tiled.tilesets]
    complete_objects(grid, tilesets, gatherer)
    places = read_places(grid, source)
    blocked, roads = blocked_tiles(grid, tilesets, source, gatherer.warnings), road_tiles(grid)
    posed = read_fixtures(grid, places, blocked, source)
    layers = [*drawn_layers(grid, gatherer), *meaning_layers(grid, blocked, roads, places, posed)]
    plain = plain_map(grid, tilesets, layers, tiled.backgroundcolor)
    town = Town(blocked, roads, places, [each.fixture for each in posed], plain)
    _check_livable(town, source)
    bedless = [home.name for home in town.homes if not town.fixtures(home, "sleep")]
    town.warnings += gatherer.warnings
    town.warnings += [f"{source}: the home {quote(name)} has nothing to sleep in." for name in bedless]
    return town


def _check_livable(town: Town, source: str) -> None:
    if not town.homes:
        raise InputError(f"{source} has no homes. Give at least one place the class 'home'.")
    advice = "Leave a way to it in the collision layer."
    for place in town.places.values():
        if not town.floor(place):
            raise InputError(f"{source}: nobody can walk to the place {quote(place.name)}. {advice}")
        for fixture in town.fixtures(place):
            if not town.reachable(fixture.spot):
                raise InputError(
                    f"{source}: nobody can walk to {quote(fixture.label)} in {quote(place.name)}, "
                    f"at tile {fixture.spot}. {advice}"
                )
