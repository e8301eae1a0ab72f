"""The real server on a free loopback port, with a stand-in for the model."""

import asyncio
import json
import threading
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from http.client import HTTPConnection
from urllib.parse import quote

from oddville.common.errors import InputError
from oddville.models.interface import Steering
from oddville.models.watching import give_way_if_asked, show_words
from oddville.runs.reader import RunReader
from oddville.server.access import Access
from oddville.server.app import STREAMER, build_app, listening
from oddville.server.director import Director, ModelChoice
from oddville.server.runner import Runner
from tests.doubles import FakeEmbedder, FakeModel

PATIENCE = 120
OUT_OF_REACH = 4.0
FIRST_WORDS = "Well, as to <b>that"
# Stands in for `oddville`, and takes `experiment NAME --out=DIR ...` or `study FILE --out=DIR ...`.
EXPERIMENTS = """
import json, pathlib, sys, time
if sys.argv[2] == "--json":
    known = {"works": "Writes a report.", "breaks": "Fails.", "lingers": "Ends only when resumed."}
    sys.exit(print(json.dumps(known)))
name, out = sys.argv[2], pathlib.Path(sys.argv[3].removeprefix("--out="))
if name == "breaks":
    sys.exit("Error: it broke.")
out.mkdir(exist_ok=True)
if name == "lingers" and not (out / "begun").exists():
    (out / "begun").touch()
    print("Trials: 1/9", file=sys.stderr, flush=True)
    time.sleep(600)
(out / "report.html").write_text(" ".join(sys.argv[4:]))
"""


def steering_for(targets, model, **_):
    """Stands in for calibration."""
    if OUT_OF_REACH in targets.values():
        raise InputError("This model cannot reach 4.")
    return Steering(instruction=str(targets))


class SteerableModel(FakeModel):
    """Any steering turns its preferences round. While `awake` is clear, it answers nothing.

    While `may_write` is clear, it gets no further than a reply's first words.
    """

    def __init__(self):
        super().__init__()
        self.awake, self.may_write, self.has_written = (threading.Event() for _ in range(3))
        self.awake.set()
        self.may_write.set()

    def generate(self, requests):
        self.awake.wait(PATIENCE)
        self.has_written.set()
        for request in requests:
            show_words(request, FIRST_WORDS)
        while not self.may_write.wait(0.02):
            give_way_if_asked()
        return super().generate(requests)

    def score(self, requests):
        self.awake.wait(PATIENCE)
        return [
            replace(scores, logprobs=scores.logprobs[::-1]) if request.steering else scores
            for request, scores in zip(requests, super().score(requests), strict=True)
        ]


@dataclass(frozen=True)
class StandIn(ModelChoice):
    model: SteerableModel | None = None

    def load(self):
        assert self.model, "No model should have been loaded."
        return self.model


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return outcome


class Server:
    def __init__(self, runs, *, choice=None, access=None, lead=20, launcher=None):
        self.model = SteerableModel()
        self.runner = Runner(lead)
        self.director = Director(self.runner, choice or StandIn(model=self.model), runs, FakeEmbedder())
        self.port = 0
        self._access, self._launcher = access or Access(), launcher
        self._as_owner = {"Authorization": f"Bearer {quote(self._access.token or '')}"}
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._listening = AsyncExitStack()

    def __enter__(self):
        self._thread.start()
        self.runner.start()
        self.listen()
        return self

    def __exit__(self, *_):
        self.model.awake.set()
        self.model.may_write.set()
        self.hang_up()
        self.runner.stop(PATIENCE)
        self._await(_cancel_the_rest())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _await(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def listen(self):
        app = build_app(self.director, self._access, self._launcher)
        self.app, self.streamer = app, app[STREAMER]
        self.port = self._await(self._listening.enter_async_context(listening(app, "127.0.0.1", self.port)))

    def hang_up(self):
        self._await(self._listening.aclose())

    def begin(self, setup):
        self.runner.call(lambda: self.director.begin(setup)).result(PATIENCE)
        wait_until(lambda: self.runner.showing.head >= 0)
        return self

    def open(self, folder):
        self.runner.call(lambda: self.director.open(RunReader(folder))).result(PATIENCE)
        return self

    def finish(self):
        wait_until(lambda: not self.runner.status()["live"])
        return self.reader

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def reader(self):
        return self.runner.showing.reader

    def request(self, method, path, body=None, headers=None):
        """The response, with its body, decoded if it is JSON, in `data`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        try:
            connection.request(method, path, content, {"Content-Type": "application/json", **(headers or {})})
            response = connection.getresponse()
            raw = response.read()
        finally:
            connection.close()
        response.data = json.loads(raw) if "json" in response.getheader("Content-Type", "") else raw
        return response

    def get(self, path):
        return _accepted(self.request("GET", f"/api/{path}", headers=self._as_owner))

    def post(self, path, body=None):
        return _accepted(self.request("POST", f"/api/{path}", body or {}, self._as_owner))

    def refusal(self, path, body=None, headers=None):
        response = self.request("GET" if body is None else "POST", f"/api/{path}", body, headers)
        return response.status, response.data["error"]


def _accepted(response):
    assert response.status == 200, response.data
    return response.data


async def _cancel_the_rest():
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)
