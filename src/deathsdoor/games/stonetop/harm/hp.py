"""HP going down and coming back, and the conditions that follow it."""

from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import Notation, parse_amount
from deathsdoor.core.rolls import aside, roll_amount
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import NOT_DOOMED, Condition
from deathsdoor.games.common import conditions
from deathsdoor.games.common.foe_blows import heal_foe
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.door import lady
from deathsdoor.games.stonetop.harm.moves import Aid, Lose
from deathsdoor.games.stonetop.inserts.moves import Purpose
from deathsdoor.games.stonetop.play import HALF_HP, Play
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.traits import Trait, require_trait, traits_of
from deathsdoor.games.stonetop.traits.dispatch import InForce, in_force


def half_max(campaign: StonetopState, who: Character) -> int:
    return (who.max_hp + 1) // 2 if HALF_HP.of(campaign) == "up" else who.max_hp // 2


def come_back_at_half(play: Play, who: Character, condition: Condition) -> Character:
    return play.become(who, condition, hp=max(half_max(play.campaign, play.now(who)), 1))


def lose_hp(
    play: Play, who: Character, amount: int, told: str, *, lethal: bool = True, traits: list[Trait] | None = None
) -> None:
    """Takes off HP that has got past armor and all else. `told` begins the line that reports it.

    `traits` have a say in a fall, if not those that are in force now.
    """
    if not amount:
        play.say(f"{told}.", about=who.id)
    elif who.condition in ("dying", "doomed"):
        _hit_while_down(play, who, told)
    elif amount < who.hp:
        play.update(who, hp=who.hp - amount, has_recovered=False)
        play.say(f"{told}: {who.hp} → {who.hp - amount} HP.", about=who.id)
    else:
        _fall(
            play,
            who,
            f"{told}: {who.hp} → 0 HP." if who.hp else f"{told}, with no HP left to lose.",
            lethal,
            in_force(play.campaign, who).traits if traits is None else traits,
        )


def _hit_while_down(play: Play, who: Character, told: str) -> None:
    effect = in_force(play.campaign, who).first(Trait.try_blow_while_dying, play)
    play.say(f"{told}. " + (effect or f"{who.they_are} {who.condition} already, so nothing changes."))


def _fall(play: Play, who: Character, told: str, lethal: bool, traits: list[Trait]) -> None:
    dying = lethal or (who.hp > 0 and any(trait.always_dying for trait in traits))
    if not dying and (who.hp, who.condition) == (0, "out"):
        play.say(f"{told} {who.they_are} out already.", about=who.id)
        return
    if all(trait.lies_dying for trait in traits):
        told += f" {who.they_are} {'dying' if dying else 'out of the action'}."
    play.say(told, about=who.id, fall=True)
    locked = who.has_recovered and not who.hp
    who = play.update(who, hp=0, has_recovered=locked, condition="dying" if dying else "out")
    InForce(play.campaign, who, traits).tell(Trait.on_fall, play)
    if dying and not play.skips_aftermath and not who.insert and who.leader is None:
        lady.appears(play, who)


def pay_hp(play: Play, who: Character, dice: Notation, why: str) -> int:
    """“Lose HP”: nothing softens it. Returns the amount rolled."""
    who = play.now(who)
    amount, rolled = roll_amount(play, dice, f"the HP that {who.name} loses")
    lose_hp(play, who, amount, f"{who.name} loses {amount} HP{aside(why, rolled)}")
    return amount


def regain_hp(play: Play, who: Character, amount: int, *working: str) -> None:
    """Healing stops at max. It ends dying, and ends being out for someone who was at 0 HP."""
    who = play.now(who)
    if (
        amount > 0
        and who.condition == "dying"
        and in_force(play.campaign, who).first(Trait.try_healing_while_dying, play)
    ):
        return
    told = list(working)
    set_hp(play, who, min(who.hp + really_gained(play.campaign, who, amount, told), who.max_hp), *told)


def really_gained(campaign: StonetopState, who: Character, amount: int, working: list[str]) -> int:
    """The HP that so much healing gives them. Any change is explained in `working`."""
    for trait, effects in in_force(campaign, who).effects():
        if effects.halves_healing and amount > 1:
            working.append(f"{trait.title} makes {amount} into {(amount + 1) // 2}")
            amount = (amount + 1) // 2
    return max(amount, 0)


def bar_to_healing(who: Character) -> str:
    """The title of whatever keeps them from regaining HP. Blank if nothing does."""
    return next((trait.title for trait in traits_of(who) if any(each.no_healing for each in trait.effects)), "")


def _withheld(who: Character) -> int:
    names = {effects.withholds for trait in traits_of(who) for effects in trait.effects} if who.pools else ()
    return sum(pool.count for pool in who.pools if pool.name in names)


def set_hp(play: Play, who: Character, hp: int, *working: str) -> None:
    who = play.now(who)
    if hp > who.hp and (cause := bar_to_healing(who)):
        play.say(f"{who.name} regains no HP, because of {cause}.", about=who.id)
        return
    if (withheld := _withheld(who)) and hp > (most := max(who.max_hp - withheld, who.hp, 1)):
        hp, working = most, (*working, f"{withheld} HP can't come back yet")
    if hp == who.hp:
        full = ": already at full HP" if hp == who.max_hp else ""
        play.say(f"{who.name} regains no HP{aside(*working)}{full}.", about=who.id)
        return
    rises = who.condition == "dying" or (who.condition == "out" and not who.hp)
    play.become(who, "up" if rises else who.condition, hp=hp)
    back = f" {who.they_are} up again." if rises else ""
    play.say(f"{who.name} regains {hp - who.hp} HP{aside(*working)}: {who.hp} → {hp} HP.{back}")


def regain_rolled(play: Play, who: Character, dice: Notation, why: str) -> None:
    amount, rolled = roll_amount(play, dice, f"{who.name}'s {why}")
    regain_hp(play, who, amount, why, rolled)


def rests(who: Character) -> bool:
    return all(trait.rests for trait in traits_of(who))


def require_living(who: Character, move: str) -> None:
    if not rests(who):
        message = f"{move} does nothing for {who.name}, who mends only through {who.voice.their} Purpose."
        raise Refused(message, Purpose(who.name, "night"))


def require_stable(who: Character, move: str) -> None:
    """Caring for the dying is Aid on their roll, so every other kind of care refuses them."""
    conditions.require_not_doomed(who)
    if who.condition == "dying":
        raise Refused(f"{who.name} is dying, so {move} can't help. Caring for the dying is Aid.", Aid("", who.name))


def fights_on(who: Character) -> bool:
    return who.condition == "dying" and not who.insert and any(trait.fights_on for trait in traits_of(who))


def is_able(who: Character) -> bool:
    """Whether they can act: they are up, or a move lets them fight on while dying."""
    return who.condition == "up" or fights_on(who)


def has_rolled(who: Character) -> bool:
    """Whether they are still dying only until they choose what their roll has come to, so that Aid is too late."""
    return who.owes("undying-miss")


def require_able(who: Character) -> None:
    conditions.require_awake(who)
    if not is_able(who):
        way = moves.Door(who.name) if who.condition == "dying" else None
        raise Refused(f"{who.name} is {who.condition}, and in no state to do that.", way)


def acting_with(play: Play, name: str, trait: str) -> Character:
    """The character named, who must have this trait and be fit to use it."""
    who = play.find(name)
    require_trait(who, trait)
    require_able(who)
    return who


@rule(moves.Heal)
def heal(play: Play, move: moves.Heal) -> None:
    """Healing from magic or the GM's say stops at max, and can't help the doomed or the undead (Harm and Healing).

    Before the roll, it ends dying (ruling).
    """
    if isinstance(foe := find_target(play, move.name), Foe):
        heal_foe(play, foe, parse_amount(move.dice))
        return
    for who in play.find_all([move.name], lambda who: who.condition in NOT_DOOMED and who.hp < who.max_hp):
        conditions.require_not_doomed(who)
        require_living(who, "Healing")
        regain_rolled(play, who, parse_amount(move.dice), "healing")


@rule(Lose)
def lose(play: Play, move: Lose) -> None:
    """A move that says to lose HP skips armor and all else that softens a blow (Harm and Healing)."""
    who = play.find(move.name)
    conditions.require_in_play(who)
    pay_hp(play, who, parse_amount(move.dice), move.why)


@rule(moves.Wake)
def wake(play: Play, move: moves.Wake) -> None:
    """Someone is out until the GM says (Harm and Healing). They come round with at least 1 HP (ruling)."""
    for who in play.find_all([move.name], lambda who: who.condition == "out"):
        conditions.require_out(who)
        if not in_force(play.campaign, who).first(Trait.try_wake, play):
            conditions.wake(play, who)
