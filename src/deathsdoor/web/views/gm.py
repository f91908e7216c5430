"""The GM's laptop."""

from collections.abc import Iterator

from markupsafe import Markup

from deathsdoor.core.state import Group
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import in_a_fight
from deathsdoor.presenters import blows, gm, party_forecast, threads, tiles
from deathsdoor.presenters.party import borne, lineup
from deathsdoor.presenters.reactions import on_the_table
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.viewers import GM, View
from deathsdoor.web.views.fragments import Fragments, drawn_story
from deathsdoor.web.views.memo import Memo
from deathsdoor.web.views.templates import Page, draw, draw_each, joined


def page(fragments: Fragments, banner: Markup) -> Page:
    now, view, memo = fragments.now, fragments.now.gm, fragments.memo
    seated = frozenset(seat.character for seat in now.seating.seats)
    fighting = in_a_fight(view.campaign)  # an argument, so that a blow on a foe leaves the bar as it was
    latest, earlier = fragments.gms_entries
    return "gm.layout", {
        "bar": memo.draw("gm.bar", gm.toolbar, view, now.can_redo, fighting),
        "invite": banner,
        "party": joined(_tiles(view, seated, memo))
        or draw("gm.nobody", memo(gm.toolbar, view, now.can_redo, fighting).add),
        "foes-bar": memo(_foes_bar, view),
        "foes": memo(_foe_tiles, view),
        "ready": memo.draw("blow.ready", blows.ready_attacks, view),
        "latest": joined(draw("story.entry", entry, "entry", True) for entry in latest),
        "owed": memo(_owed, view, seated, now.switches, memo),
        "story": drawn_story(earlier, now.story),
        "threads": memo(_threads, view, tuple(now.decks.items())),
        "threats": memo.draw("threads.threats", threads.threats, view),
        "memorial": fragments.memorial(GM),
    }


def _tiles(view: View, seated: frozenset[int], memo: Memo) -> Iterator[Markup]:
    for each in lineup(view):
        if isinstance(each, Group):
            yield memo.draw("tiles.group", tiles.group_tile, view, each.id, each.front.run_by in seated)
        else:
            cards = memo(borne, view, each)
            yield memo.draw("tiles.character", tiles.character_tile, view, each, cards, each.run_by in seated)


def _foes_bar(view: View) -> Markup:
    return draw("gm.foes_bar", view.game.has(moves.Foe), party_forecast.has_scene(view), gm.dismissal(view))


def _foe_tiles(view: View) -> Markup:
    return draw_each("tiles.foes", tiles.foe_tiles(view))


def _threads(view: View, dealt: tuple[tuple[str, int], ...]) -> Markup:
    return draw("threads.threads", threads.threads(view, dict(dealt)))


def _options_of(owed: gm.OwedChoice) -> tuple[tuple[str, str], ...]:
    return tuple((option.label, option.effect) for option in owed.choice.options)


def _owed(view: View, seated: frozenset[int], switches: Switchboard, memo: Memo) -> Markup:
    """What waits on the GM comes first, then the dying, then what the players could do or owe."""
    mine, dying, theirs, spelled_out = [], [], [], set()
    for alike in (each for group in view.campaign.groups for each in memo(gm.owed_alike, view, group.id)):
        mine.append(draw("owed.gms_choice", alike, False))
        spelled_out.add(_options_of(alike))
    if struck := memo(on_the_table, view, switches):
        theirs.append(draw("reactions.for_gm", struck, seated))
    for who in (who for who in view.campaign.characters if who.in_play):
        has_phone = who.run_by in seated
        if gm.faces_the_door(view, who):
            dying.append(draw("owed.dying", memo(gm.dying, view, who, switches)))
        for each in memo(gm.owed, view, who):
            if isinstance(each, gm.OwedMove):
                theirs.append(draw("owed.move", each))
                continue
            if each.by_gm:
                mine.append(draw("owed.gms_choice", each, _options_of(each) in spelled_out))
                spelled_out.add(_options_of(each))
            else:
                theirs.append(draw("owed.players_choice", each, has_phone))
    return joined((*mine, *dying, *theirs))
