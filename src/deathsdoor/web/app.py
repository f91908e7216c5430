"""The routes, side by side with who may use them."""

from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from deathsdoor.web import assets
from deathsdoor.web.address import LOOPBACK
from deathsdoor.web.callers import SIDES, Side
from deathsdoor.web.guards import Guard
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes import (
    campaigns,
    dialogs,
    entering,
    fights,
    inviting,
    nights,
    playing,
    reacting,
    seating,
    streams,
    switching,
    transfers,
)
from deathsdoor.web.routes.context import Handler, client_of, endpoint, failure, once

GM: tuple[Side, ...] = ("gm",)
BOTH: tuple[Side, ...] = ("gm", "play")

ROUTES: tuple[tuple[str, str, Handler, tuple[Side, ...]], ...] = (
    ("GET", "", streams.page, SIDES),
    ("GET", "live", streams.live, SIDES),
    ("GET", "poll", streams.poll, SIDES),
    ("GET", "chronicle", transfers.chronicle, BOTH),
    ("POST", "move", playing.play, BOTH),
    ("POST", "switch", switching.switch, BOTH),
    ("POST", "form", dialogs.form, BOTH),
    ("POST", "choice", dialogs.choice, BOTH),
    ("POST", "member", dialogs.member, BOTH),
    ("POST", "reactions", reacting.reactions, BOTH),
    ("POST", "earlier", dialogs.earlier, BOTH),
    ("POST", "rulings", dialogs.rulings, BOTH),
    ("POST", "dice", seating.dice, BOTH),
    ("POST", "free", seating.free, BOTH),
    ("POST", "claim", seating.claim, ("play",)),
    ("POST", "ask-seat", seating.ask_for_seat, ("play",)),
    ("POST", "my-link", seating.my_link, ("play",)),
    ("POST", "seen", playing.seen, ("play",)),
    ("POST", "door", playing.door, ("play",)),
    ("POST", "menu", dialogs.menu, GM),
    ("POST", "bill", dialogs.camp_bill, GM),
    ("POST", "forecast", fights.forecast, GM),
    ("POST", "aim", fights.aim, GM),
    ("POST", "pin", fights.pin, GM),
    ("POST", "unpin", fights.unpin, GM),
    ("POST", "foe", fights.foe_menu, GM),
    ("POST", "foes", fights.foe_search, GM),
    ("POST", "duels", fights.duels, GM),
    ("POST", "foe-preview", fights.foe_preview, GM),
    ("POST", "admit", seating.admit, GM),
    ("POST", "invite", inviting.invite, GM),
    ("POST", "all-in", inviting.all_in, GM),
    ("POST", "replace-link", once(inviting.replace_link), GM),
    ("POST", "lan", inviting.open_to_lan, GM),
    ("POST", "no-lan", inviting.close_to_lan, GM),
    ("POST", "online", inviting.go_online, GM),
    ("POST", "offline", inviting.go_offline, GM),
    ("POST", "discord", inviting.discord, GM),
    ("POST", "dismiss", inviting.dismiss, GM),
    ("POST", "quit", inviting.quit_table, GM),
    ("GET", "instance", inviting.instance, GM),
    ("POST", "campaigns", campaigns.list_campaigns, GM),
    ("POST", "new", once(campaigns.new), GM),
    ("POST", "open", campaigns.open_campaign, GM),
    ("POST", "rename-form", campaigns.rename_form, GM),
    ("POST", "rename", campaigns.rename, GM),
    ("POST", "put-away", campaigns.put_away, GM),
    ("POST", "bring-back", campaigns.bring_back, GM),
    ("POST", "nights", nights.list_nights, GM),
    ("POST", "go-back", once(nights.go_back), GM),
    ("POST", "rescue", nights.rescue, GM),
    ("POST", "reopen", nights.reopen, GM),
    ("POST", "import", once(transfers.bring_in), GM),
    ("GET", "export", transfers.export, GM),
)


def app_for(laptop: Laptop) -> Starlette:
    files = StaticFiles(packages=[("deathsdoor.web", "static")])
    joined = assets.bundles()

    async def static(scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        if client_of(request) not in LOOPBACK:  # a tunnel's players would all share loopback's allowance
            laptop.rates.spend(("static", client_of(request)))
        bundle = joined.get(scope["path"])
        answer = bundle.answer(request) if bundle else files
        await answer(scope, receive, send)

    async def front_door(request: Request) -> Response:
        return RedirectResponse("/play/", 303)

    def serving(side: Side, handler: Handler) -> entering.Endpoint:
        answer = endpoint(laptop, side, handler)
        return entering.honouring_personal_links(answer) if side == "play" else answer

    routes: list[BaseRoute] = [
        Route(f"/{side}/{path}", serving(side, handler), methods=[method])
        for method, path, handler, sides in ROUTES
        for side in sides
    ]
    routes += [Route(f"/{side}/key/{{key}}", partial(entering.by_link, side)) for side in SIDES]
    routes += [
        Route("/play/as/{key}", entering.by_personal_link),
        Route("/play/ask", entering.ask, methods=["POST"]),
        Route("/play/waiting", entering.wait),
    ]
    app = Starlette(
        routes=[*routes, Route("/", front_door), Mount("/static", static)],
        middleware=[Middleware(Guard, laptop.address), Middleware(GZipMiddleware, minimum_size=4096, compresslevel=6)],
        exception_handlers={HTTPException: failure},
    )
    app.state.laptop = laptop
    return app
