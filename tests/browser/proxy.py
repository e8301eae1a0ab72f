"""A reverse proxy on loopback, which serves the town under a path and passes on WebSockets and the Host."""

import asyncio
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import aiohttp
from aiohttp import web

from tests.server.serving import PATIENCE

PASSED_ON = ("Host", "Origin", "Authorization", "Content-Type", "Sec-Fetch-Site")


async def _pump(source, sink):
    async for message in source:
        if message.type == aiohttp.WSMsgType.TEXT:
            await sink.send_str(message.data)
    await sink.close()


def _forwarder(upstream):
    async def forward(request):
        url = f"{upstream}{request.raw_path.removeprefix('/town/')}"
        headers = {name: request.headers[name] for name in PASSED_ON if name in request.headers}
        headers["X-Forwarded-For"] = request.remote
        async with aiohttp.ClientSession(headers=headers) as session:
            if (near := web.WebSocketResponse()).can_prepare(request):
                async with session.ws_connect(url) as far:
                    await near.prepare(request)
                    await asyncio.gather(_pump(near, far), _pump(far, near), return_exceptions=True)
                return near
            async with session.request(request.method, url, data=await request.read()) as answer:
                kept = {name: answer.headers[name] for name in ("Content-Type", "Content-Security-Policy")}
                return web.Response(body=await answer.read(), status=answer.status, headers=kept)

    return forward


@contextmanager
def proxied(server):
    app, loop = web.Application(), asyncio.new_event_loop()
    app.router.add_route("*", "/town/{rest:.*}", _forwarder(server.url))
    runner, thread = web.AppRunner(app, shutdown_timeout=1), threading.Thread(target=loop.run_forever)

    def wait(work):
        return asyncio.run_coroutine_threadsafe(work, loop).result(PATIENCE)

    thread.start()
    try:
        wait(runner.setup())
        wait(web.TCPSite(runner, "127.0.0.1", 0).start())
        yield SimpleNamespace(url=f"http://127.0.0.1:{runner.addresses[0][1]}/town/")
    finally:
        wait(runner.cleanup())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
