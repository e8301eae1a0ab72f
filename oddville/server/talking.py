"""A visitor's talk with a resident: the reading of a line, and what came of it. For the runner's thread."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from oddville.agents.memory.recall import MemoryIndex
from oddville.agents.mind import View
from oddville.agents.social import meetings
from oddville.agents.visitor.reading import Reading, Scene, read_intention, read_line
from oddville.agents.visitor.replying import REPLY, RESOLVE, Exchange, Heard, read_ahead, reply, resolve
from oddville.agents.voice.directing import spoken_words
from oddville.agents.voice.interviewing import IN_WORDS
from oddville.common.words import fold
from oddville.models.interface import GenerateRequest, Reply
from oddville.models.rounds import Task, answer_round, drive
from oddville.models.watching import Watch, watched
from oddville.runs.answering import Live
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.server import transcript
from oddville.server.director import Director
from oddville.server.runner import Runner
from oddville.simulation.engine import Engine
from oddville.simulation.events.intentions import Intention
from oddville.simulation.events.visitor import VISITOR, Say
from oddville.world.clock import WEEKDAYS

Result = TypeVar("Result")
# The events that tell what an intention came to.
_TOLD = ("intention", "gathering_planned", "favour_planned", "candidacy")


@contextmanager
def shown_as_written(runner: Runner, reader: RunReader) -> Iterator[None]:
    """Under this, the owner's pages are sent a reply's words as a local model writes them."""

    def show(request: GenerateRequest, text: str) -> None:
        if request.purpose in (REPLY, RESOLVE, IN_WORDS) and (words := spoken_words(Reply(text=text))):
            runner.saying = {"resident": request.resident, "text": reader.setup.pseudonyms.with_ids(words)}

    try:
        with watched(Watch(on_words=show)):
            yield
    finally:
        runner.saying = None


def read(director: Director, reader: RunReader, kind: str, name: str, line: str) -> Reading:
    scenario, model = reader.scenario, director.model_for(reader)
    scene = Scene(
        listener=name,
        names=reader.setup.names,
        places={key: place.label for key, place in reader.town.places.items() if place.kind != "home"},
        attitudes={key: attitude.statement for key, attitude in scenario.attitudes.items()},
        claims=[
            claim
            for (claim,) in reader.query("SELECT claim FROM beliefs GROUP BY claim ORDER BY max(tick) DESC")
        ],
        now=scenario.start + reader.head,
        first_weekday=WEEKDAYS.index(scenario.weekday),
    )
    task = (read_line if kind == "say" else read_intention)(line, scene, model is not None)
    return _answered(director, reader, task)


@contextmanager
def _as_of(director: Director, reader: RunReader, name: str, tick: int) -> Iterator[View]:
    model = director.model_for(reader)
    live = model and Live(model, reader.scenario.method, director.embedder)
    index = MemoryIndex(live.embed) if live else None
    try:
        ctx = Engine(reader.setup, state_at(reader, tick), index, live.steering if live else None).ctx
        yield ctx.view(ctx.residents[name])
    finally:
        if index:
            index.close()


def _answered(director: Director, reader: RunReader, task: Task[Result]) -> Result:
    model = director.model_for(reader)
    return drive(
        reader.setup.pseudonyms.over(task), lambda requests: answer_round(model, requests) if model else []
    )


def expect_line(director: Director, reader: RunReader, name: str) -> None:
    """Only an 8-bit local model keeps the start of a prompt, and a server's calls may be paid for."""
    if (model := director.model_for(reader)) and model.info.local and model.info.dtype == "int8":
        with _as_of(director, reader, name, reader.head) as me:
            _answered(director, reader, read_ahead(me))


def outcome(director: Director, reader: RunReader, event: Say | Intention, tick: int) -> dict[str, Any]:
    """The exchange, once the input has run at `tick`. Making the reply never changes the run."""
    name, model = event.to[0], director.model_for(reader)
    answer = source = ""
    with _as_of(director, reader, name, tick + 1) as me:
        if not me.resident.asleep:
            task = (
                reply(me, _heard(me, event), _thread(reader, name, tick))
                if isinstance(event, Say)
                else _resolve(me, reader, tick)
            )
            answer, source = _answered(director, reader, task)
    return {
        "tick": tick + 1,
        "resident": name,
        "move": event.move if isinstance(event, Say) else event.kind,
        "answer": answer or None,
        "source": source if answer else None,
        "silent": not answer and (me.resident.asleep or not model),
        "effects": list(_effects(me, reader, tick)),
    }


def _heard(me: View, event: Say) -> Heard:
    """The line, and what they have made of it."""
    agrees = None
    if event.move == "invite":
        known = me.around.commons.meetings
        invited = [
            one
            for key, one in me.resident.invitations.items()
            if key in known and (known[key].host, known[key].name) == (VISITOR, event.name)
        ]
        agrees = invited[-1].wants_to_go if invited else None
    elif event.move in ("gossip", "deny"):
        # The town keeps the first spelling of a claim.
        held = [one for claim, one in me.resident.beliefs.items() if fold(claim) == fold(event.claim or "")]
        if held and held[0].believes is not None:
            agrees = held[0].believes == (event.move == "gossip")
    return Heard(event.text, event.move, agrees)


def _thread(reader: RunReader, name: str, tick: int) -> list[Exchange]:
    """The visitor's lines are in the log, so a fork has them too. The answers are kept beside it."""
    answers = {
        one["tick"] - 1: one["answer"] or ""
        for one in transcript.exchanges(reader.folder)
        if one["resident"] == name and "move" in one
    }
    said = reader.select(
        "events", "WHERE resident = ? AND tick < ? AND kind = 'visitor' ORDER BY rowid", [name, tick]
    )
    return [
        Exchange(reader.scenario.start + row["tick"], row["data"]["line"], answers.get(row["tick"], ""))
        for row in said
    ]


def _resolve(me: View, reader: RunReader, tick: int) -> Task[tuple[str, str]]:
    """They say what they now mean to do, unless nothing came of it."""
    formed = {row["id"] for row in reader.rows("events", tick, tick + 1, me.name)}
    if (aim := next((one for one in me.resident.intentions if one.cause in formed), None)) is None:
        return "", ""
    meeting = me.around.commons.meetings.get(aim.subject)
    return (
        yield from resolve(me, f"{aim.text} {meetings.time_of(me.around, meeting)}" if meeting else aim.text)
    )


def _effects(me: View, reader: RunReader, tick: int) -> Iterator[str]:
    def logged(table: str) -> Iterator[dict[str, Any]]:
        return reader.rows(table, tick, tick + 1, me.name)

    for row in reader.rows("events", tick, tick + 1):
        if row["kind"] == "ignored" or (row["kind"] in _TOLD and row["resident"] == me.name):
            yield row["text"]
    if me.resident.asleep:
        yield f"{me.name} is asleep, and will know of it on waking."
    for row in logged("beliefs"):
        side = "believes it" if row["believes"] else "is not convinced"
        needed = "" if row["threshold"] is None else f", where {row['threshold']:.0%} would be enough"
        yield f"“{row['claim']}”: {me.name} {side}, and thinks it {row['belief']:.0%} likely{needed}."
    for row in logged("choices"):
        if (row["terms"] or {}).get("host") == VISITOR:
            yield f"{me.name} {'means to come' if row['outcome']['accepted'] else 'does not mean to come'}."
    for row in logged("attitudes"):
        yield f"On “{row['statement']}”, {me.name} now stands at {row['value']:+.2f}, from −1 to 1."
    for row in logged("relationships"):
        if row["other"] == VISITOR:
            yield f"{me.name}’s liking for you is now {row['liking']:+.2f}, from −1 to 1."
