"""The Socket.IO server, which drops a client whose frames cannot be read."""

from typing import Any

import socketio
from aiohttp import web

from oddville.server.limits import MAX_SOCKET_MESSAGE_BYTES

# What the library's decoders raise on a frame that is no packet.
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError, RecursionError)


class Socket(socketio.AsyncServer):
    def __init__(self) -> None:
        super().__init__(
            async_mode="aiohttp",
            transports=["websocket"],
            max_http_buffer_size=MAX_SOCKET_MESSAGE_BYTES,
            async_handlers=False,
            # The guard has compared Origin with a Host that it knows, which this check would take on trust.
            cors_allowed_origins=[],
        )
        self._dispatch = self.eio.handlers["message"]
        self.eio.on("message", self._take)

    def listen_on(self, app: web.Application) -> None:
        app.router.add_get("/socket.io/", self._serve)

    async def _take(self, client: str, message: Any) -> None:
        try:
            await self._dispatch(client, message)
        except _MALFORMED:
            await self.eio.disconnect(client)

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        try:
            return await self.handle_request(request)
        except _MALFORMED:
            for client, environ in list(self.environ.items()):
                if environ["aiohttp.request"] is request:
                    await self.eio.disconnect(client)
            raise web.HTTPBadRequest from None
