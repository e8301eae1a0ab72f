"""The routes for experiments and studies."""

import asyncio

from aiohttp import web

from oddville.common.validation import Flag, Text, UserModel, validate
from oddville.runs.outcomes.names import meanings
from oddville.server import outcome_words, scenario_forms, study_forms
from oddville.server.control_routes import Named
from oddville.server.downloads import attachment, zipped
from oddville.server.folders import note
from oddville.server.guards import ACCESS, Refusal, read_body
from oddville.server.launcher import Launcher
from oddville.server.launches import Launch
from oddville.server.limits import MAX_SCENARIO_BYTES
from oddville.server.reading_routes import answer, showing_for

LAUNCHER = web.AppKey("launcher", Launcher)
_KEY = "{key:[0-9a-f]{1,32}}"
# A report quotes models and users' items, so it may show itself but run nothing.
_REPORT_POLICY = (
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
)

routes = web.RouteTableDef()


class Experiment(UserModel):
    name: Text
    quick: Flag = True


def _launch(request: web.Request) -> Launch:
    return request.app[LAUNCHER].find(request.match_info["key"])


async def _laboratory(request: web.Request) -> web.Response:
    lab = await request.app[LAUNCHER].describe()
    for launch in lab["launches"]:
        page = f"reports/{launch['key']}"
        launch["report"] = f"{page}?pass={request.app[ACCESS].pass_for(f'/{page}')}"
    return answer(lab)


@routes.get("/api/experiments")
async def experiments(request: web.Request) -> web.Response:
    return await _laboratory(request)


@routes.post("/api/experiments")
async def launch(request: web.Request) -> web.Response:
    wanted = validate(Experiment, await read_body(request), "The experiment")
    await request.app[LAUNCHER].launch(wanted.name, wanted.quick)
    return await _laboratory(request)


@routes.get("/api/outcomes/{scenario}")
async def outcomes(request: web.Request) -> web.Response:
    """What a study of the town on screen, or of a bundled one, can measure."""
    if (name := request.match_info["scenario"]) == "current":
        scenario = showing_for(request).reader.scenario
    else:
        scenario = (await asyncio.to_thread(scenario_forms.bundled_setup, name)).scenario
    known = meanings([scenario])
    return answer([{"name": key, "label": outcome_words.label(key), "meaning": known[key]} for key in known])


@routes.post("/api/studies")
async def launch_study(request: web.Request) -> web.Response:
    form = validate(study_forms.StudyForm, await read_body(request, MAX_SCENARIO_BYTES), "The study")
    files = await asyncio.to_thread(study_forms.files_for, form, showing_for(request).reader.setup)
    await request.app[LAUNCHER].launch_study(files, form.name)
    return await _laboratory(request)


@routes.post("/api/experiments/stop")
async def stop(request: web.Request) -> web.Response:
    await request.app[LAUNCHER].stop()
    return await _laboratory(request)


@routes.post(f"/api/experiments/{_KEY}/resume")
async def resume(request: web.Request) -> web.Response:
    await request.app[LAUNCHER].resume(_launch(request))
    return await _laboratory(request)


@routes.post(f"/api/experiments/{_KEY}/name")
async def rename(request: web.Request) -> web.Response:
    note(_launch(request).folder, name=validate(Named, await read_body(request), "The name").name)
    return await _laboratory(request)


@routes.get(f"/api/experiments/{_KEY}/download")
async def download(request: web.Request) -> web.Response:
    files = _launch(request).files()
    archive = await asyncio.to_thread(lambda: zipped({path.name: path.read_bytes() for path in files}))
    return attachment(archive, "oddville-results.zip", "application/zip")


@routes.get(f"/reports/{_KEY}")
async def report(request: web.Request) -> web.FileResponse:
    if not (launch := _launch(request)).describe()["hasReport"]:
        raise Refusal(404, "That experiment has no report.")
    return web.FileResponse(launch.report, headers={"Content-Security-Policy": _REPORT_POLICY})
