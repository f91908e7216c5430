"""Claiming and freeing characters, whose dice to use, and the players' link."""

import asyncio

from msgspec.structs import replace
from starlette.responses import Response

from deathsdoor.core.errors import Refused
from deathsdoor.table.permissions import Forbidden
from deathsdoor.web import seats
from deathsdoor.web.routes.asking import Asking, dialog, done
from deathsdoor.web.seats import Seat, Seating
from deathsdoor.web.views.pages import invitation


async def claim(asking: Asking) -> Response:
    who, phone = asking.character((await asking.posted()).get("who")), asking.caller.phone
    if not who.in_play or asking.view.game.run_by(who) != who.id:
        raise Refused(f"{who.name} can't be claimed.")
    if asking.caller.seat and asking.caller.seat.character != who.id:
        raise Forbidden("You have a character already. Leave them first.")

    def sit(seating: Seating) -> Seating:
        taken = seating.of_character(who.id)
        if taken and taken.phone != phone:
            raise Refused(f"Someone has already claimed {who.name}. The GM can free them.")
        return seating if taken else seating.seated(Seat(who.id, phone, seen=0 if who.pending else asking.now.last))

    await asking.reseat(sit)
    return done()


async def free(asking: Asking) -> Response:
    """The GM frees anyone; a player leaves their own."""
    who = asking.own((await asking.posted()).get("who"))
    await asking.reseat(lambda seating: seating.without(who.id))
    return done()


async def dice(asking: Asking) -> Response:
    own, seat = (await asking.posted()).get("own") == "yes", asking.caller.seat
    if asking.caller.viewer.gm:
        await asking.reseat(lambda seating: replace(seating, gm_own_dice=own))
    elif seat:
        await asking.reseat(lambda seating: seating.changed(seat, own_dice=own))
    else:
        raise Forbidden("Claim a character first.")
    return done("You roll your own dice, and type them in." if own else "deathsdoor rolls for you.")


async def invite(asking: Asking) -> Response:
    return dialog(invitation(asking.room))


async def all_in(asking: Asking) -> Response:
    await asking.reseat(lambda seating: replace(seating, all_in=True))
    return done()


async def replace_link(asking: Asking) -> Response:
    """Shuts out every phone. Those that are given the new link get their characters back."""
    await asking.reseat(lambda seating: replace(seating, players_key=seats.new_key()))
    return await invite(asking)


async def open_to_lan(asking: Asking) -> Response:
    """The same as starting again with --lan."""
    room = asking.room
    if not room.address.lan:
        room.address.open_to_lan()
        asyncio.get_running_loop().call_soon(room.restart)
    return done()
