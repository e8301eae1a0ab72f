"""Surveys inside a run, which change nothing in it."""

from oddville.simulation.events.base import Event
from oddville.simulation.surveys.event import Survey, Surveys
from oddville.society.context import Mechanism

EVENTS: tuple[type[Event], ...] = (Survey,)
MECHANISMS: tuple[type[Mechanism], ...] = (Surveys,)
