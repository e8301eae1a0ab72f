"""A viewer with no browser."""

import asyncio
import json
from contextlib import asynccontextmanager

import socketio

from tests.server.serving import PATIENCE


class Viewer:
    """A stalled one takes its first update and never acknowledges it."""

    def __init__(self, stalled):
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self.updates, self.chunks, self.refusals, self.welcomes = [], [], [], []
        self._stalled = stalled
        self.socket.on("update", self._take)
        self.socket.on("refused", self.refusals.append)
        self.socket.on("welcome", self.welcomes.append)

    async def _take(self, update):
        self.updates.append(update)
        if update["chunk"]:
            self.chunks.append(json.loads(update["chunk"]))
        if self._stalled:
            await asyncio.Event().wait()

    async def watch(self, server, tick, speed=1, epoch=1):
        run = server.runner.showing.id
        await self.socket.emit("watch", {"run": run, "epoch": epoch, "tick": tick, "speed": speed})

    async def play_to(self, server, end):
        """Keeps the playhead at the end of what has arrived."""
        await self.watch(server, 0, 60)
        reached = -1
        while reached < end:
            await until(lambda last=reached: self.chunks and self.chunks[-1]["last"] > last)
            reached = self.chunks[-1]["last"]
            await self.watch(server, reached, 60)


@asynccontextmanager
async def viewing(server, *, stalled=False, token=None, headers=None):
    viewer = Viewer(stalled)
    try:
        await viewer.socket.connect(
            server.url, headers or {}, {"token": token}, transports=["websocket"], wait_timeout=PATIENCE
        )
        yield viewer
    finally:
        await viewer.socket.disconnect()
        await viewer.socket.eio.disconnect()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.03)
