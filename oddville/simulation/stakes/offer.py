"""An event that puts a choice to residents. It reaches them on a tile, and they answer at once."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar

from pydantic import Field

from oddville.agents.body import emotions
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.common.limits import MAX_PASSAGE
from oddville.common.phrases import coins
from oddville.common.seeds import derive_seed, keyed_uniform
from oddville.common.validation import Number, Text
from oddville.models.rounds import Task
from oddville.simulation.events.announcing import announce
from oddville.simulation.events.base import Event
from oddville.simulation.events.stage import Stage
from oddville.simulation.stakes.ledger import Ledger, Step, ledger_of
from oddville.society.context import Context
from oddville.society.money import TRANSFER, transfer
from oddville.world.clock import HOUR

TILE_EVENT = "offer"

Coins = Annotated[Number, Field(ge=0.01, le=1e6)]
Chance = Annotated[Number, Field(gt=0, lt=1)]
LogOdds = Annotated[Number, Field(ge=-10, le=10)]
Hours = Annotated[Number, Field(ge=0.5, le=24 * 30)]
Phrase = Annotated[Text, Field(max_length=MAX_PASSAGE)]


@dataclass(frozen=True)
class Occasion:
    """One resident facing one step of an offer."""

    ctx: Context
    ledger: Ledger
    resident: Resident
    step: Step

    def draw(self, *purpose: object) -> float:
        """Keyed by the offer and not by the tick, so that paired runs give a resident the same terms."""
        return keyed_uniform(self.ctx.commons.seed, self.resident.name, self.step.key, *purpose)

    @property
    def seed(self) -> int:
        """For a question, and keyed in the same way."""
        return derive_seed(self.ctx.commons.seed, self.resident.name, self.step.key, "choose") % 2**31

    def between(self, low: float, high: float, purpose: str) -> float:
        """Evenly spread on a log scale."""
        return low * (high / low) ** self.draw(purpose)

    def taste(self, purpose: str = "taste") -> float:
        """A private liking, from -1 to 1."""
        return 2 * self.draw(purpose) - 1

    def numbered(self, number: int) -> "Occasion":
        return replace(self, step=replace(self.step, key=f"{self.step.key}/{number}"))

    def later(self, name: str, due: int, needs_waking: bool = True, **notes: Any) -> None:
        self.ledger.steps.append(
            replace(self.step, name=name, due=due, notes=notes, needs_waking=needs_waking)
        )

    def note(self, kind: str, text: str, **details: Any) -> None:
        """An event that follows from their latest choice about this offer."""
        self.ctx.note(kind, self.resident, text, cause=self.step.cause, why=self.step.why, **details)

    def can_pay(self, amount: float) -> bool:
        """Notes an offer that is beyond their savings, since it then leaves no choice in the log."""
        if self.resident.money < amount:
            text = f"{self.resident.name} cannot afford {coins(amount)}."
            self.ctx.note("cannot_afford", self.resident, text, offer=self.step.offer["kind"], amount=amount)
        return self.resident.money >= amount

    def receive(self, amount: float, reason: str, kind: str = TRANSFER) -> None:
        transfer(self.ctx, self.resident, amount, reason, kind, self.step.cause)

    def remember(self, text: str, valence: float = 0.0, impact: float = 0.2, about: str = "") -> None:
        emotions.feel_valence(self.resident, 0.3 * valence)
        remember(self.ctx, self.resident, "event", text, impact, valence, about)


class Offer(Event):
    """A subclass has a method `on_<name>` for each step, and `on_heard` comes first."""

    # Whether System 2 may put it to the model.
    steered: ClassVar[bool] = False

    def headline(self, ctx: Context) -> str:
        raise NotImplementedError

    def notice_place(self) -> str | None:
        """Where it is posted; None for the town bell."""
        return None

    def open_minutes(self) -> int:
        return 8 * HOUR

    def apply(self, town: Stage) -> None:
        cause = town.ctx.note(self.kind, None, self.headline(town.ctx), notable=True, to=self.to)
        self.publish(town.ctx, ledger_of(town.ctx), cause)

    def publish(self, ctx: Context, ledger: Ledger, cause: str = "") -> Step:
        """Posts it on tiles, and returns the step that each hearer will take."""
        offer = self.model_dump(mode="json", exclude={"at", "day", "repeat", "to"})
        key = f"{self.kind}-{derive_seed(ctx.now, offer, self.to):x}"
        step = Step(ctx.now, "", "heard", offer, key, {"posted": ctx.now}, cause=cause)
        self.tell(ctx, step, self.headline(ctx), self.to, self.notice_place())
        return step

    def tell(self, ctx: Context, step: Step, text: str, to: list[str], place: str | None = None) -> None:
        data = {
            "name": step.name,
            "offer": step.offer,
            "key": step.key,
            "notes": step.notes,
            "cause": step.cause,
        }
        announce(ctx, text, to=to, place=place, minutes=self.open_minutes(), kind=TILE_EVENT, data=data)

    def on_heard(self, occasion: Occasion) -> Task[None] | None:
        raise NotImplementedError


class Notice(Offer):
    """An offer that can be posted at a place, where only visitors learn of it."""

    place: Text | None = None

    def notice_place(self) -> str | None:
        return self.place
