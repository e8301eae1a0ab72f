"""Events that change savings, wages and the price of meals, and ask for no choice."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from oddville.common.errors import InputError
from oddville.common.phrases import coins
from oddville.common.validation import Number
from oddville.simulation.events.announcing import announce
from oddville.simulation.events.base import Event
from oddville.simulation.events.stage import Stage
from oddville.simulation.stakes.ledger import ledger_of
from oddville.simulation.stakes.offer import Phrase
from oddville.society.money import transfer

if TYPE_CHECKING:
    from oddville.world.town import Town

# Of the usual level, and not of the last one set, so that 100 always restores it.
Level = Annotated[Number, Field(ge=0, le=1000)]


class TownWide(Event):
    def resolve(self, names: Sequence[str], town: "Town", source: str) -> None:
        if self.to:
            raise InputError(f"{source}: '{self.kind}' concerns the whole town, so it takes no 'to'.")


def _tell(town: Stage, event: Event, text: str, change: float, **data: Any) -> None:
    valence = 0.4 * ((change > 0) - (change < 0))
    announce(town.ctx, text, to=event.to, valence=valence, data={"stirs": True})
    town.ctx.note(event.kind, None, text, notable=True, to=event.to, **data)


class Money(Event):
    """A windfall, or with a negative amount a bill. Nobody pays more than they have."""

    kind: Literal["money"] = "money"
    amount: Annotated[Number, Field(ge=-1e6, le=1e6)]
    text: Phrase | None = None

    def apply(self, town: Stage) -> None:
        for resident in town.concerned(self.to):
            transfer(town.ctx, resident, self.amount, "on a bill" if self.amount < 0 else "as a windfall")
        usual = f"A {'bill' if self.amount < 0 else 'windfall'} of {coins(abs(self.amount))} arrives."
        _tell(town, self, self.text or usual, self.amount, amount=self.amount)


class Wages(Event):
    kind: Literal["wages"] = "wages"
    percent_of_usual: Level

    def apply(self, town: Stage) -> None:
        level, change = self.percent_of_usual / 100, 0.0
        for resident in town.concerned(self.to):
            change += level - resident.wage_level
            resident.wage_level = level
        _tell(town, self, f"Wages are now {level:.0%} of the usual.", change, level=level)


class Prices(TownWide):
    kind: Literal["prices"] = "prices"
    percent_of_usual: Level

    def apply(self, town: Stage) -> None:
        ledger, level = ledger_of(town.ctx), self.percent_of_usual / 100
        change, ledger.price_level = ledger.price_level - level, level
        _tell(town, self, f"Meals now cost {level:.0%} of the usual.", change, level=level)
