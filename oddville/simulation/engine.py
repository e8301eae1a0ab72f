"""The tick. The engine alone writes state, and knows nothing of stores, browsers or wall clocks."""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.body import emotions, needs, routine
from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.mind import restore_state, saved_state
from oddville.agents.minds import GUIDED, MINDS
from oddville.agents.resident import Resident
from oddville.agents.social import attitudes
from oddville.agents.social.relationships import log_tie
from oddville.agents.surroundings import Commons, Row, SteeringFor
from oddville.common.errors import OddvilleError
from oddville.models.rounds import Task, together
from oddville.simulation import plugins
from oddville.simulation.events.base import Event
from oddville.simulation.events.stage import Stage
from oddville.simulation.events.town_life import log_biases
from oddville.simulation.settling import settle
from oddville.simulation.setup import Setup
from oddville.simulation.state import TownState
from oddville.society import activities, acts, books, conversation, daily, encounters, movement
from oddville.society.context import Context
from oddville.society.perception import perceive
from oddville.world.clock import HOUR, TALKING_BEAT, THINKING_BEAT, WEEKDAYS, Clock
from oddville.world.events import Sights

# Needs, emotions and the `states` table advance on this beat.
BODY_BEAT = 10
# Plans are long requests. They are spread over several beats, so that no first talk waits behind them all.
FIRST_PLANS, PLANS_A_BEAT = 40, 6


class Engine:
    def __init__(
        self,
        setup: Setup,
        state: TownState | None = None,
        index: MemoryIndex | None = None,
        steering_for: SteeringFor | None = None,
    ) -> None:
        scenario = setup.scenario
        self.setup = setup
        self.state = state = state or TownState(Commons(scenario.seed), settle(setup))
        self._mechanisms = {name: kind() for name, kind in plugins.MECHANISMS.items()}
        self.ctx = ctx = Context(
            town=setup.town,
            clock=Clock(scenario.start, state.tick, WEEKDAYS.index(scenario.weekday)),
            commons=state.commons,
            index=index,
            steering_for=steering_for,
            speech=scenario.speech,
            names=frozenset(state.residents),
            acts=acts.loaded(setup.acts),
            weights=scenario.social,
            residents=state.residents,
            minds={name: MINDS[MINDS.name_for(scenario.mind or GUIDED)]() for name in state.residents},
            sights=Sights(setup.town),
            mechanisms=list(self._mechanisms.values()),
        )
        self._stage = Stage(ctx, state.truths)
        for name, saved in state.minds.items():
            restore_state(ctx.minds[name], saved)
        for name, saved in state.mechanisms.items():
            if saved is None:
                continue
            if name not in self._mechanisms:
                raise OddvilleError(f"This run holds the state of '{name}', which this Oddville lacks.")
            self._mechanisms[name].restore(saved)
        for resident in state.residents.values():
            ctx.sights.stand(resident.name, resident.tile)
            if resident.doing:
                movement.occupy(ctx, resident.doing.spot, +1)
        self._repeating = [(event.ticks(scenario.start), event) for event in scenario.events]

    def snapshot(self) -> TownState:
        self.state.mechanisms = {name: one.save() for name, one in self._mechanisms.items()}
        self.state.minds = {name: saved_state(mind) for name, mind in self.ctx.minds.items()}
        return self.state

    def tick(self, inputs: Sequence[Event] = ()) -> Task[list[tuple[str, Row]]]:
        """Runs one minute, and returns the rows for the log."""
        ctx, state = self.ctx, self.state
        ctx.clock = replace(ctx.clock, tick=state.tick)
        if state.tick == 0:
            self._open_the_books()
        yield from self._apply(inputs)
        self._move_bodies()
        yield from perceive(ctx)
        yield from together(self._thoughts())
        if ctx.clock.on_beat(THINKING_BEAT):
            state.conversations += encounters.mingle(ctx, state.conversations)
        if ctx.clock.on_beat(conversation.TICKS_PER_TURN):
            yield from together(conversation.take_turn(ctx, talk) for talk in state.conversations)
            state.conversations = [talk for talk in state.conversations if not talk.over]
        for mechanism in ctx.mechanisms:
            yield from mechanism.observe(ctx)
        self._log_states()
        state.tick += 1
        rows, ctx.rows = ctx.rows, []
        return rows

    def _open_the_books(self) -> None:
        ctx = self.ctx
        ctx.commons.statements = {name: one.statement for name, one in self.setup.scenario.attitudes.items()}
        for resident in ctx.residents.values():
            for name in resident.attitudes:
                attitudes.shift(ctx, resident, name, 0.0, "start")
            ctx.log("traits", resident, **resident.traits, cause={})
            log_biases(ctx, resident, resident.biases)
            for other in resident.ties:
                log_tie(ctx, resident, other, "persona")
            for memory in resident.long_term:
                ctx.log("memories", resident, term="long", **memory.row())
            books.open_books(ctx, resident)
            if not resident.asleep:
                routine.begin_day(ctx, resident)
            ctx.changed.add(resident.name)

    def _apply(self, inputs: Sequence[Event]) -> Task[None]:
        for ticks, event in self._repeating:
            if self.state.tick in ticks:
                (yield from event.understood(self._stage)).apply(self._stage)
        for event in inputs:
            details = event.model_dump(mode="json")
            self.ctx.log(
                "events", None, kind="input", text=f"Input: {event.kind}", notable=False, data=details
            )
            (yield from event.understood(self._stage)).apply(self._stage)

    def _move_bodies(self) -> None:
        ctx = self.ctx
        body_beat = ctx.clock.tick > 0 and ctx.clock.on_beat(BODY_BEAT)
        for resident in ctx.residents.values():
            if body_beat:
                needs.pass_time(resident, ctx.now, BODY_BEAT)
            if resident.path:
                movement.walk(ctx, resident)
                if not resident.path and resident.doing and not resident.doing.arrived:
                    activities.arrive(ctx, resident)

    def _thoughts(self) -> list[Task[None]]:
        ctx = self.ctx
        tasks = [daily.decide(ctx, one) for one in ctx.residents.values() if daily.must_decide(ctx, one)]
        # The first tick asks nothing of the model, so that the town moves at once.
        if ctx.clock.tick > 0 and ctx.clock.on_beat(THINKING_BEAT):
            tasks += [daily.plan(ctx, one) for one in self._planners()]
            if ctx.clock.on_beat(HOUR):
                tasks += [
                    daily.end_day(ctx, one)
                    for one in ctx.residents.values()
                    if one.asleep and not one.reflected
                ]
            for mechanism in ctx.mechanisms:
                tasks += mechanism.thoughts(ctx)
        return tasks

    def _planners(self) -> list[Resident]:
        """Those who are up and have not yet thought about their day."""
        clock = self.ctx.clock
        if not clock.on_beat(TALKING_BEAT) or clock.tick < FIRST_PLANS:
            return []
        due = [
            one
            for one in self.ctx.residents.values()
            if (one.morning_due or not one.plan_shaped) and not one.asleep
        ]
        return due[: max(PLANS_A_BEAT, len(self.ctx.residents) // 4)]

    def _log_states(self) -> None:
        ctx = self.ctx
        if ctx.clock.on_beat(BODY_BEAT):
            hourly = ctx.clock.on_beat(HOUR)
            ctx.changed.update(
                name for name, resident in ctx.residents.items() if hourly or not resident.asleep
            )
        for name in sorted(ctx.changed):
            resident = ctx.residents[name]
            doing = resident.doing
            assert doing is not None
            ctx.log(
                "states",
                resident,
                x=resident.tile[0],
                y=resident.tile[1],
                place=ctx.place_of(resident),
                activity=doing.activity.label,
                kind=doing.activity.kind,
                walking=bool(resident.path),
                system=doing.system,
                **resident.needs,
                stress=resident.stress,
                low_mood=resident.inner.low_mood,
                anxiety=resident.inner.anxiety,
                **resident.emotions,
                mood=emotions.mood(resident),
                valence=emotions.valence(resident),
                money=resident.money,
            )
        ctx.changed.clear()
