"""The routes, side by side with who may use them."""

from collections.abc import Iterator
from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from deathsdoor.web import assets
from deathsdoor.web.address import LOOPBACK
from deathsdoor.web.callers import SIDES, Side
from deathsdoor.web.guards import Guard, client_of
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes import (
    book,
    campaigns,
    dialogs,
    entering,
    fights,
    forecasting,
    inviting,
    keeping,
    nights,
    owning,
    playing,
    prep,
    reacting,
    seating,
    starting,
    streams,
    switching,
    transfers,
)
from deathsdoor.web.routes.context import AtItsDesk, Handler, endpoint, failure, once
from deathsdoor.web.site import Site

GM: tuple[Side, ...] = ("gm",)
BOTH: tuple[Side, ...] = ("gm", "play")

Rows = tuple[tuple[str, str, Handler, tuple[Side, ...]], ...]

ROUTES: Rows = (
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
    ("POST", "book", book.open_book, BOTH),
    ("POST", "book-search", book.search, BOTH),
    ("POST", "passage", book.passage, BOTH),
    ("POST", "dice", seating.dice, BOTH),
    ("POST", "free", seating.free, BOTH),
    ("POST", "claim", seating.claim, ("play",)),
    ("POST", "ask-seat", seating.ask_for_seat, ("play",)),
    ("POST", "my-link", seating.my_link, ("play",)),
    ("POST", "seen", playing.seen, ("play",)),
    ("POST", "door", playing.door, ("play",)),
    ("POST", "missed", keeping.missed, ("play",)),
    ("POST", "caught-up", keeping.caught_up, ("play",)),
    ("GET", "sheet", keeping.saved_sheet, ("play",)),
    ("GET", "manifest", keeping.manifest, ("play",)),
    ("GET", "service-worker.js", keeping.service_worker, ("play",)),
    ("POST", "menu", dialogs.menu, GM),
    ("POST", "bill", dialogs.camp_bill, GM),
    ("POST", "forecast", fights.forecast, GM),
    ("POST", "aim", fights.aim, GM),
    ("POST", "encounters", prep.encounters, GM),
    ("POST", "encounter-search", prep.encounter_search, GM),
    ("POST", "pin", fights.pin, GM),
    ("POST", "unpin", fights.unpin, GM),
    ("POST", "foe", fights.foe_menu, GM),
    ("POST", "foes", fights.foe_search, GM),
    ("POST", "too-deadly", forecasting.too_deadly, GM),
    ("POST", "party-forecast", forecasting.answer, GM),
    ("POST", "foe-preview", fights.foe_preview, GM),
    ("POST", "admit", seating.admit, GM),
    ("POST", "invite", inviting.invite, GM),
    ("POST", "all-in", inviting.all_in, GM),
    ("POST", "replace-link", once(inviting.replace_link), GM),
    ("POST", "discord", inviting.discord, GM),
    ("POST", "dismiss", inviting.dismiss, GM),
    ("POST", "rename-form", campaigns.rename_form, GM),
    ("POST", "rename", campaigns.rename, GM),
    ("POST", "nights", nights.list_nights, GM),
    ("POST", "go-back", once(nights.go_back), GM),
    ("POST", "rescue", nights.rescue, GM),
    ("POST", "reopen", nights.reopen, GM),
    ("POST", "import", once(transfers.bring_in), GM),
    ("POST", "take-book", book.take, GM),
    ("GET", "export", transfers.export, GM),
)
"""Every table's, on a laptop or a host. A row is all that it takes to get the table's scope, key and limits."""

ON_A_LAPTOP: Rows = (
    ("POST", "lan", inviting.open_to_lan, GM),
    ("POST", "no-lan", inviting.close_to_lan, GM),
    ("POST", "online", inviting.go_online, GM),
    ("POST", "offline", inviting.go_offline, GM),
    ("POST", "quit", inviting.quit_table, GM),
    ("GET", "instance", inviting.instance, GM),
    ("POST", "campaigns", campaigns.list_campaigns, GM),
    ("POST", "new", once(campaigns.new), GM),
    ("POST", "open", campaigns.open_campaign, GM),
    ("POST", "put-away", campaigns.put_away, GM),
    ("POST", "bring-back", campaigns.bring_back, GM),
)
"""What belongs to the GM's own machine."""

ON_A_HOST: Rows = (
    ("POST", "gm-link", owning.gm_link, GM),
    ("POST", "link-kept", owning.link_kept, GM),
    ("POST", "new-gm-link", owning.new_gm_link, GM),
    ("POST", "delete-form", owning.delete_form, GM),
    ("POST", "delete", owning.delete, GM),
)


def app_for(site: Site) -> Starlette:
    files = StaticFiles(packages=[("deathsdoor.web", "static")])
    joined = assets.bundles()

    async def static(scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        if client_of(request) not in LOOPBACK:  # a tunnel's players would all share loopback's allowance
            site.rates.spend(("static", client_of(request)))
        bundle = joined.get(scope["path"])
        answer = bundle.answer(request) if bundle else files
        await answer(scope, receive, send)

    if isinstance(site, Laptop):
        routes = [*_at_a_table(site.prefix, ROUTES + ON_A_LAPTOP), Route("/", entering.front_door)]
    else:
        routes = [
            *_at_a_table(site.prefix, ROUTES + ON_A_HOST),
            Route("/", starting.front_page),
            Route("/health", starting.health),
            Route("/start/key/{key}", starting.by_start_link),
            Route("/start/", starting.start_page),
            Route("/start/", starting.start, methods=["POST"]),
        ]
    app = Starlette(
        routes=[*routes, Mount("/static", static)],
        middleware=[Middleware(Guard, site.address), Middleware(GZipMiddleware, minimum_size=4096, compresslevel=6)],
        exception_handlers={HTTPException: failure},
    )
    app.state.site = site
    return app


def _at_a_table(prefix: str, rows: Rows) -> Iterator[Route]:
    def route(method: str, side: Side, path: str, answer: entering.Endpoint) -> Route:
        return Route(f"{prefix}/{side}/{path}", answer, methods=[method], middleware=[Middleware(AtItsDesk, side)])

    for method, path, handler, sides in rows:
        for side in sides:
            answer = endpoint(side, handler)
            yield route(method, side, path, entering.honouring_personal_links(answer) if side == "play" else answer)
    for side in SIDES:
        yield route("GET", side, "key/{key}", partial(entering.by_link, side))
    yield route("GET", "play", "as/{key}", entering.by_personal_link)
    yield route("POST", "play", "ask", entering.ask)
    yield route("GET", "play", "waiting", entering.wait)
