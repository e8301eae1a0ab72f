"""Being somewhere at a set time: tickets already paid for, appointments and invitations."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field

from oddville.agents.body.activities import Activity, Opportunity
from oddville.agents.choosing import choose_fast
from oddville.agents.resident import Route
from oddville.agents.social import relationships
from oddville.agents.weighing import Option, Outcome, weigh
from oddville.common.errors import InputError
from oddville.common.validation import ClockTime, Flag, Number, Text
from oddville.models.rounds import Task
from oddville.simulation.events.base import match_resident
from oddville.simulation.stakes.choosing import BY_FORMULA, choose
from oddville.simulation.stakes.money import coins
from oddville.simulation.stakes.offer import Coins, LogOdds, Occasion, Offer, Phrase
from oddville.society.commitments import chance_of_remembering
from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR, hhmm

if TYPE_CHECKING:
    from oddville.world.town import Town

TAG = "offer"
NOTICE = 2 * HOUR
SETTING_OFF = 20
# In log-odds. The choice to go has been made, so it should outweigh the day's plan.
RESOLVE = 9.0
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

    def _book(self, occasion: Occasion) -> None:
        posted = occasion.step.notes["posted"]
        start = self.start_after(posted)
        end = start + round(self.hours * HOUR)
        occasion.later("time_to_go", start - SETTING_OFF, needs_waking=False, end=end, waited=start - posted)

    def _set_off(self, occasion: Occasion, label: str, kind: str = "event", use: str = "meet") -> None:
        minutes, tags = round(self.hours * HOUR), visit_tags(occasion, "arrived")
        activity = Activity(label, kind, self.place, minutes, use, appeal=RESOLVE, tags=tags)
        occasion.resident.opportunities.append(
            Opportunity(occasion.ctx.now, occasion.step.notes["end"], activity)
        )
        occasion.resident.interrupted = not occasion.resident.asleep

    def on_arrived(self, occasion: Occasion) -> None:
        occasion.ledger.present.setdefault(occasion.step.key, []).append(occasion.resident.name)

    def _came(self, occasion: Occasion, name: str = "") -> bool:
        return (name or occasion.resident.name) in occasion.ledger.present.get(occasion.step.key, ())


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
        self._book(occasion)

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
                self._set_off(occasion, f"go to {self.name}")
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
        self._book(occasion)
        return None

    def on_time_to_go(self, occasion: Occasion) -> None:
        resident, hours = occasion.resident, occasion.step.notes["waited"] / HOUR
        remembered = None
        if not resident.asleep:
            parts = chance_of_remembering(resident, hours)
            options = [Option(f"remember {self.name}", "MOVE", parts), Option("forget it", "THINK")]
            situation = f"It is nearly time for {self.name}."
            # Forgetting happens to a resident, so their mind is not asked.
            fast = weigh(options, resident.biases)
            made = choose_fast(fast, Route(1, BY_FORMULA, {}), occasion.draw("choose", "appointment"))
            remembered = made.index == 0
            terms, outcome = {"hours_ahead": round(hours, 2)}, {"remembered": remembered}
            occasion.step.why = occasion.ctx.log(
                "choices",
                resident,
                cause=occasion.step.cause,
                kind="appointment",
                situation=situation,
                terms=terms,
                outcome=outcome,
                **made.row(),
            )
        if remembered:
            is_clinic = occasion.ctx.town.places[self.place].kind == "clinic"
            self._set_off(occasion, f"go for {self.name}", *(("care", "care") if is_clinic else ()))
        occasion.later("over", occasion.step.notes["end"], needs_waking=False, forgot=remembered is False)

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
            self._book(occasion)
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
            occasion.remember(f"I promised to join {self.host} for {self.name} {when}.", 0.3, about=self.host)
            self._book(occasion)

    def _what_for(self, name: str) -> str:
        return self.name if name == self.host else f"{self.name} with {self.host}"

    def on_over(self, occasion: Occasion) -> None:
        super().on_over(occasion)
        ctx, guest = occasion.ctx, occasion.resident.name
        if guest != self.host and self._came(occasion, self.host):
            came = self._came(occasion)
            changes = (0.3, 0.05, "kept an invitation") if came else (-0.2, -0.12, "stood them up")
            relationships.shift(ctx, ctx.residents[self.host], guest, *changes)
