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
from deathsdoor.web.routes.campaigns import known_campaign
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.views.templates import macros


async def back_up(context: Context, request: str | None) -> bool:
    """Makes the backup for a night that is about to begin, while play goes on. False if that failed."""
    storage = context.room.storage
    try:
        storage.require_sound()
        await context.laptop.workers.run("Backing up", partial(_back_up, storage.path, request), storage.size)
    except Refused:
        return False
    return True


def _back_up(path: Path, request: str | None, progress: Progress) -> None:
    with Table.open(path, read_only=True, patience=PATIENCE) as table:
        table.back_up(request)


async def list_nights(context: Context) -> Response:
    path = known_campaign(context.laptop, (await context.posted()).get("file"))
    campaign, earlier = await asyncio.to_thread(lambda: (campaigns.listing_of(path), nights.earlier(path)))
    return dialog(macros("campaigns").earlier_nights(campaign, earlier))


async def go_back(context: Context) -> Response:
    posted = await context.posted()
    path = known_campaign(context.laptop, posted.get("file"))
    backup = next((each for each in backups.all_of(path) if each.as_uri() == posted.get("backup")), None)
    if not backup:
        raise Refused("That backup is no longer there.")
    return await go_back_to(context.laptop, path, lambda: nights.load(backup))


async def go_back_to(laptop: Laptop, path: Path, load: Callable[[], Table]) -> Response:
    """Puts what is loaded in a campaign's file, and opens that. Play goes on while it loads."""
    with await asyncio.to_thread(load) as then:
        if laptop.room and laptop.path == path:
            await laptop.room.use_storage(lambda storage: storage.go_back(then))
        else:
            await asyncio.to_thread(nights.go_back, path, then)
            await laptop.open(path)
    return done("The campaign has gone back. What it held until now is among the earlier game nights.")


async def rescue(context: Context) -> Response:
    await context.room.use_storage(Storage.rescue)
    context.laptop.remember_campaign()
    return done(clean(f"Every move is saved, in {context.laptop.path}."))


async def reopen(context: Context) -> Response:
    await context.laptop.open(known_campaign(context.laptop, None))
    return done()
