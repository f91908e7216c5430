"""The two attacks that a Thrall's Marks give, each rolled +Favor spent."""

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.move import name_of
from deathsdoor.core.rulebook import rule
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.fights.attacks import Attacking, aimed_with, roll_to_hit
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.inserts.moves import LashOut, Torment
from deathsdoor.games.stonetop.inserts.thrall_marks import RED_WRATH, TORMENTS_BLESSING
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Tier
from deathsdoor.games.stonetop.traits import Trait

WRATH = Attack(RED_WRATH.title, "2d8", tags=("hand", "close", "messy", "forceful"))
TORMENT = Attack("word of torment", "2d4")
LESSER_TORMENT = replace(TORMENT, dice="d6", ignores_armor=True)
PAINS = {
    "strong": "The pain lays a lesser victim low, and stops a mighty one for a moment.",
    "weak": "The pain stops a lesser victim for a moment.",
}


def _roll(play: Play, move: LashOut | Torment, mark: Trait, weapon: Attack) -> tuple[Attacking, Tier]:
    who = acting_with(play, move.name, mark.id)
    attack = aimed_with(play, move, name_of(move), weapon)
    pools.pay(play, who, "Favor", move.favor, mark.title)
    return roll_to_hit(play, attack, mark.title, "nothing", move, favor=move.favor)


@rule(LashOut)
def lash_out(play: Play, move: LashOut) -> None:
    """A hit deals 2d8, messy and forceful. A weak one also brings a rage (the Thrall insert: Red Wrath)."""
    attack, tier = _roll(play, move, RED_WRATH, WRATH)
    if tier != "miss":
        attack.deal(play)
    if tier == "weak":
        play.say(f"{attack.who.name} is lost in a rage, and goes on attacking whatever the danger.")


@rule(Torment)
def torment(play: Play, move: Torment) -> None:
    """A strong hit deals 2d4, and a weak one 1d6 that ignores armor (the Thrall insert: Torment's Blessing)."""
    attack, tier = _roll(play, move, TORMENTS_BLESSING, TORMENT)
    if tier != "miss":
        attack.wielding(TORMENT if tier == "strong" else LESSER_TORMENT).deal(play)
        play.say(PAINS[tier])
