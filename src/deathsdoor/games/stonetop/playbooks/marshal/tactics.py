"""The Marshal's moves in the thick of a fight. Source: the Marshal's playbook."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.targets import find_foe
from deathsdoor.games.stonetop import boons, pools
from deathsdoor.games.stonetop.fights.moves import WhichFoe
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.harm.moves import Aid
from deathsdoor.games.stonetop.making.advantage import give_advantage
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.recovery.resting import present
from deathsdoor.games.stonetop.state import Boon, Character, Effects
from deathsdoor.games.stonetop.traits import Hit, Trait
from deathsdoor.games.stonetop.traits.printed import Requires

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


class Order(Move, frozen=True):
    """Spend 1 Command on an order, which gives advantage to those who follow it."""

    info = MoveInfo("Shout an order", SECTION, players=True)

    name: f.Who


class Stentorian(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Shout an order (1 Command)", Order(who.name))] if pools.held(who, COMMAND) else []


class WhoseOrder(Question):
    """An order is for the other players' characters, or else for the Marshal's own people (the Marshal's playbook)."""

    id = "order"
    asks = "Whom is {who}'s order for?"
    ends_with_scene = True
    listed = (
        Option("party", "The party", "Each has advantage on a roll to do as told."),
        Option("followers", "Your followers", "Advantage on a roll of theirs."),
        Option("deploy", "The steading", "You have advantage to Deploy."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        ordered = {
            "party": [each for each in present(play) if each.leader is None and each.id != who.id],
            "followers": [each for each in present(play) if each.leader == who.id],
            "deploy": [who],
        }
        give_advantage(play, ordered[answer.pick], f"{who.name}'s order")


@rule(Order)
def order(play: Play, move: Order) -> None:
    """1 Command buys advantage for those who follow an order (the Marshal's playbook: Stentorian)."""
    who = acting_with(play, move.name, "stentorian")
    pools.pay(play, who, COMMAND, on="an order")
    play.ask(who, Pending(WhoseOrder.id))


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
    "Focus Fire",
    "For 1 Command, name a foe: each ally's next blow to it has advantage.",
    playbook="marshal",
    requires=Requires(level=6, moves=("stentorian",)),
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
