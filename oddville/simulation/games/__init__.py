"""Games between residents."""

from oddville.simulation.events.base import Event
from oddville.simulation.games.hosting import Game, Games
from oddville.society.context import Mechanism

EVENTS: tuple[type[Event], ...] = (Game,)
MECHANISMS: tuple[type[Mechanism], ...] = (Games,)
