"""Playing a move from a page, with the product's dice or the player's own."""

import asyncio

from starlette.responses import HTMLResponse, Response

from deathsdoor.core.dice import RandomDice, TypedDice, read_faces
from deathsdoor.core.errors import DiceNeeded, Refused
from deathsdoor.core.move import Move
from deathsdoor.games.common import moves
from deathsdoor.journal.journal import Entry
from deathsdoor.presenters.actions import as_json
from deathsdoor.presenters.attacks import as_picked
from deathsdoor.presenters.choices import next_choice
from deathsdoor.presenters.rests import BillChanged, require_bill
from deathsdoor.presenters.story import SeenEntry, shown_entry
from deathsdoor.table.permissions import Forbidden
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST
from deathsdoor.web.forms import move_posted, sent_number
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.routes.nights import back_up
from deathsdoor.web.routes.switching import obeying_switches
from deathsdoor.web.views.templates import draw_afresh

KEY_LENGTH = 64


async def play(context: Context) -> Response:
    posted, caller = await context.posted(), context.caller
    asked, bill = move_posted(context.view, posted), posted.get("bill", "")
    move = _with_players_dice(context, asked)
    if "as-picked" in posted:
        move = as_picked(context.view, move, context.now.switches)
    faces = read_faces(posted.get("faces", ""))
    own_dice = caller.seat.own_dice if caller.seat else caller.viewer.gm and context.now.seating.gm_own_dice
    dice = TypedDice(faces) if own_dice or faces else RandomDice()
    key = context.request.headers.get("idempotency-key", "")[:KEY_LENGTH]

    request = f"{caller.phone}:{key}" if key else None
    backed_up = isinstance(move, moves.Night) and caller.viewer.gm and await back_up(context, request)

    def work(table: Table) -> Entry:
        if bill and caller.viewer.gm and not (request and table.journal.requested(request)):
            require_bill(table.view(caller.viewer), asked, bill)
        with obeying_switches(table, caller.viewer, move) as switched:
            entry = table.play(switched, dice, caller.viewer, request, backed_up=backed_up)
        if caller.viewer == GUEST and entry.kind == "add":
            _seat_the_maker(context, table, entry)
        return entry

    try:
        entry = await context.change(work)
    except DiceNeeded as needed:
        pad = draw_afresh("pad.pad", as_json(context.view, move), faces, needed, bill)
        return HTMLResponse(draw_afresh("replies.pad", pad), 202)
    except BillChanged as changed:
        return HTMLResponse(draw_afresh("camp.changed", str(changed), changed.now), 409)
    except Refused as refusal:
        view = context.view
        if isinstance(refusal.way, moves.Choose) and (choice := next_choice(view, view.find(refusal.way.name))):
            response = dialog(draw_afresh("choices.changed", str(refusal), choice))
            response.status_code = 409
            return response
        raise
    if caller.viewer == GUEST and entry.kind == "add":
        context.desk.admissions.withdraw(caller.phone)
    await asyncio.sleep(0)  # the screens go first, so that a form closes on a page that already shows its move
    now, viewer = context.now, caller.viewer
    undoable = entry.id in now.undoable if viewer.gm else now.own_undo.get(viewer.character or 0) == entry.id
    story = now.story if viewer.gm else now.public_story
    seen = next((each for each in story if each.entry.id == entry.id), SeenEntry(entry, False, frozenset()))
    return done(draw_afresh("story.result", shown_entry(context.view, seen, undoable=undoable, offering=viewer.gm)))


def _with_players_dice(context: Context, move: Move) -> Move:
    """Players who roll their own dice get their part of the GM's move on their phones, so it waits for nobody."""
    view = context.view
    if not view.viewer.gm:
        return move
    players = {seat.character for seat in context.now.seating.seats if seat.own_dice}
    return view.game.display.with_own_dice(view.reading(), move, players)


def _seat_the_maker(context: Context, table: Table, entry: Entry) -> None:
    (record,) = table.journal.changes(entry.id)
    character = int(record.partition("/")[2])
    context.room.reseat(table, lambda seating: seating.claimed(character, context.caller.phone, seen=entry.id))


async def seen(context: Context) -> Response:
    """Puts a phone's news away, as far as the entry that it was showing."""
    entry, seat = sent_number(await context.posted(), "entry"), context.caller.seat
    if not seat:
        raise Forbidden("Claim a character first.")
    await context.reseat(lambda seating: seating.changed(seat, seen=max(seat.seen, min(entry, context.now.last))))
    return done()


async def door(context: Context) -> Response:
    """Puts the Door screen away, to wait for the scene's end or once it is over; or brings it back."""
    posted, room = await context.posted(), context.room
    who, seat = context.own(posted.get("who")), context.caller.seat
    if context.view.game.awaits_roll(who):
        if "back" in posted:
            room.postponed.discard((who.id, who.door_due))
        else:
            room.postponed.add((who.id, who.door_due))
        room.ring()
    elif seat:
        await context.reseat(lambda seating: seating.changed(seat, seen=context.now.last))
    return done()
