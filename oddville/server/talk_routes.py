"""The routes by which a visitor questions residents and talks to them."""

import asyncio

from aiohttp import web
from pydantic import Field

from oddville.common.validation import Text, validate
from oddville.runs import interview
from oddville.server import transcript
from oddville.server.control_routes import AtMoment, between_ticks, own_town, rewound
from oddville.server.downloads import attachment
from oddville.server.guards import read_body, require_control
from oddville.server.reading_routes import DIRECTOR, answer, showing_for

routes = web.RouteTableDef()


class Asked(AtMoment):
    resident: Text
    question: Text
    options: list[Text] = Field(default_factory=list)


@routes.post("/api/interview")
async def ask(request: web.Request) -> web.Response:
    reader, director = own_town(request).reader, request.app[DIRECTOR]
    asked = validate(Asked, await read_body(request), "The interview")
    tick, (name,) = interview.check(reader, asked.question, asked.options, asked.tick + 1, [asked.resident])

    def job() -> dict[str, object]:
        row = director.interview(reader, name, asked.question, asked.options, tick)
        return transcript.keep(reader.folder, row | {"warnings": rewound(reader, asked.tick + 1, tick)})

    return answer(await between_ticks(request, job))


@routes.get("/api/interviews")
async def kept(request: web.Request) -> web.Response:
    require_control(request)
    folder, name = showing_for(request).reader.folder, request.query.get("resident")
    exchanges = await asyncio.to_thread(lambda: list(transcript.exchanges(folder)))
    return answer([one for one in exchanges if name in (None, one["resident"])])


@routes.get("/api/interviews.csv")
async def download(request: web.Request) -> web.Response:
    require_control(request)
    table = await asyncio.to_thread(transcript.as_csv, showing_for(request).reader.folder)
    return attachment(table, "interviews.csv", "text/csv")
