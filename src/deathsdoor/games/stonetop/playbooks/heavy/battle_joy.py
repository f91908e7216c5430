"""Battle Joy, and Berserker: lost in the fight, and what it takes afterwards. Source: the Heavy's playbook."""

from deathsdoor.core.hooks import override
from deathsdoor.core.move import offer
from deathsdoor.core.notation import parse
from deathsdoor.games.stonetop.harm.debilities import ask_debility
from deathsdoor.games.stonetop.harm.hp import is_able, regain_rolled, rests
from deathsdoor.games.stonetop.harm.moves import State
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import as_bonuses, roll_check
from deathsdoor.games.stonetop.state import Character, Effects, StonetopState
from deathsdoor.games.stonetop.traits import Check, Trait
from deathsdoor.games.stonetop.traits.printed import Requires
from deathsdoor.games.stonetop.traits.values import Moment


class BattleJoy(Trait):
    """Debilities sway no roll while it lasts. Leaving it is +CON: a strong hit heals 1d4, and a miss marks a debility
    and earns no XP.

    Ruling: someone who is in no state to act leaves it with no roll.
    """

    @override
    def turned_off(self, play: Play, who: Character, move: State) -> None:
        if not is_able(who):
            return
        check = Check(f"to leave {self.title}", "con", bonuses=as_bonuses(move.bonus), earns_xp=False)
        tier = roll_check(play, who, check, move)
        if tier == "miss":
            ask_debility(play, who, self.title)
        elif tier == "weak":
            play.say(f"{who.name} is winded, and needs a few minutes.")
        elif rests(who):
            regain_rolled(play, who, parse("d4"), self.title)

    @override
    def on_scene_end(self, play: Play, who: Character) -> None:
        if who.in_play:
            end = offer(f"End {self.title}", State(who.name, self.id, off=True))
            play.hint(f"{who.name} is still in {who.voice.their} {self.title}.", end)


BATTLE_JOY = BattleJoy(
    "Battle Joy",
    "Fear, pain and debilities can't touch you while you fight on. When you stop, roll +CON.",
    playbook="heavy",
    rolled_by=lambda name, on: State(name, "battle-joy", off=True),
    when="state",
    effects=(Effects(ignores_debilities=True),),
)


class Berserker(Trait):
    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        return BATTLE_JOY.id in who.states


BERSERKER = Berserker(
    "Berserker",
    "In your Battle Joy, your melee strikes all who are near you, friends too. Name each as a target.",
    playbook="heavy",
    requires=Requires(moves=("battle-joy",)),
    told_as="Berserker strikes all around, friend or foe",
    effects=(Effects(given=("melee",), deals_tags=("area",)),),
)
