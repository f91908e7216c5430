"""The GM's controls for who can reach the table: its link, the LAN, the tunnel, Discord, and quitting."""

import msgspec
from msgspec.structs import replace
from starlette.responses import Response

from deathsdoor.chat.discord import read_webhook
from deathsdoor.core.text import clean
from deathsdoor.web import seats, showing
from deathsdoor.web.callers import link_to
from deathsdoor.web.forms import sent
from deathsdoor.web.instances import Instance
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.views.templates import macros


async def invite(context: Context) -> Response:
    return dialog(showing.invitation_dialog(context.site, context.desk))


async def all_in(context: Context) -> Response:
    if isinstance(context.site, Laptop):
        context.site.network.forget_if_unreachable()
    await context.reseat(lambda seating: replace(seating, all_in=True))
    return done()


async def replace_link(context: Context) -> Response:
    """Shuts out every phone, and ends the personal links. Phones that are given the new link keep their characters."""
    await context.reseat(lambda seating: replace(seating, players_key=seats.new_key()))
    return await invite(context)


async def open_to_lan(context: Context) -> Response:
    await context.laptop.network.open_to_lan()
    return await invite(context)


async def close_to_lan(context: Context) -> Response:
    await context.laptop.network.close_to_lan()
    return await invite(context)


async def go_online(context: Context) -> Response:
    """A tunnel that is cut off gives way to a new one."""
    network = context.laptop.network
    if network.tunnel_is_cut_off:
        await network.close_tunnel()
    network.open_tunnel()
    return await invite(context)


async def go_offline(context: Context) -> Response:
    await context.laptop.network.close_tunnel()
    return await invite(context)


async def discord(context: Context) -> Response:
    posted = await context.posted()
    await context.room.relay.connect(None if "stop" in posted else read_webhook(posted.get("webhook", "")))
    return await invite(context)


async def dismiss(context: Context) -> Response:
    """Puts away a notice of trouble."""
    if sent(await context.posted(), "about", "tunnel", "discord") == "tunnel":
        context.laptop.network.tunnel_trouble = ""
        context.desk.screens.ring()
    else:
        context.room.relay.dismiss()
    return Response(status_code=204)


async def quit_table(context: Context) -> Response:
    copies = await context.laptop.keep_copies()
    context.laptop.stopping.set()
    return dialog(macros("invitation").stopped(clean(", ".join(map(str, copies)))))


async def instance(context: Context) -> Response:
    """What a second `serve` needs, to show this table."""
    laptop, address = context.laptop, context.laptop.address
    path = laptop.path if laptop.room else laptop.vacant_path
    links = address.for_gm + link_to(laptop.keys, "gm"), address.best + link_to(laptop.keys, "play")
    found = Instance(*links, str(path.resolve()) if path else None)
    return Response(msgspec.json.encode(found), media_type="application/json")
