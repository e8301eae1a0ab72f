"""The routes that change a run or cost model time. Each is a POST, which the guard holds to the token."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

from aiohttp import web
from pydantic import Field

from oddville.common.validation import Flag, Text, UserModel, Whole, validate
from oddville.runs import interview
from oddville.runs.reader import RunReader
from oddville.server import scenario_forms
from oddville.server.guards import Refusal, read_body
from oddville.server.launcher import Launcher
from oddville.server.limits import MAX_SCENARIO_BYTES
from oddville.server.reading_routes import DECISION, DIRECTOR, NUMBER, answer, logged_decision, showing_for
from oddville.server.views.feed import describe_input
from oddville.simulation.scenario import parse_event

LAUNCHER = web.AppKey("launcher", Launcher)
# A report quotes models and users' items, so it may show itself but run nothing.
_REPORT_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)

routes = web.RouteTableDef()


class AtMoment(UserModel):
    """`tick` is the one on screen, so what follows from it starts at the next."""

    tick: Annotated[Whole, Field(ge=0)]


class Question(AtMoment):
    resident: Text
    question: Text
    options: list[Text] = Field(default_factory=list)


class Experiment(UserModel):
    name: Text
    quick: Flag = True


async def _between_ticks(request: web.Request, job: Callable[[], Any]) -> Any:
    return await asyncio.wrap_future(request.app[DIRECTOR].runner.call(job))


@routes.post("/api/inputs")
async def submit(request: web.Request) -> web.Response:
    showing, runner = showing_for(request), request.app[DIRECTOR].runner
    event = parse_event(await read_body(request), "The input")
    event.resolve(showing.reader.setup.names, showing.reader.town, "The input")
    text = describe_input(event.model_dump(mode="json"))
    return answer({"tick": await _between_ticks(request, lambda: runner.apply(showing, event, text))})


@routes.post("/api/interview")
async def ask(request: web.Request) -> web.Response:
    reader, director = showing_for(request).reader, request.app[DIRECTOR]
    asked = validate(Question, await read_body(request), "The interview")
    tick, (name,) = interview.check(reader, asked.question, asked.options, asked.tick + 1, [asked.resident])
    return answer(
        await _between_ticks(
            request, lambda: director.interview(reader, name, asked.question, asked.options, tick)
        )
    )


@routes.post(f"{DECISION}/unsteered")
async def unsteered(request: web.Request) -> web.Response:
    showing, director = showing_for(request), request.app[DIRECTOR]
    row = await logged_decision(request, showing)
    if not (row["steered"] and row["question"]):
        raise Refusal(409, "No dial steered this choice.")
    return answer(await _between_ticks(request, lambda: director.unsteered(showing.reader, row)))


@routes.post("/api/fork")
async def fork(request: web.Request) -> web.Response:
    reader, director = showing_for(request).reader, request.app[DIRECTOR]
    tick = reader.check_tick(validate(AtMoment, await read_body(request), "The fork").tick + 1)
    await _between_ticks(request, lambda: director.fork(reader, tick))
    return answer({"folder": str(director.folders[-1])})


@routes.post("/api/runs")
async def begin(request: web.Request) -> web.Response:
    current, director = showing_for(request).reader.scenario, request.app[DIRECTOR]
    setup = await asyncio.to_thread(
        scenario_forms.from_form, await read_body(request, MAX_SCENARIO_BYTES), current
    )
    await _between_ticks(request, lambda: director.begin(setup))
    return answer({"folder": str(director.folders[-1]), "warnings": setup.warnings})


@routes.post(f"/api/runs/{{number:{NUMBER}}}/open")
async def reopen(request: web.Request) -> web.Response:
    director, number = request.app[DIRECTOR], int(request.match_info["number"])
    if number >= len(director.folders):
        raise Refusal(404, "There is no such run.")
    await _between_ticks(request, lambda: director.open(RunReader(director.folders[number])))
    return answer({"folder": str(director.folders[number])})


@routes.get("/api/experiments")
async def experiments(request: web.Request) -> web.Response:
    return answer(await request.app[LAUNCHER].describe())


@routes.post("/api/experiments")
async def launch(request: web.Request) -> web.Response:
    wanted = validate(Experiment, await read_body(request), "The experiment")
    await request.app[LAUNCHER].launch(wanted.name, wanted.quick)
    return answer(await request.app[LAUNCHER].describe())


@routes.post("/api/experiments/stop")
async def stop(request: web.Request) -> web.Response:
    await request.app[LAUNCHER].stop()
    return answer(await request.app[LAUNCHER].describe())


@routes.get(f"/reports/{{number:{NUMBER}}}")
async def report(request: web.Request) -> web.FileResponse:
    launches, number = request.app[LAUNCHER].launches, int(request.match_info["number"])
    if number >= len(launches) or launches[number].state != "done":
        raise Refusal(404, "That experiment has no report.")
    return web.FileResponse(launches[number].report, headers={"Content-Security-Policy": _REPORT_POLICY})
