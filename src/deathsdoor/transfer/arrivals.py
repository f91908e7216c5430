"""Bringing in the characters that a game has read from another tool's file."""

from collections.abc import Callable
from typing import NamedTuple

from deathsdoor.core.dice import TypedDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.play import Play
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.journal.journal import Entry
from deathsdoor.table.table import Table


class Arrivals(NamedTuple):
    game: AnyGame
    tool: str
    arrive: Callable[[AnyPlay], None]


def preview(table: Table, arrivals: Arrivals) -> list[str]:
    """What `bring_in` would take, assume and leave out, for the GM's eyes. It changes nothing."""
    _require_same_game(table, arrivals)
    with table.database.reading():
        play: AnyPlay = Play(table.view().campaign, TypedDice(()), book=table.game.book, entry=table.journal.next_id())
    arrivals.arrive(play)
    table.game.book.settle(play)
    table.game.check(play.campaign)
    return [line.text for line in play.lines]


def bring_in(table: Table, arrivals: Arrivals) -> Entry:
    _require_same_game(table, arrivals)
    return table.change({"do": "import", "tool": arrivals.tool}, arrivals.arrive, TypedDice(()))


def _require_same_game(table: Table, arrivals: Arrivals) -> None:
    theirs, ours = arrivals.game.book.title, table.game.book.title
    if theirs != ours:
        raise Refused(f"That file holds {theirs} characters, and this is a campaign of {ours}.")
