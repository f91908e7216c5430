"""The way back: earlier game nights, and what to do when the campaign's file has gone."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path

from starlette.responses import Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean
from deathsdoor.journal import backups
from deathsdoor.table import campaigns, nights
from deathsdoor.table.storage import PATIENCE, Storage
from deathsdoor.table.table import Table
from deathsdoor.transfer.exports import Progress
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes.campaigns import known_campaign, reference_to
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.views.templates import macros


async def back_up(context: Context, request: str | None) -> bool:
    """Makes the backup for a night that is about to begin, while play goes on. False if that failed."""
    storage = context.room.storage
    try:
        storage.require_sound()
        context.desk.require_space()
        await context.desk.jobs.run("Backing up", partial(_back_up, storage.path, request), storage.size)
    except Refused:
        return False
    return True


def _back_up(path: Path, request: str | None, progress: Progress) -> None:
    with Table.open(path, read_only=True, patience=PATIENCE) as table:
        table.back_up(request)


async def list_nights(context: Context) -> Response:
    path = known_campaign(context, (await context.posted()).get("file"))
    campaign, earlier = await asyncio.to_thread(lambda: (campaigns.listing_of(path), nights.earlier(path)))
    return dialog(macros("campaigns").earlier_nights(campaign.name, earlier, reference_to(context, path)))


async def go_back(context: Context) -> Response:
    posted = await context.posted()
    path = known_campaign(context, posted.get("file"))
    backup = next((each for each in backups.all_of(path) if each.name == posted.get("backup")), None)
    if not backup:
        raise Refused("That backup is no longer there.")
    return await go_back_to(context, path, lambda: nights.load(backup))


async def go_back_to(context: Context, path: Path, load: Callable[[], Table]) -> Response:
    """Puts what is loaded in a campaign's file, and opens that. Play goes on while it loads."""
    with await asyncio.to_thread(load) as then:
        if (room := context.desk.room) and room.storage.path == path:
            await room.use_storage(lambda storage: storage.go_back(then))
        else:
            await asyncio.to_thread(nights.go_back, path, then)
            await _open(context, path)
    return done("The campaign has gone back. What it held until now is among the earlier game nights.")


async def rescue(context: Context) -> Response:
    await context.room.use_storage(Storage.rescue)
    if isinstance(context.site, Laptop):
        context.site.remember_campaign()
    return done(clean(context.desk.for_its_gm(f"Every move is saved, in {context.desk.path}.")))


async def reopen(context: Context) -> Response:
    await _open(context, known_campaign(context, None))
    return done()


async def _open(context: Context, path: Path) -> None:
    await (context.site.open(path) if isinstance(context.site, Laptop) else context.desk.open(path))
