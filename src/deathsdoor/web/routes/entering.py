"""The ways in: a side's link, a personal link, or asking the GM. Each trades its key or its answer for cookies."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import parse_qsl

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import checked_text
from deathsdoor.web import seats
from deathsdoor.web.admissions import Admission
from deathsdoor.web.callers import PHONE_COOKIE, SEAT_COOKIE, Side, cookie_of, identify, key_of
from deathsdoor.web.desk import Desk
from deathsdoor.web.guards import client_of, read_body
from deathsdoor.web.routes.context import desk_of, site_of
from deathsdoor.web.seats import Seating
from deathsdoor.web.views.templates import macros

A_YEAR = 365 * 24 * 60 * 60
LONGEST_NAME = 40
GM_LINK_IS_BAD = "That link is no longer good. Whoever runs this server can give you the new one."

Endpoint = Callable[[Request], Awaitable[Response]]


async def front_door(request: Request) -> Response:
    return RedirectResponse("/play/", 303)


async def by_link(side: Side, request: Request) -> Response:
    desk, key = desk_of(request), request.path_params["key"]
    if not (desk.opens_gms_page(key) if side == "gm" else seats.same_key(key, key_of(desk.keys, side))):
        raise _turned_away(
            request, "That link is no longer good. Ask your {gm} for the new one." if side != "gm" else GM_LINK_IS_BAD
        )
    return _let_in(request, side, {})


async def by_personal_link(request: Request) -> Response:
    key = request.path_params["key"]
    if not desk_of(request).keys.seating.of_personal_key(key):
        if "home" in request.query_params:  # an icon on a home screen outlasts its link, and the cookies may be good
            return RedirectResponse(f"{desk_of(request).base}/play/", 303)
        raise _turned_away(request, "That personal link is no longer good. Ask your {gm} for a new one.")
    return _let_in(request, "play", {SEAT_COOKIE: key})


def honouring_personal_links(endpoint: Endpoint) -> Endpoint:
    """Seats a browser that brings a personal link's key back. A chat app's preview of the link keeps no cookies."""

    async def answer(request: Request) -> Response:
        is_spent = False
        if SEAT_COOKIE in request.cookies:
            with suppress(Refused):  # the file is in trouble, so the next request tries again
                await _seat_by_personal_key(desk_of(request), request.cookies)
                is_spent = True
        response = await endpoint(request)
        if is_spent:
            response.delete_cookie(SEAT_COOKIE, path=f"{desk_of(request).base}/play")
        return response

    return answer


async def _seat_by_personal_key(desk: Desk, cookies: dict[str, str]) -> None:
    room, caller, key = desk.room, identify(desk.keys, "play", cookies), cookies[SEAT_COOKIE]
    if not (room and caller and room.now.seating.of_personal_key(key)):
        return
    desk.rates.spend(caller.phone)

    def sit(seating: Seating) -> Seating:
        seat = seating.of_personal_key(key)
        return seating.joined(seat, caller.phone) if seat else seating

    await room.change(lambda table: room.reseat(table, sit))
    desk.admissions.withdraw(caller.phone)


async def ask(request: Request) -> Response:
    """A browser with no link asks to be let in. The reply is the same whether or not the name is anybody's."""
    desk, phone = desk_of(request), _phone_key(request)
    desk.rates.spend(client_of(request))
    form = dict(parse_qsl((await read_body(request, 4096, site_of(request).limits.seconds)).decode(errors="replace")))
    try:
        name, character = _named(desk, checked_text(form.get("name", ""), "name"))
        desk.admissions.add(Admission(seats.digest(phone), name, character, False, desk.keys.seating.players_key))
    except Refused as refusal:
        raise HTTPException(401, str(refusal)) from refusal
    return _redirect(request, "play", "waiting", {PHONE_COOKIE: phone})


async def wait(request: Request) -> Response:
    """Reloads itself until the GM has answered."""
    desk = desk_of(request)
    asked = desk.admissions.current(desk.keys.seating.players_key).get(seats.digest(_phone_key(request)))
    if not asked:
        return RedirectResponse(f"{desk.base}/play/", 303)
    desk.rates.spend(asked.phone)
    if asked.answer == "no":
        raise HTTPException(401, f"The {desk.gm_title} said no.")
    if asked.answer == "yes":
        return _let_in(request, "play", {})
    return HTMLResponse(macros("admissions").waiting_page(asked, desk.gm_title), headers={"Refresh": "2"})


def _named(desk: Desk, typed: str) -> tuple[str, int | None]:
    """The character whom a player could claim by that name; or the name as typed, and nobody."""
    if not typed:
        raise Refused("Give your character's name, or your own.")
    if desk.room:
        view = desk.room.now.public
        with suppress(Refused):
            who = view.find(typed)
            if who.in_play and who.run_by == who.id:
                return who.name, who.id
    return typed[:LONGEST_NAME], None


def _turned_away(request: Request, why: str) -> HTTPException:
    """Only wrong keys count against an address, so nobody's guesses can keep out a player who shares it."""
    desk = desk_of(request)
    desk.rates.spend(client_of(request))
    return HTTPException(401, why.format(gm=desk.gm_title))


def _phone_key(request: Request) -> str:
    return request.cookies.get(PHONE_COOKIE) or seats.new_key()


def _let_in(request: Request, side: Side, more: dict[str, str]) -> Response:
    cookies = {cookie_of(side): key_of(desk_of(request).keys, side), **more}
    if side != "gm":
        cookies[PHONE_COOKIE] = _phone_key(request)
    return _redirect(request, side, "", cookies)


def _redirect(request: Request, side: Side, page: str, cookies: dict[str, str]) -> Response:
    return redirect(request, f"{desk_of(request).base}/{side}", page, cookies)


def redirect(request: Request, within: str, page: str, cookies: dict[str, str]) -> Response:
    """Leads to a page, with cookies that are sent back only `within` that path."""
    response = RedirectResponse(f"{within}/{page}", 303)
    secure = site_of(request).address.is_https(request.headers["host"])
    for name, value in cookies.items():
        response.set_cookie(name, value, A_YEAR, path=within, secure=secure, httponly=True, samesite="lax")
    return response
