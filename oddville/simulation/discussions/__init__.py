"""A group that talks a question over in rounds, between two private ballots."""

from oddville.simulation.discussions.event import Discussion
from oddville.simulation.events.base import Event

EVENTS: tuple[type[Event], ...] = (Discussion,)
