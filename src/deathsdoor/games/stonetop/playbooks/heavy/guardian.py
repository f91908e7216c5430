"""Guardian and Steadfast Guardian: a better Defend. Source: the Heavy's playbook."""

from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.fights.defend import Take
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Struck, Tier
from deathsdoor.games.stonetop.traits import FREE, READINESS, Trait
from deathsdoor.games.stonetop.traits.printed import Requires


class Guardian(Trait):
    @override
    def modify_readiness(self, who: Character, held: int, tier: Tier, working: list[str]) -> int:
        working.append(f"+1 for {self.title}")
        return held + 1


GUARDIAN = Guardian("Guardian", "Defend holds 1 more Readiness, and so 1 even on a miss.", playbook="heavy")


class TakeForFree(Take):
    cost = FREE

    @override
    def is_ready(self, who: Character) -> bool:
        return bool(pools.held(who, READINESS))

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        play.say(f"That costs no Readiness, for {STEADFAST_GUARDIAN.title}.", kind="cost")
        super().react(play, who, target, struck, move)


STEADFAST_GUARDIAN = Trait(
    "Steadfast Guardian",
    "While you hold Readiness, taking a blow for another costs none.",
    playbook="heavy",
    requires=Requires(level=6, moves=("guardian",)),
    reactions=(TakeForFree(),),
)
