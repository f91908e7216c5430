"""The GM's menu for a foe."""

from collections.abc import Iterator
from typing import NamedTuple

from deathsdoor.core.move import name_of
from deathsdoor.core.references import ref
from deathsdoor.games.common import moves
from deathsdoor.games.common.prep.moves import Headcount, MarkFoe
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.presenters.actions import Action, button, form_button
from deathsdoor.presenters.foes import ShownFoe, shown_foe
from deathsdoor.presenters.like_foes import like, number_of, stem_of
from deathsdoor.presenters.menus import Entry
from deathsdoor.table.viewers import View


class FoeMenu(NamedTuple):
    foe: ShownFoe
    entries: tuple[Entry, ...]
    marks: tuple[Action, ...]
    """Each takes one of its marks off."""


class WhichFoe(NamedTuple):
    """Foes who are alike, each of whom has a menu of its own."""

    name: str
    foes: tuple[tuple[str, ShownFoe], ...]


def which_of(view: View, foe: Foe) -> WhichFoe:
    alike = like(foe, foes_of(view.campaign))
    return WhichFoe(stem_of(foe), tuple((number_of(each), shown_foe(each)) for each in alike))


def for_foe(view: View, foe: Foe) -> FoeMenu:
    marks = (button(view, f"No longer {mark}", MarkFoe(ref(foe), mark, remove=True)) for mark in foe.marks)
    entries = (Entry(each.label, hint, each) for each, hint in _moves(view, foe))
    return FoeMenu(shown_foe(foe), tuple(entries), tuple(marks))


def _moves(view: View, foe: Foe) -> Iterator[tuple[Action, str]]:
    name = ref(foe)
    if foe.hp:
        yield button(view, "Out of the fight", moves.Set(name, condition="down")), "Slain, bound or cowed: no dice."
    else:
        yield button(view, "Back on its feet", moves.Set(name, condition="up")), "It rejoins the fight."
    if foe.hp < foe.max_hp:
        yield form_button(view, "Heal", moves.Heal(name, "")), "By a number, or dice."
    yield form_button(view, "Mark it", MarkFoe(name, "")), "A word that players see, such as pinned."
    if foe.as_one and foe.hp:
        start = {"do": name_of(Headcount), "name": name}
        yield form_button(view, "Correct their number", start), f"{foe.members} left, run as one."
    yield form_button(view, "Change its name or numbers", moves.Set(name)), "For this one alone."
    yield button(view, "It leaves the scene", moves.Remove(name)), "Fled, or done with."
