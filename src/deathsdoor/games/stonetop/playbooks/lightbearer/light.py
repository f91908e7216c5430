"""What the Lightbearer does with a holy light, short of Invoking. Source: the Lightbearer's playbook."""

from deathsdoor.core.attack import Attack
from deathsdoor.core.hooks import override
from deathsdoor.core.text import series
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import turn_aside
from deathsdoor.games.stonetop.harm.debilities import clear_box
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.spare_box import SpareBox
from deathsdoor.games.stonetop.rolls import as_bonuses, roll_check
from deathsdoor.games.stonetop.state import Character, Struck, Tier
from deathsdoor.games.stonetop.traits import Camping, Check, Hit, Reaction, Trait, traits_of
from deathsdoor.games.stonetop.traits.printed import Requires

HOLY_FLAMES = Attack("purifying flames", "d10", piercing=2, tags=("hand", "close", "area"))


def put_out(play: Play, who: Character) -> None:
    who = play.now(who)
    ended = {trait.id: trait.title for trait in traits_of(who) if trait.needs_light and trait.id in who.states}
    play.update(who, states=tuple(id for id in who.states if id not in ended))
    boons.end(play, who, (boon for boon in who.boons if boon.trait in ended))
    play.say(f"{who.name}'s light goes out" + (f", which ends {series(ended.values())}." if ended else "."))


class RaiseTheLight(Reaction):
    """+CHA to stop a blow. The attacker is blinded on a 10+; the light dims on a 7-9, and goes out on a miss."""

    id, title = "luminous-shield", "Luminous Shield"
    for_others = rolls = True

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return struck.attacker != who.id

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        tier = roll_check(play, who, Check(self.title, "cha", bonuses=as_bonuses(move.bonus)), move)
        if tier == "miss":
            put_out(play, who)
            return
        turn_aside(play, target, struck)
        play.say("The attacker is blinded for a moment." if tier == "strong" else f"{who.name}'s light dims.")


class LuminousShield(Trait):
    """Rolled by its name, it is for an attack that deals no damage, such as one on the mind."""

    @override
    def rolled(self, play: Play, who: Character, tier: Tier) -> None:
        if tier == "miss":
            put_out(play, who)


class PurifyingFlames(Trait):
    """Ruling: a Clash with them takes whichever of STR and WIS is better, and on a tie the one with no debility."""

    @override
    def modify_check(self, who: Character, check: Check) -> Check:
        by_wis = (who.stats.wis, "dazed" not in who.debilities) >= (who.stats.str, "weakened" not in who.debilities)
        if check.attack == "clash" and check.weapon == HOLY_FLAMES and by_wis:
            check.stat = "wis"
        return check

    @override
    def modify_hit(self, who: Character, hit: Hit) -> Hit:
        if hit.weapon == HOLY_FLAMES:
            hit.tags.add("spirit")
        return hit


PURIFYING_FLAMES = PurifyingFlames(
    "Purifying Flames",
    "Against creatures of darkness your holy light is a d10 weapon, and you may Clash with it at +WIS.",
    playbook="lightbearer",
    weapons=(HOLY_FLAMES,),
)


class HungryFlames(Trait):
    @override
    def modify_hit(self, who: Character, hit: Hit) -> Hit:
        if hit.weapon == HOLY_FLAMES:
            hit.extras.append(("d6", self.title))
        return hit


HUNGRY_FLAMES = HungryFlames(
    "Hungry Flames",
    "+1d6 damage with Purifying Flames.",
    playbook="lightbearer",
    requires=Requires(level=6, moves=("purifying-flames",)),
)


class AuspiciousBirth(SpareBox):
    @override
    def on_camp(self, play: Play, who: Character, night: Camping) -> None:
        if self.id in who.spare_boxes:
            clear_box(play, who, self)


AUSPICIOUS_BIRTH = AuspiciousBirth(
    "Auspicious Birth",
    "Mark this in place of a debility that a move of your own costs. Camp or Convalescing clears it.",
    playbook="lightbearer",
    sort="background",
)
