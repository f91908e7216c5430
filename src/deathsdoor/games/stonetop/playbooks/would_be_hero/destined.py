"""Destined: an unfulfilled destiny raises Death's Door by a tier."""

from collections.abc import Sequence

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common import fields as f
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.state import Character, Effects, Pool, Tier
from deathsdoor.games.stonetop.traits import Trait, require_trait
from deathsdoor.games.stonetop.traits.printed import MoveRoll, TierResult


class Destiny(Move, frozen=True):
    """Declare a Destined character's destiny fulfilled."""

    info = MoveInfo("Fulfil the destiny", SECTION)

    name: f.Who


class Destined(Trait):
    @override
    def rolled(self, play: Play, who: Character, tier: Tier) -> None:
        if tier != "miss" and pools.held(who, "Omens"):
            pools.keep(play, who, Pool("Omens"))
            play.say(f"{who.name}'s Omens are spent.")

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Destiny fulfilled", Destiny(who.name))]


DESTINED = Destined(
    "Destined",
    "Death's Door comes out one tier better, until your destiny is fulfilled. Begin each night's play by rolling "
    "+Omens.",
    pool=Pool("Omens"),
    roll=MoveRoll(
        ("nothing",),
        TierResult("A vision points to your fate, and you may ask one thing about it."),
        TierResult("A vision points to your fate."),
        TierResult("Tell of the dreams that trouble you.", gains=1),
        adds=lambda campaign, who: (pools.held(who, "Omens"), "Omens"),
        earns_xp=False,
    ),
    playbook="would-be-hero",
    sort="background",
    effects=(Effects(door_only=True, roll_tiers=1),),
)


@rule(Destiny)
def destiny(play: Play, move: Destiny) -> None:
    """The GM declares the destiny fulfilled, and it stops raising the Door's tier
    (the playbooks: Destined).
    """
    who = play.find(move.name)
    require_trait(who, DESTINED.id)
    play.update(who, moves=tuple(id for id in who.moves if id != DESTINED.id))
    play.say(f"{who.name}'s destiny is fulfilled, and no longer guards the Door.")
