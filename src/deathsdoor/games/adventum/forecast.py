"""Adventum, as the odds need it."""

from msgspec.structs import replace

from deathsdoor.core.hooks import override
from deathsdoor.games.adventum.bargains import Standard
from deathsdoor.games.adventum.door import TheBargain
from deathsdoor.games.adventum.state import AdventumState, Attributes, Character
from deathsdoor.games.common import moves
from deathsdoor.games.interface.forecast import Forecasting


class AdventumForecasting(Forecasting[AdventumState, Character]):
    policy = "No on-death skill is played, and every bargain is the standard one."

    @override
    def essence(self, who: Character) -> Character:
        """The Door adds no attribute, so the standard bargain leaves nothing that a fight could feel.

        No skill is ever played, so skills matter only to a choice that is already waiting.
        """
        bargains = tuple(id for id in who.bargains if id != Standard.id)
        pending = tuple(pending for pending in who.pending if pending.kind != TheBargain.id)
        skills = who.skills if pending else ()
        return super().essence(
            replace(who, stats=Attributes(), bargains=bargains, pending=pending, skills=skills, forgotten=())
        )

    @override
    def helped(self, who: Character, move: moves.Door) -> tuple[str, Character, moves.Door]:
        return "With leverage", who, replace(move, adv=True)
