"""The pages, and the two ways to keep one up to date: an event stream, and long polling for proxies that buffer."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import suppress
from functools import lru_cache

from markupsafe import Markup
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, JSONResponse, Response

from deathsdoor.core.text import whole_number
from deathsdoor.table.viewers import GM, Viewer
from deathsdoor.web import showing
from deathsdoor.web.callers import Caller, identify
from deathsdoor.web.guards import client_of
from deathsdoor.web.routes.context import NO_LINK, Context
from deathsdoor.web.views.pages import WhichSheet, whole
from deathsdoor.web.views.templates import macros

PING = 3
"""Seconds between a stream's signs of life. A page that misses two turns to polling."""
HOLD = 20
"""Seconds that a poll waits for a change: well within what any proxy allows."""

Version = tuple[int, ...]
"""What a page is showing: a hash of its layout, then one of each region."""
Changes = tuple[tuple[str, Markup], ...]


def _sheet_of(context: Context) -> WhichSheet:
    asked = context.request.query_params.get("sheet", "")
    return "prep" if asked == "prep" else whole_number(asked)


async def page(context: Context) -> Response:
    room = context.desk.room
    title = room.now.public.campaign.name if room else "A new campaign"
    body = whole(showing.page(context.site, context.desk, context.caller, _sheet_of(context)))
    _come_back(context, is_new_page=True)
    beside = showing.beside_the_page(context.site, context.desk, context.caller)
    return HTMLResponse(macros("document").document(title, body, beside, context.caller.side == "play"))


def _come_back(context: Context, *, is_new_page: bool) -> None:
    if (room := context.desk.room) and (seat := context.caller.seat):
        room.looks.come_back(seat, room.now, is_new_page=is_new_page)
        room.looks.see(seat, room.now)


async def live(context: Context) -> Response:
    _come_back(context, is_new_page=False)
    return EventSourceResponse(
        _events(context, _admitted(context)),
        ping=PING,
        ping_message_factory=lambda: ServerSentEvent(data="", event="ping"),
        send_timeout=context.site.limits.seconds,
    )


async def _events(context: Context, whose: Hashable) -> AsyncIterator[ServerSentEvent | bytes]:
    """The whole page first, then whatever differs. A slow screen skips to the present, so nothing queues for it."""
    version: Version = ()
    with context.desk.screens.watching(whose) as bell:
        while not context.desk.screens.closing and (caller := _caller_now(context)):
            bell.clear()
            version, changes = _changes_since(version, context, caller)
            if changes:
                yield _event(changes)
            await bell.wait()
    if context.desk.screens.closing:
        yield ServerSentEvent(data="", event="closed")


async def poll(context: Context) -> Response:
    """Answers as soon as the page differs from the version that it says it has."""
    version: Version = ()
    changes: Changes = ()
    _come_back(context, is_new_page=False)
    with suppress(ValueError):
        version = tuple(int(each, 16) for each in context.request.query_params.get("version", "").split("."))
    with context.desk.screens.watching(_admitted(context)) as bell, suppress(TimeoutError):
        leaving = asyncio.create_task(_until_disconnected(context))
        leaving.add_done_callback(lambda _: bell.set())
        try:
            async with asyncio.timeout(HOLD):
                while not leaving.done():
                    if context.desk.screens.closing:
                        raise HTTPException(410, "The table has stopped.")
                    if not (caller := _caller_now(context)):
                        raise HTTPException(401, NO_LINK)
                    bell.clear()
                    version, changes = _changes_since(version, context, caller)
                    if changes:
                        break
                    await bell.wait()
        finally:
            leaving.cancel()
    return JSONResponse({"version": ".".join(f"{each:x}" for each in version), "html": _partials(changes)})


async def _until_disconnected(context: Context) -> None:
    while (await context.request.receive())["type"] != "http.disconnect":
        pass


def _caller_now(context: Context) -> Caller | None:
    """A link can be replaced, or a character claimed, while a page is open."""
    return identify(context.desk.keys, context.caller.side, context.request.cookies)


def _admitted(context: Context) -> Hashable:
    """Whose page this is. Refuses if they have too many open."""
    limits, whose = context.site.limits, context.caller.counted_as(client_of(context.request))
    owners = context.desk.screens.owners
    unseated = [owner for owner in owners if not isinstance(owner, Viewer)]
    crowded = not isinstance(whose, Viewer) and len(unseated) >= limits.streams
    crowded |= whose != GM and len(owners) - owners.count(GM) >= limits.pages
    if crowded or owners.count(whose) >= limits.streams_each:
        raise HTTPException(429, "Too many pages are open on this table. Close some.", {"Retry-After": "5"})
    return whose


def _changes_since(had: Version, context: Context, caller: Caller) -> tuple[Version, Changes]:
    site, desk = context.site, context.desk
    if (room := desk.room) and caller.seat:
        room.looks.see(caller.seat, room.now)
    page = layout, regions = showing.page(site, desk, caller, _sheet_of(context))
    beside = showing.beside_the_page(site, desk, caller)
    every = {**regions, **beside}
    version = (hash((layout, *every)), *map(hash, every.values()))
    if had[:1] != version[:1] or len(had) != len(version):
        return version, (("page", whole(page)), *beside.items())
    hashes = zip(every.items(), had[1:], version[1:], strict=True)
    return version, tuple(region for region, before, now in hashes if before != now)


@lru_cache(maxsize=16)
def _event(changes: Changes) -> bytes:
    """Screens that show the same page are sent the same bytes."""
    return ServerSentEvent(_partials(changes), sep="\n").encode()


def _partials(changes: Changes) -> str:
    return "".join(f'<hx-partial hx-target="#{id}" hx-swap="innerMorph">{html}</hx-partial>' for id, html in changes)
