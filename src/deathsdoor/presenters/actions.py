"""A move that a viewer could make next, ready to be drawn as a button or spelled as a command.

An action names each thing by its id, so that a page which is out of date can't hit something else of a like name.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, Offer, as_kind, fields_of, name_of, offer
from deathsdoor.core.references import ref
from deathsdoor.core.state import Character
from deathsdoor.games.common import moves
from deathsdoor.games.common.asking import requested_move
from deathsdoor.presenters.chances import Chances
from deathsdoor.table.commands import move_from
from deathsdoor.table.fields import pinned
from deathsdoor.table.permissions import allows
from deathsdoor.table.viewers import View

Start = Mapping[str, Any]
"""A move as plain values, which may still lack some of its fields."""


class Action(NamedTuple):
    label: str
    move: str
    """The move, as JSON."""
    opens_form: bool = False
    """Whether there is more to ask before it is played."""
    cost: str = ""
    """What it would take from someone, where the label doesn't say."""
    chances: Chances = ()
    """Its odds, if it is a roll."""


def button(view: View, label: str, move: Move) -> Action:
    """Plays the move as it stands."""
    return Action(label, as_json(view, move))


def form_button(view: View, label: str, start: Move | Start) -> Action:
    """Opens a form for all that `start` leaves unsaid."""
    return Action(label, as_json(view, start), opens_form=True)


def action(view: View, offered: Offer) -> Action:
    move, display = offered.move, view.game.display
    lacks = any(field.required and field.name not in move for field in fields_of(view.game.commands[move["do"]]))
    opens_form = lacks or bool(offered.blanks)
    return Action(offered.label, as_json(view, move), opens_form, display.cost_of(move))


def actions(view: View, offers: Iterable[Offer | None]) -> tuple[Action, ...]:
    """Those of the offers that this viewer may take up."""
    return tuple(action(view, each) for each in offers if each and _is_for(view, each))


def ways_on(view: View, refusal: Refused) -> tuple[Action, ...]:
    """What a viewer could do about a refusal. A choice is left out, being in front of them already."""
    way = refusal.way
    return actions(view, [offer(_label_of(view, way), way)]) if way and not isinstance(way, moves.Choose) else ()


def _label_of(view: View, way: Move) -> str:
    if not isinstance(way, moves.Ask):
        return view.game.display.title_of(as_kind(view.game.command(name_of(way)), way))
    wanted, ask = requested_move(view.game, way.move), f"Ask the {view.game.gm_title}"
    return f"{ask}: {wanted.info.title}" if wanted else ask


def as_json(view: View, move: Move | Start) -> str:
    return msgspec.json.encode(pinned(view, msgspec.to_builtins(move))).decode()


def as_typed(view: View, shown: Action) -> Offer:
    """An action in the words that someone would type for it."""
    move = msgspec.json.decode(shown.move)
    who = subject(view, move)
    for field in fields_of(view.game.commands[move["do"]]):
        if field.info.of and (value := move.get(field.name)):
            words = {each.ref: each.word for each in view.game.candidates(view.campaign, field.info.of, who)}
            move[field.name] = words.get(value, value) if isinstance(value, str) else [words.get(v, v) for v in value]
    return Offer(shown.label, move)


def settled(start: Start) -> dict[str, Any]:
    """The fields that aren't left blank."""
    blanks = Offer("", dict(start)).blanks
    return {name: value for name, value in start.items() if name not in blanks}


def filled(view: View, start: Start) -> Move:
    """The move so far, with an empty value in each field that it needs and lacks."""
    required = (field for field in fields_of(view.game.command(str(start.get("do")))) if field.required)
    return move_from(view.game, {field.name: field.type() for field in required} | dict(start))


def subject(view: View, start: Start) -> Character | None:
    """The character whom a move is about, if it names one who is here."""
    name = start.get("name")
    return next((who for who in view.campaign.characters if name in (who.name, ref(who))), None)


def _is_for(view: View, offered: Offer) -> bool:
    if view.viewer.gm:
        return offered.move["do"] not in view.game.display.requests
    return view.game.commands[offered.move["do"]].info.players and allows(view, filled(view, settled(offered.move)))
