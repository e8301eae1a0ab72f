"""The routes by which a visitor questions residents and talks to them."""

import asyncio
from typing import Annotated, Any, Literal

from aiohttp import web
from pydantic import Field

from oddville.common.errors import InputError
from oddville.common.validation import Text, UserModel, validate
from oddville.runs import interview
from oddville.runs.story.inputs import describe_input
from oddville.server import talking, transcript
from oddville.server.control_routes import AtMoment, between_ticks, checked_input, own_town, rewound
from oddville.server.downloads import attachment
from oddville.server.guards import read_body
from oddville.server.limits import MAX_LINE
from oddville.server.reading_routes import DIRECTOR, answer, showing_for
from oddville.simulation.events.base import match_resident
from oddville.simulation.events.intentions import Intention
from oddville.simulation.events.visitor import Say

routes = web.RouteTableDef()


class Asked(AtMoment):
    resident: Text
    question: Text
    options: list[Text] = Field(default_factory=list)


class Addressed(UserModel):
    resident: Text


class Line(UserModel):
    kind: Literal["say", "intention"] = "say"
    resident: Text
    text: Annotated[Text, Field(max_length=MAX_LINE)]


class Spoken(UserModel):
    event: dict[str, Any]
    # The words that the event was read from.
    typed: Annotated[Text, Field(max_length=MAX_LINE)] | None = None


@routes.post("/api/interview")
async def ask(request: web.Request) -> web.Response:
    reader, director = own_town(request).reader, request.app[DIRECTOR]
    asked = validate(Asked, await read_body(request), "The interview")
    tick, (name,) = interview.check(reader, asked.question, asked.options, asked.tick + 1, [asked.resident])

    def job() -> dict[str, object]:
        with talking.shown_as_written(director.runner, reader):
            row = director.interview(reader, name, asked.question, asked.options, tick)
        return transcript.keep(reader.folder, row | {"warnings": rewound(reader, asked.tick + 1, tick)})

    return answer(await between_ticks(request, job))


@routes.post("/api/talk/typing")
async def expect_line(request: web.Request) -> web.Response:
    """A line to this resident is on its way. This changes nothing but how soon they answer."""
    reader, director = own_town(request).reader, request.app[DIRECTOR]
    addressed = validate(Addressed, await read_body(request), "The line")
    name = match_resident(addressed.resident, reader.setup.names, "The line")
    await between_ticks(request, lambda: talking.expect_line(director, reader, name))
    return answer({})


@routes.post("/api/talk/reading")
async def read_line(request: web.Request) -> web.Response:
    """How the model reads a line. Nothing happens until that reading, corrected or not, is sent back."""
    reader, director = own_town(request).reader, request.app[DIRECTOR]
    line = validate(Line, await read_body(request), "The line")
    name = match_resident(line.resident, reader.setup.names, "The line")

    def job() -> dict[str, object]:
        reading = talking.read(director, reader, line.kind, name, line.text)
        director.runner.expect_sequel()
        return {"event": {"kind": line.kind, "to": [name], **reading.fields}, "chances": reading.chances}

    return answer(await between_ticks(request, job))


@routes.post("/api/talk")
async def talk(request: web.Request) -> web.Response:
    """Takes a `say` or an `intention` for one resident as an input, and returns their answer."""
    showing, director = own_town(request), request.app[DIRECTOR]
    spoken = validate(Spoken, await read_body(request), "The line")
    event = checked_input(spoken.event, showing.reader)
    if not isinstance(event, Say | Intention) or len(event.to) != 1:
        raise InputError("This takes a `say` or an `intention` for one resident.")
    text = describe_input(event.model_dump(mode="json"))

    def job() -> dict[str, object]:
        tick = director.runner.apply(showing, [event], text)
        with talking.shown_as_written(director.runner, showing.reader):
            outcome = talking.outcome(director, showing.reader, event, tick)
        return transcript.keep(
            showing.reader.folder, {"question": spoken.typed or event.text or text} | outcome
        )

    return answer(await between_ticks(request, job))


@routes.get("/api/interviews")
async def kept(request: web.Request) -> web.Response:
    folder, name = showing_for(request).reader.folder, request.query.get("resident")
    exchanges = await asyncio.to_thread(lambda: list(transcript.exchanges(folder)))
    return answer([one for one in exchanges if name in (None, one["resident"])])


@routes.get("/api/interviews.csv")
async def download(request: web.Request) -> web.Response:
    table = await asyncio.to_thread(transcript.as_csv, showing_for(request).reader.folder)
    return attachment(table, "interviews.csv", "text/csv")
