"""Surveys inside a run, which change nothing in it."""

from oddville.agents.context import Mechanism
from oddville.simulation.events.base import Event
from oddville.simulation.surveys.event import Survey, Surveys

EVENTS: tuple[type[Event], ...] = (Survey,)
MECHANISMS: tuple[type[Mechanism], ...] = (Surveys,)
