"""Big Damn Hero: leap in to Defend with no roll, and stare a foe down."""

from collections.abc import Sequence
from typing import Annotated

from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import series
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.targets import find_foe
from deathsdoor.games.stonetop import boons, pools
from deathsdoor.games.stonetop.fights.moves import WhichFoe
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.state import Boon, Character, Effects, Tier
from deathsdoor.games.stonetop.traits import READINESS, Trait
from deathsdoor.games.stonetop.traits.printed import Requires


class LockEyes(Move, frozen=True):
    """Spend 1 Readiness, so that a foe's damage to a Big Damn Hero and their ward has disadvantage."""

    info = MoveInfo("Lock eyes with a foe", SECTION, players=True, anybody=("ward",))

    name: f.Who
    foe: WhichFoe
    ward: Annotated[str, FieldInfo("Whom they are defending", of="character")] = ""


class BigDamnHero(Trait):
    """Ruling: the first leap is the first of each scene."""

    @override
    def status(self, who: Character) -> str:
        return "You have leapt in already." if boons.of(who, self.id) else ""

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Lock eyes (1 Readiness)", LockEyes(who.name, ""))] if pools.held(who, READINESS) else []

    @override
    def try_defend(self, play: Play, who: Character) -> Tier | None:
        if boons.of(who, self.id):
            play.say(f"{who.name} has leapt in once this scene, and now must roll.")
            return None
        boons.give(play, who, Boon(self.id, for_scene=True))
        play.say(f"{self.title}: {who.name} leaps in to Defend. It is a strong hit, with no roll.")
        return "strong"


BIG_DAMN_HERO = BigDamnHero(
    "Big Damn Hero",
    "Your first leap to Defend someone is a strong hit, with no roll. For 1 Readiness, a foe's damage to you and "
    "your ward has disadvantage for the scene.",
    playbook="would-be-hero",
    requires=Requires(level=6, replaces="in-over-your-head"),
    when="offered",
    offered_on=("defend",),
)


@rule(LockEyes)
def lock_eyes(play: Play, move: LockEyes) -> None:
    """1 Readiness puts the foe at disadvantage to damage the hero or the ward (the Would-be Hero's playbook)."""
    who, foe = acting_with(play, move.name, BIG_DAMN_HERO.id), find_foe(play, move.foe)
    guarded = {each.id: each for each in (who, *play.find_all(filter(None, [move.ward])))}.values()
    pools.pay(play, who, READINESS, on=BIG_DAMN_HERO.title)
    for each in guarded:
        require_in_play(each)
        boons.give(play, each, Boon(STARED_DOWN.id, foe=foe.id, for_scene=True))
    names = series(dict.fromkeys(each.acting_name for each in guarded))
    play.say(f"{who.name} locks eyes with {foe.name}, whose damage to {names} has disadvantage for the scene.")


STARED_DOWN = boons.AgainstFoes(
    "A foe stared down",
    "That foe's damage to you has disadvantage, for the scene.",
    id="stared-down",
    sort="state",
    told_as=BIG_DAMN_HERO.title,
    effects=(Effects(takes_edge="disadvantage"),),
)
