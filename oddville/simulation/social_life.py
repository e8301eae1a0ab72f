"""Plugs commitments, elections and debts into the tick."""

from collections.abc import Iterable

from oddville.agents.body.activities import Activity
from oddville.agents.resident import Resident
from oddville.models.rounds import Task
from oddville.simulation.events.base import Event
from oddville.simulation.events.intentions import Intention
from oddville.simulation.events.visitor import Say
from oddville.society import bills, books, claims, commitments, voting
from oddville.society.context import Context, Mechanism
from oddville.world.clock import DAY, HOUR

EVENTS: tuple[type[Event], ...] = (Intention, Say)


class SocialLife(Mechanism):
    def arrived(self, ctx: Context, resident: Resident, activity: Activity) -> None:
        commitments.arrive(ctx, resident, activity)

    def finished(self, ctx: Context, resident: Resident, activity: Activity, minutes: int) -> None:
        if activity.person and resident.tie(activity.person).last_met < ctx.now - minutes:
            text = f"{resident.name} wanted to talk with {activity.person}, but it came to nothing."
            ctx.note("talk_fell_through", resident, text, activity.person)

    def thoughts(self, ctx: Context) -> Iterable[Task[None]]:
        commitments.keep_time(ctx)
        if not ctx.clock.on_beat(HOUR):
            return voting.due(ctx)
        if ctx.clock.on_beat(DAY):
            claims.forget_unheld(ctx)
        for resident in ctx.residents.values():
            bills.settle(ctx, resident)
        return [*voting.due(ctx), *books.fall_due(ctx)]
