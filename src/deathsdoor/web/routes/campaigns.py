"""The GM's campaigns: listing, starting, opening, renaming and putting away."""

import asyncio
from pathlib import Path

from starlette.responses import Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import checked_text
from deathsdoor.table import campaigns, locations, samples
from deathsdoor.table.table import Table
from deathsdoor.web.forms import sent
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.views.campaigns import listing
from deathsdoor.web.views.templates import macros


def known_campaign(context: Context, wanted: str | None) -> Path:
    """The campaign that a page names, which must be one that it could have listed. With none named, the open one."""
    own = context.desk.path
    if own and (not wanted or wanted == reference_to(context, own.resolve())):
        return own.resolve()
    for path in locations.campaigns() if wanted and isinstance(context.site, Laptop) else ():
        if wanted in (path.as_uri(), str(path)):
            return path
    raise Refused("That campaign is no longer there.")


def reference_to(context: Context, path: Path) -> str:
    """How a page names a campaign. A host's GM isn't told where its files are."""
    return path.as_uri() if isinstance(context.site, Laptop) else path.name


async def list_campaigns(context: Context) -> Response:
    laptop = context.laptop
    return dialog(listing(await asyncio.to_thread(campaigns.listed), laptop.path if laptop.room else None))


async def new(context: Context) -> Response:
    laptop, posted = context.laptop, await context.posted()
    name = checked_text(posted.get("name", ""), "name")
    if "sample" in posted and not name:
        name = "A bad night"

    def create(path: Path) -> Path:
        with Table.create(path, name, posted.get("game", "")) as table:
            if "sample" in posted:
                samples.seat_party(table)
                samples.have_a_bad_night(table)
        return path

    await laptop.open(await asyncio.to_thread(create, laptop.free_place(name)))
    return done()


async def open_campaign(context: Context) -> Response:
    await context.laptop.open(await posted_campaign(context))
    return done()


async def rename_form(context: Context) -> Response:
    path = known_campaign(context, (await context.posted()).get("file"))
    campaign = await asyncio.to_thread(campaigns.listing_of, path)
    return dialog(macros("campaigns").rename(campaign.name, reference_to(context, path)))


async def rename(context: Context) -> Response:
    posted = await context.posted()
    path, name = known_campaign(context, sent(posted, "file")), posted.get("name", "")

    def rename_on_disk() -> None:
        with Table.open(path) as table:
            campaigns.rename(table, name)

    if context.desk.room and path == context.desk.path:
        await context.change(lambda table: campaigns.rename(table, name))
    else:
        await asyncio.to_thread(rename_on_disk)
    return await _after_a_change(context)


async def put_away(context: Context) -> Response:
    locations.put_away(await posted_campaign(context))
    return await _after_a_change(context)


async def bring_back(context: Context) -> Response:
    locations.put_away(await posted_campaign(context), away=False)
    return await _after_a_change(context)


async def posted_campaign(context: Context) -> Path:
    return known_campaign(context, sent(await context.posted(), "file"))


async def _after_a_change(context: Context) -> Response:
    """The list again: in the dialog, or while no campaign is open, on the page itself."""
    if not isinstance(context.site, Laptop):
        return done()
    await context.site.tidy()
    return await list_campaigns(context) if context.laptop.room else done()
