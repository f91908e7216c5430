"""What every question about odds begins with: the move checked as play would check it."""

from typing import TypeVar, cast

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move
from deathsdoor.games.common.state import Foe
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.table.commands import checked

M = TypeVar("M", bound=Move)


def allowed(game: AnyGame, move: M) -> M:
    """The game's own form of the move. Refuses one that play would refuse for its form."""
    return cast(M, checked(game, move))


def require_in_sight(*targets: object) -> None:
    """Odds would give away a foe's numbers, and the players' copy of a hidden foe doesn't have them."""
    for target in targets:
        if isinstance(target, Foe) and target.hidden:
            raise Refused(f"{target.name}'s numbers are the GM's to know, and so are these odds.")
