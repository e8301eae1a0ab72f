"""Keeps the time of residents' inner lives. All its state is the residents' own."""

from collections.abc import Iterable
from dataclasses import replace

from oddville.agents.body import emotions, growth, needs
from oddville.agents.body.activities import Activity
from oddville.agents.inner import coping, leanings, moods, weighty
from oddville.agents.inner.state import Weighty
from oddville.agents.resident import Resident
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.simulation.inner_life import blows, care, responses
from oddville.simulation.inner_life.events import LIFE_EVENT
from oddville.society.context import Context, Mechanism
from oddville.world.clock import DAY, HOUR, THINKING_BEAT
from oddville.world.events import TileEvent

# The hour in which a day's healing and growth are counted.
NIGHT_HOUR = 3


class InnerLife(Mechanism):
    def perceived(self, ctx: Context, resident: Resident, event: TileEvent) -> None:
        if event.kind == LIFE_EVENT:
            blows.hear(ctx, resident, Weighty(event.text, ctx.now, **event.data))
        elif stress := event.data.get("stressor"):
            intensity = stress["intensity"]
            needs.add_stress(resident, 0.4 * intensity)
            emotions.feel(resident, fear=0.5 * intensity, sadness=0.3 * intensity, anger=0.2 * intensity)
            resident.stressors.append((0.12 * intensity, stress["until"]))
        elif offered := event.data.get("care"):
            care.receive(ctx, resident, offered)

    def add_terms(self, ctx: Context, resident: Resident, activity: Activity, option: Option) -> Option:
        terms = leanings.on_activity(resident, activity, ctx.now)
        return replace(option, parts={**option.parts, **terms}) if terms else option

    def arrived(self, ctx: Context, resident: Resident, activity: Activity) -> None:
        if session := activity.tags.get(care.TAG):
            care.attend(ctx, resident, session)

    def finished(self, ctx: Context, resident: Resident, activity: Activity, minutes: int) -> None:
        coping.spend(resident, activity.kind, minutes)
        if activity.nature.free_time:
            resident.live("varied", activity.nature.broadening)
            just_now = (one for one in reversed(resident.short_term) if one.at == ctx.now and one.outcome)
            if episode := next(just_now, None):
                leanings.record(resident, activity.label, episode.valence > 0)

    def thoughts(self, ctx: Context) -> Iterable[Task[None]]:
        residents = ctx.residents.values()
        feeling = [one for one in residents if "emotions" not in one.without]
        for resident in feeling:
            if not resident.asleep:
                moods.jolt(resident, THINKING_BEAT, ctx.commons.seed, resident.name, ctx.clock.tick)
        tasks = {one.name: blows.appraise(ctx, one) for one in residents if one.inner.unappraised}
        if ctx.clock.on_beat(HOUR):
            for resident in residents:
                care.offer_session(ctx, resident)
            for resident in feeling:
                _pass_hour(ctx, resident)
            if ctx.clock.minute // HOUR == NIGHT_HOUR:
                growth.end_day(ctx, residents)
            low = {one.name: one for one in feeling if one.inner.days_low}
            tasks = {one.name: _respond(ctx, one, low) for one in feeling if not one.asleep} | tasks
        return tasks.values()


def _pass_hour(ctx: Context, resident: Resident) -> None:
    if resident.inner.coping and ctx.now - resident.inner.coping.since >= DAY:
        coping.review(resident)
    moods.pass_time(resident, HOUR, ctx.commons.seed, resident.name, ctx.clock.tick)
    if ctx.clock.minute // HOUR == NIGHT_HOUR:
        weighty.end_day(resident)
        moods.end_day(resident)


def _respond(ctx: Context, resident: Resident, low: dict[str, Resident]) -> Task[None]:
    if resident.inner.coping is None and coping.is_troubled(resident):
        yield from responses.cope(ctx, resident)
    if low:
        yield from responses.notice_friends(ctx, resident, low)
