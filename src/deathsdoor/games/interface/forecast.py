"""What the odds must know of a game, beyond its rulebook."""

from collections.abc import Iterator
from typing import ClassVar, Generic

from msgspec.structs import replace

from deathsdoor.core.move import Move
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import ref
from deathsdoor.core.state import C
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Foe


class Forecasting(Generic[K, C]):
    policy: ClassVar[str]
    """What a forecast takes for granted at this game's choices, for people."""
    melee: ClassVar[str] = ""
    """The command that a duel repeats, if the game has one. It has the fields `name`, `foe` and `also`."""
    duel_policy: ClassVar[str] = ""

    def melee_by(self, campaign: K, who: C, foe: str) -> Move:
        """That command, as this character would most readily give it."""
        raise NotImplementedError

    def singled_out(self, play: Play[K, C], who: C, foe: Foe) -> Foe:
        """The foe whom a lone character ends up fighting, when they go for this one."""
        return foe

    def essence(self, who: C) -> C:
        """The character less all that can't change how a fight ends, so that like states merge."""
        return replace(who, last_visit=None, wounds=(), asked=who.asked if who.pending else 0)

    def company(self, campaign: K, who: C) -> tuple[C, ...]:
        """The others on whom this character's rolls depend."""
        return ()

    def heeds_faces(self, who: C) -> bool:
        """Whether a fight could turn on more of their checks than the tier, such as a 12 or doubles."""
        return False

    def door_by(self, play: Play[K, C], who: C) -> moves.Door | None:
        """The roll that someone who is dying makes at once, if they have one."""
        return moves.Door(ref(who))

    def tier_without_dice(self, play: Play[K, C], who: C, move: moves.Door) -> str | None:
        """The tier of a Door that throws no dice, if it has one."""
        return None

    def other_ways(self, campaign: K, who: C, move: moves.Door) -> Iterator[tuple[str, moves.Door]]:
        """The other ways in which they may face the Door, by label."""
        return iter(())

    def helped(self, who: C, move: moves.Door) -> tuple[str, C, moves.Door]:
        """The same Door with the help that the table can give, and its label."""
        raise NotImplementedError
