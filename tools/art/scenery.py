"""Stacks the ground, the buildings and the props into the map's layers."""

from typing import Any

import numpy as np

from tools.art import land, props, terrain, tiled_map
from tools.art.atlas import Atlas
from tools.art.buildings import paint_building
from tools.art.canvas import Canvas, noise
from tools.art.palette import GOLD, RED, Colour, faded
from tools.art.plan import BEDS, FLAT, HEIGHT, OVERHEAD, SEATS, TILE, WIDTH, Light, Prop
from tools.art.village import village

# Each light is its kind, its offset from the prop's corner and its radius, in tiles.
_LIGHTS = {"lamp": ("lamp", 0.5, -0.625, 4), "oven": ("fire", 1, 0.4, 2), "fireplace": ("fire", 1, 0.4, 2.4)}


class _Stack:
    """As many layers as the most crowded tile needs."""

    def __init__(self) -> None:
        self.layers: list[np.ndarray] = []
        self._depth = np.zeros((HEIGHT, WIDTH), dtype=int)

    def put(self, x: int, y: int, gid: int) -> None:
        if 0 <= x < WIDTH and 0 <= y < HEIGHT:
            if self._depth[y, x] == len(self.layers):
                self.layers.append(np.zeros((HEIGHT, WIDTH), dtype=int))
            self.layers[self._depth[y, x]][y, x] = gid
            self._depth[y, x] += 1


def _stack_props(atlas: Atlas, things: list[Prop]) -> tuple[_Stack, _Stack]:
    """What rises above a prop's ground hides the people behind it, unless they sit or lie on it."""
    below, above = _Stack(), _Stack()
    for prop in sorted(things, key=lambda prop: prop.kind):
        atlas.block(props.frames(prop))
    for prop in sorted(things, key=lambda prop: (prop.kind not in FLAT, prop.y + prop.size[1], prop.x)):
        gids = atlas.block(props.frames(prop))
        for row, column in np.argwhere(gids):
            rises = prop.kind in OVERHEAD or (row < props.HEADROOM and prop.kind not in SEATS | BEDS | FLAT)
            x, y = prop.x + column - props.MARGIN, prop.y + row - props.HEADROOM
            (above if rises else below).put(x, y, gids[row, column])
    return below, above


def _ripples(atlas: Atlas) -> np.ndarray:
    variants = [atlas.block([terrain.ripples(kind, frame) for frame in range(4)])[0, 0] for kind in range(3)]
    gids = np.zeros((HEIGHT, WIDTH), dtype=int)
    for y, x in np.argwhere(land.cover(land.water()) > 0.97):
        if noise(int(x), int(y), 21) < 0.75:
            gids[y, x] = variants[int(noise(int(x), int(y), 22) * 3)]
    return gids


def _reeds() -> list[Prop]:
    wet = land.cover(land.water())
    dry = land.cover(land.lanes()) == 0
    banks = np.argwhere((wet > 0.3) & (wet < 0.8) & dry).tolist()
    return [Prop("reeds", x, y) for y, x in banks if noise(x, y, 23) < 0.25 and village().blocked[y, x]]


def _mark(atlas: Atlas, colour: Colour) -> int:
    canvas = Canvas(TILE, TILE)
    canvas.rect(0, 0, TILE, TILE, faded(colour, 128))
    return int(atlas.block([canvas])[0, 0])


def build_layers(atlas: Atlas) -> list[dict[str, Any]]:
    town = village()
    solid, road = _mark(atlas, RED[2]), _mark(atlas, GOLD[3])
    below, above = _stack_props(atlas, [*town.props, *_reeds()])
    floors, walls = Canvas(*land.SHAPE[::-1]), Canvas(*land.SHAPE[::-1])
    lights: list[Light] = []
    for site in land.SITES:
        if not site.outdoors:
            lights += paint_building(floors, walls, site)
    for prop in town.props:
        if prop.kind in _LIGHTS:
            kind, dx, dy, radius = _LIGHTS[prop.kind]
            left, top = (prop.x + dx - radius) * TILE, (prop.y + dy - radius) * TILE
            lights.append((kind, left, top, 2 * radius * TILE, 2 * radius * TILE))
    wall_gids = atlas.sliced(walls)
    # The front wall's top stands in the last row of floor, before the feet of whoever is there.
    indoors = atlas.sliced(floors) > 0
    named = {
        "grass": atlas.sliced(terrain.grass()),
        "meadow": atlas.sliced(terrain.meadow()),
        "lanes": atlas.sliced(terrain.lanes()),
        "paving": atlas.sliced(terrain.paving()),
        "water": atlas.sliced(terrain.water()),
        "ripples": _ripples(atlas),
        "bridges": atlas.sliced(terrain.bridges()),
        "floors": atlas.sliced(floors),
        "walls": wall_gids * ~indoors,
        **{f"things {number}": gids for number, gids in enumerate(below.layers, start=1)},
    }
    tops = {"wall tops": wall_gids * indoors}
    tops |= {f"tops {number}": gids for number, gids in enumerate(above.layers, start=1)}
    return [
        *(tiled_map.tile_layer(name, gids) for name, gids in named.items()),
        *(tiled_map.tile_layer(name, gids, above=True) for name, gids in tops.items()),
        tiled_map.tile_layer("roads", town.roads * road, visible=False),
        tiled_map.tile_layer("collision", town.blocked * solid, visible=False),
        tiled_map.places_layer(),
        tiled_map.objects_layer(),
        tiled_map.lights_layer(lights),
    ]
