"""The dialogs: forms, choices, menus and a rest's bill. None of them changes anything."""

from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from deathsdoor.core.errors import Refused
from deathsdoor.presenters import menus, rests, sheet
from deathsdoor.presenters.choices import next_choice
from deathsdoor.presenters.forms import form_for, kind_for
from deathsdoor.presenters.rulings import rulings as shown_rulings
from deathsdoor.presenters.story import ShownEntry, shown_entry
from deathsdoor.table.table import Table
from deathsdoor.web import snapshot
from deathsdoor.web.forms import move_posted, read_json, sent_number
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.routes.book import can_take_one
from deathsdoor.web.routes.context import Context, dialog
from deathsdoor.web.views.templates import draw_afresh

EARLIER = 50


async def form(context: Context) -> Response:
    view, start = context.view, read_json((await context.posted()).get("offer", ""))
    if rest := rests.rest(view, kind_for(view, start)):
        return dialog(draw_afresh("camp.camp", rest))
    return dialog(draw_afresh("forms.form", form_for(view, start, turn=context.now.last)))


async def camp_bill(context: Context) -> Response:
    try:
        bill = rests.bill(context.view, move_posted(context.view, await context.posted()))
    except Refused as unfinished:
        bill = rests.Bill(refusal=str(unfinished))
    return HTMLResponse(draw_afresh("replies.into", "bill", draw_afresh("camp.bill", bill)))


async def choice(context: Context) -> Response:
    who = context.own((await context.posted()).get("who"))
    found = next_choice(context.view, who, context.now.switches.of(who))
    if not found:
        raise Refused(f"{who.name} has no choice to make just now.")
    return dialog(draw_afresh("choices.choice", found, "dialog"))


async def member(context: Context) -> Response:
    who = context.own((await context.posted()).get("who"))
    return dialog(draw_afresh("sheet.member", sheet.member(context.view, who)))


async def menu(context: Context) -> Response:
    """The menu for `who`, or else for the table. `part` or `back-to` names one of its submenus."""
    posted, view, now = await context.posted(), context.view, context.now
    id, part = posted.get("who"), posted.get("part") or posted.get("back-to", "")
    if not id:
        return dialog(_table_menu(context, part))
    if group := next((each for each in view.campaign.groups if str(each.id) == id), None):
        whole = menus.for_group(view, group)
    else:
        who = context.character(id)
        has_rolled = any(who.id in (roll.by, roll.dealer) for seen in now.story for roll in seen.entry.rolls)
        whole = menus.for_character(view, who, bool(now.seating.of_character(who.id)), has_rolled)
    return dialog(draw_afresh("menus.for_character", menus.opened(whole, filter(None, part.split("/")))))


def _table_menu(context: Context, part: str) -> Markup:
    whole, is_hosted = menus.for_table(context.view), not isinstance(context.site, Laptop)
    match part:
        case "rests":
            return draw_afresh("menus.rests", whole.rests)
        case "moves":
            return draw_afresh("menus.more_moves", whole.others)
        case "settings":
            return draw_afresh("menus.settings", context.now.seating.gm_own_dice, can_take_one(context))
        case "files":
            return draw_afresh("menus.files")
        case "table" if is_hosted:
            return draw_afresh("menus.hosted_table")
    return draw_afresh("menus.for_table", whole, is_hosted)


async def rulings(context: Context) -> Response:
    return dialog(draw_afresh("menus.rulings", shown_rulings(context.view)))


async def earlier(context: Context) -> Response:
    view, before = context.view, sent_number(await context.posted(), "before")

    def read(table: Table) -> list[ShownEntry]:
        story = snapshot.seen_entries(table, view.viewer, EARLIER, before)
        return [shown_entry(view, seen, undoable=table.can_undo(seen.entry.id, view.viewer)) for seen in story[::-1]]

    return dialog(draw_afresh("story.earlier", await context.room.read(read)))
