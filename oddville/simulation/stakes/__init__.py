"""What is at stake in town: wages, prices, offers, tickets, appointments, advice and votes."""

from oddville.simulation.events.base import Event
from oddville.simulation.stakes.economy import Money, Prices, Wages
from oddville.simulation.stakes.everyday import EverydayOffers
from oddville.simulation.stakes.kinds import OFFERS
from oddville.simulation.stakes.mechanism import Stakes

EVENTS: tuple[type[Event], ...] = (*OFFERS.values(), Money, Wages, Prices, EverydayOffers)

__all__ = ["EVENTS", "Stakes"]
