"""What every handler is given, and the replies that it can make."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl

from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Character
from deathsdoor.core.text import whole_number
from deathsdoor.journal.troubles import FileTrouble
from deathsdoor.presenters.actions import ways_on
from deathsdoor.table.permissions import Forbidden
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST, View
from deathsdoor.web.callers import Caller, Side, identify
from deathsdoor.web.forms import Posted
from deathsdoor.web.guards import read_body
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.room import Room
from deathsdoor.web.seats import Seating
from deathsdoor.web.snapshot import Snapshot
from deathsdoor.web.views.fragments import Fragments
from deathsdoor.web.views.templates import macros

T = TypeVar("T")

NO_LINK = (
    "This browser hasn't been given the table's link, or the link has been replaced, or another campaign is open. "
    "Open the link here, or scan the invitation's code."
)
TABLE_CHANGED = "The table has changed since that was sent, so nothing was done."


class Context(NamedTuple):
    request: Request
    laptop: Laptop
    caller: Caller
    campaign_key: str
    """Of the campaign that was open when they asked."""

    @property
    def room(self) -> Room:
        if not self.laptop.room:
            raise Refused("No campaign is open yet.")
        if self.laptop.campaign_key != self.campaign_key:
            raise Forbidden(TABLE_CHANGED)
        return self.laptop.room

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
        body = await read_body(self.request, self.laptop.limits.body, self.laptop.limits.seconds)
        return Posted(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))

    async def change(self, work: Callable[[Table], T]) -> T:
        """Changes the campaign, unless it was swapped, or the caller shut out, while this request was on its way."""

        def if_still_theirs(table: Table) -> T:
            now = identify(self.laptop.keys, self.caller.side, self.request.cookies)
            if (
                self.laptop.campaign_key != self.campaign_key
                or not now
                or self.caller.viewer not in (now.viewer, GUEST)
            ):
                raise Forbidden(TABLE_CHANGED)
            return work(table)

        return await self.room.change(if_still_theirs)

    async def reseat(self, change: Callable[[Seating], Seating]) -> None:
        await self.change(lambda table: self.room.reseat(table, change))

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


def laptop_of(request: Request) -> Laptop:
    laptop: Laptop = request.app.state.laptop
    return laptop


def client_of(request: Request) -> str:
    return request.client.host if request.client else ""


def endpoint(laptop: Laptop, side: Side, handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    """Lets in only those who hold this side's key, and turns a refusal into a message on their page."""

    async def answer(request: Request) -> Response:
        caller = identify(laptop.keys, side, request.cookies)
        laptop.rates.spend(caller.counted_as(client_of(request)) if caller else client_of(request))
        if not caller:
            raise HTTPException(401, NO_LINK)
        context = Context(request, laptop, caller, laptop.campaign_key)
        try:
            await laptop.catch_up()
            _require_same_campaign(laptop, request)
            return await handler(context)
        except Refused as refusal:
            if isinstance(refusal, Forbidden) and not refusal.way:
                raise HTTPException(403, str(refusal)) from refusal
            ways = ways_on(laptop.room.now.view(caller.viewer), refusal) if laptop.room else ()
            why = str(refusal)
            if isinstance(refusal, FileTrouble) and not caller.viewer.gm:  # its own words name the GM's files
                why = f"The table can't reach its file just now. Wait for the {laptop.gm_title}, then try again."
            return HTMLResponse(macros("replies").problem(why, ways), 403 if isinstance(refusal, Forbidden) else 409)

    return answer


def _require_same_campaign(laptop: Laptop, request: Request) -> None:
    """A page says which campaign it was drawn for; a program needn't. A retry gets its reply, whatever it opened."""
    drawn_for = request.headers.get("deathsdoor-campaign")
    if drawn_for and drawn_for != laptop.campaign_key and _retry_key(request) not in laptop.replies:
        raise Refused("That was meant for another campaign than the one now open, so nothing was done.")


def _retry_key(request: Request) -> str:
    key = request.headers.get("idempotency-key")
    return f"{request.url.path} {key}" if key else ""


def once(handler: Handler) -> Handler:
    """For a handler that saves no entry to hold its request's key: a retry gets the first try's reply."""
    return lambda context: context.laptop.replies.once(_retry_key(context.request), lambda: handler(context))


async def failure(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if "hx-request" in request.headers:
        told = macros("replies").problem(error.detail, [])
    elif error.status_code == 401 and request.url.path.startswith("/play/"):
        told = macros("admissions").no_link(error.detail, laptop_of(request).gm_title)
    else:
        told = macros("document").turned_away(error.detail)
    return HTMLResponse(told, error.status_code, error.headers)


def dialog(body: Markup) -> Response:
    return HTMLResponse(macros("replies").dialog(body))


def done(toast: Markup | str = "") -> Response:
    """Closes any dialog. The change itself arrives by the stream, as it does on every other screen."""
    return HTMLResponse(macros("replies").done(toast))
