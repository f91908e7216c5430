"""Danu's Grasp, and Nature's Wrath: the earth holds a foe, and crushes it. Source: the Blessed's playbook."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, Move, MoveInfo, Offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import series
from deathsdoor.games.common import fields as f
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.fights.attacks import Attacking, FightQuestion, aimed_with, resumed, roll_attack
from deathsdoor.games.stonetop.fights.moves import WhichFoe
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.playbooks.blessed.stock import STOCK, for_stock
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Trait

GRASP = Attack("Danu's Grasp", "2d4", ignores_armor=True, tags=("magical", "spirit"))


class DanusGrasp(Move, frozen=True):
    """Spend 1 Stock and roll +WIS, to have the earth seize a foe."""

    info = MoveInfo("Danu's Grasp", SECTION, players=True, rolls=True, tucked=("also", "tags"))
    like: ClassVar[tuple[str, ...]] = ("strike", "roll")

    name: f.Who
    foe: WhichFoe
    also: Annotated[tuple[str, ...], FieldInfo("Another foe, with Nature's Wrath", of="foe")] = ()
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class Grasps(Trait):
    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return for_stock(who, self.title, DanusGrasp(who.name, ""))


DANUS_GRASP = Grasps(
    "Danu's Grasp",
    "For 1 Stock, +WIS against a spirit or an unnatural thing: it is held fast and takes 2d4, or one on a 7-9.",
    playbook="blessed",
    rolled_by=DanusGrasp,
)


@rule(DanusGrasp)
def danus_grasp(play: Play, move: DanusGrasp) -> None:
    """For 1 Stock, +WIS (the Blessed's playbook).

    A strong hit holds the foe fast and deals 2d4 past armor. A weak hit does one of those, as the GM chooses.
    A miss is the GM's move.
    """
    who = acting_with(play, move.name, DANUS_GRASP.id)
    attack = aimed_with(play, move, DANUS_GRASP.id, GRASP)
    if len(attack.foes) > 1 and "natures-wrath" not in who.moves:
        raise Refused(f"Danu's Grasp takes one foe, since {who.name} doesn't have Nature's Wrath.")
    attack, tier = roll_attack(play, attack, DANUS_GRASP.title, "wis", move, STOCK)
    if tier == "strong":
        _hold(play, attack)
        _crush(play, attack)
    elif tier == "weak":
        play.ask(who, Pending(HeldOrHurt.id, attack.held(), gm=True))
    else:
        play.hint(f"The earth doesn't answer {who.name}, and the move is yours.", secret=True)


def _hold(play: Play, attack: Attacking) -> None:
    play.say(f"Roots and earth hold {attack.foe_names} fast, while {attack.who.name} can focus.")


def _crush(play: Play, attack: Attacking) -> None:
    attack.deal(play)
    struck = {foe.id for foe in attack.foes}
    if fallen := series(foe.name for foe in play.campaign.foes if foe.id in struck and not foe.hp):
        mortal = " A mortal is subdued or slain instead." if "natures-wrath" in attack.who.moves else ""
        play.say(f"The ground takes {fallen}, to be sealed in stone.{mortal}")


class HeldOrHurt(FightQuestion):
    """On a weak hit the GM picks one of the two effects (the Blessed's playbook)."""

    id = "danus-grasp"
    known_as = "Danu's Grasp"
    asks = "What does Danu's Grasp do to {foes}?"
    listed = Option("held", "Held fast", "No damage."), Option("damage", "Torn free", "2d4 that ignores armor.")

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        attack = resumed(play.campaign, who, answer.pending, self.id)
        if answer.pick == "held":
            _hold(play, attack)
        else:
            _crush(play, attack.wielding(GRASP))
