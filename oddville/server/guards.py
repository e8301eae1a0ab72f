"""What every request passes through, and how a refusal reaches the browser."""

import json
import logging
import math
from typing import Any
from urllib.parse import unquote

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from oddville.common.errors import InputError, OddvilleError
from oddville.server.access import Access, same_origin
from oddville.server.limits import MAX_INPUT_BYTES, RateLimit, control_limit, reading_limit

logger = logging.getLogger(__name__)

ACCESS = web.AppKey("access", Access)
_PAGE_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Refusal(Exception):
    """A request that the server will not serve. The message is shown to the visitor."""

    def __init__(self, status: int, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.headers = {} if retry_after is None else {"Retry-After": str(retry_after)}


def _check_source(request: web.Request, access: Access) -> None:
    host = request.headers.get("Host", "")
    if not access.knows_host(host):
        raise Refusal(403, "This server does not answer to that name. Start it with --allow-host NAME.")
    # Another site's <img> or link sends no Origin, but the browser still says where it came from.
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if not same_origin(request.headers.get("Origin"), host) or (from_elsewhere and _is_api(request)):
        raise Refusal(403, "Requests from other sites are refused.")


def _is_api(request: web.Request) -> bool:
    return request.path.startswith("/api/")


def require_control(request: web.Request) -> None:
    """Every POST is held to this, and so is reading a run that is not on screen."""
    offered = unquote(request.headers.get("Authorization", "").removeprefix("Bearer "))
    if not request.app[ACCESS].accepts_token(offered):
        raise Refusal(401, "Control needs the token that `oddville serve` printed.")


def spend(limit: RateLimit, request: web.Request) -> None:
    if wait := math.ceil(limit.wait_for(request.remote or "")):
        raise Refusal(429, f"Too many requests. Try again in {wait} s.", wait)


def guard(access: Access) -> Middleware:
    controls, reads = control_limit(), reading_limit()

    def check(request: web.Request) -> None:
        _check_source(request, access)
        spend(reads, request)
        if request.method not in ("GET", "HEAD"):
            require_control(request)
            spend(controls, request)

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            check(request)
            return await handler(request)
        except Refusal as refusal:
            return web.json_response({"error": str(refusal)}, status=refusal.status, headers=refusal.headers)
        except OddvilleError as error:
            return web.json_response(
                {"error": str(error)}, status=400 if isinstance(error, InputError) else 503
            )
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            logger.exception("%s %s failed", request.method, request.path)
            message = f"The server failed ({type(error).__name__}). Its log has the details."
            return web.json_response({"error": message}, status=500)

    return middleware


async def add_safety_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.setdefault("Content-Security-Policy", _PAGE_POLICY)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "no-referrer"
    response.headers["Cache-Control"] = "no-store" if _is_api(request) else "no-cache"


async def read_body(request: web.Request, limit: int = MAX_INPUT_BYTES) -> dict[str, Any]:
    """The request's JSON object. Reading stops as soon as the limit is passed."""
    if request.content_type != "application/json":
        raise Refusal(415, "Send the request as application/json.")
    body = bytearray()
    async for piece in request.content.iter_chunked(MAX_INPUT_BYTES):
        body += piece
        if len(body) > limit:
            raise Refusal(413, f"That is too large. The limit is {limit // 1024} KB.")
    try:
        data = json.loads(body)
        # Half of a surrogate pair is valid JSON, but can be neither stored nor tokenised.
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raise Refusal(400, "The request is not valid JSON.") from None
    if not isinstance(data, dict):
        raise Refusal(400, "The request must be a JSON object.")
    return data
