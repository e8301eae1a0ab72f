"""Offers that put an outing in a resident's plan: tickets, appointments and invitations."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from oddville.agents.body.routine import SETTING_OFF
from oddville.agents.social import relationships
from oddville.agents.social.records import OUTING, Commitment, Meeting
from oddville.agents.weighing import Option, Outcome
from oddville.common.errors import InputError
from oddville.common.phrases import coins
from oddville.common.validation import ClockTime, Flag, Number, Text
from oddville.models.rounds import Task
from oddville.simulation.events.base import match_resident
from oddville.simulation.stakes.choosing import choose
from oddville.simulation.stakes.offer import Coins, LogOdds, Occasion, Offer, Phrase
from oddville.society import gatherings
from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR, hhmm

if TYPE_CHECKING:
    from oddville.world.town import Town

TAG = "offer"
NOTICE = 2 * HOUR
# What the same hours are worth, in coins, when spent as usual.
_ORDINARY_EVENING = 20.0


def visit_tags(occasion: Occasion, step: str) -> dict[str, Any]:
    """Tags for an activity, so that arriving at it takes the offer's next step."""
    return {TAG: {"name": step, "offer": occasion.step.offer, "key": occasion.step.key}}


class _Visit(Offer):
    place: Text
    # Two hours after it is announced, when left out.
    starts: ClockTime | None = None
    hours: Annotated[Number, Field(ge=0.5, le=8)] = 1.0

    def resolve(self, names: Sequence[str], town: "Town", source: str) -> None:
        super().resolve(names, town, source)
        place = town.places[self.place]
        if (self.starts is not None or self.at is not None) and not place.is_open(
            self.start_after(self.at or 0) % DAY
        ):
            hours = f"{hhmm(place.opens)} to {hhmm(place.closes)}"
            start = hhmm(self.start_after(self.at or 0))
            raise InputError(f"{source}: it starts at {start}, and {place.label} is open only from {hours}.")

    def start_after(self, posted: int) -> int:
        return posted + (NOTICE if self.starts is None else (self.starts - posted) % DAY)

    def where_and_when(self, ctx: Context, posted: int) -> str:
        return f"at {ctx.town.places[self.place].label} at {hhmm(self.start_after(posted))}"

    def _times(self, occasion: Occasion) -> tuple[int, int]:
        start = self.start_after(occasion.step.notes["posted"])
        return start, start + round(self.hours * HOUR)

    def _going(self, ctx: Context) -> tuple[str, str]:
        """What one does by going, and its kind of activity."""
        raise NotImplementedError

    def _book(self, occasion: Occasion, end: int, firm: bool = False) -> Commitment:
        ctx, step = occasion.ctx, occasion.step
        (label, activity), start = self._going(ctx), end - round(self.hours * HOUR)
        outing = Meeting(step.key, OUTING, label, "", self.place, start, end, step.cause, activity=activity)
        outing.notes = {"offer": step.offer}
        return gatherings.book(ctx, occasion.resident, outing, firm, step.why)

    def on_booked_earlier(self, occasion: Occasion) -> None:
        """For a visit that was pending in a run of an earlier release."""
        notes = occasion.step.notes
        commitment = self._book(occasion, notes["end"], notes["going"])
        commitment.remembered = notes["going"] if notes["decided"] else None
        occasion.ctx.commons.meetings[commitment.meeting].attended += [occasion.resident.name] * notes["came"]

    def _came(self, occasion: Occasion, name: str = "") -> bool:
        return (name or occasion.resident.name) in occasion.step.notes.get("came", ())


class Ticket(_Visit):
    """The residents hold a ticket, and later choose whether to use it. A gift (`paid: no`) is the control."""

    kind: Literal["ticket"] = "ticket"
    name: Phrase = "the concert"
    place: Text = "town_hall"
    price: Coins = 15.0
    paid: Flag = True
    # How good it looks on the day.
    appeal: LogOdds = -0.5

    def headline(self, ctx: Context) -> str:
        return f"Tickets are out for {self.name} {self.where_and_when(ctx, ctx.now)}."

    def on_heard(self, occasion: Occasion) -> None:
        if self.paid and not occasion.can_pay(self.price):
            return
        occasion.receive(-self.price * self.paid, f"on a ticket for {self.name}")
        how = f"paid {coins(self.price)} for" if self.paid else "was given"
        occasion.remember(f"I {how} a ticket for {self.name}.", 0.1)
        start, end = self._times(occasion)
        occasion.later("time_to_go", start - SETTING_OFF, needs_waking=False, end=end)

    def _going(self, ctx: Context) -> tuple[str, str]:
        return f"go to {self.name}", "event"

    def on_time_to_go(self, occasion: Occasion) -> Task[None]:
        ctx, resident, sunk = occasion.ctx, occasion.resident, self.price * self.paid
        if not resident.asleep:
            parts = {
                "appeal": self.appeal + occasion.taste(),
                "tiredness": -2 * max(0.5 - resident.needs["energy"], 0.0),
                "weather": -1.0 * (ctx.commons.weather == "rain"),
            }
            evening = (Outcome(_ORDINARY_EVENING),)
            options = [
                Option(f"go to {self.name}", "MOVE", parts, evening, sunk),
                Option("give it a miss", outcomes=evening),
            ]
            situation = f"You hold a ticket for {self.name}, which " + (
                f"cost {coins(sunk)}." if sunk else "was free."
            )
            choice = yield from choose(occasion, situation, options, {"sunk_cost": sunk})
            goes = choice.goes_ahead
            choice.log(goes=goes)
            if goes:
                self._book(occasion, occasion.step.notes["end"], firm=True)
                return
        occasion.later("over", occasion.step.notes["end"], needs_waking=False)

    def on_over(self, occasion: Occasion) -> None:
        used = self._came(occasion)
        text = f"{occasion.resident.name} {'used' if used else 'did not use'} a ticket for {self.name}."
        occasion.note("ticket_used" if used else "ticket_unused", text, price=self.price)


class Appointment(_Visit):
    """Remembering it depends on conscientiousness, stress and how long ago it was made."""

    kind: Literal["appointment"] = "appointment"
    name: Phrase = "a check-up"
    place: Text = "clinic"

    def headline(self, ctx: Context) -> str:
        return f"There is an appointment for {self.name} {self.where_and_when(ctx, ctx.now)}."

    def on_heard(self, occasion: Occasion) -> Task[None] | None:
        when = self.where_and_when(occasion.ctx, occasion.step.notes["posted"])
        occasion.remember(f"I have {self.name} {when}.")
        self._book(occasion, self._times(occasion)[1])
        return None

    def _going(self, ctx: Context) -> tuple[str, str]:
        return f"go for {self.name}", "care" if ctx.town.places[self.place].kind == "clinic" else "event"

    def _what_for(self, name: str) -> str:
        return self.name

    def on_over(self, occasion: Occasion) -> None:
        resident = occasion.resident
        result = (
            "kept" if self._came(occasion) else "forgotten" if occasion.step.notes["forgot"] else "missed"
        )
        verb = {"kept": "came for", "forgotten": "forgot to come for", "missed": "missed"}[result]
        what = f"{self._what_for(resident.name)} at {occasion.ctx.town.places[self.place].label}"
        text = f"{resident.name} {verb} {what}."
        occasion.note(f"appointment_{result}", text, notable=result != "kept")
        if result != "kept":
            resident.live("broke_plan")
            occasion.remember(f"I {verb} {what}.", -0.3)


class Invitation(Appointment):
    """Guests accept or decline, and then keep it or not. A host who is stood up likes the guest less."""

    kind: Literal["invitation"] = "invitation"  # type: ignore[assignment]
    host: Text
    name: Phrase = "tea"
    place: Text = "cafe"

    def resolve(self, names: Sequence[str], town: "Town", source: str) -> None:
        super().resolve(names, town, source)
        self.host = match_resident(self.host, names, source)
        if self.to == [self.host]:
            raise InputError(f"{source}: {self.host} is the host, so 'to' must name someone else.")
        self.to = list(dict.fromkeys([*self.to, self.host])) if self.to else []

    def headline(self, ctx: Context) -> str:
        return f"{self.host} invites company for {self.name} {self.where_and_when(ctx, ctx.now)}."

    def on_heard(self, occasion: Occasion) -> Task[None]:
        resident = occasion.resident
        when = self.where_and_when(occasion.ctx, occasion.step.notes["posted"])
        if resident.name == self.host:
            occasion.remember(f"I have asked for company for {self.name} {when}.", 0.2)
            self._book(occasion, self._times(occasion)[1])
            return
        parts = {
            "liking": 0.3 + 2 * resident.tie(self.host).liking,
            "trait": 1.2 * resident.lean("extraversion"),
        }
        options = [Option("accept", "CHAT", parts), Option("decline", "CHAT")]
        choice = yield from choose(
            occasion, f"{self.host} invites you for {self.name} {when}.", options, {"host": self.host}
        )
        accepted = choice.goes_ahead
        choice.log(accepted=accepted)
        if accepted:
            occasion.remember(f"I agreed to join {self.host} for {self.name} {when}.", 0.3, about=self.host)
            self._book(occasion, self._times(occasion)[1])

    def _what_for(self, name: str) -> str:
        return self.name if name == self.host else f"{self.name} with {self.host}"

    def on_over(self, occasion: Occasion) -> None:
        super().on_over(occasion)
        ctx, guest = occasion.ctx, occasion.resident.name
        if guest != self.host and self._came(occasion, self.host):
            came = self._came(occasion)
            changes = (0.3, 0.05, "kept an invitation") if came else (-0.2, -0.12, "stood them up")
            relationships.shift(ctx, ctx.residents[self.host], guest, *changes)
