"""What a guest, who has no token, may read: the town on screen. A route is private until it is named here."""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from aiohttp import web

from oddville.runs.forking import later_inputs
from oddville.runs.reader import RunReader

ROUTES = frozenset(
    (
        "/",
        "/health",
        "/socket.io/",
        "/api/run",
        "/api/contents",
        "/api/days/{number}",
        "/api/story",
        "/api/marks",
        "/api/feed",
        "/api/conversation",
        "/api/residents/{number}",
        "/api/residents/{number}/conversations",
        "/api/residents/{number}/memories",
        "/api/residents/{number}/moods",
        "/api/{table}/{number}",
        "/api/ties",
        "/api/rumours",
        "/api/opinions",
        "/api/games",
        "/api/posts",
        "/api/heatmaps/{kind}",
    )
)
# What the page shows of a resident. A cast's other columns may be a real person's answers.
PERSONA = ("name", "age", "job", "description", "goals", "traits")
# A cause can name the owner's folders, servers or other runs.
FAILED = "The owner's page has the cause."
WITHHELD = "…"
# A shorter line, such as "Yes", is withheld only where it is quoted, as the town uses those words too.
_DISTINCTIVE = 12

Screen = Callable[[str], str]


def may_read(request: web.Request) -> bool:
    if request.method not in ("GET", "HEAD"):
        return False
    if (resource := request.match_info.route.resource) is None:
        return True
    return isinstance(resource, web.StaticResource) or resource.canonical in ROUTES


def status(whole: dict[str, Any]) -> dict[str, Any]:
    said = {"stopped": FAILED, "loading": "The town is loading…"}
    return whole | {"inputs": [], "saying": None, "message": said.get(whole["phase"], "")}


def screen_for(reader: RunReader) -> Screen:
    """Takes the owner's typed lines out of a text. A line that became a rumour is the town's to pass on."""
    inputs = (json.loads(event) for _, event in later_inputs(reader, 0))
    said = [event for event in inputs if event["kind"] == "say"]
    lines = {_bare(event["text"]) for event in said} - {_bare(event.get("claim") or "") for event in said}
    return _screen(frozenset(filter(None, lines)))


def _bare(line: str) -> str:
    return line.strip().rstrip(".!?").lower()


@lru_cache(maxsize=4)
def _screen(lines: frozenset[str]) -> Screen:
    if not lines:
        return str
    patterns = (
        re.escape(line) if len(line) >= _DISTINCTIVE else rf'(?<=[“"]){re.escape(line)}(?=[.!?]*[”"])'
        for line in sorted(lines, key=len, reverse=True)
    )
    typed = re.compile("|".join(patterns), re.IGNORECASE)
    return lambda text: typed.sub(WITHHELD, text)


def screened(encoded: str, screen: Screen) -> str:
    """Every text in a JSON document, screened."""

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: walk(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [*map(walk, value)]
        return screen(value) if isinstance(value, str) else value

    return encoded if screen is str else json.dumps(walk(json.loads(encoded)))
