"""The routes for runs on disk."""

import asyncio
from pathlib import Path
from typing import Annotated

from aiohttp import web
from pydantic import Field

from oddville.common.validation import UserModel, Whole, validate
from oddville.runs.export import FORMATS
from oddville.runs.reader import RunReader
from oddville.runs.story.report import as_page
from oddville.server import comparing, recorded_day, saved
from oddville.server.control_routes import Named, between_ticks
from oddville.server.downloads import attachment
from oddville.server.folders import note, run_id
from oddville.server.guards import read_body
from oddville.server.reading_routes import DIRECTOR, answer, number_in, showing_for, tables_response

_RUN = "/api/saved/{id:[0-9a-f]{1,32}}"

routes = web.RouteTableDef()


class Until(UserModel):
    until: Annotated[Whole, Field(ge=1)]


def _folders(request: web.Request) -> list[Path]:
    director = request.app[DIRECTOR]
    return saved.run_folders(director.runs, list(director.folders))


async def _wanted(request: web.Request) -> RunReader:
    return await asyncio.to_thread(lambda: RunReader(saved.find(_folders(request), request.match_info["id"])))


@routes.get("/api/saved")
async def listing(request: web.Request) -> web.Response:
    return answer(await asyncio.to_thread(lambda: [*map(saved.describe, _folders(request))]))


@routes.post(f"{_RUN}/{{verb:open|resume}}")
async def turn_to(request: web.Request) -> web.Response:
    reader, director = await _wanted(request), request.app[DIRECTOR]
    job = director.open if request.match_info["verb"] == "open" else director.resume
    await between_ticks(request, lambda: job(reader))
    showing = showing_for(request)
    return answer({"folder": str(reader.folder), "id": showing.id, "head": showing.head})


@routes.post(f"{_RUN}/name")
async def rename(request: web.Request) -> web.Response:
    folder = (await _wanted(request)).folder
    note(folder, name=validate(Named, await read_body(request), "The name").name)
    return answer(await asyncio.to_thread(saved.describe, folder))


@routes.get(f"{_RUN}/export/{{format:{'|'.join(FORMATS)}}}")
async def download(request: web.Request) -> web.Response:
    return await tables_response(request, await _wanted(request), request.match_info["format"])


@routes.get(f"{_RUN}/report")
async def report(request: web.Request) -> web.Response:
    page = await asyncio.to_thread(as_page, await _wanted(request))
    return attachment(page.encode(), "report.html", "text/html")


@routes.get(f"{_RUN}/comparison")
async def compare(request: web.Request) -> web.Response:
    """That run beside the one on screen."""
    other, shown = await _wanted(request), showing_for(request).reader
    comparison = await asyncio.to_thread(comparing.compare, other, shown, number_in(request, "tick"))
    behind = request.app[DIRECTOR].runner.catching_up
    if behind and behind.id == run_id(other.folder):
        comparison |= {"catchingUp": behind.session is not None, "problem": behind.failure}
    return answer(comparison)


@routes.post(f"{_RUN}/catch-up")
async def catch_up(request: web.Request) -> web.Response:
    reader, director = await _wanted(request), request.app[DIRECTOR]
    until = validate(Until, await read_body(request), "The request").until
    await between_ticks(request, lambda: director.catch_up(reader, until))
    return answer({"folder": str(reader.folder)})


@routes.post("/api/recorded-day")
async def play_recorded_day(request: web.Request) -> web.Response:
    runner = request.app[DIRECTOR].runner
    if runner.showing is None:
        runner.show_preview(*await asyncio.to_thread(recorded_day.unpacked))
    return answer({"playing": showing_for(request).preview})
