"""Plugs offers and prices into residents' days, and takes each offer's steps as they fall due."""

from collections.abc import Iterable

from oddville.agents.body import life_stage
from oddville.agents.body.activities import Activity
from oddville.agents.resident import Resident
from oddville.agents.social.records import Commitment, Meeting
from oddville.agents.weighing import Option
from oddville.models.rounds import Task, together
from oddville.simulation.stakes import bets, everyday, prices, visits
from oddville.simulation.stakes.kinds import OFFERS
from oddville.simulation.stakes.ledger import LedgerKeeper, Step
from oddville.simulation.stakes.offer import TILE_EVENT, Occasion, Offer
from oddville.society.context import Context
from oddville.society.money import note_change
from oddville.world.clock import HOUR
from oddville.world.events import TileEvent


def _offer_of(step: Step) -> Offer:
    return OFFERS[step.offer["kind"]].model_validate(step.offer)


class Stakes(LedgerKeeper):
    _just_heard = False

    def perceived(self, ctx: Context, resident: Resident, event: TileEvent) -> None:
        if event.kind == TILE_EVENT:
            # A child gets only an offer that names them.
            if life_stage.is_adult(resident.persona) or event.private:
                self.ledger.steps.append(Step(ctx.now, resident.name, **event.data))
                self._just_heard = True
        elif event.kind == bets.MISHAP:
            seen = self.ledger.mishaps.get(resident.name, [])
            fresh = [at for at in seen if ctx.now - at < bets.MISHAPS_FADE_AFTER]
            self.ledger.mishaps[resident.name] = [*fresh, ctx.now]

    def add_terms(self, ctx: Context, resident: Resident, activity: Activity, option: Option) -> Option:
        return prices.priced(ctx, self.ledger, resident, activity, option)

    def arrived(self, ctx: Context, resident: Resident, activity: Activity) -> None:
        prices.charge(ctx, self.ledger, resident, activity)
        if activity.kind == "work":
            self.ledger.earning_from.setdefault(resident.name, resident.money)
        if tag := activity.tags.get(visits.TAG):
            step = Step(ctx.now, resident.name, **tag)
            getattr(_offer_of(step), f"on_{step.name}")(Occasion(ctx, self.ledger, resident, step))

    def outing_over(self, ctx: Context, resident: Resident, outing: Meeting, meant: Commitment) -> None:
        if offer := outing.notes.get("offer"):
            notes = {"came": outing.attended, "forgot": meant.remembered is False}
            step = Step(
                ctx.now, resident.name, "over", offer, outing.id, notes, False, outing.cause, meant.choice
            )
            self.ledger.steps.append(step)

    def paid(self, ctx: Context, resident: Resident, change: float) -> None:
        if resident.name in self.ledger.earning_from:
            self.ledger.earning_from[resident.name] += change

    def finished(self, ctx: Context, resident: Resident, activity: Activity, minutes: int) -> None:
        """Wages build up by the minute, and get one row for each spell of work."""
        if (before := self.ledger.earning_from.pop(resident.name, None)) is not None:
            note_change(ctx, resident, resident.money - before, "in wages", "wages_paid")

    def thoughts(self, ctx: Context) -> Iterable[Task[None]]:
        ledger = self.ledger
        if ctx.clock.on_beat(HOUR):
            everyday.make_offers(ctx, ledger)
        return self._due(ctx)

    def observe(self, ctx: Context) -> Task[None]:
        """An offer is answered in the minute that it is heard. Its later steps wait for a beat."""
        just_heard, self._just_heard = self._just_heard, False
        if just_heard:
            yield from together(self._due(ctx, "heard"))

    def _due(self, ctx: Context, only: str = "") -> list[Task[None]]:
        ledger = self.ledger
        due: dict[str, list[Step]] = {}
        waiting: list[Step] = []
        for step in ledger.steps:
            asleep = step.resident and step.needs_waking and ctx.residents[step.resident].asleep
            waits = step.due > ctx.now or asleep or only not in ("", step.name)
            (waiting if waits else due.setdefault(step.resident, [])).append(step)
        ledger.steps = waiting
        for step in due.pop("", []):
            getattr(_offer_of(step), f"for_town_{step.name}")(ctx, ledger, step)
        return [self._take(ctx, ctx.residents[name], steps) for name, steps in due.items()]

    def _take(self, ctx: Context, resident: Resident, steps: list[Step]) -> Task[None]:
        """In turn, so that each step sees the savings that the last one left."""
        for step in steps:
            occasion = Occasion(ctx, self.ledger, resident, step)
            if (task := getattr(_offer_of(step), f"on_{step.name}")(occasion)) is not None:
                yield from task
