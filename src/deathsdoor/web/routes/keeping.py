"""A player's sheet between games: catching up, a place on the home screen, and a copy to read with no network."""

from starlette.responses import JSONResponse, Response

from deathsdoor.presenters.story import ShownEntry, shown_entry
from deathsdoor.table.permissions import Forbidden
from deathsdoor.table.table import Table
from deathsdoor.web import assets, snapshot
from deathsdoor.web.callers import personal_link
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.routes.dialogs import EARLIER
from deathsdoor.web.routes.transfers import download
from deathsdoor.web.seats import Seat
from deathsdoor.web.views import away
from deathsdoor.web.views.templates import draw_afresh

GROUND = "#14100d"


async def missed(context: Context) -> Response:
    """What has happened since they last looked, in order."""
    view, after = context.view, context.room.looks.of(_seat(context)).missed_after

    def read(table: Table) -> list[ShownEntry]:
        story = snapshot.seen_entries(table, view.viewer, EARLIER)
        return [shown_entry(view, seen, undoable=False) for seen in story if seen.entry.id > after]

    entries = await context.room.read(read)
    await caught_up(context)
    return dialog(draw_afresh("away.missed", entries, len(entries) == EARLIER))


async def caught_up(context: Context) -> Response:
    context.room.looks.catch_up(_seat(context))
    context.room.ring()
    return done()


async def saved_sheet(context: Context) -> Response:
    """One file, which asks for nothing else."""
    who = context.character(str(_seat(context).character))
    page = away.saved_sheet(context.fragments, context.caller, who, "in-place" in context.request.query_params)
    return download(page.encode(), "text/html", who.name, ".html")


async def manifest(context: Context) -> Response:
    """It starts from the personal link, since a page on a home screen may not be given the browser's cookies."""
    seat, desk = context.caller.seat, context.desk
    campaign = context.view.campaign.name if desk.room else "deathsdoor"
    name = context.character(str(seat.character)).name if seat else campaign
    described = {
        "id": f"{desk.base}/play/",
        "name": f"{name} · {campaign}" if seat else name,
        "short_name": name,
        "start_url": f"{personal_link(desk.keys, seat)}?home" if seat else "./",
        "scope": "./",
        "display": "standalone",
        "background_color": GROUND,
        "theme_color": GROUND,
        "icons": [{"src": "/static/art/icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}],
    }
    return JSONResponse(described, media_type="application/manifest+json")


async def service_worker(context: Context) -> Response:
    """It is served from here because a worker can look after only the pages beside it."""
    return Response(assets.text_of("service-worker.js"), media_type="text/javascript")


def _seat(context: Context) -> Seat:
    if not context.caller.seat:
        raise Forbidden("Claim a character first.")
    return context.caller.seat
