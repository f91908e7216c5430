"""Trying a move without saving it, to show what it would cost and what would sway it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.dice import Faces, Grader, Handful, TypedDice
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, name_of
from deathsdoor.core.state import Edge
from deathsdoor.core.story import Line
from deathsdoor.table.commands import checked
from deathsdoor.table.viewers import View


class DryRun(NamedTuple):
    story: tuple[Line, ...] = ()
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
        return DryRun(refusal=refusal)
    return DryRun(tuple(line for line in play.lines if view.viewer.gm or not line.secret))


class _NoDice(TypedDice):
    """Stops a move at its first die, and keeps what sways that, if it is a check's."""

    swaying: tuple[Edge, ...] = ()

    @override
    def check(self, throw: Handful, grade: Grader, why: str, swaying: Sequence[Edge]) -> Faces:
        self.swaying = tuple(swaying)
        return self.throw(throw, why)


def swaying(view: View, move: Move) -> tuple[Edge, ...]:
    """What the rules say sways a roll, whatever the move itself sets aside."""
    dice = _NoDice(())
    if rule := view.game.book.rules.get(name_of(move)):
        with suppress(Refused):
            rule(view.reading(dice), checked(view.game, replace(move, ignore=()) if hasattr(move, "ignore") else move))
    return dice.swaying
