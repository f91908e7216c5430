"""A player's phone: the lobby, their sheet, and the Door when it takes over. The GM gets the same sheet."""

from collections.abc import Mapping
from typing import NamedTuple

from markupsafe import Markup

from deathsdoor.core.state import Character
from deathsdoor.presenters import attacks, party, sheet
from deathsdoor.presenters.attacks import AttackButton, AttackTarget, Fight, Stand
from deathsdoor.presenters.boosts import boosts
from deathsdoor.presenters.door import Door, door, since_the_roll, the_fall
from deathsdoor.presenters.foes import shown_foes
from deathsdoor.presenters.news import News, latest_for, news
from deathsdoor.presenters.party import ShownCard
from deathsdoor.presenters.reactions import OpenBlow, card, open_blows
from deathsdoor.presenters.rolls import rolls
from deathsdoor.presenters.switches import Switchboard, Switches, Toggle
from deathsdoor.table.viewers import GUEST, View
from deathsdoor.web.callers import Caller
from deathsdoor.web.seats import Seat
from deathsdoor.web.views.fragments import Fragments
from deathsdoor.web.views.memo import Memo
from deathsdoor.web.views.templates import Page, Regions, draw, joined

Postponed = frozenset[tuple[int, bool]]
"""The dying who have chosen to wait at the Door, each with whether the roll was already due."""


class _Parts(NamedTuple):
    """One character's share of a sheet."""

    ways: Markup
    """Their ways to fight, while a foe stands."""
    rolls: Markup
    """With their pools and states."""
    switches: tuple[Toggle, ...]
    hand: sheet.Hand


def lobby(fragments: Fragments) -> Page:
    taken = {seat.character for seat in fragments.now.seating.seats}
    return "lobby.layout", {
        "claim": draw("lobby.claim", party.lobby(fragments.now.public, taken)),
        **_others(fragments, fragments.now.view(GUEST)),
    }


def page(fragments: Fragments, caller: Caller, me: Character, postponed: Postponed) -> Page:
    now, viewer, seat, memo = fragments.now, caller.viewer, caller.seat, fragments.memo
    view = now.view(viewer)
    mine = sheet.run_by(view, me)
    if seat and (takeover := _takeover(fragments, view, seat, mine, postponed)):
        return "door.layout", {"door": draw("door.door", takeover, "phone")}

    switches = now.switches.only_of(mine)
    own_dice = seat.own_dice if seat else now.seating.gm_own_dice
    regions, blows = memo(_own_regions, view, me, switches, own_dice, bool(seat), memo)
    latest = _news(fragments, view, seat, mine, blows, switches) if seat else None
    step, lead = memo(sheet.step, view, me), Markup()
    if step:
        led_to_it = latest if latest and not (latest.entry.rolls or latest.blows or latest.boosts) else None
        lead = draw("sheet.step", step, led_to_it.entry if led_to_it else None)
        latest = latest._replace(choice=None) if latest and not led_to_it else None
    in_the_news = [blow for _, blow in latest.blows.blows] if latest and latest.blows else []
    earlier = card([blow for blow in blows if blow not in in_the_news])
    return "sheet.layout", {
        **regions,
        "step": lead,
        "blows": draw("reactions.earlier", earlier) if earlier else Markup(),
        **_others(fragments, view),
        "news": draw("news.news", latest) if latest else Markup(),
    }


def _own_regions(
    view: View, me: Character, switches: Switchboard, own_dice: bool | None, seated: bool, memo: Memo
) -> tuple[Mapping[str, Markup], tuple[OpenBlow, ...]]:
    """All that doesn't turn on the story, with the blows that they could react to."""
    followers, threshold = sheet.followers(view, me), Markup()
    if view.viewer.gm and view.game.awaits_roll(me):
        threshold = draw("door.door", door(view, me, switches), "sheet")
    own = memo(_parts, view, me, switches.of(me), False, memo)
    led = {who: memo(_parts, view, who, switches.of(who), True, memo) for who in followers}
    allies = (draw("sheet.ally", *memo(sheet.ally, view, who), each.ways) for who, each in led.items() if each.ways)
    hand, deeds = own.hand, _deeds(view, me, memo)
    switch_row = draw("rolls.toggles", me.id, "What sways the next move", own.switches)
    regions = {
        "top": draw("sheet.top", memo(sheet.header, view, me), view.viewer.gm),
        "calls": memo.draw("sheet.calls", sheet.calls, view, me),
        "asks": draw("sheet.asks", me.id, own_dice is None and me.in_play, seated and not me.in_play),
        "threshold": threshold,
        "urgent": _cards(hand.urgent),
        "controls": joined((own.ways, own.rolls, *allies, draw("sheet.often", deeds))),
        "mine": _cards(tuple(each for each in hand.cards if each not in hand.urgent)),
        "moves": (switch_row if hand.moves else Markup()) + _cards((*hand.moves, *hand.folded)),
        "arcana": draw("arcana.held", hand.clusters) if hand.clusters else Markup(),
        "gear": _cards(hand.gear),
        "followers": joined(_follower(view, who, each, memo) for who, each in led.items()),
        "self": _cards(hand.self),
        "seldom": draw("sheet.seldom", deeds),
        "foot": draw("sheet.foot", me.id, me.name, own_dice, seated),
    }
    return regions, memo(open_blows, view, switches, me, *followers)


def _cards(cards: tuple[ShownCard, ...]) -> Markup:
    return draw("sheet.cards", cards) if cards else Markup()


def _others(fragments: Fragments, view: View) -> Regions:
    return {
        "foes": fragments.memo.draw("attacks.foes", shown_foes, view) if view.viewer.gm else fragments.foes,
        "party": fragments.party,
        "memorial": fragments.memorial(view.viewer),
        "story": fragments.story(view.viewer),
    }


def _takeover(fragments: Fragments, view: View, seat: Seat, mine: list[Character], postponed: Postponed) -> Door | None:
    """The Door for the first of a player's characters who is there, or just back, unless they have put it away.

    A follower takes the screen only once the roll is theirs to make, since a whole crew may fall to one blow.
    """
    story, me = fragments.now.public_story, mine[0]
    for who in mine:
        told = since_the_roll(story, who, seat.seen)
        if view.game.awaits_roll(who):
            theirs_to_face = who.id == me.id or not view.game.book.before_door(who)
            shown = theirs_to_face and (who.id, who.door_due) not in postponed
            told = told if who.pending else []
        else:
            shown = bool(told)
        if shown:
            undoable = fragments.now.own_undo.get(me.id)
            there = door(view, who, fragments.now.switches, told, undoable, the_fall(story, who))
            return there._replace(boosts=boosts(view, [who], fragments.now.boosts))
    return None


def _news(
    fragments: Fragments,
    view: View,
    seat: Seat,
    mine: list[Character],
    blows: tuple[OpenBlow, ...],
    switches: Switchboard,
) -> News | None:
    now, me = fragments.now, mine[0]
    theirs, struck = {who.id for who in mine}, {blow.target.id for blow in blows}
    latest = latest_for(view.viewer, now.public_story, seat.seen, theirs, struck)
    if not latest:
        return None
    shown = fragments.memo(news, view, me, latest, blows, latest.entry.id == now.own_undo.get(me.id), switches)
    return shown._replace(boosts=boosts(view, mine, now.boosts, latest.entry.id))


def _deeds(view: View, who: Character, memo: Memo) -> sheet.Deeds:
    return memo(sheet.deeds, view, who, memo(sheet.offered_deeds, view, who))


def _parts(view: View, who: Character, switches: Switches, is_led: bool, memo: Memo) -> _Parts:
    """If someone `is_led`, their attacks stand apart from their rolls, so each attack has their switches too."""
    fight = memo(attacks.fight, view, who, switches)
    stats = memo(rolls, view, who, switches, fight.commands if fight else ())
    foes_stand, ways = bool(attacks.standing_foes(view)), Markup()
    if fight and foes_stand:
        ways = memo(_fight, view, who, fight, switches, stats.toggles, is_led, memo)
    rest = (
        draw("rolls.rolls", stats, not is_led),
        draw("attacks.stands", fight) if fight and not foes_stand else Markup(),
        memo.draw("sheet.holdings", sheet.holdings, view, who, switches),
    )
    hand = memo(sheet.hand, view, who, switches, fight.labels if fight else ())
    return _Parts(ways, joined(rest), stats.toggles, hand)


def _fight(
    view: View, who: Character, fight: Fight, switches: Switches, beside: tuple[Toggle, ...], is_led: bool, memo: Memo
) -> Markup:
    foes = attacks.standing_foes(view)

    def aimed(way: AttackButton | Stand) -> AttackButton | Stand:
        if isinstance(way, Stand):
            return way
        targets = tuple(memo(_target, view, way.move, way.aim, foe, switches, memo) for foe in foes)
        return attacks.aimed(view, way, targets, switches, beside)

    return draw("attacks.fight", fight._replace(ways=tuple(map(aimed, fight.ways))), beside if is_led else ())


def _target(view: View, attack: str, aim: str, foe: int, switches: Switches, memo: Memo) -> AttackTarget:
    return attacks.target(view, foe, *memo(attacks.roll_against, view, attack, aim, foe, switches))


def _follower(view: View, who: Character, parts: _Parts, memo: Memo) -> Markup:
    cards = draw("sheet.hand", parts.hand)
    if who.group:
        return draw("sheet.crew", memo(sheet.crew, view, who), parts.rolls + cards)
    deeds = draw("sheet.deeds", _deeds(view, who, memo))
    return draw("sheet.follower", memo(sheet.follower_header, view, who), parts.rolls + deeds + cards)
