"""Puts a scenario's news on tiles, where residents can perceive it."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR
from oddville.world.events import EVERYWHERE, TileEvent


def announce(
    ctx: Context,
    text: str,
    *,
    to: Sequence[str] = (),
    place: str | None = None,
    minutes: int = 8 * HOUR,
    kind: str = "announcement",
    goes_stale: bool = False,
    **fields: Any,
) -> None:
    """To the residents named, each where they stand; or as a notice at a place; or by the town bell.

    It lasts for `minutes`, so that a sleeper or a later visitor still learns of it. Word that is sent to
    someone waits a day for them, unless it `goes_stale` with the rest.
    """
    until = ctx.now + minutes
    if to:
        for name in to:
            tile = ctx.residents[name].tile
            ctx.post(
                TileEvent(
                    kind,
                    tile,
                    0,
                    text,
                    target=name,
                    private=True,
                    until=until if goes_stale else ctx.now + DAY,
                    **deepcopy(fields),
                )
            )
    elif place:
        site = ctx.town.places[place]
        floor = ctx.town.floor(place)
        radius = max(site.width, site.height) // (2 if site.outdoors else 1)
        ctx.post(TileEvent(kind, floor[len(floor) // 2], radius, text, until=until, **fields))
    else:
        ctx.post(TileEvent(kind, (0, 0), EVERYWHERE, text, until=until, **fields))
