"""The routes that only read. `guests.py` names those that need no token."""

import asyncio
import tempfile
import zipfile
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from oddville.runs.export import FORMATS, export
from oddville.runs.layout import compact_json
from oddville.runs.log import open_log
from oddville.runs.reader import RunReader
from oddville.runs.story import chains, digest, talks
from oddville.server import guests, scenario_forms
from oddville.server.director import Director
from oddville.server.downloads import attachment
from oddville.server.guards import Refusal, is_owner
from oddville.server.runner import Showing
from oddville.server.views import about, explanations, feed, games, minds, moods, opinions, posts, society

DIRECTOR = web.AppKey("director", Director)
EXPORTING = web.AppKey("exporting", asyncio.Lock)
NUMBER = "[0-9]{1,9}"
DECISION = f"/api/{{table:decisions|choices}}/{{number:{NUMBER}}}"

routes = web.RouteTableDef()


def showing_for(request: web.Request) -> Showing:
    if (showing := request.app[DIRECTOR].runner.showing) is None:
        raise Refusal(503, "The town is still loading.", 2)
    return showing


def answer(data: Any) -> web.Response:
    return web.json_response(data, dumps=compact_json)


@web.middleware
async def screen_for_guests(request: web.Request, handler: Handler) -> web.StreamResponse:
    showing = request.app[DIRECTOR].runner.showing
    response = await handler(request)
    is_json = isinstance(response, web.Response) and response.content_type == "application/json"
    if showing and is_json and not is_owner(request):
        assert isinstance(response, web.Response) and response.text
        screen = await asyncio.to_thread(guests.screen_for, showing.reader)
        response.text = guests.screened(response.text, screen)
    return response


async def read(reader: RunReader, view: Callable[..., Any], *arguments: Any) -> Any:
    def look() -> Any:
        with open_log(reader) as log:
            return view(log, *arguments)

    return await asyncio.to_thread(look)


def number_in(request: web.Request, key: str) -> int | None:
    if not (typed := request.query.get(key, "")):
        return None
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        raise Refusal(400, f"{key} must be a whole number from 0 up.")
    return int(typed)


def _tick(request: web.Request, showing: Showing) -> int:
    """The tick asked for, at most the head; the head if none is."""
    asked = number_in(request, "tick")
    return showing.head if asked is None else min(asked, showing.head)


async def _at_tick(request: web.Request, view: Callable[..., Any], *arguments: Any) -> web.Response:
    """Answers with a view of the run on show. Its last argument is the tick."""
    showing = showing_for(request)
    tick, owner = _tick(request, showing), is_owner(request)

    def look() -> Any:
        with open_log(showing.reader) as log:
            # A search must not find what its results would withhold.
            readable = log if owner else replace(log, screen=guests.screen_for(showing.reader))
            return view(readable, *arguments, tick)

    return answer(await asyncio.to_thread(look))


def _resident(request: web.Request, showing: Showing) -> str:
    personas, number = showing.reader.personas, int(request.match_info["number"])
    if number >= len(personas):
        raise Refusal(404, "There is no such resident.")
    return personas[number].name


async def logged_decision(request: web.Request, showing: Showing) -> dict[str, Any]:
    row = await read(
        showing.reader, explanations.decision, request.match_info["table"], int(request.match_info["number"])
    )
    if row is None:
        raise Refusal(404, "There is no such decision.")
    return row


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    status = request.app[DIRECTOR].runner.status()
    return answer({"phase": status["phase"], "head": status["head"]})


@routes.get("/api/run")
async def run(request: web.Request) -> web.Response:
    showing = showing_for(request)
    return answer(await asyncio.to_thread(about.about, showing.reader, showing.id, is_owner(request)))


@routes.get("/api/feed")
async def notable(request: web.Request) -> web.Response:
    search, topic, resident = (request.query.get(key, "")[:200] for key in ("search", "topic", "resident"))
    if topic not in ("", *feed.TOPICS):
        raise Refusal(400, f"topic must be one of: {', '.join(feed.TOPICS)}.")
    filters = feed.Filters(search, topic, resident, number_in(request, "day"), number_in(request, "before"))
    return await _at_tick(request, feed.feed, filters)


@routes.get(f"/api/days/{{number:{NUMBER}}}")
async def day(request: web.Request) -> web.Response:
    return await _at_tick(request, digest.day, int(request.match_info["number"]))


@routes.get("/api/story")
async def story(request: web.Request) -> web.Response:
    return await _at_tick(request, chains.story, request.query.get("id", ""))


@routes.get("/api/marks")
async def marks(request: web.Request) -> web.Response:
    return await _at_tick(request, digest.marks)


@routes.get("/api/conversation")
async def conversation(request: web.Request) -> web.Response:
    return await _at_tick(request, talks.conversation, request.query.get("id", ""))


@routes.get(f"/api/residents/{{number:{NUMBER}}}/conversations")
async def conversations(request: web.Request) -> web.Response:
    name = _resident(request, showing_for(request))
    return await _at_tick(request, talks.conversations, name, number_in(request, "before"))


@routes.get(f"/api/residents/{{number:{NUMBER}}}")
async def mind(request: web.Request) -> web.Response:
    return await _at_tick(request, minds.mind, _resident(request, showing_for(request)))


@routes.get(f"/api/residents/{{number:{NUMBER}}}/moods")
async def mood(request: web.Request) -> web.Response:
    return await _at_tick(request, moods.moods, _resident(request, showing_for(request)))


@routes.get(f"/api/residents/{{number:{NUMBER}}}/memories")
async def memories(request: web.Request) -> web.Response:
    name, search = _resident(request, showing_for(request)), request.query.get("search", "")[:200]
    return await _at_tick(request, minds.memories, name, search, number_in(request, "before"))


@routes.get(DECISION)
@routes.get(f"/api/{{table:turns|plays}}/{{number:{NUMBER}}}")
async def decision(request: web.Request) -> web.Response:
    showing = showing_for(request)
    row = await logged_decision(request, showing)
    if row["tick"] > _tick(request, showing):
        raise Refusal(404, "This choice has not been made yet.")
    return answer(explanations.explained(row))


@routes.get("/api/ties")
async def ties(request: web.Request) -> web.Response:
    return await _at_tick(request, society.ties)


@routes.get("/api/opinions")
async def town_opinions(request: web.Request) -> web.Response:
    return await _at_tick(request, opinions.opinions)


@routes.get("/api/games")
async def games_played(request: web.Request) -> web.Response:
    return await _at_tick(request, games.games)


@routes.get("/api/posts")
async def posted(request: web.Request) -> web.Response:
    return await _at_tick(request, posts.posts, number_in(request, "before"))


@routes.get("/api/contents")
async def contents(request: web.Request) -> web.Response:
    return await _at_tick(request, society.contents, is_owner(request))


@routes.get("/api/rumours")
async def rumours(request: web.Request) -> web.Response:
    return await _at_tick(request, society.rumours)


@routes.get(f"/api/heatmaps/{{kind:{'|'.join(society.HEATMAPS)}}}")
async def heatmap(request: web.Request) -> web.Response:
    return await _at_tick(request, society.heatmap, request.match_info["kind"])


@routes.get("/api/scenarios")
async def scenarios(_: web.Request) -> web.Response:
    return answer(await asyncio.to_thread(scenario_forms.starting_points))


@routes.get("/api/scenarios/{name}")
async def scenario(request: web.Request) -> web.Response:
    if (name := request.match_info["name"]) == "current":
        return answer(scenario_forms.to_form(showing_for(request).reader.setup))
    as_new_town = "new" in request.query
    return answer(
        scenario_forms.to_form(await asyncio.to_thread(scenario_forms.bundled_setup, name, as_new_town))
    )


@routes.get(f"/api/export/{{format:{'|'.join(FORMATS)}}}")
async def download(request: web.Request) -> web.Response:
    return await tables_response(request, showing_for(request).reader, request.match_info["format"])


async def tables_response(request: web.Request, reader: RunReader, file_format: str) -> web.Response:
    if request.app[EXPORTING].locked():
        raise Refusal(429, "Another download is being prepared. Try again shortly.", 5)
    async with request.app[EXPORTING]:
        archive = await asyncio.to_thread(_zipped_tables, reader, file_format)
    return attachment(archive, f"oddville-{file_format}.zip", "application/zip")


def _zipped_tables(reader: RunReader, file_format: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="oddville-") as scratch:
        path = Path(scratch, "tables.zip")
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for table in export(reader, Path(scratch), file_format):
                archive.write(table, table.name)
        return path.read_bytes()
