"""Games between residents."""

from oddville.agents.context import Mechanism
from oddville.simulation.events.base import Event
from oddville.simulation.games.hosting import Game, Games

EVENTS: tuple[type[Event], ...] = (Game,)
MECHANISMS: tuple[type[Mechanism], ...] = (Games,)
