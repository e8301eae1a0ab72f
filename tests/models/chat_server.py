"""A scripted OpenAI-compatible server on loopback."""

import json
import math
import re
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0.0


def place(token, top=None):
    listed = [{"token": other, "logprob": math.log(mass)} for other, mass in (top or {token: 1}).items()]
    return {"token": token, "logprob": -0.1, "top_logprobs": listed}


def says(content, finish="stop", refusal=None, top=None, written=3, reasoning=0, places=None, unlisted=0):
    """`unlisted` tokens are counted in the total alone."""
    places = [place(content, top)] if top else places
    logprobs = {"content": places} if places else None
    message = {"role": "assistant", "content": content, "refusal": refusal}
    usage = {
        "prompt_tokens": 11,
        "completion_tokens": written + reasoning,
        "total_tokens": 11 + written + reasoning + unlisted,
        "completion_tokens_details": {"reasoning_tokens": reasoning},
    }
    choice = {"index": 0, "message": message, "finish_reason": finish, "logprobs": logprobs}
    return Response(
        {"id": "1", "object": "chat.completion", "model": "m", "choices": [choice], "usage": usage}
    )


def fails(status, message="SERVER-ERROR-TEXT", code=None, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return Response({"error": {"message": message, "code": code}}, status, headers)


def hangs():
    return Response({}, delay=30)


def question(body):
    return body["messages"][-1]["content"]


def label_of(words, body):
    return re.search(rf"^(\w+)\. .*{words}", question(body), re.MULTILINE)[1]


class ChatServer:
    def __init__(self):
        self.bodies, self.times, self.headers, self.paths = [], [], [], []
        self.script(says("Hello."))
        self._closing = threading.Event()
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                body = json.loads(raw) if "/chat/completions" in self.path else raw
                owner.bodies.append(body)
                owner.paths.append(self.path)
                owner.times.append(time.monotonic())
                owner.headers.append(self.headers)
                self.answer(owner._next(body))

            def do_GET(self):
                self.answer(Response({}))

            def answer(self, response):
                if owner._closing.wait(response.delay):
                    return
                is_page = isinstance(response.body, str)
                payload = (response.body if is_page else json.dumps(response.body)).encode()
                self.send_response(response.status)
                self.send_header("Content-Type", "text/html" if is_page else "application/json")
                self.send_header("Content-Length", str(len(payload)))
                for name, value in response.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(payload)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def script(self, *steps):
        """Each step, a response or a function of the request, answers once; the last answers from then on."""
        self._steps = list(steps)

    def _next(self, body):
        step = self._steps.pop(0) if len(self._steps) > 1 else self._steps[0]
        return step(body) if callable(step) else step

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()
