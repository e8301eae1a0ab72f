"""The one thread on which the engine steps and the model is used, beside the server's event loop."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

from oddville.common.errors import OddvilleError
from oddville.common.seeds import derive_seed
from oddville.runs import layout
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.server.guards import Refusal
from oddville.server.limits import MAX_PENDING_INPUTS, MAX_WAITING_JOBS
from oddville.server.pace import DEFAULT_LEAD, Pace
from oddville.simulation.events.base import Event

logger = logging.getLogger(__name__)

T = TypeVar("T")
_IDLE_SECONDS = 0.05
# A recording may still be growing, under `oddville run`.
_RECORDING_IDLE_SECONDS = 1.0
_NOTICEABLE_SECONDS = 0.4


@dataclass(eq=False)
class Showing:
    """The run on screen. Only the runner's thread writes to it, apart from `pace`."""

    reader: RunReader
    pace: Pace
    # The last tick in the log, or -1.
    head: int
    session: Session | None = None
    failure: OddvilleError | None = None
    inputs: deque[dict[str, Any]] = field(default_factory=lambda: deque(maxlen=MAX_PENDING_INPUTS))
    id: str = field(init=False)

    def __post_init__(self) -> None:
        # The same after a restart, so that a browser which reconnects keeps its place.
        folder = self.reader.folder.resolve()
        self.id = f"{derive_seed(str(folder), (folder / layout.MANIFEST).stat().st_mtime_ns):x}"

    def pending(self) -> list[dict[str, Any]]:
        return [entry for entry in tuple(self.inputs) if entry["tick"] > self.pace.clock]


class Runner:
    def __init__(self, lead: int = DEFAULT_LEAD) -> None:
        self.showing: Showing | None = None
        # What is being loaded, in words, while something is.
        self.loading = "Starting…"
        # Why there will be nothing to show, if the first run could not be loaded.
        self.false_start = ""
        self._lead = lead
        self._busy_since: float | None = None
        self._jobs: queue.Queue[tuple[Callable[[], Any], Future[Any]] | None] = queue.Queue()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, name="engine", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def stop(self, timeout: float) -> bool:
        """Closes the run after the current step. False if that step outlasts the timeout."""
        self._stopping = True
        self._jobs.put(None)
        if self._thread.is_alive():
            self._thread.join(timeout)
        return not self._thread.is_alive()

    def call(self, job: Callable[[], T]) -> Future[T]:
        """Queues a job to run between two ticks."""
        if self._jobs.qsize() >= MAX_WAITING_JOBS:
            raise Refusal(429, "Too many requests are waiting for the model. Try again shortly.", 5)
        future: Future[T] = Future()
        self._jobs.put((job, future))
        return future

    def status(self) -> dict[str, Any]:
        showing, since = self.showing, self._busy_since
        if self.false_start:
            phase, message = "stopped", self.false_start
        elif self.loading or showing is None:
            phase, message = "loading", self.loading
        elif showing.failure:
            phase, message = "stopped", str(showing.failure)
        else:
            phase, message = "running" if showing.session else "finished", ""
        return {
            "run": showing and showing.id,
            "phase": phase,
            "message": message,
            "live": bool(showing and showing.session),
            "head": showing.head if showing else -1,
            "clock": showing.pace.clock if showing and showing.session else 0,
            "busy": since is not None and time.monotonic() - since > _NOTICEABLE_SECONDS,
            "inputs": showing.pending() if showing else [],
        }

    # The rest runs on the runner's own thread.

    def show(self, reader: RunReader, session: Session | None = None) -> None:
        """Turns to a run, live with a session and as a recording without, and closes the one before."""
        head = reader.head - 1
        showing = Showing(reader, Pace(max(head, 0) if session else 0, self._lead), head, session)
        self._close_session()
        self.showing, self.loading = showing, ""

    def apply(self, showing: Showing, event: Event, text: str) -> int:
        """Runs the next tick with this input, and returns that tick."""
        if showing.session is None:
            raise Refusal(409, "This run is over, so it takes no inputs. Fork it to go on from any moment.")
        if len(showing.pending()) >= MAX_PENDING_INPUTS:
            raise Refusal(429, f"{MAX_PENDING_INPUTS} inputs are pending already. Play on to them first.")
        showing.session.submit(event)
        refused = self._step(showing, showing.session)
        if showing.failure:
            raise showing.failure
        if refused:
            raise Refusal(400, refused[0][1])
        showing.inputs.append({"tick": showing.head, "text": text})
        return showing.head

    def _work(self) -> None:
        try:
            while not self._stopping:
                self._take_turn()
        finally:
            self._close_session()

    def _take_turn(self) -> None:
        showing = self.showing
        session = showing.session if showing else None
        due = bool(showing and session and showing.head < showing.pace.horizon)
        try:
            queued = self._jobs.get(
                block=not due, timeout=_IDLE_SECONDS if session else _RECORDING_IDLE_SECONDS
            )
        except queue.Empty:
            queued = None
        self._busy_since = time.monotonic()
        if queued:
            _run_job(*queued)
        elif showing and session is None:
            _notice_growth(showing)
        elif showing and session and due and not self._stopping:
            self._step(showing, session)
        self._busy_since = None

    def _step(self, showing: Showing, session: Session) -> list[tuple[Event, str]]:
        refused = []
        try:
            refused = session.step()
            showing.head = session.tick - 1
        except OddvilleError as error:
            logger.warning("The run has stopped: %s", error)
            showing.failure = error
        except Exception as error:
            logger.exception("The engine failed at tick %d", session.tick)
            showing.failure = OddvilleError(f"The engine failed ({type(error).__name__}: {error}).")
        if showing.failure or session.done:
            self._close_session()
        return refused

    def _close_session(self) -> None:
        if self.showing and (session := self.showing.session):
            try:
                session.close()
            except Exception:
                logger.exception("The run in %s could not be closed cleanly", session.folder)
            self.showing.session = None


def _run_job(job: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)


def _notice_growth(showing: Showing) -> None:
    try:
        showing.head = showing.reader.head - 1
    except OddvilleError as error:
        showing.failure = error
