"""The GM's menus, which hold every move that has no button of its own: who first, and then what."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, Offer, fields_of, name_of, summary_of
from deathsdoor.core.state import Character, Group
from deathsdoor.core.text import capital
from deathsdoor.games.common import moves
from deathsdoor.games.common.fields import AT_HAND, MENUS, THEIR_SHEET, WITHIN, WOUNDS
from deathsdoor.presenters.actions import Action, Start, action, actions, button, filled, form_button
from deathsdoor.presenters.party import LEFT_ON_THE_SHEET, ShownCard, Vitals, short_name, shown_card, vitals
from deathsdoor.table.dry_run import dry_run
from deathsdoor.table.viewers import View

MOST = 8
"""Entries in one menu."""
HINTED = 3
"""How many of a submenu's entries its hint names."""


class Entry(NamedTuple):
    """One thing in a menu: a move, a submenu, or something that only a page can do."""

    label: str
    hint: str
    does: Action | Literal["submenu", "open-sheet", "free-phone"]
    inside: tuple["Entry", ...] = ()
    cards: tuple[ShownCard, ...] = ()
    """What a submenu shows above its entries."""


class Menu(NamedTuple):
    who: int
    name: str
    sheet: int
    """Whose sheet they are played from."""
    entries: tuple[Entry, ...]
    cards: tuple[ShownCard, ...] = ()
    members: tuple[tuple[str, Vitals], ...] = ()
    """Of a group, each of whom has a menu of their own."""
    path: tuple[str, ...] = ()
    """The submenus that were opened to reach it."""


class TableMenu(NamedTuple):
    night: Entry
    add: Entry
    rests: tuple[Entry, ...]
    others: tuple[Entry, ...]
    """The moves for the whole table that have no button on the page."""


OPEN_SHEET = Entry("Open the sheet", "Play them as their player would, or print it.", "open-sheet")
FREE_PHONE = Entry("Free from their phone", "Anyone with the players' link can then take them up.", "free-phone")


def for_character(view: View, who: Character, has_phone: bool = False, has_rolled: bool = False) -> Menu:
    """`has_rolled` says whether they have a recent roll, which could be boosted."""
    left_to_the_player = ("self",) if who.run_by == who.id else ()
    carried = [c for c in view.game.cards(view.campaign, who) if who.in_play and c.kind not in left_to_the_player]
    shown = (shown_card(view, who, card) for card in carried if not card.part_of)
    cards = tuple(card for card in shown if card.actions or card.kind not in LEFT_ON_THE_SHEET)
    on_cards = {each.move["do"] for card in carried for each in card.offers}

    placed: dict[str, list[Entry]] = {heading: [] for heading in MENUS}
    placed[THEIR_SHEET].append(OPEN_SHEET)
    for name, kind in view.game.commands.items():
        heading, start = kind.info.menu, _start(kind, who)
        left_out = (heading == WOUNDS and name in on_cards) or (issubclass(kind, moves.Boost) and not has_rolled)
        if heading and not left_out and _applies(view, kind, start, who):
            placed.setdefault(heading, []).append(_entry(view, kind, start))
    if who.condition == "up" or who.away:
        placed[AT_HAND].append(_away_or_back(view, who.name, who))
    unlisted = (each for each in view.game.display.seldom(who) if not view.game.command(each.move["do"]).info.menu)
    placed[THEIR_SHEET] += [Entry(each.label, "", each) for each in actions(view, unlisted)]
    placed[THEIR_SHEET] += [FREE_PHONE] if has_phone else []

    def submenus(within: str) -> Iterator[Entry]:
        for heading, entries in placed.items():
            outer, _, label = heading.rpartition(WITHIN)
            if outer == within and heading != AT_HAND:
                yield from _submenu(label, [*entries, *submenus(heading)], cards if heading == WOUNDS else ())

    return Menu(who.id, who.name, who.id, _at_most([*placed[AT_HAND], *submenus("")]))


def for_group(view: View, group: Group[Character]) -> Menu:
    """A group is played from its leader's sheet."""
    front = group.front
    notes = (card for card in view.game.cards(view.campaign, front) if card.kind in ("note", "self"))
    entries = (
        _away_or_back(view, group.name, front),
        *(_offered(view, each) for each in view.game.display.group_deeds(view.reading(), group)),
        *_submenu("Who they are", [], tuple(shown_card(view, front, card) for card in notes)),
        OPEN_SHEET,
        Entry("Edit the sheet", "For all of them at once.", form_button(view, "", moves.Set(group.name))),
        Entry("Remove them all", "Take them out of the campaign.", form_button(view, "", moves.Remove(group.name))),
    )
    members = tuple((short_name(who), vitals(view, who)) for who in group.members if who.in_play)
    return Menu(group.id, group.name, front.run_by, _at_most(entries), members=members)


def opened(menu: Menu, path: Iterable[str]) -> Menu:
    """The submenu that these labels lead to."""
    for label in path:
        found = next((each for each in menu.entries if each.label == label and each.does == "submenu"), None)
        if not found:
            raise Refused(f"That has since gone from the menu for {menu.name}.")
        menu = menu._replace(entries=found.inside, cards=found.cards, members=(), path=(*menu.path, label))
    return menu


def for_table(view: View) -> TableMenu:
    rests = tuple(view.game.display.for_party())
    on_the_page = {name_of(moves.Scene), name_of(moves.Foe), name_of(moves.Dismiss)}
    on_the_page |= {each.move["do"] for each in rests}
    listed = ((name, kind) for name, kind in view.game.commands.items() if kind.info.for_table)
    starts = ((name, kind, _start(kind, None)) for name, kind in listed if name not in on_the_page)
    entries = {name: _entry(view, kind, start) for name, kind, start in starts if _applies(view, kind, start, None)}
    night = entries.pop(name_of(moves.Night))._replace(does=button(view, "", moves.Night()))
    add = entries.pop(name_of(moves.Add))._replace(hint="Or let players make their own, on their phones.")
    return TableMenu(night, add, tuple(_offered(view, each) for each in rests), tuple(entries.values()))


def _submenu(label: str, inside: Sequence[Entry], cards: tuple[ShownCard, ...] = ()) -> Sequence[Entry]:
    """One with nothing in it is left out, and a single entry stands in its place."""
    if len(inside) < 2 and not cards:
        return inside
    named = [*(capital(card.title) for card in cards), *(each.label for each in inside)]
    hint = " · ".join(named[:HINTED]) + ("…" if named[HINTED:] else "")
    return [Entry(label, hint, "submenu", _at_most(inside), cards)]


def _at_most(entries: Sequence[Entry]) -> tuple[Entry, ...]:
    if len(entries) <= MOST:
        return tuple(entries)
    return (*entries[: MOST - 1], *_submenu("More", entries[MOST - 1 :]))


def _entry(view: View, kind: type[Move], start: Start) -> Entry:
    return Entry(kind.info.title, summary_of(kind), form_button(view, kind.info.title, start))


def _offered(view: View, offered: Offer) -> Entry:
    return Entry(offered.label, summary_of(view.game.command(offered.move["do"])), action(view, offered))


def _away_or_back(view: View, name: str, who: Character) -> Entry:
    move = button(view, "", moves.Set(name, away=not who.away))
    if who.away:
        return Entry("Bring back", "They are away, and missing the party's rests.", move)
    return Entry("Send away", "Not with the party, and so missing its rests.", move)


def _start(kind: type[Move], who: Character | None) -> Start:
    """About this character. With none, a command that can make something `new` does."""
    names = {field.name for field in fields_of(kind)}
    if not who:
        return {"do": name_of(kind), "new": True} if "new" in names else {"do": name_of(kind)}
    return {"do": name_of(kind), "names": [who.name]} if "names" in names else {"do": name_of(kind), "name": who.name}


def _applies(view: View, kind: type[Move], start: Start, who: Character | None) -> bool:
    """A move that needs only a name is listed if the rules would take it; any other if it has something to name."""
    if who and not view.game.display.applies(view.campaign, who, kind):
        return False
    if who and (issubclass(kind, moves.Door | moves.Epitaph) or len(fields_of(kind)) == 1):
        return not dry_run(view, filled(view, start)).refusal
    required = (field.info for field in fields_of(kind) if field.required)
    to_name = (info.of for info in required if info.of and not info.open_ended)
    return "new" in start or all(view.candidates(of, who) for of in to_name)
