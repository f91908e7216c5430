"""What every request passes through: the Host and Origin checks, the security headers, and the limits."""

import asyncio
import time
from collections.abc import Hashable
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from deathsdoor import transfer
from deathsdoor.web.address import Address

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Limits(NamedTuple):
    body: int = 128 * 1024
    """Bytes in a request, other than the GM's uploads."""
    seconds: float = 30
    """How long a client may take to send a request's head, or its body, or to take an update."""
    upload: int = transfer.MAX_BYTES
    upload_seconds: float = 300
    burst: int = 400
    per_second: float = 50
    streams_each: int = 24
    """Open pages for one caller."""
    streams: int = 96
    """Open pages for all those who have no character, so that they can't crowd out the GM or a player."""
    pages: int = 200
    """Open pages on one table, other than the GM's."""
    connections: int = 4000
    idle: float = 600
    """Seconds with no request and no open page, after which a table is closed until it is next asked for."""


USUAL_LIMITS = Limits()


class Guard:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self.app, self.address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                others = (header for header in message["headers"] if header[0] != b"cache-control")
                message["headers"] = [*others, *_HEADERS, (b"cache-control", caching)]
            await send(message)

        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        answer = self.app
        if self._is_tunnelled(scope) and scope["path"].split("/")[1:2] == ["gm"]:
            answer = PlainTextResponse("The GM's page opens only on the GM's own computer.", 403)
        elif not self.address.knows_host(host):
            answer = PlainTextResponse("This table doesn't answer to that name. Behind a proxy, use --public-url.", 400)
        elif origin is not None and not self.address.knows_origin(origin, host):
            answer = PlainTextResponse("That request came from another site.", 403)
        await answer(scope, receive, send_guarded)

    def _is_tunnelled(self, scope: Scope) -> bool:
        """Goes by the socket that the request came in on, which no header can change."""
        return tuple(scope["server"]) == ("127.0.0.1", self.address.tunnel_port)


class Rates:
    """A token bucket for each caller."""

    MOST_CALLERS = 10_000

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def spend(self, caller: Hashable) -> None:
        now = time.monotonic()
        tokens, then = self._buckets.pop(caller, (self.limits.burst, now))
        tokens = min(tokens + (now - then) * self.limits.per_second, self.limits.burst)
        self._buckets[caller] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > self.MOST_CALLERS:
            del self._buckets[next(iter(self._buckets))]
        if tokens < 1:
            raise HTTPException(429, "Too many requests. Wait a moment.", {"Retry-After": "1"})


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def read_body(request: Request, most: int, seconds: float) -> bytes:
    too_large = HTTPException(413, f"That is too large: the limit is {most // 1024:,} kB.", {"Connection": "close"})
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(408, "That request never finished arriving.", {"Connection": "close"}) from error
    return bytes(body)
