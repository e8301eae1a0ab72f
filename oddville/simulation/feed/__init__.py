"""A feed that residents read, write and like."""

from oddville.simulation.events.base import Event
from oddville.simulation.feed.event import FeedEvent
from oddville.simulation.feed.measures import outcomes
from oddville.simulation.feed.mechanism import Feeds
from oddville.society.context import Mechanism

__all__ = ["EVENTS", "MECHANISMS", "outcomes"]

EVENTS: tuple[type[Event], ...] = (FeedEvent,)
MECHANISMS: tuple[type[Mechanism], ...] = (Feeds,)
