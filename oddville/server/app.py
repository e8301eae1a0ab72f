"""Puts the server together, and runs it until it is told to stop."""

import asyncio
import contextlib
import errno
import signal
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Any

from aiohttp import web

from oddville.common.errors import InputError, OddvilleError
from oddville.server import control_routes, lab_routes, reading_routes, saved_routes, talk_routes
from oddville.server.access import Access
from oddville.server.director import Director
from oddville.server.guards import ACCESS, add_safety_headers, guard
from oddville.server.launcher import Launcher
from oddville.server.streaming import BEAT_SECONDS, Streamer

STATIC = Path(__file__).parent / "static"
STREAMER = web.AppKey("streamer", Streamer)
_SECONDS_TO_CLOSE = 1.0


def require_viewer() -> None:
    if not (STATIC / "index.html").is_file():
        raise OddvilleError(
            "The viewer is not built. In a checkout, run `make setup`, "
            "or `npm ci && npm run build` in frontend/."
        )


def build_app(director: Director, access: Access, launcher: Launcher | None = None) -> web.Application:
    app = web.Application(middlewares=[guard(access), reading_routes.screen_for_guests])
    app[ACCESS] = access
    app[reading_routes.DIRECTOR] = director
    app[reading_routes.EXPORTING] = asyncio.Lock()
    app[lab_routes.LAUNCHER] = launcher or Launcher(director.runs, director.choice.flags())
    app[STREAMER] = Streamer(director.runner, access)
    app[STREAMER].socket.listen_on(app)
    for part in (reading_routes, control_routes, talk_routes, saved_routes, lab_routes):
        app.add_routes(part.routes)
    if STATIC.is_dir():
        app.add_routes([web.get("/", _page), web.static("/", STATIC)])
    app.on_response_prepare.append(add_safety_headers)
    app.cleanup_ctx.append(_background_work)
    return app


async def _page(_: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _background_work(app: web.Application) -> AsyncIterator[None]:
    pump = asyncio.create_task(app[STREAMER].pump())
    yield
    pump.cancel()
    await app[STREAMER].socket.shutdown()
    await app[lab_routes.LAUNCHER].stop()


@contextlib.asynccontextmanager
async def listening(app: web.Application, host: str, port: int) -> AsyncIterator[int]:
    """Yields the port, which the system picks when given 0."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SECONDS_TO_CLOSE)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                raise InputError(f"Port {port} is in use. Choose another with --port.") from None
            raise InputError(f"Cannot listen on {host}, port {port}: {error}.") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


async def serve(
    director: Director,
    first_job: Callable[[], None],
    access: Access,
    address: tuple[str, int],
    on_listening: Callable[[int], None],
) -> None:
    """The page is served while `first_job` loads the run. If that job fails, so does the server."""
    stopped = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers, and raises KeyboardInterrupt instead.
        with contextlib.suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    async with listening(build_app(director, access), *address) as port:
        on_listening(port)
        director.runner.start()
        loading = asyncio.wrap_future(director.runner.call(first_job))
        stopping: asyncio.Future[Any] = asyncio.ensure_future(stopped.wait())
        await asyncio.wait([loading, stopping], return_when=asyncio.FIRST_COMPLETED)
        if loading.done() and (error := loading.exception()):
            # Long enough for the pages that are open to learn why.
            director.runner.false_start = f"Oddville could not start. {error}"
            await asyncio.sleep(3 * BEAT_SECONDS)
            raise error
        loading.cancel()
        await stopping
