"""The odds on any roll's button, and a character's stats as buttons with the switches that sway them."""

from typing import NamedTuple

import msgspec

from deathsdoor import odds
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, name_of, takes_switches
from deathsdoor.core.rolls import lean
from deathsdoor.core.state import Character, Edge
from deathsdoor.games.common import moves
from deathsdoor.presenters import switches as s
from deathsdoor.presenters.actions import Action, as_json, filled, ways_on
from deathsdoor.presenters.chances import Chances, every_tier
from deathsdoor.presenters.switches import Switches, Toggle
from deathsdoor.table.viewers import View

Scores = tuple[tuple[str, str], ...]
"""Each stat, with its signed score."""


class Prospect(NamedTuple):
    """How a roll stands before it is made."""

    chances: Chances = ()
    """Empty if it would be refused, or would roll nothing."""
    edges: tuple[Edge, ...] = ()
    lean: int = 0
    """1 if the rules help it, -1 if they hamper it."""
    way_on: bool = False
    """Whether it would be refused with a way on that this viewer could take."""


class RollButton(NamedTuple):
    label: str
    score: str
    """With its sign; blank for someone who has no stats."""
    move: str
    prospect: Prospect


class Rolls(NamedTuple):
    who: int
    name: str
    buttons: tuple[RollButton, ...]
    """Empty while they can't roll."""
    toggles: tuple[Toggle, ...]
    difficulty: str | None
    """The number that they have typed, if any; None in a game with no difficulties."""
    scores: Scores
    by_tags: bool = False
    """Whether their bonus comes of tags that help or hinder, and not of a number."""


def prospect(view: View, move: Move, switches: Switches) -> Prospect:
    return switched_prospect(view, move, switches)[1]


def switched_prospect(view: View, move: Move, switches: Switches) -> tuple[Move, Prospect]:
    """A roll with the switches added, and how it stands."""
    if not takes_switches(type(move)):
        return move, Prospect()
    try:
        move, edges = s.switched(view, move, switches)
        chances = every_tier(view, odds.outcomes(view.game, view.campaign, move))
    except Refused as refusal:
        return move, Prospect(way_on=isinstance(refusal.way, moves.Choose) or bool(ways_on(view, refusal)))
    return move, Prospect(chances, edges, lean([edge for edge in edges if edge.id not in switches.ignore]))


def with_odds(view: View, shown: Action, switches: Switches) -> Action:
    """An action with its odds, if it is a roll that needs nothing more said."""
    if shown.opens_form:
        return shown
    return shown._replace(chances=prospect(view, filled(view, msgspec.json.decode(shown.move)), switches).chances)


def rolls(view: View, who: Character, switches: Switches, commands: tuple[str, ...] = ()) -> Rolls:
    """`commands` are their other rolls that have no switches of their own, whose offered moves are listed here."""
    name, scores = who.acting_name, {stat: s.signed(score) for stat, score in who.scores.items()}
    stats = list(scores) or [stat for stat in view.candidates("stat") if stat not in view.game.stats]
    buttons = []
    for stat in stats:
        found = prospect(view, move := moves.Roll(name, stat), switches)
        if found.chances or found.way_on:
            buttons.append(RollButton(stat if scores else "Roll", scores.get(stat, ""), as_json(view, move), found))
    if not buttons:
        return Rolls(who.id, name, (), (), None, tuple(scores.items()))
    by_tags = any(each.against for each in view.game.switches(who))
    tags = tuple(s.tag_toggles(view, who, switches))
    toggles = (
        *(tags if by_tags else ()),
        *s.edge_toggles(view, (edge for button in buttons for edge in button.prospect.edges), switches),
        *(() if by_tags and not switches.bonus else s.bonus_toggles(view, who, stats[0], switches)),
        *(() if by_tags else tags),
        *s.move_toggles(view, who, (name_of(moves.Roll), *commands), switches),
    )
    typed = "" if switches.difficulty in dict(view.game.difficulties) else switches.difficulty
    return Rolls(who.id, name, tuple(buttons), toggles, typed if view.game.difficulties else None, (), by_tags)
