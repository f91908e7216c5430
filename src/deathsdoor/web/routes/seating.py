"""Claiming and freeing characters, asking for one that is taken, and whose dice to use."""

from msgspec.structs import replace
from starlette.responses import Response

from deathsdoor.core.errors import Refused
from deathsdoor.table.permissions import Forbidden
from deathsdoor.web.admissions import Admission
from deathsdoor.web.callers import personal_link
from deathsdoor.web.forms import sent
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.seats import Seating
from deathsdoor.web.views import invitation


async def claim(context: Context) -> Response:
    who, phone = context.character((await context.posted()).get("who")), context.caller.phone
    if not who.in_play or who.run_by != who.id:
        raise Refused(f"{who.name} can't be claimed.")
    if context.caller.seat and context.caller.seat.character != who.id:
        raise Forbidden("You have a character already. Leave them first.")

    gm = context.desk.gm_title

    def sit(seating: Seating) -> Seating:
        taken = seating.of_character(who.id)
        if taken and not context.caller.seat and phone not in taken.phones:
            raise Refused(f"Someone has already claimed {who.name}. If that was you, ask the {gm} for them.")
        return seating if taken else seating.claimed(who.id, phone, seen=0 if who.pending else context.now.last)

    await context.reseat(sit)
    context.desk.admissions.withdraw(phone)
    return done()


async def ask_for_seat(context: Context) -> Response:
    """A player on a second browser asks for their character. The first browser keeps them too."""
    who, room = context.character((await context.posted()).get("who")), context.room
    if context.caller.seat:
        raise Forbidden("You have a character already. Leave them first.")
    if not room.now.seating.of_character(who.id):
        raise Refused(f"Nobody has {who.name} now, so you can claim them.")
    context.desk.admissions.add(Admission(context.caller.phone, who.name, who.id, True, room.now.seating.players_key))
    return done()


async def admit(context: Context) -> Response:
    """The GM's answer to a browser that has asked."""
    posted, desk = await context.posted(), context.desk
    waiting = desk.admissions.waiting(desk.keys.seating.players_key)
    asked = next((each for each in waiting if each.id in (posted.get("yes"), posted.get("no"))), None)
    if not asked:
        raise Refused("That request is no longer waiting.")
    agreed = posted.get("yes") == asked.id
    if agreed and asked.character is not None:
        who = context.character(str(asked.character)).id

        def sit(seating: Seating) -> Seating:
            seat = seating.of_character(who)
            return seating.joined(seat, asked.phone) if seat else seating.claimed(who, asked.phone, context.now.last)

        await context.reseat(sit)
    asked.answer = "yes" if agreed else "no"
    desk.screens.ring()
    return Response(status_code=204)


async def my_link(context: Context) -> Response:
    """Uses the address by which the player came, since that one is known to work for them."""
    if not context.caller.seat:
        raise Forbidden("Claim a character first.")
    address, host = context.site.address, context.request.headers["host"]
    origin = next((origin for origin in address.for_players if origin.endswith(f"//{host}")), address.best)
    return dialog(invitation.personal(origin + personal_link(context.desk.keys, context.caller.seat)))


async def free(context: Context) -> Response:
    """The GM frees a character from every browser. A player leaves in this browser alone."""
    who, seat = context.own((await context.posted()).get("who")), context.caller.seat
    if context.caller.viewer.gm:
        await context.reseat(lambda seating: seating.freed(who.id))
    elif seat and seat.character == who.id:
        await context.reseat(lambda seating: seating.left(seat, context.caller.phone))
    else:
        raise Refused(f"{who.name} is a follower, and goes with their leader.")
    return done()


async def dice(context: Context) -> Response:
    own, seat = sent(await context.posted(), "own", "yes", "no") == "yes", context.caller.seat
    if context.caller.viewer.gm:
        await context.reseat(lambda seating: replace(seating, gm_own_dice=own))
    elif seat:
        await context.reseat(lambda seating: seating.changed(seat, own_dice=own))
    else:
        raise Forbidden("Claim a character first.")
    return done("You roll your own dice, and type them in." if own else "deathsdoor rolls for you.")
