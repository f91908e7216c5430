"""The Marshal's moves in the thick of a fight. Source: the Marshal's playbook."""

from collections.abc import Sequence

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.targets import find_foe
from deathsdoor.games.stonetop import boons, pools
from deathsdoor.games.stonetop.fights.moves import WhichFoe
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.harm.moves import Aid
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.recovery.resting import present
from deathsdoor.games.stonetop.state import Boon, Character, Effects
from deathsdoor.games.stonetop.traits import Hit, Trait

COMMAND = "Command"


class SetUpStrike(Trait):
    @override
    def on_hit(self, play: Play, who: Character, hit: Hit) -> None:
        allies = dict.fromkeys(each.acting_name for each in present(play) if each.condition == "up")
        allies.pop(who.acting_name, None)
        aids = (offer(f"Aid {ally}", Aid(who.name, ally, self.title)) for ally in allies)
        play.hint(f"{who.name} leaves {hit.target.name} open. Who is Aided?", *aids)


SET_UP_STRIKE = SetUpStrike(
    "Set-Up Strike",
    "Deal a Clash's damage with disadvantage, to Aid an ally.",
    playbook="marshal",
    when="offered",
    offered_on=("clash",),
    effects=(Effects(deals_edge="disadvantage"),),
)


class FocusFire(Move, frozen=True):
    """Spend 1 Command, so that each ally's next blow to a foe has advantage."""

    info = MoveInfo("Focus Fire", SECTION, players=True)

    name: f.Who
    foe: WhichFoe


class FocusesFire(Trait):
    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [offer("Focus Fire (1 Command)", FocusFire(who.name, ""))] if pools.held(who, COMMAND) else []


FOCUS_FIRE = FocusesFire(
    "Focus Fire", "For 1 Command, name a foe: each ally's next blow to it has advantage.", playbook="marshal"
)


@rule(FocusFire)
def focus_fire(play: Play, move: FocusFire) -> None:
    """For 1 Command, the next blow that each ally deals one foe has advantage (the Marshal's playbook: Focus Fire)."""
    who, foe = acting_with(play, move.name, FOCUS_FIRE.id), find_foe(play, move.foe)
    pools.pay(play, who, COMMAND, on=FOCUS_FIRE.title)
    for ally in play.party:
        if ally.id != who.id and ally.in_play and not ally.away:
            boons.give(play, ally, Boon(ORDERED_TO_STRIKE.id, foe=foe.id, for_scene=True))
    play.say(f"The next blow that each of {who.name}'s allies deals {foe.name} has advantage.")


ORDERED_TO_STRIKE = boons.ForOneBlow(
    "Ordered to strike",
    "Your next blow to the foe that was named has advantage.",
    sort="state",
    told_as=FOCUS_FIRE.title,
    effects=(Effects(deals_edge="advantage"),),
)
