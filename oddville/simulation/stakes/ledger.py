"""What the town still owes, awaits or counts. Plain data, so that a keyframe can hold it."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from oddville.society.context import Context, Mechanism

OFFERS_A_DAY = 1.5


@dataclass
class Step:
    """One step of an offer, to be taken for a resident (or for the town) once it is due."""

    due: int
    resident: str
    name: str
    # The offer as the scenario gave it, and a key that tells this occasion from others.
    offer: dict[str, Any]
    key: str
    notes: dict[str, Any] = field(default_factory=dict)
    # A step that takes thought waits until the resident is awake.
    needs_waking: bool = True
    # The ids of the offer's event, and of the resident's latest choice about it.
    cause: str = ""
    why: str = ""


@dataclass
class PriceCut:
    share: float
    until: int
    known_to: list[str] = field(default_factory=list)


@dataclass
class Ledger:
    steps: list[Step] = field(default_factory=list)
    price_level: float = 1.0
    price_cuts: dict[str, PriceCut] = field(default_factory=dict)
    # The mishaps that each resident has met or seen, as minutes of the clock.
    mishaps: dict[str, list[int]] = field(default_factory=dict)
    # By a vote's key, the side that each voter last heard was leading.
    counts_heard: dict[str, dict[str, str]] = field(default_factory=dict)
    # For each resident at work, what their savings would be without this spell's wages.
    earning_from: dict[str, float] = field(default_factory=dict)
    offers_a_day: float = OFFERS_A_DAY
    # By resident, how many of today's everyday offers could cost a model call.
    steered_today: dict[str, int] = field(default_factory=dict)


@cache
def _adapter() -> TypeAdapter[Ledger]:
    return TypeAdapter(Ledger)


class LedgerKeeper(Mechanism):
    def __init__(self) -> None:
        self.ledger = Ledger()

    def save(self) -> Any:
        return _adapter().dump_python(self.ledger, mode="json")

    def restore(self, saved: Any) -> None:
        self.ledger = _adapter().validate_python(saved)


def ledger_of(ctx: Context) -> Ledger:
    return next(mechanism for mechanism in ctx.mechanisms if isinstance(mechanism, LedgerKeeper)).ledger
