"""What only the GM of a hosted table has: their link, which is their one key to it, and deleting the table."""

from msgspec.structs import replace
from starlette.responses import Response

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold
from deathsdoor.web import seats
from deathsdoor.web.callers import link_to
from deathsdoor.web.host import Host, HostedDesk
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.views.templates import macros


async def gm_link(context: Context) -> Response:
    return dialog(macros("host").gm_link(context.site.address.best + link_to(context.desk.keys, "gm")))


async def link_kept(context: Context) -> Response:
    kept = seats.digest(context.desk.gm_key)
    await context.reseat(lambda seating: replace(seating, gm_link_kept=kept))
    return done()


async def new_gm_link(context: Context) -> Response:
    """Offers one. The old link works until the new one is opened."""
    desk = _desk(context)
    desk.next_gm_key = seats.new_key()
    path = link_to(desk.keys._replace(gm=desk.next_gm_key), "gm")
    return dialog(macros("host").new_gm_link(context.site.address.best, path))


async def delete_form(context: Context) -> Response:
    return dialog(macros("host").delete(context.now.gm.campaign.name))


async def delete(context: Context) -> Response:
    name, host = context.now.gm.campaign.name, context.site
    if fold((await context.posted()).get("name", "")).split() != fold(name).split():
        raise Refused(f"To delete the table, type its name: {name}.")
    assert isinstance(host, Host)
    await host.delete(_desk(context))
    return dialog(macros("host").deleted())


def _desk(context: Context) -> HostedDesk:
    assert isinstance(context.desk, HostedDesk)
    return context.desk
