"""Surveys inside a run, which change nothing in it."""

from oddville.agents.context import Mechanism
from oddville.simulation.events.base import Event

EVENTS: tuple[type[Event], ...] = ()
MECHANISMS: tuple[type[Mechanism], ...] = ()
