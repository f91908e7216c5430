"""Boons: traits that someone has for a while, from a move of their own or another's."""

from collections.abc import Iterable

from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Boon, Character, StonetopState
from deathsdoor.games.stonetop.traits import Hit, Trait
from deathsdoor.games.stonetop.traits.values import Moment


def of(who: Character, trait: str) -> list[Boon]:
    return [boon for boon in who.boons if boon.trait == trait]


def against(who: Character, trait: str, foes: Iterable[int | None]) -> list[Boon]:
    """Those of one trait that are good against any of these ids. One that names no foe is good against all."""
    ids = set(foes)
    return [boon for boon in of(who, trait) if ids and boon.foe in (None, *ids)]


def give(play: Play, who: Character, boon: Boon) -> None:
    """Having one twice is having it once."""
    play.update(who, boons=tuple(dict.fromkeys((*play.now(who).boons, boon))))


def end_all(play: Play, who: Character, trait: str) -> None:
    end(play, who, of(who, trait))


def end(play: Play, who: Character, boons: Iterable[Boon]) -> None:
    if ended := set(boons):
        play.update(who, boons=tuple(boon for boon in play.now(who).boons if boon not in ended))


class AgainstFoes(Trait):
    """A boon whose effects hold only against the foes that it names."""

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return bool(against(who, self.id, moment.foes))


class ForOneBlow(AgainstFoes):
    """It is used up by the next blow that its holder deals such a foe. A group is one holder."""

    @override
    def on_hit(self, play: Play, who: Character, hit: Hit) -> None:
        spent = against(who, self.id, [hit.target.id])
        for each in play.campaign.with_their_group(who):
            end(play, each, spent)
