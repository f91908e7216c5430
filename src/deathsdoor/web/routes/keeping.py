"""The GM's campaigns: starting and opening them, and bringing files in and out."""

import asyncio
from pathlib import Path

from starlette.responses import Response

from deathsdoor import transfer
from deathsdoor.core.errors import Refused
from deathsdoor.table import samples, shelf
from deathsdoor.table.commands import checked_text
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, GUEST
from deathsdoor.web.guards import read_body
from deathsdoor.web.routes.asking import Asking, dialog, done
from deathsdoor.web.views import pages
from deathsdoor.web.views.templates import macros

UPLOAD_SECONDS = 300


def _free_place(asking: Asking, name: str) -> Path:
    return asking.room.vacant_path or shelf.free_place(name)


async def campaigns(asking: Asking) -> Response:
    return dialog(pages.campaigns(asking.room))


async def new(asking: Asking) -> Response:
    posted = await asking.posted()
    name = checked_text(posted.get("name", ""), "name") or "A bad night" * ("sample" in posted)

    def start() -> Table:
        table = Table.create(_free_place(asking, name), name, posted.get("game", ""))
        if "sample" in posted:
            samples.seat_party(table)
            samples.have_a_bad_night(table)
        return table

    await asking.room.host(start)
    return done()


async def open_campaign(asking: Asking) -> Response:
    wanted = (await asking.posted()).get("file")
    path = next((path for path in shelf.campaigns() if str(path) == wanted), None)
    if not path:
        raise Refused("That campaign is no longer there.")
    await asking.room.host(lambda: Table.open(path))
    return done()


def _download(content: bytes, media_type: str, asking: Asking, ending: str) -> Response:
    stem = shelf.place_for(asking.now.gm.campaign.name).stem.encode("ascii", "ignore").decode() or "campaign"
    return Response(content, 200, {"Content-Disposition": f'attachment; filename="{stem}{ending}"'}, media_type)


async def export(asking: Asking) -> Response:
    return _download(await asking.room.read(transfer.export), "application/json", asking, ".json")


async def chronicle(asking: Asking) -> Response:
    secrets = asking.caller.viewer.gm and "secrets" in asking.request.query_params
    text = await asking.room.read(lambda table: transfer.chronicle(table, GM if secrets else GUEST))
    return _download(text.encode(), "text/markdown", asking, "-gm.md" if secrets else ".md")


async def bring_in(asking: Asking) -> Response:
    """The page sends a file twice: first for a preview, and again once the GM has agreed to it."""
    room, agreed = asking.room, "agreed" in asking.request.query_params
    found = await asyncio.to_thread(transfer.read, await read_body(asking.request, transfer.MAX_BYTES, UPLOAD_SECONDS))
    if isinstance(found, transfer.Export):
        if not agreed:
            return dialog(macros("dialogs").import_preview(found.preview(), "Open it as a new campaign"))
        await room.host(lambda: transfer.restore(found, _free_place(asking, found.name)))
        return done(f"{found.name} is open, with its whole journal.")
    if not agreed:
        told = await room.read(lambda table: transfer.preview(table, found))
        return dialog(macros("dialogs").import_preview(told, "Bring them in"))
    await asking.change(lambda table: transfer.bring_in(table, found))
    return done("Imported. The story has what was taken, and Undo takes it back.")
