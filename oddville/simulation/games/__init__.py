"""Games between residents."""

from oddville.simulation.events.base import Event
from oddville.simulation.games.hosting import GameEvent, Games
from oddville.society.context import Mechanism

EVENTS: tuple[type[Event], ...] = (GameEvent,)
MECHANISMS: tuple[type[Mechanism], ...] = (Games,)
