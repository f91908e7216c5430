"""What the rules can say of a move's fields before it is made: what each could name, and what is there now."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from typing import Any

from deathsdoor.core.move import Field, Move, fields_of, name_of
from deathsdoor.core.references import GONE, Candidate, Named, candidates, is_ref, ref
from deathsdoor.core.state import Character
from deathsdoor.games.common.state import foes_of
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.table.viewers import View

PEOPLE = ("character", "foe", "target")
"""The kinds of field that name someone."""


def candidates_for(view: View, kind: type[Move], field: Field, who: Character | None = None) -> Sequence[Candidate]:
    """What this viewer could name in one field of a move about `who`, as its rule would judge."""
    rule, play = view.game.book.rules.get(name_of(kind)), view.reading()
    if field.info.of not in ("character", "target"):
        return view.game.candidates(view.campaign, field.info.of, who)
    accepted = rule.candidates[field.name](play) if rule and field.name in rule.candidates else play.party
    party = [other for other in accepted if other.in_play and (field.anybody or play.runs(other))]
    groups = (group for group in view.campaign.groups if group.front in party)
    foes = foes_of(view.campaign) if field.info.of == "target" else ()
    everyone: list[Named] = [*party, *groups, *(foes if view.viewer.gm or field.name in kind.info.foes else ())]
    return candidates(everyone)


def current_values(view: View, move: Move) -> Mapping[str, object]:
    """What a form for this move opens with, by field."""
    rule = view.game.book.rules.get(name_of(move))
    return rule.current(view.reading(), move) if rule and rule.current else {}


def pinned(view: View, move: Mapping[str, Any]) -> dict[str, Any]:
    """An offered move with ids in place of names, so that it can't land on anyone else if they change.

    A rule offers whole names, so one that is nobody's now has gone, and is never taken as the start of another's.
    """
    found = dict(move)
    for field in _pointing_fields(view.game, move["do"]):
        if value := move.get(field.name):
            pin = partial(_pin, view, field.info.of, move.get("name"))
            found[field.name] = pin(value) if isinstance(value, str) else list(map(pin, value))
    return found


@cache
def _pointing_fields(game: AnyGame, command: str) -> tuple[Field, ...]:
    """The fields that can name something in a campaign, and not only one of the game's fixed words."""
    pointing = (field for field in fields_of(game.commands[command]) if field.info.of and not field.info.open_ended)
    return tuple(field for field in pointing if not game.words(field.info.of))


def _pin(view: View, of: str, subject: str | None, word: str) -> str:
    """Every button on every page comes through here, so the commonest case, a character's name, is tried first."""
    if is_ref(word) or not word.strip():
        return word
    name = word if of in ("character", "target") else subject
    who = next((who for who in view.campaign.characters if who.name == name), None)
    if who and of in ("character", "target"):
        return ref(who)
    refs = (each.ref for each in view.game.candidates(view.campaign, of, who) if each.word == word)
    return next(refs, GONE if of in PEOPLE else word)
