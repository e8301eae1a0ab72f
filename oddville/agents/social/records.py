"""Ties and claims, as plain data that a keyframe can hold."""

from dataclasses import dataclass


@dataclass
class Tie:
    relation: str = "neighbour"
    closeness: float = 1.0
    liking: float = 0.1
    last_met: int = -1_000_000


@dataclass
class Claim:
    """What anyone who hears a claim can tell of it. Whether it is true is kept elsewhere."""

    about: str = ""
    # How well (above 0) or badly it speaks of that person.
    valence: float = 0.0
    # The resident who first made it, if one did, and the id of the event with which it began.
    started_by: str = ""
    cause: str = ""
