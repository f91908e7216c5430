"""The GM's side of a fight, short of playing a move: aiming a blow, pinning attacks, and looking foes over."""

import msgspec
from markupsafe import Markup
from msgspec.structs import replace
from starlette.datastructures import ImmutableMultiDict
from starlette.responses import HTMLResponse, Response

from deathsdoor.core.dice import RandomDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import fields_of, is_roll, name_of
from deathsdoor.core.references import find, ref_to
from deathsdoor.core.text import checked_text, clean, quoted, whole_number
from deathsdoor.games.common import moves
from deathsdoor.games.common.prep import hazards
from deathsdoor.games.common.prep.moves import Hazard
from deathsdoor.games.common.state import foes_of
from deathsdoor.presenters import blows, foe_menus, foes, forecasts, party_forecast, prep
from deathsdoor.presenters.actions import as_json
from deathsdoor.presenters.switches import roller, switched
from deathsdoor.reading.attack_text import read_attacks
from deathsdoor.table.commands import checked
from deathsdoor.web.forms import Posted, attack_posted, move_posted, sent
from deathsdoor.web.routes.book import described
from deathsdoor.web.routes.context import Context, dialog, done
from deathsdoor.web.views.templates import draw_afresh


def _into(id: str, body: Markup) -> Markup:
    """Fills a place and keeps what is ticked or typed in it."""
    return draw_afresh("blow.into", id, body)


def _with(posted: Posted, **values: str) -> Posted:
    kept = ((name, value) for name, value in posted.multi_items() if name not in values)
    return ImmutableMultiDict([*kept, *values.items()])


async def aim(context: Context) -> Response:
    """Shows how the picked attack was read. It is asked as the GM types, so a refusal is only shown in its place."""
    posted, view = await context.posted(), context.view
    typed = posted.get("dice", "").strip()
    try:
        if typed:  # the line may have changed, and lost the attack that was picked from it
            count, which = len(read_attacks(checked_text(typed, "attack"))), whole_number(posted.get("which", ""))
            posted = _with(posted, which=str(which if which and 0 < which <= count else 1))
        move = checked(view.game, move_posted(view, _with(posted, blow="1", forecast="1")))
        if is_roll(type(move)):
            move = switched(view, move, context.now.switches.of(roller(view, move)))[0]
        shown = await context.desk.jobs.present(blows.aim, view, move, attack_posted(view, posted)[1], bool(typed))
    except Refused as refusal:
        return HTMLResponse(_into("aim", draw_afresh("blow.unread", str(refusal))))
    return HTMLResponse(_into("aim", draw_afresh("blow.aim", shown)))


async def pin(context: Context) -> Response:
    """Pins every attack in the typed line. One with no name takes that of whoever deals it."""
    posted = await context.posted()
    source = checked_text(posted.get("source", ""), "source")
    attacks = read_attacks(checked_text(posted.get("dice", ""), "attack"))
    named = [replace(attack, name=attack.name or source) for attack in attacks]
    for attack in named:
        read_attacks(str(attack))  # refuses a name that wouldn't read back
    await context.change(
        lambda table: table.change({"do": name_of(Hazard)}, lambda play: hazards.pin(play, named), RandomDice())
    )
    return done()


async def unpin(context: Context) -> Response:
    line = sent(await context.posted(), "line")
    await context.change(lambda table: table.play(Hazard(line, pinned=False), RandomDice()))
    return done()


async def forecast(context: Context) -> Response:
    posted, view = await context.posted(), context.view
    typed = posted.get("hits", "").strip()
    hits = whole_number(typed) if typed else forecasts.COLUMNS
    if hits is None:
        raise Refused(f"{quoted(clean(typed))} isn't a number of blows.")
    found = await context.desk.jobs.present(
        forecasts.forecast, view, checked(view.game, move_posted(view, posted)), hits
    )
    return dialog(draw_afresh("forecast.forecast", found))


async def foe_menu(context: Context) -> Response:
    """The menu for `who`, or else the question of which is meant among those who are `like` one."""
    view, posted = context.view, await context.posted()
    id = whole_number(posted.get("who") or posted.get("like", ""))
    foe = find(ref_to(id or 0), foes_of(view.campaign), "foe")
    block = await described(context, foes.kind_now(foe))
    if "who" in posted:
        return dialog(draw_afresh("menus.for_foe", foe_menus.for_foe(view, foe), block))
    return dialog(draw_afresh("menus.which_foe", foe_menus.which_of(view, foe), block))


async def foe_search(context: Context) -> Response:
    """Opens the dialog for bringing in foes."""
    view = context.view
    view.game.command(name_of(moves.Foe))
    return dialog(draw_afresh("foes.search", as_json(view, {"do": name_of(moves.Foe)}), foes.matches(view, "")))


async def foe_preview(context: Context) -> Response:
    """Lists what matches the search, and shows the foe that is picked from that, or else pasted or typed."""
    posted, view = await context.posted(), context.view
    words = checked_text(posted.get("words", ""), "search")
    found, clicked = foes.matches(view, words), posted.get("picked", "")
    names = [match.name for match in found]
    typed = clicked not in names and any(posted.get(field.name, "").strip() for field in fields_of(moves.Foe))
    picked = clicked if clicked in names else next(iter(names if words and not typed else ()), "")
    shown = foes.Arrival()
    if typed or picked:
        name = posted.get("name", "").strip() or ("" if posted.get("block", "").strip() else words)
        start = msgspec.json.encode({"do": name_of(moves.Foe), "name": picked or name}).decode()
        try:
            move = move_posted(view, _with(posted if typed else Posted(), move=start))
            shown = foes.arrival(view, move) if isinstance(move, moves.Foe) else shown
        except Refused as refusal:
            shown = foes.Arrival(problem=str(refusal))
    if shown.kind:
        shown = shown._replace(creature=await described(context, shown.kind))
    also = draw_afresh("replies.into", "also-found", draw_afresh("prep.matching", prep.matching(view, words)))
    matches = draw_afresh("foes.matches", found, picked)
    forecast = draw_afresh("foes.arrival_forecast", shown) if party_forecast.has_forecast(view) else Markup()
    return HTMLResponse(
        also
        + _into("matches", matches)
        + draw_afresh("replies.into", "arrival", draw_afresh("foes.arrival", shown))
        + draw_afresh("replies.into", "arrival-forecast", forecast)
    )
