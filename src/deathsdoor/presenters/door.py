"""Death's Door: before the roll, and what followed it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from deathsdoor import odds
from deathsdoor.core.decks import Decks
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, Offer, is_roll, name_of
from deathsdoor.core.play import IDS_PER_ENTRY
from deathsdoor.core.state import Character, Edge, Group
from deathsdoor.core.text import capital, series
from deathsdoor.games.common import moves
from deathsdoor.presenters.actions import Action, action, actions, as_json, button
from deathsdoor.presenters.chances import Chances, chances
from deathsdoor.presenters.choices import ShownChoice, next_choice, owed_by
from deathsdoor.presenters.party import lineup
from deathsdoor.presenters.reactions import ShownReaction, reactions_to
from deathsdoor.presenters.story import SeenEntry, ShownLine, ShownRoll, shown_rolls
from deathsdoor.presenters.switches import Switchboard, Switches, Toggle, edge_toggles, move_toggles, switched
from deathsdoor.table.commands import move_from
from deathsdoor.table.viewers import View

_SETTLES_A_ROLL = (name_of(moves.Choose), name_of(moves.Die), name_of(moves.Epitaph))
_LEAVES_A_ROLL_IN_SIGHT = (name_of(moves.Wake), name_of(moves.Wound), name_of(moves.Scene), name_of(moves.Night))
_HEADINGS = {
    "up": "Back from {door}",
    "out": "Not yet",
    "doomed": "{door} opens",
    "dead": "Through {door}",
    "dying": "Fading",
}

OddsRow = tuple[str, Chances]


class Approach(NamedTuple):
    """The Door before its roll."""

    title: str
    due: bool
    notes: tuple[tuple[str, str], ...]
    rescues: tuple[ShownReaction, ...]
    """This viewer's reactions that would undo the fall."""
    rescuers: str
    """Who else could undo it, as a sentence."""
    reactions: tuple[ShownReaction, ...]
    """This viewer's other reactions to the blow."""
    helped: str
    odds: tuple[OddsRow, ...]
    ways: tuple[Action, ...]
    """How this viewer could have it rolled, the usual way first."""
    toggles: tuple[Toggle, ...]
    put_off: str
    """What to call not rolling just yet."""
    questions: tuple[str, ...]
    describe: Action | None


class Aftermath(NamedTuple):
    rolls: tuple[ShownRoll, ...]
    lines: tuple[ShownLine, ...]


class EpitaphForm(NamedTuple):
    move: str
    suggestions: tuple[str, ...]


class Door(NamedTuple):
    who: int
    name: str
    condition: str
    art: str
    eyebrow: str
    called: str
    """The game's short name for the Door."""
    heading: str
    cause: tuple[str, ...]
    """What brought them here."""
    approach: Approach | None
    aftermath: Aftermath | None
    choice: ShownChoice | None
    waiting: str
    """What is being decided elsewhere."""
    epitaph: str
    epitaph_form: EpitaphForm | None
    can_leave_seat: bool
    undo: Action | None
    boosts: tuple[Action, ...] = ()


def door(
    view: View,
    who: Character,
    switches: Switchboard,
    told: Sequence[SeenEntry] = (),
    undoable: int | None = None,
    fall: SeenEntry | None = None,
) -> Door:
    """`told` is from `since_the_roll`, `fall` from `the_fall`. Only whoever runs them gets anything to press."""
    before = approach(view, who, switches) if view.game.awaits_roll(who) else None
    choice, mine = next_choice(view, who), view.viewer.runs(view.game, who)
    unwritten = mine and who.condition == "dead" and not who.epitaph
    can_undo = any(seen.entry.id == undoable for seen in told)
    return Door(
        who=who.id,
        name=who.name,
        condition=who.condition,
        art=view.game.door_art,
        called=view.game.door_in_short,
        eyebrow=f"{who.name} is dying" if before else _name_and_hp(who),
        heading=before.title if before else _heading(view, who),
        cause=_cause(fall, who) if fall and before else (),
        approach=None if told else before,
        aftermath=_aftermath(view, told) if told else None,
        choice=choice,
        waiting="" if choice else _waiting(view, who),
        epitaph=who.epitaph,
        epitaph_form=_epitaph_form(view, who) if unwritten else None,
        can_leave_seat=not who.in_play and view.viewer.character == who.id,
        undo=button(view, "Take that back", moves.Undo(undoable)) if can_undo else None,
    )


def approach(view: View, who: Character, everyones: Switchboard) -> Approach:
    game, mine, switches = view.game, view.viewer.runs(view.game, who), everyones.of(who)
    there = game.at_the_door(view.campaign, who)
    usual, swaying = switched(view, moves.Door(who.name), switches)
    offers = [] if game.book.before_door(who) else list(there.offers)
    edges = [*swaying, *(edge for each in offers[1:] for edge in _switched(view, each, switches)[1])]
    rows = _odds(view, usual)
    # The usual roll may be one of the other ways too. It then takes that way's name, which needs no row or button.
    if twin := next((row for row in rows[1:] if row[1] == rows[0][1]), None):
        rows = [twin, *(row for row in rows[1:] if row is not twin)]
        same = next((each for each in offers[1:] if _chances(view, each, switches) == twin[1]), None)
        offers = [each for each in offers if each is not same]
    # The questions hold still for a whole visit, and differ from one character and visit to the next.
    turn = 2 * (who.id // IDS_PER_ENTRY + who.asked + bool(who.last_visit))
    questions = game.questions(Decks(start=turn), who) if there.has_questions else ()
    describe = game.display.describe(who) if mine and questions else None
    put_off = "Not yet" if who.door_due else "Wait for the scene's end"
    toggles = (*edge_toggles(view, edges, switches), *move_toggles(view, who, [name_of(moves.Door)], switches))
    reactions, rescuers = _reactions(view, who, everyones)
    return Approach(
        title=there.title,
        due=who.door_due,
        notes=tuple((note.title, note.text) for note in there.notes),
        rescues=tuple(each for each in reactions if each.undoes_fall),
        rescuers=f"{series(rescuers, 'or')} could still undo the fall." if rescuers else "",
        reactions=tuple(each for each in reactions if not each.undoes_fall),
        helped=view.game.display.helped(there.helpers),
        odds=tuple(rows),
        ways=actions(view, offers) if mine else (),
        toggles=toggles if mine and offers and rows else (),
        put_off="Fight on" if there.can_act else put_off,
        questions=tuple(questions),
        describe=action(view, describe) if describe else None,
    )


def since_the_roll(story: Sequence[SeenEntry], who: Character, since: int = 0) -> list[SeenEntry]:
    """A character's roll at the Door, if it is later than entry `since`, with the entries that have settled it.

    Empty once play has moved on for them.
    """
    told: list[SeenEntry] = []
    theirs = [seen for seen in story if who.id in seen.about and seen.entry.can_stand and not seen.undone]
    for seen in theirs:
        entry = seen.entry
        rolled_by_them = all(roll.by == who.id for roll in entry.rolls if roll.by)
        their_roll = entry.kind == name_of(moves.Door) and entry.id > since and rolled_by_them
        played_again = bool(told and entry.target)
        if their_roll or played_again:
            told = [seen]
        elif told and entry.kind in _SETTLES_A_ROLL:
            told.append(seen)
        elif entry.kind not in _LEAVES_A_ROLL_IN_SIGHT:
            told = []
    if not told and who.condition in ("dead", "lost"):  # an end that came with no roll
        return [seen for seen in _but_epitaphs(theirs) if seen.entry.id > since][-1:]
    return told


def the_fall(story: Sequence[SeenEntry], who: Character) -> SeenEntry | None:
    """The entry in force that last felled a character, if it is among these."""
    in_force = (seen for seen in reversed(story) if seen.entry.can_stand and not seen.undone)
    return next((seen for seen in in_force if who.id in seen.felled), None)


def _but_epitaphs(story: Sequence[SeenEntry]) -> list[SeenEntry]:
    return [seen for seen in story if seen.entry.kind != name_of(moves.Epitaph)]


def _cause(fall: SeenEntry, who: Character) -> tuple[str, ...]:
    """Their own part of the entry that felled them.

    A correction, or an entry from before format 3, doesn't say which part is whose, so all of it is given.
    """
    told = [line for line in fall.entry.story if line.kind != "hint"]
    if any(line.about == who.id for line in told):
        told = [line for line in told if line.about == who.id or who.id in dict(line.wounds)]
    return tuple(line.text for line in told)


def _reactions(view: View, fallen: Character, switches: Switchboard) -> tuple[list[ShownReaction], list[str]]:
    """What this viewer could do about the blow that felled someone, and the names of others who could undo it."""
    own: list[ShownReaction] = []
    rescuers = []
    for each in lineup(view):
        who = each.front if isinstance(each, Group) else each
        theirs = reactions_to(view, switches, who, fallen)
        if view.viewer.runs(view.game, who) and who.run_by == fallen.run_by:
            own += theirs
        elif any(reaction.undoes_fall for reaction in theirs):
            rescuers.append(each.name)
    return own, rescuers


def _switched(view: View, way: Offer, switches: Switches) -> tuple[Move, tuple[Edge, ...]]:
    move = move_from(view.game, way.move)
    return switched(view, move, switches) if is_roll(type(move)) else (move, ())


def _odds(view: View, move: moves.Door) -> list[OddsRow]:
    with suppress(Refused):  # some make no roll
        return [(label, chances(view, row)) for label, row in odds.what_would_help(view.game, view.campaign, move)]
    return []


def _chances(view: View, way: Offer, switches: Switches) -> Chances:
    with suppress(Refused):
        return chances(view, odds.outcomes(view.game, view.campaign, _switched(view, way, switches)[0]))
    return ()


def _name_and_hp(who: Character) -> str:
    return f"{who.name}, {who.hp} of {who.max_hp} HP" if who.hp and who.in_play else who.name


def _heading(view: View, who: Character) -> str:
    became = view.game.display.became(who) if who.in_play else ""
    return became or capital(_HEADINGS.get(who.condition, "Lost").format(door=view.game.door_in_short))


def _aftermath(view: View, told: Sequence[SeenEntry]) -> Aftermath:
    entry = _but_epitaphs(told)[-1].entry
    lines = (line for line in entry.story if line.kind != "hint" or not line.offers)
    return Aftermath(shown_rolls(view, entry), tuple(ShownLine(line.text, line.kind, False, ()) for line in lines))


def _waiting(view: View, who: Character) -> str:
    first = next((each for each in owed_by(view, who) if each.choice), None)
    if not first:
        return ""
    return f"The {view.game.gm_title} is deciding." if first.by_gm else first.text


def _epitaph_form(view: View, who: Character) -> EpitaphForm:
    every_other = view.candidates("epitaphs")[who.id // IDS_PER_ENTRY % 2 :: 2]
    return EpitaphForm(as_json(view, {"do": name_of(moves.Epitaph), "name": who.name}), tuple(every_other))
