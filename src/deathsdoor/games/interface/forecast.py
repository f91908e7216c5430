"""What the odds must know of a game, beyond its rulebook."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, ClassVar, Generic

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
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
    party_policy: ClassVar[str] = ""
    """How a fighter attacks and is answered in the party's forecast, which any game with a `melee` has."""

    def singled_out(self, play: Play[K, C], who: C, foe: Foe) -> Foe:
        """The foe whom a lone character ends up fighting, when they go for this one."""
        return foe

    def hangs_back(self, who: C) -> bool:
        """Whether they would sooner shoot, unless the GM says otherwise."""
        return False

    def attack(self, play: Play[K, C], who: C, foe: Foe, shooting: bool) -> bool:
        """Plays one attack of theirs, or of their group's, up to the foe's answer. Tells whether one comes."""
        raise NotImplementedError

    def spread(self, attack: Attack, foes: int, members: int) -> Sequence[int]:
        """Whom so many foes' answer hits: for each of a fighter's members in turn, their number of attackers."""
        return [foes]

    def answer(self, foe: Foe, attack: int, who: C, attackers: int) -> Move:
        """The blow of a foe's answer on one character. `attack` is a place among its attacks, from 0."""
        raise NotImplementedError

    def grudge(self, who: C, foe: int) -> Hashable:
        """What they hold against the foe with this id, in a form that names no foe. Empty if nothing."""
        return ()

    def without_grudges(self, who: C) -> C:
        return who

    def holding(self, who: C, grudge: Any, foe: int) -> C:
        """The character, with that grudge against the foe with this id."""
        return who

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
