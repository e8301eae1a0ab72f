"""Any tick's state, from the keyframe before it and the recorded replies. It needs no model."""

import json
from collections.abc import Callable, Sequence
from itertools import count

from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.surroundings import Row
from oddville.models.interface import NO_MODEL, Request, Result
from oddville.models.rounds import drive
from oddville.runs.answering import Playback
from oddville.runs.reader import RunReader
from oddville.simulation.engine import Engine
from oddville.simulation.events.base import Event
from oddville.simulation.scenario import parse_event
from oddville.simulation.state import TownState, thaw

NumberedAnswers = Callable[[int, Sequence[Request]], Sequence[Result]]


def has_model(reader: RunReader) -> bool:
    return reader.manifest["model"]["name"] != NO_MODEL


def inputs_at(reader: RunReader, tick: int) -> list[Event]:
    stored = reader.query("SELECT event FROM inputs WHERE tick = ? ORDER BY rowid", [tick])
    return [parse_event(json.loads(event)) for (event,) in stored]


def run_tick(engine: Engine, inputs: Sequence[Event], answer: NumberedAnswers) -> list[tuple[str, Row]]:
    """Runs one tick, and logs each failed call as an event."""
    rounds = count()

    def answer_and_note(requests: Sequence[Request]) -> Sequence[Result]:
        results = answer(next(rounds), requests)
        for request, result in zip(requests, results, strict=True):
            if result.error:
                resident = engine.state.residents.get(request.resident)
                engine.ctx.note("model_failure", resident, "A model call failed.", purpose=request.purpose)
        return results

    return drive(engine.setup.pseudonyms.over(engine.tick(inputs)), answer_and_note)


def keyframe_state(reader: RunReader, tick: int) -> TownState | None:
    """The town at the last keyframe up to `tick`; None before the first."""
    keyframes = reader.query("SELECT state FROM keyframes WHERE tick <= ? ORDER BY tick DESC LIMIT 1", [tick])
    try:
        return thaw(keyframes[0][0], reader.setup) if keyframes else None
    except (ValueError, KeyError, TypeError) as error:
        raise reader.damaged(f"a keyframe cannot be read: {error}") from None


def state_at(reader: RunReader, tick: int) -> TownState:
    """The town as it stood just before `tick` ran, or at the keyframe before if other rules made it."""
    tick = reader.reachable_tick(tick)
    state = keyframe_state(reader, tick)
    playback = Playback(reader)
    index = MemoryIndex(playback.embed) if has_model(reader) else None
    engine = Engine(reader.setup, state, index, playback.steering if index else None)
    try:
        while engine.state.tick < tick:
            playback.tick = engine.state.tick
            run_tick(engine, inputs_at(reader, playback.tick), playback.answer)
    finally:
        if index:
            index.close()
    return engine.snapshot()
