"""The one thread on which the engine steps and the model is used, beside the server's event loop."""

import logging
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any, TypeVar

from oddville.common.errors import OddvilleError
from oddville.models.watching import GaveWay, Watch, watched
from oddville.runs.history import has_model
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from oddville.server.folders import is_being_written, run_id
from oddville.server.guards import Refusal
from oddville.server.limits import MAX_PENDING_INPUTS, MAX_WAITING_JOBS
from oddville.server.pace import LEAST_LEAD, Pace
from oddville.simulation.events.base import Event

logger = logging.getLogger(__name__)

T = TypeVar("T")
_IDLE_SECONDS = 0.05
# A recording may still be growing, under `oddville run`.
_RECORDING_IDLE_SECONDS = 1.0
_NOTICEABLE_SECONDS = 0.4
# A visitor's line is two jobs, and no tick or wording should come between them.
_SECONDS_FOR_A_SEQUEL = 0.5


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
    # The recorded day that plays while the first town loads.
    preview: bool = False
    # Where a visitor starts watching a recording.
    opens_at: int = 0
    # Another process is still writing this recording.
    growing: bool = False
    # A town that has ended stays open until its talk is worded.
    finishing: Session | None = None
    # The ticks of the lines that the model has worded, in the order in which it did.
    worded: list[int] = field(default_factory=list)
    # Whether any line may still be waiting for its words.
    has_unworded: bool = False
    id: str = field(init=False)
    ticks: int = field(init=False)

    def __post_init__(self) -> None:
        self.id, self.ticks = run_id(self.reader.folder), self.reader.scenario.ticks

    @property
    def resumable(self) -> bool:
        idle = not (self.session or self.preview or self.growing)
        return idle and self.head + 1 < self.ticks

    def pending(self) -> list[dict[str, Any]]:
        return [entry for entry in tuple(self.inputs) if entry["tick"] > self.pace.clock]


@dataclass(eq=False)
class CatchingUp:
    """A second run that lives on off screen, up to a tick, so that the two can be compared."""

    session: Session | None
    id: str
    until: int
    failure: str = ""


class Runner:
    def __init__(self, lead: int | None = None) -> None:
        self.showing: Showing | None = None
        # What is being loaded, in words, while something is.
        self.loading = "Starting…"
        # Why there will be nothing to show, if the first run could not be loaded.
        self.false_start = ""
        self.catching_up: CatchingUp | None = None
        # The resident and the text of a reply that the model is writing for a visitor.
        self.saying: dict[str, str] | None = None
        self._lead = lead
        self._turning = threading.Lock()
        self._busy_since: float | None = None
        self._jobs: queue.Queue[tuple[Callable[[], Any], Future[Any]] | None] = queue.Queue()
        self._stopping, self._quiet_until = False, 0.0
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
        elif showing and showing.preview:
            phase, message = "loading", f"This is a recording, until your own town is ready. {self.loading}"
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
            "clock": (showing.pace.clock if showing.session else showing.opens_at) if showing else 0,
            "busy": since is not None and time.monotonic() - since > _NOTICEABLE_SECONDS,
            "inputs": showing.pending() if showing else [],
            "preview": bool(showing and showing.preview),
            "growing": bool(showing and showing.growing),
            "saying": self.saying,
            "resumable": bool(showing and showing.resumable),
        }

    def show_preview(self, reader: RunReader, tick: int) -> None:
        """For any thread, as the runner's own is loading. A town that is ready is never displaced."""
        with self._turning:
            if self.showing is None:
                self.showing = Showing(reader, Pace(), reader.head - 1, preview=True, opens_at=tick)

    # The rest runs on the runner's own thread.

    def show(self, reader: RunReader, session: Session | None = None) -> None:
        """Turns to a run, live with a session and as a recording without, and closes the one before."""
        head = reader.head - 1
        lead = self._lead or (None if has_model(reader) else LEAST_LEAD)
        showing = Showing(reader, Pace(max(head, 0) if session else 0, lead), head, session)
        if session and session.worder:
            showing.worded, showing.has_unworded = session.worder.worded, True
        self._close_session()
        self.end_catching_up()
        showing.growing = session is None and is_being_written(reader.folder)
        with self._turning:
            self.showing, self.loading = showing, ""

    def catch_up(self, session: Session, until: int) -> None:
        self.catching_up = CatchingUp(session, run_id(session.folder), until)

    def expect_sequel(self) -> None:
        self._quiet_until = time.monotonic() + _SECONDS_FOR_A_SEQUEL

    def end_catching_up(self) -> None:
        if (other := self.catching_up) and other.session:
            _close(other.session)
            other.session = None

    def apply(self, showing: Showing, events: Sequence[Event], text: str) -> int:
        """Runs the next tick with these inputs, and returns that tick."""
        if showing.failure:
            raise Refusal(409, f"The run has stopped. {showing.failure}")
        if showing.session is None:
            way_on = "Carry it on, or fork it." if showing.resumable else "Fork it to go on from any moment."
            raise Refusal(409, f"This run is a recording, so it takes no inputs. {way_on}")
        if len(showing.pending()) >= MAX_PENDING_INPUTS:
            raise Refusal(429, f"{MAX_PENDING_INPUTS} inputs are pending already. Play on to them first.")
        for event in events:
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
            self.end_catching_up()

    def _take_turn(self) -> None:
        showing = self.showing
        session = showing.session if showing else None
        is_free = time.monotonic() >= self._quiet_until
        due = is_free and bool(showing and session and showing.head < showing.pace.horizon)
        other = self.catching_up if self.catching_up and self.catching_up.session else None
        unworded = is_free and bool(showing and showing.has_unworded)
        try:
            queued = self._jobs.get(
                block=not (due or other or unworded),
                timeout=_IDLE_SECONDS if session else _RECORDING_IDLE_SECONDS,
            )
        except queue.Empty:
            queued = None
        self._busy_since = time.monotonic()
        if queued:
            self._quiet_until = 0.0
            _run_job(*queued)
        elif self._stopping:
            pass
        elif showing and session and due:
            self._step(showing, session)
        elif other:
            self._step_off_screen(other)
        elif showing and unworded:
            self._word(showing)
        elif showing and session is None and not showing.finishing:
            _notice_growth(showing)
        self._busy_since = None

    def _step_off_screen(self, other: CatchingUp) -> None:
        assert other.session
        other.failure = str(_stepped(other.session)[1] or "")
        if other.failure or other.session.done or other.session.tick >= other.until:
            self.end_catching_up()

    def _step(self, showing: Showing, session: Session) -> list[tuple[Event, str]]:
        started = time.monotonic()
        refused, showing.failure = _stepped(session)
        showing.pace.took(time.monotonic() - started)
        if not showing.failure:
            showing.head = session.tick - 1
        showing.has_unworded = session.worder is not None
        if session.done and showing.has_unworded and not showing.failure:
            showing.session, showing.finishing = None, session
        elif showing.failure or session.done:
            self._close_session()
        return refused

    def _word(self, showing: Showing) -> None:
        """One batch of requests. A local model leaves it as soon as a job is waiting."""
        session = showing.session or showing.finishing
        assert session and session.worder
        try:
            with watched(Watch(should_give_way=lambda: not self._jobs.empty())):
                showing.has_unworded = session.worder.step(showing.pace.clock)
        except GaveWay:
            return
        except OddvilleError as error:
            logger.warning("The run has stopped: %s", error)
            showing.failure = error
        except Exception as error:
            logger.exception("Wording failed")
            showing.failure = OddvilleError(f"Wording failed ({type(error).__name__}: {error}).")
        if showing.failure or (showing.finishing and not showing.has_unworded):
            self._close_session()

    def _close_session(self) -> None:
        if (showing := self.showing) and (session := showing.session or showing.finishing):
            _close(session)
            showing.session, showing.finishing, showing.has_unworded = None, None, False


def _stepped(session: Session) -> tuple[list[tuple[Event, str]], OddvilleError | None]:
    """Runs a tick. Returns the inputs that it refused, and why the run cannot go on, if it cannot."""
    try:
        return session.step(), None
    except OddvilleError as error:
        logger.warning("The run has stopped: %s", error)
        return [], error
    except Exception as error:
        logger.exception("The engine failed at tick %d", session.tick)
        return [], OddvilleError(f"The engine failed ({type(error).__name__}: {error}).")


def _close(session: Session) -> None:
    try:
        session.close()
    except Exception:
        logger.exception("The run in %s could not be closed cleanly", session.folder)


def _run_job(job: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)


def _notice_growth(showing: Showing) -> None:
    try:
        # In this order, so that a run is never called over before its last ticks are seen.
        growing = is_being_written(showing.reader.folder)
        showing.head, showing.growing = showing.reader.head - 1, growing
    except OddvilleError as error:
        showing.failure = error
