"""Tile events: the only way in which a resident learns of people, speech and announcements."""

from bisect import bisect_left, insort
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import Any

from oddville.world.town import Tile, Town

SIGHT = 5
EARSHOT = 3
# A bell or a shower reaches every tile, through walls.
EVERYWHERE = 1_000_000
_CELL = 4


@dataclass
class TileEvent:
    kind: str
    tile: Tile
    radius: int
    text: str = ""
    source: str = ""
    # Whom it is addressed to. A private event is perceived by nobody else.
    target: str = ""
    private: bool = False
    valence: float = 0.0
    claim: str = ""
    affirms: bool = True
    # The speaker's office, such as "the doctor".
    authority: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    # The last minute at which it can be perceived; each resident perceives it once.
    until: int = 0
    seen_by: list[str] = field(default_factory=list)


class Sights:
    """Who stands where. Walls block sight and sound, so only tiles of the same room or the open air count."""

    def __init__(self, town: Town) -> None:
        self._town = town
        # For each cell of a room, its tiles that are stood on, and on each the names in order.
        self._cells: dict[tuple[str, int, int], dict[Tile, list[str]]] = {}
        self._tiles: dict[str, Tile] = {}

    def stand(self, name: str, tile: Tile) -> None:
        if (left := self._tiles.get(name)) is not None:
            cell = self._cell(left)
            del cell[left][bisect_left(cell[left], name)]
            if not cell[left]:
                del cell[left]
        self._tiles[name] = tile
        insort(self._cell(tile).setdefault(tile, []), name)

    def around(self, tile: Tile, radius: int, most: int | None = None) -> list[str]:
        """Nearest first, and then by name. With `most`, the cost does not grow with the crowd."""
        if radius >= EVERYWHERE:
            return sorted(self._tiles)[:most]
        found: list[str] = []
        for _, ring in groupby(sorted(self._in_range(tile, radius), key=itemgetter(0)), itemgetter(0)):
            found += sorted(name for _, names in ring for name in names[:most])
            if most is not None and len(found) >= most:
                break
        return found[:most]

    def _in_range(self, tile: Tile, radius: int) -> Iterator[tuple[int, list[str]]]:
        (x, y), room = tile, self._room(tile)
        for column in range((x - radius) // _CELL, (x + radius) // _CELL + 1):
            for row in range((y - radius) // _CELL, (y + radius) // _CELL + 1):
                for (other_x, other_y), names in self._cells.get((room, column, row), {}).items():
                    squared = (other_x - x) ** 2 + (other_y - y) ** 2
                    if squared <= radius * (radius + 1):
                        yield squared, names

    def _cell(self, tile: Tile) -> dict[Tile, list[str]]:
        return self._cells.setdefault((self._room(tile), tile[0] // _CELL, tile[1] // _CELL), {})

    def _room(self, tile: Tile) -> str:
        place = self._town.place_at(tile)
        return "" if place is None or place.outdoors else place.name
