"""Tile events: the only way in which a resident learns of people, speech and announcements."""

from collections.abc import Iterator
from dataclasses import dataclass, field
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
        self._cells: dict[tuple[str, int, int], dict[str, Tile]] = {}
        self._cell_of: dict[str, tuple[str, int, int]] = {}

    def stand(self, name: str, tile: Tile) -> None:
        if name in self._cell_of:
            del self._cells[self._cell_of[name]][name]
        cell = self._cell_of[name] = (self._room(tile), tile[0] // _CELL, tile[1] // _CELL)
        self._cells.setdefault(cell, {})[name] = tile

    def around(self, tile: Tile, radius: int) -> list[str]:
        """Everyone in range, nearest first."""
        if radius >= EVERYWHERE:
            return sorted(self._cell_of)
        return [name for _, name in sorted(self._in_range(tile, radius))]

    def _in_range(self, tile: Tile, radius: int) -> Iterator[tuple[int, str]]:
        (x, y), room = tile, self._room(tile)
        for column in range((x - radius) // _CELL, (x + radius) // _CELL + 1):
            for row in range((y - radius) // _CELL, (y + radius) // _CELL + 1):
                for name, (other_x, other_y) in self._cells.get((room, column, row), {}).items():
                    squared = (other_x - x) ** 2 + (other_y - y) ** 2
                    if squared <= radius * (radius + 1):
                        yield squared, name

    def _room(self, tile: Tile) -> str:
        place = self._town.place_at(tile)
        return "" if place is None or place.outdoors else place.name
