"""A way to change a blow after its damage is seen."""

from collections.abc import Sequence

from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import one_of, quoted
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Struck
from deathsdoor.games.stonetop.traits.values import FREE, Cost


class Reaction:
    """Each may be used once on a blow."""

    id: str
    title: str
    cost: Cost = FREE
    for_others: bool = False
    """Whether it can be made when the blow was on someone else."""
    passive: bool = False
    """Whether it works for a target who is in no state to act."""
    rolls: bool = False
    """Whether what comes of it turns on dice."""

    def is_ready(self, who: Character) -> bool:
        """Whether its holder has what it takes, beyond its cost."""
        return True

    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        """Whether this is the sort of blow that `who` could do this to."""
        return True

    def options(self, play: Play, who: Character) -> Sequence[Option]:
        """What must be picked with it, if anything."""
        return ()

    def pick(self, play: Play, who: Character, word: str) -> str:
        """The option that someone's word means."""
        options = [option.id for option in self.options(play, who)]
        if word and not options:
            raise Refused(f"{self.title} has nothing to pick, so leave {quoted(word)} out.")
        return one_of(word, options, f"an option of {self.title}") if options else ""

    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> Struck | None:
        """Plays it, its cost being paid. If it returns the blow, changed, that is taken back and landed again."""
        raise NotImplementedError
