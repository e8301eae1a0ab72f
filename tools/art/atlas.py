"""Collects tiles into one tileset. Props keep their shape in it, so that they can be stamped in Tiled."""

from typing import Any

import numpy as np
from PIL import Image

from tools.art.canvas import Canvas
from tools.art.plan import TILE

COLUMNS = 64
FRAME_MILLISECONDS = 240


def _cut(canvas: Canvas) -> np.ndarray:
    """Pixels by row and column of tiles."""
    pixels = np.array(canvas.image)
    pixels[pixels[..., 3] == 0] = 0
    return pixels.reshape(pixels.shape[0] // TILE, TILE, -1, TILE, 4).swapaxes(1, 2)


class Atlas:
    def __init__(self) -> None:
        self.tiles: dict[int, np.ndarray] = {}
        self.animations: dict[int, list[int]] = {}
        self._taken = np.zeros((256, COLUMNS), dtype=bool)
        self._known: dict[bytes, np.ndarray] = {}

    def sliced(self, canvas: Canvas) -> np.ndarray:
        """The tile ids of a painted layer. Equal tiles are stored once."""
        tiles = _cut(canvas)
        gids = np.zeros(tiles.shape[:2], dtype=int)
        for y, x in np.argwhere(tiles.any(axis=(2, 3, 4))):
            gids[y, x] = self._store(tiles[y : y + 1, x : x + 1])[0, 0]
        return gids

    def block(self, frames: list[Canvas]) -> np.ndarray:
        """The tile ids of a prop. A tile that differs between frames is animated."""
        first, *others = (self._store(_cut(frame)) for frame in frames)
        for y, x in np.argwhere(first):
            cycle = [int(gids[y, x]) for gids in (first, *others)]
            if any(not np.array_equal(self.tiles[gid], self.tiles[cycle[0]]) for gid in cycle):
                self.animations[cycle[0]] = cycle
        return first

    def _store(self, tiles: np.ndarray) -> np.ndarray:
        key = bytes(tiles.shape[:2]) + tiles.tobytes()
        if key not in self._known:
            gids = self._known[key] = np.zeros(tiles.shape[:2], dtype=int)
            used = np.argwhere(tiles.any(axis=(2, 3, 4)))
            if len(used):
                corner = used.min(axis=0)
                row, column = self._reserve(*(used.max(axis=0) - corner + 1)) - corner
                for y, x in used:
                    gids[y, x] = (row + y) * COLUMNS + column + x + 1
                    self.tiles[int(gids[y, x])] = tiles[y, x]
        return self._known[key]

    def _reserve(self, rows: int, columns: int) -> np.ndarray:
        free = ~np.lib.stride_tricks.sliding_window_view(self._taken, (rows, columns)).any(axis=(2, 3))
        row, column = np.unravel_index(free.argmax(), free.shape)
        self._taken[row : row + rows, column : column + columns] = True
        return np.array([row, column])

    def image(self) -> Image.Image:
        pixels = np.zeros((((max(self.tiles) - 1) // COLUMNS + 1) * TILE, COLUMNS * TILE, 4), dtype=np.uint8)
        for gid, tile in self.tiles.items():
            row, column = divmod(gid - 1, COLUMNS)
            pixels[row * TILE : (row + 1) * TILE, column * TILE : (column + 1) * TILE] = tile
        return Image.fromarray(pixels)

    def tileset(self, image_name: str) -> dict[str, Any]:
        width, height = self.image().size
        tiles = [
            {
                "id": gid - 1,
                "animation": [{"tileid": one - 1, "duration": FRAME_MILLISECONDS} for one in cycle],
            }
            for gid, cycle in sorted(self.animations.items())
        ]
        return {
            "firstgid": 1,
            "name": "oddville",
            "image": image_name,
            "imagewidth": width,
            "imageheight": height,
            "tilewidth": TILE,
            "tileheight": TILE,
            "columns": COLUMNS,
            "tilecount": COLUMNS * height // TILE,
            "margin": 0,
            "spacing": 0,
            "tiles": tiles,
        }
