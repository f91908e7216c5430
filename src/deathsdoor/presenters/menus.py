"""The GM's menus, which hold every move that has no button of its own."""

from typing import NamedTuple

from deathsdoor.core.move import Move, fields_of, name_of
from deathsdoor.core.state import Character, Group
from deathsdoor.games.common import moves
from deathsdoor.games.common.fields import MENUS
from deathsdoor.presenters.actions import Action, Start, actions, button, filled, form_button
from deathsdoor.presenters.party import LEFT_ON_THE_SHEET, ShownCard, shown_card
from deathsdoor.table.dry_run import dry_run
from deathsdoor.table.viewers import View

Section = tuple[str, tuple[Action, ...]]


class CharacterMenu(NamedTuple):
    who: int
    name: str
    at_hand: tuple[Action, ...]
    cards: tuple[ShownCard, ...]
    """What they carry, and those of their moves that give them something to do."""
    sections: tuple[Section, ...]


def for_character(view: View, who: Character) -> CharacterMenu:
    carried = (shown_card(view, who, card) for card in view.game.cards(view.campaign, who) if who.in_play)
    cards = tuple(card for card in carried if card.actions or card.kind not in LEFT_ON_THE_SHEET)
    at_hand = (
        form_button(view, "Wound", moves.Wound(who.name, "")),
        form_button(view, "Heal", moves.Heal(who.name, "")),
        *([_away_or_back(view, who.name, who)] if who.in_play else ()),
        *actions(
            view, (each for each in view.game.display.seldom(who) if not view.game.commands[each.move["do"]].info.menu)
        ),
    )
    commands = [kind for kind in view.game.commands.values() if kind not in (moves.Wound, moves.Heal)]
    headings = dict.fromkeys((*MENUS, *(kind.info.menu for kind in commands if kind.info.menu)))
    sections = ((title, _items(view, [k for k in commands if k.info.menu == title], who)) for title in headings)
    return CharacterMenu(who.id, who.name, at_hand, cards, tuple(section for section in sections if section[1]))


def for_group(view: View, group: Group[Character]) -> CharacterMenu:
    """A group is played from its leader's sheet."""
    front = group.front
    notes = (card for card in view.game.cards(view.campaign, front) if card.kind in ("note", "self"))
    cards = tuple(shown_card(view, front, card) for card in notes)
    at_hand = (
        *actions(view, view.game.display.group_deeds(view.reading(), group)),
        _away_or_back(view, group.name, front),
        form_button(view, "Edit the sheet", moves.Set(group.name)),
        form_button(view, "Remove them all", moves.Remove(group.name)),
    )
    return CharacterMenu(front.run_by, group.name, at_hand, cards, ())


def _away_or_back(view: View, name: str, who: Character) -> Action:
    return button(view, "Bring back" if who.away else "Send away", moves.Set(name, away=not who.away))


def for_table(view: View) -> tuple[Section, ...]:
    return (("Moves", _items(view, [kind for kind in view.game.commands.values() if kind.info.for_table], None)),)


def _items(view: View, kinds: list[type[Move]], who: Character | None) -> tuple[Action, ...]:
    starts = ((kind, _start(kind, who)) for kind in sorted(kinds, key=lambda kind: kind.info.title))
    return tuple(
        form_button(view, kind.info.title, start) for kind, start in starts if _applies(view, kind, start, who)
    )


def _start(kind: type[Move], who: Character | None) -> Start:
    """About this character. With none, a command that can make something `new` does."""
    names = {field.name for field in fields_of(kind)}
    if not who:
        return {"do": name_of(kind), "new": True} if "new" in names else {"do": name_of(kind)}
    return {"do": name_of(kind), "names": [who.name]} if "names" in names else {"do": name_of(kind), "name": who.name}


def _applies(view: View, kind: type[Move], start: Start, who: Character | None) -> bool:
    """A move that needs only a name is listed if the rules would take it; any other if it has something to name."""
    if who and (issubclass(kind, moves.Door | moves.Epitaph) or len(fields_of(kind)) == 1):
        return not dry_run(view, filled(view, start)).refusal
    required = (field.info for field in fields_of(kind) if field.required)
    to_name = (info.of for info in required if info.of and not info.open_ended)
    return "new" in start or all(view.candidates(of, who) for of in to_name)
