"""A Discord webhook: its address, and posting and deleting through it within Discord's rate limits.

See "Webhook" and "Rate Limits" in Discord's developer documentation.
"""

import asyncio
import math
import re
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import msgspec

from deathsdoor.core.errors import Refused

if TYPE_CHECKING:
    import httpx

API = "https://discord.com/api/v10"
"""Every request goes here. Only the ids and the token are taken from what the GM pastes."""
PATIENCE = 120.0
"""Seconds for a reply. Only the reply names a new message, so giving up early leaves one that can't be deleted."""
CONNECTING = 15.0
BAN = 300.0
"""Seconds to stay away after a 429 that gives no time, which is Cloudflare's ban and no rate limit."""
LONGEST_WAIT = 3600.0

_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks/(?P<id>\d{1,20})/(?P<token>[\w-]{1,200})"
    r"/?(?:\?(?:wait=\w+&?)?(?:thread_id=(?P<thread>\d{1,20}))?(?:&wait=\w+)?)?",
    re.ASCII | re.IGNORECASE,
)
_SUPPRESS_EMBEDS = 1 << 2
_SUPPRESS_NOTIFICATIONS = 1 << 12

# Discord's JSON error codes
_UNKNOWN_MESSAGE = 10008
_ARCHIVED = 50083
_FORBIDDEN = (50001, 50013, 160005)
"""No access, no permission, and a locked thread."""
_UNKNOWN_WEBHOOK = "doesn't know that webhook"
_GONE = {
    10015: _UNKNOWN_WEBHOOK,
    50027: _UNKNOWN_WEBHOOK,
    10003: "doesn't know that channel or thread",
    220001: "needs ?thread_id= and a post's id after a forum's address",
}


class Webhook(msgspec.Struct, frozen=True):
    id: str
    token: str
    thread: str | None = None


def read_webhook(pasted: str) -> Webhook:
    found = _ADDRESS.fullmatch(pasted.strip().strip("<>\"'"))
    if not found:
        raise Refused(
            "That isn't a Discord webhook's address, which begins https://discord.com/api/webhooks/. "
            "In Discord, open the channel's settings, then Integrations, Webhooks and Copy Webhook URL."
        )
    return Webhook(found["id"], found["token"], found["thread"])


class Unavailable(Exception):
    """Discord is slow, down or limiting us. The same request may work later."""


class Unanswered(Unavailable):
    """The request went out, and no clear answer came. Discord may have done it all the same."""


class Paused(Unavailable):
    """A rate limit, with a time at which it ends."""


class Forbidden(Unavailable):
    """The channel is closed to us until one of its moderators opens it."""


class Rejected(Exception):
    """Discord will never take this message."""


class Archived(Rejected):
    """The thread has gone quiet, and its messages can't be changed until there is a new one."""


class Gone(Exception):
    """The webhook leads nowhere, and never will. Discord asks that it is not tried again."""


class Client:
    def __init__(self) -> None:
        self._not_before = 0.0
        self._http: httpx.AsyncClient | None = None

    @property
    def wait(self) -> float:
        """Seconds until Discord's limits allow the next request."""
        return max(self._not_before - time.monotonic(), 0)

    async def post(self, webhook: Webhook, content: str, flags: int = _SUPPRESS_EMBEDS) -> str:
        """Returns the new message's id."""
        body = {"content": content, "allowed_mentions": {"parse": []}, "flags": flags}
        id = (await self._send("POST", webhook, "", {"wait": "true"}, body)).get("id")
        if not (isinstance(id, str) and id.isdecimal()):
            raise Unanswered("gave a reply that named no message")
        return id

    async def edit(self, webhook: Webhook, message: str, content: str) -> None:
        await self._change("PATCH", webhook, message, {"content": content, "allowed_mentions": {"parse": []}})

    async def delete(self, webhook: Webhook, message: str) -> None:
        await self._change("DELETE", webhook, message, None)

    async def _change(self, method: str, webhook: Webhook, message: str, body: object) -> None:
        """A webhook can reopen an archived thread only by posting, so it posts silently, and deletes that after."""
        try:
            await self._send(method, webhook, f"/messages/{message}", {}, body)
        except Archived:
            opener = await self.post(webhook, "…", _SUPPRESS_NOTIFICATIONS)
            await self._send("DELETE", webhook, f"/messages/{opener}", {}, None)
            await self._send(method, webhook, f"/messages/{message}", {}, body)

    async def close(self) -> None:
        if self._http:
            await self._http.aclose()

    async def _send(
        self, method: str, webhook: Webhook, path: str, query: dict[str, str], body: object
    ) -> dict[str, Any]:
        self._http = self._http or await asyncio.to_thread(_new_http_client)
        import httpx

        await asyncio.sleep(self.wait)
        if webhook.thread:
            query = {**query, "thread_id": webhook.thread}
        try:
            async with asyncio.timeout(PATIENCE):
                url = f"{API}/webhooks/{webhook.id}/{webhook.token}{path}"
                response = await self._http.request(method, url, params=query, json=body)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.InvalidURL) as error:
            raise Unavailable("can't be reached") from error
        except (httpx.HTTPError, TimeoutError) as error:
            raise Unanswered("isn't answering") from error
        return self._read(response)

    def _read(self, response: "httpx.Response") -> dict[str, Any]:
        reply: dict[str, Any] = {}
        with suppress(msgspec.DecodeError):  # a deletion has no body, and an outage's may be a web page
            reply = msgspec.json.decode(response.content, type=dict[str, Any])
        status, headers = response.status_code, response.headers
        code = reply["code"] if isinstance(reply.get("code"), int) else 0
        reason = str(reply.get("message", "no reason given"))[:200]

        if status == 429:
            seconds = _seconds(reply.get("retry_after", headers.get("retry-after")))
            self._hold_for(BAN if seconds is None else seconds)
            raise Unavailable("has barred this network for now") if seconds is None else Paused("has asked for a pause")
        if headers.get("x-ratelimit-remaining") == "0":
            self._hold_for(_seconds(headers.get("x-ratelimit-reset-after")) or 0)
        if response.is_success or code == _UNKNOWN_MESSAGE:
            return reply
        if status == 404 or code in _GONE:
            raise Gone(_GONE.get(code, _UNKNOWN_WEBHOOK))
        if code == _ARCHIVED:
            raise Archived(reason)
        if code in _FORBIDDEN:
            raise Forbidden(f"has closed the channel to this webhook ({reason})")
        if status in (400, 413):
            raise Rejected(reason)
        if status < 500:
            raise Unavailable(f"is blocking this computer for now (error {status})")
        raise Unanswered(f"is having trouble (error {status})")

    def _hold_for(self, seconds: float) -> None:
        self._not_before = time.monotonic() + min(seconds, LONGEST_WAIT)


def _seconds(given: Any) -> float | None:
    with suppress(TypeError, ValueError):
        if math.isfinite(float(given)):
            return float(given)
    return None


def _new_http_client() -> "httpx.AsyncClient":
    """Importing it and loading certificates take a while, and most tables never need either."""
    import httpx

    timeout = httpx.Timeout(None, connect=CONNECTING)
    return httpx.AsyncClient(headers={"User-Agent": "DiscordBot (deathsdoor, 1)"}, timeout=timeout, trust_env=False)
