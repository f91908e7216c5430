"""What the Lightbearer does with a holy light, short of Invoking. Source: the Lightbearer's playbook."""

from collections.abc import Sequence

from deathsdoor.core.attack import Attack
from deathsdoor.core.hooks import override
from deathsdoor.core.text import series
from deathsdoor.games.stonetop.effects import Declared
from deathsdoor.games.stonetop.fights.reactions import turn_aside
from deathsdoor.games.stonetop.harm.debilities import clear_box
from deathsdoor.games.stonetop.playbooks.spare_box import SpareBox
from deathsdoor.games.stonetop.rolls import roll_check
from deathsdoor.games.stonetop.rulebook import Play
from deathsdoor.games.stonetop.state import Character, Effects, Struck
from deathsdoor.games.stonetop.traits import Check, Hit, Night, Reaction, Trait, traits_of

HOLY_FLAMES = Attack("purifying flames", "d10", piercing=2, tags=("hand", "close", "area"))


class WhileLit(Trait):
    """A state that ends when its holder's light goes out."""

    when = "state"


def put_out(play: Play, who: Character) -> None:
    who = play.now(who)
    ended = {trait.id: trait.title for trait in traits_of(who) if isinstance(trait, WhileLit) and trait.counts(who)}
    play.update(who, states=tuple(id for id in who.states if id not in ended))
    play.say(f"{who.name}'s light goes out" + (f", which ends {series(ended.values())}." if ended else "."))


class ACandleAgainstTheDark(WhileLit, Declared):
    id, title = "a-candle-against-the-dark", "A Candle Against the Dark"
    reminder = "Armor of 2, while a holy light is your only weapon."
    effects = Effects(armor_of=2)


class FireWithin(Declared):
    id, title = "fire-within", "Fire Within"
    reminder = "Fire and cold deal you 2 less."
    effects = Effects(takes="-2", against=("fire", "cold"))


class RaiseTheLight(Reaction):
    """+CHA to stop a blow. The attacker is blinded on a 10+; the light dims on a 7-9, and goes out on a miss."""

    id, title = "luminous-shield", "Luminous Shield"
    for_others = rolls = True

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return struck.attacker != who.id

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, option: str) -> None:
        tier = roll_check(play, who, Check(self.title, "cha"))
        if tier == "miss":
            put_out(play, who)
            return
        turn_aside(play, target, struck)
        play.say("The attacker is blinded for a moment." if tier == "strong" else f"{who.name}'s light dims.")


class LuminousShield(Trait):
    id, title, when = RaiseTheLight.id, RaiseTheLight.title, "reaction"
    reminder = "Meet a blow with your holy light, +CHA. A hit turns it aside, and a miss puts the light out."

    @override
    def reactions(self, who: Character) -> Sequence[Reaction]:
        return [RaiseTheLight()]


class PurifyingFlames(Trait):
    """Ruling: a Clash with them takes whichever of STR and WIS is better, and on a tie the one with no debility."""

    id, title = "purifying-flames", "Purifying Flames"
    reminder = "Against creatures of darkness your holy light is a d10 weapon, and you may Clash with it at +WIS."

    @override
    def weapons(self, who: Character) -> Sequence[Attack]:
        return [HOLY_FLAMES]

    @override
    def picks_stat(self, who: Character, check: Check) -> str | None:
        if check.attack != "clash" or check.weapon != HOLY_FLAMES:
            return None
        wis = (who.stats.wis, "dazed" not in who.debilities)
        return "wis" if wis >= (who.stats.str, "weakened" not in who.debilities) else None


class HungryFlames(Trait):
    id, title = "hungry-flames", "Hungry Flames"
    reminder = "+1d6 damage with Purifying Flames."

    @override
    def before_hit(self, play: Play, who: Character, hit: Hit) -> None:
        if hit.weapon == HOLY_FLAMES:
            hit.extras.append(("d6", self.title))


class AuspiciousBirth(SpareBox):
    id, title = "auspicious-birth", "Auspicious Birth"
    reminder = "Mark this in place of a debility that a move of your own costs. Camp or Convalescing clears it."

    @override
    def after_camp(self, play: Play, who: Character, night: Night) -> None:
        if self.id in who.spare_boxes:
            clear_box(play, who, self)
