"""Streams the log over Socket.IO. A viewer gets its next update only after acknowledging the last,
so a stalled one holds a single message and slows nobody."""

import asyncio
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import socketio
from pydantic import BaseModel, Field, ValidationError

from oddville.common.errors import OddvilleError
from oddville.runs.layout import compact_json
from oddville.runs.log import open_log
from oddville.runs.reader import RunReader
from oddville.server import guests
from oddville.server.access import Access
from oddville.server.limits import MAX_VIEWERS, RateLimit
from oddville.server.runner import Runner, Showing
from oddville.server.sockets import Socket
from oddville.server.views.chunks import chunk

BEAT_SECONDS = 0.25
BUFFER_SECONDS = 4
# Chunks end on multiples of this, or at the head, so that viewers near one another share them.
BLOCK_TICKS = 60
MOST_TICKS_AT_ONCE = 4 * BLOCK_TICKS


class Watch(BaseModel):
    """Where a viewer's playhead is. A new `epoch` asks for the log afresh from there."""

    run: str = Field(max_length=64)
    epoch: int
    tick: int = Field(ge=0, le=10**9)
    speed: float = Field(ge=0, le=240)


@dataclass
class Viewer:
    can_control: bool
    watch: Watch | None = None
    # The last tick sent in this epoch.
    sent: int | None = None
    # How many of the showing's worded lines they have been sent.
    worded: int = 0
    status: dict[str, Any] | None = None
    awaited: bool = False

    def acknowledge(self, *_: object) -> None:
        self.awaited = False

    def watching(self, showing: Showing) -> Watch | None:
        return self.watch if self.watch and self.watch.run == showing.id else None


@lru_cache(maxsize=32)
def _encoded_chunk(
    reader: RunReader, first: int, last: int, opening: bool, for_owner: bool, worded: int
) -> str:
    """`worded` only tells this chunk from one that was encoded before more lines had their words."""
    if not for_owner:
        return guests.screened(
            _encoded_chunk(reader, first, last, opening, True, worded), guests.screen_for(reader)
        )
    with open_log(reader) as log:
        return compact_json(chunk(log, first, last, opening))


class Streamer:
    def __init__(self, runner: Runner, access: Access) -> None:
        self._runner, self._access = runner, access
        self.viewers: dict[str, Viewer] = {}
        self._messages = RateLimit(burst=200, per_second=20)
        self.socket = Socket()
        self.socket.on("connect", self._connect)
        self.socket.on("disconnect", self._disconnect)
        self.socket.on("watch", self._watch)

    async def pump(self) -> None:
        while True:
            if showing := self._runner.showing:
                showing.pace.update(showing.head, self._playheads(showing))
            # With more lines worded, a page asks again for what it shows.
            status = self._runner.status() | {"worded": len(showing.worded) if showing else 0}
            for sid, viewer in list(self.viewers.items()):
                await self._update(sid, viewer, status)
            await asyncio.sleep(BEAT_SECONDS)

    def _playheads(self, showing: Showing) -> list[tuple[int, float]]:
        """A viewer who has not yet turned to this run holds it where it is."""
        watches = (viewer.watching(showing) for viewer in self.viewers.values() if viewer.can_control)
        return [(watch.tick, watch.speed) if watch else (showing.pace.clock, 0.0) for watch in watches]

    async def _connect(self, sid: str, _environ: object, auth: object = None) -> None:
        viewer = Viewer(self._access.accepts_token(auth.get("token") if isinstance(auth, dict) else None))
        # Guests and owners have seats of their own, so no crowd keeps the owner out.
        if sum(other.can_control == viewer.can_control for other in self.viewers.values()) >= MAX_VIEWERS:
            raise socketio.exceptions.ConnectionRefusedError(
                f"This server is full: it has {MAX_VIEWERS} viewers."
            )
        self.viewers[sid] = viewer
        await self.socket.emit("welcome", {"canControl": viewer.can_control}, to=sid)

    async def _disconnect(self, sid: str, *_: object) -> None:
        self.viewers.pop(sid, None)

    async def _watch(self, sid: str, *message: object) -> None:
        if (viewer := self.viewers.get(sid)) is None:
            return
        if self._messages.wait_for(sid):
            return await self._dismiss(sid, "Too many messages were sent.")
        try:
            watch = Watch.model_validate(message[0] if message else None)
        except ValidationError:
            return await self._dismiss(sid, "A watch message needs a run, an epoch, a tick and a speed.")
        if viewer.watch is None or (watch.run, watch.epoch) != (viewer.watch.run, viewer.watch.epoch):
            viewer.sent = None
        viewer.watch = watch

    async def _dismiss(self, sid: str, reason: str) -> None:
        self.viewers.pop(sid, None)
        await self.socket.emit("refused", reason, to=sid)
        await self.socket.disconnect(sid)

    async def _update(self, sid: str, viewer: Viewer, status: dict[str, Any]) -> None:
        if viewer.awaited:
            return
        epoch, content = viewer.watch and viewer.watch.epoch, None
        if (showing := self._runner.showing) and showing.id == status["run"]:
            try:
                content = _next_chunk(viewer, showing, status["head"])
            except OddvilleError as error:
                status = {**status, "phase": "stopped", "message": str(error)}
        if not viewer.can_control:
            status = guests.status(status)
        if content is not None or status != viewer.status:
            viewer.awaited, viewer.status = True, status
            update = {"status": status, "epoch": epoch, "chunk": content}
            await self.socket.emit("update", update, to=sid, callback=viewer.acknowledge)


def _next_chunk(viewer: Viewer, showing: Showing, head: int) -> str | None:
    if (watch := viewer.watching(showing)) is None or head < 0:
        return None
    worded = len(showing.worded)
    fresh, viewer.worded = showing.worded[viewer.worded : worded], worded
    if viewer.sent is not None and any(tick <= viewer.sent for tick in fresh):
        # The model has worded lines that this viewer already holds in the phrasebook's words.
        viewer.sent = None
    playhead = min(watch.tick, head)
    first = playhead - playhead % BLOCK_TICKS if viewer.sent is None else viewer.sent + 1
    wanted = min(playhead + BLOCK_TICKS // 2 + int(watch.speed * BUFFER_SECONDS), first + MOST_TICKS_AT_ONCE)
    last = min(wanted - wanted % BLOCK_TICKS + BLOCK_TICKS - 1, head)
    if last < first:
        return None
    content = _encoded_chunk(
        showing.reader, first, last, viewer.sent is None, viewer.can_control, viewer.worded
    )
    viewer.sent = last
    return content
