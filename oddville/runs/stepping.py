"""A run that its caller steps, sends events to and looks into."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Self

from oddville.agents.body import emotions
from oddville.agents.social.records import Debt
from oddville.common.errors import InputError
from oddville.common.words import quote
from oddville.personas.persona import Persona
from oddville.runs.session import Session
from oddville.simulation.events.base import Event, match_resident
from oddville.world.clock import DAY, hhmm


@dataclass(frozen=True)
class ResidentState:
    """A resident at one moment. It is a copy, so it neither changes nor can change the town."""

    name: str
    persona: Persona
    groups: tuple[str, ...]
    place: str
    activity: str
    asleep: bool
    mood: str
    stress: float
    low_mood: float
    anxiety: float
    money: float
    things: tuple[str, ...]
    debts: tuple[Debt, ...]
    traits: Mapping[str, float]
    biases: Mapping[str, float | None]
    needs: Mapping[str, float]
    emotions: Mapping[str, float]
    attitudes: Mapping[str, float]
    # How likely they think each claim that they have heard, from 0 to 1.
    beliefs: Mapping[str, float]
    # Copies of their ties, each with a relation, a closeness and a liking.
    ties: Mapping[str, Any]
    memories: tuple[str, ...]

    def __repr__(self) -> str:
        return f"ResidentState({self.name!r}, {self.activity!r} at {self.place or 'the street'}, {self.mood})"


class Residents(Mapping[str, ResidentState]):
    def __init__(self, session: Session) -> None:
        self._session = session

    def __getitem__(self, typed: str) -> ResidentState:
        ctx = self._session.engine.ctx
        try:
            one = ctx.residents[match_resident(str(typed), ctx.residents, "residents")]
        except InputError as error:
            raise KeyError(str(error)) from None
        held = {
            key: getattr(one, key) for key in ("traits", "biases", "needs", "emotions", "attitudes", "ties")
        }
        held["beliefs"] = {claim: belief.strength for claim, belief in one.beliefs.items()}
        return ResidentState(
            name=one.name,
            persona=one.persona.model_copy(deep=True),
            groups=tuple(self._session.setup.groups_of(one.name)),
            place=ctx.place_of(one),
            activity=one.doing.activity.label if one.doing else "",
            asleep=one.asleep,
            mood=emotions.mood(one),
            stress=one.stress,
            low_mood=one.inner.low_mood,
            anxiety=one.inner.anxiety,
            money=one.money,
            things=tuple(one.things),
            debts=tuple(one.debts.values()),
            memories=tuple(memory.text for memory in (*one.long_term, *one.short_term)),
            **{key: MappingProxyType(deepcopy(value)) for key, value in held.items()},
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self._session.engine.ctx.residents)

    def __len__(self) -> int:
        return len(self._session.engine.ctx.residents)


class SteppedRun:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._closed = False
        self.folder = session.folder

    @property
    def residents(self) -> Mapping[str, ResidentState]:
        return Residents(self._session)

    @property
    def tick(self) -> int:
        """How many minutes have been run."""
        return self._session.tick

    @property
    def day(self) -> int:
        return (self._session.setup.scenario.start + self.tick) // DAY + 1

    @property
    def time(self) -> str:
        return hhmm(self._session.setup.scenario.start + self.tick)

    @property
    def done(self) -> bool:
        return self._session.done

    def send(self, event: Event | Mapping[str, Any]) -> None:
        """The event happens in the next minute that is run, and is stored with the run."""
        self._require_open()
        if self.done:
            raise InputError("This run has reached its end, so the event would never happen.")
        self._session.submit(event.model_copy(deep=True) if isinstance(event, Event) else event)

    def step(self, minutes: int = 1) -> None:
        """Runs that many minutes, or as many as are left."""
        self._require_open()
        if isinstance(minutes, bool) or not hasattr(minutes, "__index__") or minutes < 0:
            raise InputError(f"step takes a whole number of minutes, not {quote(minutes)}.")
        for _ in range(min(minutes, self._session.ticks - self.tick)):
            try:
                refused = self._session.step()
                if self.done:
                    self._session.finish_wording()
            except BaseException:
                # The store holds every whole tick, and closing frees it to be resumed.
                self.close()
                raise
            for event, why in refused:
                raise InputError(f"The {event.kind} event was left out at tick {self.tick - 1}: {why}")

    def close(self) -> None:
        """Stops where it is. The run can be opened and resumed later."""
        self._closed = True
        self._session.close()

    def _require_open(self) -> None:
        if self._closed:
            raise InputError(
                f"This town is closed. To go on: oddville.open_run({str(self.folder)!r}).resume()"
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
