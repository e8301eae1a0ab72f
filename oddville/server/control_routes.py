"""The routes that change the run on screen or start another. The guard holds each POST to the token."""

import asyncio
import json
from collections.abc import Callable
from typing import Annotated, Any

from aiohttp import web
from pydantic import AfterValidator, Field

from oddville.common.errors import InputError
from oddville.common.files.atomic import to_json
from oddville.common.validation import Flag, UserModel, Whole, validate
from oddville.runs import forking
from oddville.runs.reader import RunReader
from oddville.runs.story.inputs import describe_input
from oddville.server import dial_forms, futility, scenario_forms
from oddville.server.downloads import attachment, zipped
from oddville.server.guards import Refusal, read_body
from oddville.server.limits import MAX_NAME, MAX_SCENARIO_BYTES
from oddville.server.reading_routes import DECISION, DIRECTOR, answer, logged_decision, showing_for
from oddville.server.runner import Showing
from oddville.simulation.events.base import Event
from oddville.simulation.new_town import writing
from oddville.simulation.scenario import parse_event
from oddville.world.clock import hhmm

routes = web.RouteTableDef()


class AtMoment(UserModel):
    """`tick` is the one on screen, so what follows from it starts at the next."""

    tick: Annotated[Whole, Field(ge=0)]


def _tidied(name: str) -> str:
    return " ".join(name.split())


Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_tidied)]


class Named(UserModel):
    """With no name, a thing goes by its folder's."""

    name: Name = ""


class Fork(AtMoment, Named):
    keep_inputs: Flag = True
    # The numbers of inputs, as `inputs/all` gives them, that the fork is to go without.
    leave_out: list[Annotated[Whole, Field(ge=0)]] = Field(default_factory=list)


class Paragraph(UserModel):
    text: str
    residents: Whole = writing.RESIDENTS


def rewound(reader: RunReader, wanted: int, reached: int) -> list[str]:
    """Says so, if an earlier release's run could not give the moment that was asked for."""
    if wanted == reached:
        return []
    used = hhmm(reader.scenario.start + reached)
    return [f"An earlier release made this run, and its state is kept only on the hour, so {used} was used."]


async def between_ticks(request: web.Request, job: Callable[[], Any]) -> Any:
    return await asyncio.wrap_future(request.app[DIRECTOR].runner.call(job))


def own_town(request: web.Request) -> Showing:
    """The run on screen, unless that is the recorded day, which can only be watched."""
    if (showing := showing_for(request)).preview:
        raise Refusal(409, "This is a recording. Your own town is still loading.")
    return showing


def checked_input(data: dict[str, Any], reader: RunReader) -> Event:
    event = parse_event(data, "The input")
    scenario_forms.refuse_files(event)
    if not reader.setup.resolve(event, "The input"):
        raise InputError("The input is for a group that has no members.")
    return event


@routes.post("/api/inputs")
async def submit(request: web.Request) -> web.Response:
    showing, runner = own_town(request), request.app[DIRECTOR].runner
    event = checked_input(await read_body(request), showing.reader)
    text = describe_input(event.model_dump(mode="json"))

    def apply() -> dict[str, Any]:
        if showing.session:
            futility.refuse_futile(event, showing.reader, showing.head + 1)
        tick = runner.apply(showing, [event], text)
        return {"tick": tick, "ignored": futility.ignored_at(showing.reader, tick)}

    return answer(await between_ticks(request, apply))


@routes.get("/api/dials")
async def dials(request: web.Request) -> web.Response:
    return answer(await asyncio.to_thread(dial_forms.describe, showing_for(request).reader))


@routes.post("/api/dials")
async def turn_dials(request: web.Request) -> web.Response:
    showing, runner = own_town(request), request.app[DIRECTOR].runner
    turned = validate(dial_forms.Turned, await read_body(request), "The dials")
    inputs = await asyncio.to_thread(turned.inputs, showing.reader)
    events = [checked_input(data, showing.reader) for data in inputs]
    text = describe_input(events[0].model_dump(mode="json")) if len(events) == 1 else "A change of biases"
    return answer({"tick": await between_ticks(request, lambda: runner.apply(showing, events, text))})


@routes.post(f"{DECISION}/unsteered")
async def unsteered(request: web.Request) -> web.Response:
    showing, director = own_town(request), request.app[DIRECTOR]
    row = await logged_decision(request, showing)
    if not (row["steered"] and row["question"]):
        raise Refusal(409, "No dial steered this choice.")
    return answer(await between_ticks(request, lambda: director.unsteered(showing.reader, row)))


@routes.post("/api/fork")
async def fork(request: web.Request) -> web.Response:
    reader, director = own_town(request).reader, request.app[DIRECTOR]
    wanted = validate(Fork, await read_body(request), "The fork")
    stored = await asyncio.to_thread(forking.later_inputs, reader, 0)
    if any(number >= len(stored) for number in wanted.leave_out):
        raise InputError(f"There is no such input to leave out: this run has {len(stored)}.")
    # An input can be left out only by branching before it.
    moment = min([wanted.tick + 1, *(stored[number][0] for number in wanted.leave_out)])
    tick = reader.reachable_tick(moment)
    await between_ticks(
        request, lambda: director.fork(reader, tick, wanted.keep_inputs, wanted.name, wanted.leave_out)
    )
    return answer(
        {
            "id": showing_for(request).id,
            "folder": str(director.folders[-1]),
            "tick": tick,
            "warnings": rewound(reader, moment, tick),
        }
    )


@routes.get("/api/inputs/all")
async def all_inputs(request: web.Request) -> web.Response:
    """Every stored input, with those that a fork has inherited and not reached."""
    stored = await asyncio.to_thread(forking.later_inputs, showing_for(request).reader, 0)
    return answer(
        [
            {"number": number, "tick": tick, "text": describe_input(json.loads(event))}
            for number, (tick, event) in enumerate(stored)
        ]
    )


@routes.post("/api/runs")
async def begin(request: web.Request) -> web.Response:
    current, director = own_town(request).reader.setup, request.app[DIRECTOR]
    form = await read_body(request, MAX_SCENARIO_BYTES)
    name = validate(Named, {"name": form.pop("name", None) or ""}, "The town's name").name
    setup = await asyncio.to_thread(scenario_forms.from_form, form, current, director.choice.name)
    await between_ticks(request, lambda: director.begin(setup, name=name))
    return answer(
        {"id": showing_for(request).id, "folder": str(director.folders[-1]), "warnings": setup.warnings}
    )


@routes.post("/api/new-town")
async def write_town(request: web.Request) -> web.Response:
    """A town from a paragraph, as the form holds it. Nothing is started."""
    current, director = own_town(request).reader.setup, request.app[DIRECTOR]
    wanted = validate(Paragraph, await read_body(request, MAX_SCENARIO_BYTES), "The town")
    text = writing.checked_text(wanted.text, wanted.residents)
    town = await between_ticks(request, lambda: director.write_town(text, wanted.residents))
    setup = await asyncio.to_thread(scenario_forms.from_form, town.scenario, current)
    return answer({"scenario": scenario_forms.to_form(setup), "warnings": town.warnings})


@routes.post("/api/scenario-file")
async def save_scenario(request: web.Request) -> web.Response:
    current, model = own_town(request).reader.setup, request.app[DIRECTOR].choice.name
    form = await read_body(request, MAX_SCENARIO_BYTES)
    files = await asyncio.to_thread(scenario_forms.as_files, form, current, model)
    encoded = {name: to_json(content).encode() for name, content in files.items()}
    if len(encoded) > 1:
        return attachment(zipped(encoded), "scenario.zip", "application/zip")
    return attachment(encoded[scenario_forms.SCENARIO_FILE], scenario_forms.SCENARIO_FILE, "application/json")
