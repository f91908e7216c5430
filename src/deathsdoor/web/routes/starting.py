"""A host's own pages, which belong to no table: its front page, its health, and making a table."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import checked_text
from deathsdoor.web import seats
from deathsdoor.web.callers import link_to
from deathsdoor.web.guards import client_of
from deathsdoor.web.host import Host
from deathsdoor.web.routes.context import form_of, site_of
from deathsdoor.web.routes.entering import redirect
from deathsdoor.web.views.campaigns import game_titles
from deathsdoor.web.views.templates import macros

START_COOKIE = "deathsdoor-start"


async def front_page(request: Request) -> Response:
    return HTMLResponse(macros("host").front_page())


async def health(request: Request) -> Response:
    return JSONResponse({"status": "ok"})


async def by_start_link(request: Request) -> Response:
    key = request.path_params["key"]
    _host_opened_by(request, key)
    return redirect(request, "/start", "", {START_COOKIE: key})


async def start_page(request: Request) -> Response:
    _host_opened_by(request, request.cookies.get(START_COOKIE))
    return _start_page()


async def start(request: Request) -> Response:
    """The form has a key of its own, so a double tap makes one table."""
    host, posted = _host_opened_by(request, request.cookies.get(START_COOKIE)), await form_of(request)
    name, game, is_sample = posted.get("name", ""), posted.get("game", ""), "sample" in posted

    async def add() -> Response:
        keys = await host.add(
            checked_text(name, "name") or ("A bad night" if is_sample else ""), game, sample=is_sample
        )
        return RedirectResponse(link_to(keys, "gm"), 303)

    once = posted.get("once", "")
    try:
        return await host.replies.once(once and seats.digest(f"{once} {name} {game} {is_sample}"), add)
    except Refused as refusal:
        why = str(refusal)
        return _start_page(name, "The server can't save a table just now." if str(host.folder) in why else why)


def _start_page(name: str = "", problem: str = "") -> Response:
    page = macros("host").start_page(game_titles(), seats.new_key(), name, problem)
    return HTMLResponse(page, 409 if problem else 200)


def _host_opened_by(request: Request, key: str | None) -> Host:
    host = site_of(request)
    assert isinstance(host, Host)
    is_right = seats.same_key(key, host.start_key)
    host.rates.spend(("start", is_right, client_of(request)))
    if not is_right:
        raise HTTPException(401, "A table is made with the start link. Ask whoever runs this server for it.")
    return host
