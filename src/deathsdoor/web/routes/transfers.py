"""Taking a campaign out, and bringing a campaign or characters in. Play goes on meanwhile."""

import asyncio
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from io import BytesIO
from unicodedata import normalize
from urllib.parse import quote

from starlette.datastructures import QueryParams
from starlette.responses import Response

from deathsdoor import transfer
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import whole_number
from deathsdoor.journal.database import Database
from deathsdoor.table import locations
from deathsdoor.table.storage import Storage
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, GUEST, Viewer
from deathsdoor.transfer.exports import Progress
from deathsdoor.web.forms import MALFORMED
from deathsdoor.web.guards import read_body
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes.campaigns import known_campaign
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.routes.nights import go_back_to
from deathsdoor.web.views.templates import macros

CHARACTERS_BYTES = 2_000_000
"""On a host, the most for files of characters, which are read in the server's own process."""


async def export(context: Context) -> Response:
    content = await _from_the_tables_copy(context, "Exporting", _export)
    return download(content, "application/json", context.now.gm.campaign.name, ".json")


async def chronicle(context: Context) -> Response:
    secrets = context.caller.viewer.gm and "secrets" in context.request.query_params
    text = await _from_the_tables_copy(context, "Writing the story", partial(_chronicle, GM if secrets else GUEST))
    return download(text, "text/markdown", context.now.gm.campaign.name, "-gm.md" if secrets else ".md")


async def _from_the_tables_copy(context: Context, label: str, write: Callable[[bytes, Progress], bytes]) -> bytes:
    """The copy is there even while the campaign's file isn't."""
    async with context.desk.jobs.transferring():
        copy = await context.room.use_storage(Storage.to_bytes)
        return await context.desk.jobs.run(label, partial(write, copy), len(copy))


def _export(copy: bytes, progress: Progress) -> bytes:
    with Table(Database.from_bytes(copy)) as table:
        return transfer.export(table, progress)


def _chronicle(viewer: Viewer, copy: bytes, progress: Progress) -> bytes:
    with Table(Database.from_bytes(copy)) as table:
        return transfer.chronicle(table, viewer).encode()


def download(content: bytes, media_type: str, name: str, ending: str) -> Response:
    """Browsers read `filename*`. The plain one is for programs that don't, and must be ASCII."""
    stem = locations.stem_for(name)
    plain = normalize("NFKD", stem).encode("ascii", "ignore").decode()
    disposition = f'attachment; filename="{plain if len(plain) == len(stem) else "campaign"}{ending}"'
    if plain != stem:
        disposition += f"; filename*=UTF-8''{quote(stem + ending)}"
    return Response(content, 200, {"Content-Disposition": disposition}, media_type)


async def bring_in(context: Context) -> Response:
    """The page sends its files twice: first for a preview, and again with what the GM has agreed to."""
    async with context.desk.jobs.transferring():
        limits = context.site.limits
        return await _bring_in(context, await read_body(context.request, limits.upload, limits.upload_seconds))


async def _bring_in(context: Context, data: bytes) -> Response:
    agreed = context.request.query_params.get("agreed")
    files = files_in(data, context.request.query_params)
    if len(files) < 2 and (whole := await _read_campaign(context, data, keep=agreed is None)):
        return await _whole_campaign(context, whole, agreed)
    if context.site.workers.is_shared and len(data) > CHARACTERS_BYTES:
        raise Refused(f"Characters can be brought in {CHARACTERS_BYTES // 1_000_000} MB at a time.")
    if len(files) > 1:
        found: transfer.Export | transfer.Arrivals = await asyncio.to_thread(transfer.read_together, files)
    else:
        found = await asyncio.to_thread(transfer.read, data)
    assert isinstance(found, transfer.Arrivals)
    if agreed is None:
        told = await context.room.read(lambda table: transfer.preview(table, found))
        return dialog(macros("campaigns").import_preview(told, {"join": "Bring them in"}))
    await context.change(lambda table: transfer.bring_in(table, found))
    return done("Imported. The story has what was taken, and Undo takes it back.")


def files_in(data: bytes, query: QueryParams) -> list[tuple[str, bytes]]:
    """Files come end to end, and the query has each one's name and size. Empty if it lists none."""
    names, sizes = query.getlist("name"), [whole_number(size) or 0 for size in query.getlist("size")]
    if len(names) != len(sizes) or (sizes and sum(sizes) != len(data)):
        raise Refused(MALFORMED)
    stream = BytesIO(data)
    return [(name, stream.read(size)) for name, size in zip(names, sizes, strict=True)]


async def _read_campaign(context: Context, data: bytes, *, keep: bool) -> transfer.Export | None:
    site, key = context.site, (context.campaign_key, await asyncio.to_thread(lambda: sha256(data).digest()))
    if site.previewed and site.previewed[0] == key:
        found: transfer.Export | None = site.previewed[1]
    else:
        found = await context.desk.jobs.run("Reading the file", partial(_campaign_in, data), len(data))
    site.previewed = (key, found) if found and keep else None
    return found


def _campaign_in(data: bytes, progress: Progress) -> transfer.Export | None:
    """None for characters, which can't be sent from one process to another, and are quick to read again."""
    found = transfer.read(data, progress)
    return found if isinstance(found, transfer.Export) else None


async def _whole_campaign(context: Context, found: transfer.Export, agreed: str | None) -> Response:
    """A host's table is one campaign, so there it can only take that one's place."""
    desk, is_laptop = context.desk, isinstance(context.site, Laptop)
    desk.require_space(len(found.content))
    if agreed is None:
        ways = {"new": "Open it as a new campaign"} if is_laptop else {}
        name = desk.room.now.gm.campaign.name if desk.room else None
        if desk.path and (desk.trouble or name == found.name or not is_laptop):
            ways["back"] = f"Put it in place of {name or desk.path.stem}"
        return dialog(macros("campaigns").import_preview(found.preview(), ways))
    if agreed == "back":
        return await go_back_to(context, known_campaign(context, None), lambda: transfer.restore(found, None))
    laptop = context.laptop
    path = laptop.free_place(found.name)
    await asyncio.to_thread(lambda: transfer.restore(found, path).close())
    await laptop.open(path)
    return done(f"{found.name} is open, with its whole journal.")
