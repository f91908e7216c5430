"""Blows and healing, and coming to the Door."""

from collections.abc import Iterable

from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse, parse_amount
from deathsdoor.core.rolls import roll_amount
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.games.adventum.play import Play
from deathsdoor.games.adventum.state import Character
from deathsdoor.games.common import conditions, moves
from deathsdoor.games.common.blows import Blow, Protection, blow_of, regains, roll_blow, soften, takes, tell_the_rest
from deathsdoor.games.common.foe_blows import heal_foe, hurt_foe, require_standing
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target, find_targets
from deathsdoor.games.common.wounds import wound_of_blow


def come_to_the_door(play: Play, who: Character, *, felled_by: str = "", lied: bool = False) -> None:
    who = play.update(who, condition="dying", felled_by=felled_by, lied=lied)
    if who.wishes:
        play.say(f"{who.name}'s player wished: “{who.wishes}”")
    if any(skill.on_death for skill in who.skills):
        play.ask(who, Pending("death-skill"))


def strike(play: Play, who: Character, blow: Blow) -> None:
    """Deals one blow to one character. Every blow can kill."""
    if not blow.lethal:
        raise Refused("In Adventum every blow is lethal.")
    roll = roll_blow(play, who, blow)
    amount = soften(roll.amount, blow, Protection(who.armor), roll.working)
    told = "" if play.skips_story else takes(who, amount, blow, roll.working)
    hp = max(who.hp - amount, 0)
    if not amount:
        play.say(f"{told}.", about=who.id)
    elif who.condition == "doomed" or (who.condition == "dying" and not who.lied):
        play.say(f"{told}. {who.they_are} {who.condition} already, so nothing changes.", about=who.id)
    elif hp or who.lied:
        play.update(who, hp=hp)
        play.say(f"{told}: {who.hp} → {hp} HP.", about=who.id)
    else:
        change = f": {who.hp} → 0 HP" if who.hp else ", with no HP left to lose"
        play.say(f"{told}{change}. {who.they_are} dying.", about=who.id, fall=True)
        come_to_the_door(play, play.update(who, hp=0), felled_by=blow.source)
    tell_the_rest(play, blow, roll)


def pay_in_blood(play: Play, who: Character, dice: str, bargain: str) -> None:
    """A bargain's damage ignores armor, and is no creature's doing."""
    strike(play, play.now(who), Blow(parse(dice), ignores_armor=True, source=bargain))
    if play.now(who).felled_by == bargain:
        play.update(who, felled_by="")


def land(play: Play, names: Iterable[str], blow: Blow) -> None:
    """Deals a blow to each character or foe named, each with a roll of their own."""
    require_standing(targets := find_targets(play, names))
    for target in targets:
        if isinstance(target, Foe):
            hurt_foe(play, target, blow)
            continue
        conditions.require_in_play(target)
        strike(play, target, blow)
        if blow.wound:
            wound_of_blow(play, target, blow.wound)


@rule(moves.Damage)
def damage(play: Play, move: moves.Damage) -> None:
    """Damage less armor comes off HP, and at 0 HP they are dying (Death's Door)."""
    land(play, [move.name, *move.also], blow_of(move, play.campaign))


@rule(moves.Heal)
def heal(play: Play, move: moves.Heal) -> None:
    """Healing stops at max HP, and before the roll it ends dying. The doomed can't be healed (ruling)."""
    if isinstance(foe := find_target(play, move.name), Foe):
        heal_foe(play, foe, parse_amount(move.dice))
        return
    who = play.find(move.name)
    conditions.require_not_doomed(who)
    amount, rolled = roll_amount(play, parse_amount(move.dice), f"{who.name}'s healing")
    hp = play.update(who, hp=min(who.hp + amount, who.max_hp)).hp
    told = regains(who, hp, rolled)
    if who.lied:
        told += " The lie still holds the Door open."
    elif hp > who.hp and (who.condition == "dying" or (who.condition == "out" and not who.hp)):
        play.become(who, "up")
        told += f" {who.they_are} up again."
    play.say(told, about=who.id)


@rule(moves.Wake)
def wake(play: Play, move: moves.Wake) -> None:
    """Someone who is out comes round when the AL says, with at least 1 HP (ruling)."""
    who = play.find(move.name)
    conditions.require_out(who)
    conditions.wake(play, who)
