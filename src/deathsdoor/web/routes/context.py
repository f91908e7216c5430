"""What every handler is given, and the replies that it can make."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Character
from deathsdoor.core.text import whole_number
from deathsdoor.journal.troubles import FileTrouble
from deathsdoor.presenters.actions import ways_on
from deathsdoor.table.permissions import Forbidden
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST, View
from deathsdoor.web.callers import Caller, Side, identify
from deathsdoor.web.desk import Desk
from deathsdoor.web.forms import Posted
from deathsdoor.web.guards import client_of, read_body
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.room import Room
from deathsdoor.web.seats import Seating
from deathsdoor.web.site import Site
from deathsdoor.web.snapshot import Snapshot
from deathsdoor.web.views.fragments import Fragments
from deathsdoor.web.views.templates import macros

T = TypeVar("T")

NO_LINK = (
    "This browser hasn't been given the table's link, or the link has been replaced. "
    "Open the link here, or scan the invitation's code."
)
NO_GM_LINK = "This browser hasn't been given the GM's link, or the link has been replaced. Open the link here."
TABLE_CHANGED = "The table has changed since that was sent, so nothing was done."


class Context(NamedTuple):
    request: Request
    caller: Caller
    campaign_key: str
    """Of the campaign that was open when they asked."""

    @property
    def site(self) -> Site:
        return site_of(self.request)

    @property
    def desk(self) -> Desk:
        return self.site.desk_now(desk_of(self.request), self.caller.side)

    @property
    def laptop(self) -> Laptop:
        """For what belongs to the GM's own machine. A host has no such thing."""
        if not isinstance(site := self.site, Laptop):
            raise HTTPException(404)
        return site

    @property
    def room(self) -> Room:
        desk = self.desk
        if not desk.room:
            raise Refused("No campaign is open yet.")
        if desk.campaign_key != self.campaign_key:
            raise Forbidden(TABLE_CHANGED)
        return desk.room

    @property
    def fragments(self) -> Fragments:
        return self.room.pages.fragments(self.now)

    @property
    def now(self) -> Snapshot:
        return self.room.now

    @property
    def view(self) -> View:
        return self.now.view(self.caller.viewer)

    async def posted(self) -> Posted:
        return await form_of(self.request)

    async def change(self, work: Callable[[Table], T]) -> T:
        """Changes the campaign, unless it was swapped, or the caller shut out, while this request was on its way."""
        self.desk.require_space()
        return await self._if_still_theirs(work)

    async def reseat(self, change: Callable[[Seating], Seating]) -> None:
        await self._if_still_theirs(lambda table: self.room.reseat(table, change))

    async def _if_still_theirs(self, work: Callable[[Table], T]) -> T:
        def checked(table: Table) -> T:
            now = identify(self.desk.keys, self.caller.side, self.request.cookies)
            if self.desk.campaign_key != self.campaign_key or not now or self.caller.viewer not in (now.viewer, GUEST):
                raise Forbidden(TABLE_CHANGED)
            return work(table)

        return await self.room.change(checked)

    def character(self, id: str | None) -> Character:
        for who in self.view.campaign.characters:
            if who.id == whole_number(id or ""):
                return who
        raise Refused("That character is no longer in the campaign.")

    def own(self, id: str | None) -> Character:
        who = self.character(id)
        if not self.caller.viewer.runs(self.view.game, who):
            raise Forbidden(f"{who.name} isn't yours to play.")
        return who


Handler = Callable[[Context], Awaitable[Response]]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def desk_of(request: Request) -> Desk:
    desk: Desk = request.state.desk
    return desk


async def form_of(request: Request) -> Posted:
    limits = site_of(request).limits
    body = await read_body(request, limits.body, limits.seconds)
    return Posted(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


class AtItsDesk:
    """Finds the table that a request is for, and keeps it open until the reply has ended, as a stream's does late."""

    def __init__(self, app: ASGIApp, side: Side) -> None:
        self.app, self.side = app, side

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        desk = request.state.desk = await site_of(request).desk_for(request, self.side)
        async with desk.in_use():
            desk.require_open_to(self.side)
            await self.app(scope, receive, send)


def endpoint(side: Side, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    """Lets in only those who hold this side's key, and turns a refusal into a message on their page."""

    async def answer(request: Request) -> Response:
        desk = desk_of(request)
        caller = identify(desk.keys, side, request.cookies)
        desk.count_request(caller, client_of(request))
        if not caller:
            raise HTTPException(401, NO_LINK if side != "gm" else NO_GM_LINK)
        context = Context(request, caller, desk.campaign_key)
        try:
            await desk.catch_up()
            _require_same_campaign(context.desk, request)
            return await handler(context)
        except Refused as refusal:
            if isinstance(refusal, Forbidden) and not refusal.way:
                raise HTTPException(403, str(refusal)) from refusal
            ways = ways_on(desk.room.now.view(caller.viewer), refusal) if desk.room else ()
            why = desk.for_its_gm(str(refusal))
            if isinstance(refusal, FileTrouble) and not caller.viewer.gm:  # its own words name the GM's files
                why = f"The table can't reach its file just now. Wait for the {desk.gm_title}, then try again."
            return HTMLResponse(macros("replies").problem(why, ways), 403 if isinstance(refusal, Forbidden) else 409)

    return answer


def _require_same_campaign(desk: Desk, request: Request) -> None:
    """A page says which campaign it was drawn for; a program needn't. A retry gets its reply, whatever it opened."""
    drawn_for = request.headers.get("deathsdoor-campaign")
    if drawn_for and drawn_for != desk.campaign_key and _retry_key(request) not in desk.replies:
        raise Refused("That was meant for another campaign than the one now open, so nothing was done.")


def _retry_key(request: Request) -> str:
    key = request.headers.get("idempotency-key")
    return f"{request.url.path} {key}" if key else ""


def once(handler: Handler) -> Handler:
    """For a handler that saves no entry to hold its request's key: a retry gets the first try's reply."""
    return lambda context: context.desk.replies.once(_retry_key(context.request), lambda: handler(context))


async def failure(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if "hx-request" in request.headers:
        told = macros("replies").problem(error.detail, [])
    elif error.status_code == 401 and request.url.path.startswith(f"{_base_of(request)}/play/"):
        told = macros("admissions").no_link(error.detail, desk_of(request).gm_title, _base_of(request))
    else:
        told = macros("document").turned_away(error.detail)
    return HTMLResponse(told, error.status_code, error.headers)


def _base_of(request: Request) -> str:
    return desk_of(request).base if hasattr(request.state, "desk") else ""


def dialog(body: Markup) -> Response:
    return HTMLResponse(macros("replies").dialog(body))


def done(toast: Markup | str = "") -> Response:
    """Closes any dialog. The change itself arrives by the stream, as it does on every other screen."""
    return HTMLResponse(macros("replies").done(toast))
