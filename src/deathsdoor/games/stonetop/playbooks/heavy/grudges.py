"""Relentless and Nemesis: a foe that survives a Clash has it worse from then on. Source: the Heavy's playbook."""

from collections.abc import Sequence

from deathsdoor.core.hooks import override
from deathsdoor.core.text import series
from deathsdoor.games.common.state import Foe
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Boon, Character, Effects, StonetopState
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import Requires
from deathsdoor.games.stonetop.traits.values import Moment


class Grudge(Trait):
    """A move that keeps, as boons, the foes that have survived its holder's Clash."""

    gives: str = ""

    def against(self, who: Character, foe: int) -> bool:
        return self.id in who.moves and bool(boons.against(who, self.id, [foe]))

    def forget(self, play: Play, who: Character, foes: Sequence[Foe] = ()) -> Character:
        """Lets go of these foes, and of any that have left. Someone who no longer has the move lets go of all."""
        kept = {foe.id for foe in play.campaign.foes if self.id in who.moves} - {foe.id for foe in foes}
        boons.end(play, who, (boon for boon in boons.of(who, self.id) if boon.foe not in kept))
        return play.now(who)

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return any(self.against(who, foe) for foe in moment.foes)

    @override
    def status(self, who: Character) -> str:
        names = series(name for boon in boons.of(who, self.id) for name in boon.words)
        return f"Against {names}." if names else ""

    @override
    def on_clash(self, play: Play, who: Character, foes: Sequence[Foe]) -> None:
        new = [foe for foe in foes if foe.hp and not self.against(who, foe.id)]
        who = self.forget(play, who)
        if new and self.id in who.moves:
            for foe in new:
                boons.give(play, who, Boon(self.id, foe=foe.id, words=(foe.name,)))
            play.say(f"{self.title}: {who.name} has {self.gives} {series(foe.name for foe in new)}.")

    @override
    def on_scene_end(self, play: Play, who: Character) -> None:
        self.forget(play, who)


class Relentless(Grudge):
    @override
    def on_clash(self, play: Play, who: Character, foes: Sequence[Foe]) -> None:
        super().on_clash(play, self.forget(play, who, foes), foes)


RELENTLESS = Relentless(
    "Relentless",
    "If a foe survives your Clash, your next Clash with it has advantage.",
    playbook="heavy",
    gives="advantage on the next Clash with",
    effects=(Effects(during=("clash",), roll_edge="advantage"),),
)


NEMESIS = Grudge(
    "Nemesis",
    "Once a foe has survived your Clash, all your damage to it has +1d6.",
    playbook="heavy",
    requires=Requires(level=6, moves=("relentless",)),
    gives="+1d6 on all later damage to",
    effects=(Effects(deals="d6"),),
)
