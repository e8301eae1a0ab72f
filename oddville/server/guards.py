"""What every request passes through, and how a refusal reaches the browser."""

import errno
import json
import logging
import math
from typing import Any
from urllib.parse import unquote

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from oddville.common.errors import InputError, OddvilleError
from oddville.server import guests
from oddville.server.access import Access, same_origin
from oddville.server.limits import MAX_INPUT_BYTES, RateLimit, control_limit, reading_limit

logger = logging.getLogger(__name__)

ACCESS = web.AppKey("access", Access)
_FORWARDED = ("Forwarded", "X-Forwarded-For", "X-Real-IP")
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
    # A proxy that rewrites the Host would otherwise make everyone the owner of a server with no token.
    if access.token is None and any(header in request.headers for header in _FORWARDED):
        raise Refusal(403, "This request came through a proxy. Start the server with --allow-host NAME.")
    # Another site's <img> or link sends no Origin, but the browser still says where it came from.
    from_elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if not same_origin(request.headers.get("Origin"), host) or (from_elsewhere and _is_api(request)):
        raise Refusal(403, "Requests from other sites are refused.")


def _is_api(request: web.Request) -> bool:
    return request.path.startswith("/api/")


def is_owner(request: web.Request) -> bool:
    offered = unquote(request.headers.get("Authorization", "").removeprefix("Bearer "))
    return request.app[ACCESS].accepts_token(offered)


def require_control(request: web.Request) -> None:
    if not is_owner(request):
        raise Refusal(401, "This needs the token that `oddville serve` printed.")


def spend(limit: RateLimit, request: web.Request) -> None:
    # Behind a proxy everyone has one address, so guests could use up the owner's allowance.
    if wait := math.ceil(limit.wait_for(f"{request.remote} {is_owner(request)}")):
        raise Refusal(429, f"Too many requests. Try again in {wait} s.", wait)


def guard(access: Access) -> Middleware:
    controls, reads = control_limit(), reading_limit()

    def check(request: web.Request) -> None:
        _check_source(request, access)
        spend(reads, request)
        by_link = request.method == "GET" and access.accepts_pass(request.path, request.query.get("pass", ""))
        if not (by_link or guests.may_read(request)):
            require_control(request)
        if request.method not in ("GET", "HEAD"):
            spend(controls, request)

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            check(request)
            return await handler(request)
        except Refusal as refusal:
            return web.json_response({"error": str(refusal)}, status=refusal.status, headers=refusal.headers)
        except OddvilleError as error:
            cause = str(error) if is_owner(request) else f"That cannot be read. {guests.FAILED}"
            return web.json_response({"error": cause}, status=400 if isinstance(error, InputError) else 503)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
                return web.json_response({"error": "The server's disk is full. Make room on it."}, status=507)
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
