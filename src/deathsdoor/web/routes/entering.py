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
from deathsdoor.web.guards import read_body
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes.context import client_of, laptop_of
from deathsdoor.web.seats import Seating
from deathsdoor.web.views.templates import macros

A_YEAR = 365 * 24 * 60 * 60
LONGEST_NAME = 40

Endpoint = Callable[[Request], Awaitable[Response]]


async def by_link(side: Side, request: Request) -> Response:
    if not seats.same_key(request.path_params["key"], key_of(laptop_of(request).keys, side)):
        raise _turned_away(request, "That link is no longer good. Ask your {gm} for the new one.")
    return _let_in(request, side, {})


async def by_personal_link(request: Request) -> Response:
    key = request.path_params["key"]
    if not laptop_of(request).keys.seating.of_personal_key(key):
        raise _turned_away(request, "That personal link is no longer good. Ask your {gm} for a new one.")
    return _let_in(request, "play", {SEAT_COOKIE: key})


def honouring_personal_links(endpoint: Endpoint) -> Endpoint:
    """Seats a browser that brings a personal link's key back. A chat app's preview of the link keeps no cookies."""

    async def answer(request: Request) -> Response:
        is_spent = False
        if SEAT_COOKIE in request.cookies:
            with suppress(Refused):  # the file is in trouble, so the next request tries again
                await _seat_by_personal_key(laptop_of(request), request.cookies)
                is_spent = True
        response = await endpoint(request)
        if is_spent:
            response.delete_cookie(SEAT_COOKIE, path="/play")
        return response

    return answer


async def _seat_by_personal_key(laptop: Laptop, cookies: dict[str, str]) -> None:
    room, caller, key = laptop.room, identify(laptop.keys, "play", cookies), cookies[SEAT_COOKIE]
    if not (room and caller and room.now.seating.of_personal_key(key)):
        return
    laptop.rates.spend(caller.phone)

    def sit(seating: Seating) -> Seating:
        seat = seating.of_personal_key(key)
        return seating.joined(seat, caller.phone) if seat else seating

    await room.change(lambda table: room.reseat(table, sit))
    laptop.admissions.withdraw(caller.phone)


async def ask(request: Request) -> Response:
    """A browser with no link asks to be let in. The reply is the same whether or not the name is anybody's."""
    laptop, phone = laptop_of(request), _phone_key(request)
    laptop.rates.spend(client_of(request))
    form = dict(parse_qsl((await read_body(request, 4096, laptop.limits.seconds)).decode(errors="replace")))
    try:
        name, character = _named(laptop, checked_text(form.get("name", ""), "name"))
        laptop.admissions.add(Admission(seats.digest(phone), name, character, False, laptop.keys.seating.players_key))
    except Refused as refusal:
        raise HTTPException(401, str(refusal)) from refusal
    return _redirect(request, "play", "waiting", {PHONE_COOKIE: phone})


async def wait(request: Request) -> Response:
    """Reloads itself until the GM has answered."""
    laptop = laptop_of(request)
    asked = laptop.admissions.current(laptop.keys.seating.players_key).get(seats.digest(_phone_key(request)))
    if not asked:
        return RedirectResponse("/play/", 303)
    laptop.rates.spend(asked.phone)
    if asked.answer == "no":
        raise HTTPException(401, f"The {laptop.gm_title} said no.")
    if asked.answer == "yes":
        return _let_in(request, "play", {})
    return HTMLResponse(macros("admissions").waiting_page(asked, laptop.gm_title), headers={"Refresh": "2"})


def _named(laptop: Laptop, typed: str) -> tuple[str, int | None]:
    """The character whom a player could claim by that name; or the name as typed, and nobody."""
    if not typed:
        raise Refused("Give your character's name, or your own.")
    if laptop.room:
        view = laptop.room.now.public
        with suppress(Refused):
            who = view.find(typed)
            if who.in_play and who.run_by == who.id:
                return who.name, who.id
    return typed[:LONGEST_NAME], None


def _turned_away(request: Request, why: str) -> HTTPException:
    """Only wrong keys count against an address, so nobody's guesses can keep out a player who shares it."""
    laptop = laptop_of(request)
    laptop.rates.spend(client_of(request))
    return HTTPException(401, why.format(gm=laptop.gm_title))


def _phone_key(request: Request) -> str:
    return request.cookies.get(PHONE_COOKIE) or seats.new_key()


def _let_in(request: Request, side: Side, more: dict[str, str]) -> Response:
    cookies = {cookie_of(side): key_of(laptop_of(request).keys, side), **more}
    if side != "gm":
        cookies[PHONE_COOKIE] = _phone_key(request)
    return _redirect(request, side, "", cookies)


def _redirect(request: Request, side: Side, path: str, cookies: dict[str, str]) -> Response:
    response = RedirectResponse(f"/{side}/{path}", 303)
    secure = laptop_of(request).address.is_https(request.headers["host"])
    for name, value in cookies.items():
        response.set_cookie(name, value, A_YEAR, path=f"/{side}", secure=secure, httponly=True, samesite="lax")
    return response
