"""Plugs residents' inner lives into the town: blows, stress and care, coping, and friends who notice."""

from oddville.simulation.inner_life.events import EVENTS
from oddville.simulation.inner_life.mechanism import InnerLife

__all__ = ["EVENTS", "InnerLife"]
