"""What Adventum adds to a sheet."""

from collections.abc import Iterator

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, name_of, offer
from deathsdoor.games.adventum.moves import Learn, Xp
from deathsdoor.games.adventum.play import Play
from deathsdoor.games.adventum.state import AdventumState, Character
from deathsdoor.games.common.asking import to_come_round
from deathsdoor.games.interface.display import Display


class AdventumDisplay(Display[AdventumState, Character]):
    @override
    def deeds(self, play: Play, who: Character) -> Iterator[Offer]:
        yield from to_come_round(play, who)
        yield offer("Learn", Learn(who.name, ""))
        yield Offer("Earn XP", {"do": name_of(Xp), "name": who.name})
