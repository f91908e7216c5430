"""What every question about odds begins with: the move checked as play would check it."""

from functools import lru_cache
from typing import TypeVar, cast

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move
from deathsdoor.games.common.state import Foe
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.table.commands import checked

M = TypeVar("M", bound=Move)


def allowed(game: AnyGame, move: M) -> M:
    """A page asks about the same few moves at every update, so those that pass are remembered."""
    try:
        return cast(M, _allowed(game, move))
    except TypeError:  # a list where a tuple belongs can't be a key, though play takes it
        return cast(M, _allowed(game, checked(move)))


@lru_cache(maxsize=1024)
def _allowed(game: AnyGame, move: Move) -> Move:
    move = checked(move)
    game.allow(move)
    return move


def require_in_sight(*targets: object) -> None:
    """Odds would give away a foe's numbers, and the players' copy of a hidden foe doesn't have them."""
    for target in targets:
        if isinstance(target, Foe) and target.hidden:
            raise Refused(f"{target.name}'s numbers are the GM's to know, and so are these odds.")
