"""Trying a move without saving it, to show what it would cost and what would sway it."""

from contextlib import suppress
from typing import NamedTuple

from deathsdoor.core.dice import TypedDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, name_of
from deathsdoor.core.state import Edge
from deathsdoor.core.story import Line
from deathsdoor.table.commands import checked
from deathsdoor.table.viewers import View


class DryRun(NamedTuple):
    story: tuple[Line, ...] = ()
    swaying: tuple[Edge, ...] = ()
    refusal: Refused | None = None


def dry_run(view: View, move: Move) -> DryRun:
    """Plays a move on a view, with every die showing 1. The choices that it would leave aren't settled."""
    play = view.reading()
    try:
        move = checked(view.game, move)
        rule = view.game.book.rules.get(name_of(move))
        if not rule:
            raise Refused(f"{move.info.title} can't be tried out beforehand.")
        rule(play, move)
    except Refused as refusal:
        return DryRun(swaying=play.swaying, refusal=refusal)
    return DryRun(tuple(line for line in play.lines if view.viewer.gm or not line.secret), play.swaying)


def swaying(view: View, move: Move) -> tuple[Edge, ...]:
    """What the rules say sways a roll. It is played only as far as its first die."""
    play, rule = view.reading(TypedDice(())), view.game.book.rules.get(name_of(move))
    if rule:
        with suppress(Refused):
            rule(play, checked(view.game, move))
    return play.swaying
