from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import Grade, Tiers, asked_for, check_dice, lean, roll_amount
from deathsdoor.core.rulebook import rule
from deathsdoor.core.story import Rolled
from deathsdoor.games.common import blows, clock, conditions, fields, moves, roster
from deathsdoor.games.common.conditions import require_at_the_door
from tests.third_game import state

TIERS = Tiers("slip", (11, "hold"))


class Rally(Move, frozen=True):
    """Regain 1 HP."""

    info = MoveInfo("Rally", "Three Saves", players=True)

    name: fields.Who


class Camp(Move, frozen=True):
    """Rest for some hours, and regain 1 HP for each."""

    info = MoveInfo("Pitch camp", "Three Saves", for_table=True)

    hours: Annotated[int, FieldInfo("How long", "HOURS", least=1)]


class Defend(Move, frozen=True):
    """Lend someone 1 armor."""

    info = MoveInfo("Shield a friend", "Three Saves", players=True, anybody=("ward",))

    name: fields.Who
    ward: Annotated[str, FieldInfo("Whom", "WARD", of="character")]


class Door(moves.Door, frozen=True):
    """Roll a save at the Brink."""

    info = moves.Door.info._replace(title="Face the Brink")


class Omen(Move, frozen=True):
    """Note an omen."""

    info = MoveInfo("Note an omen", "Three Saves", for_table=True)

    text: Annotated[str, FieldInfo("The omen", "TEXT")]


@rule(moves.Add, permits=roster.is_their_first)
def add(play, move):
    who = roster.join(play, state.Hero(id=play.new_id(), name=move.name, hp=8, max_hp=8), move)
    play.say(f"{who.name} joins.")


def strike(play, who, blow):
    roll = blows.roll_blow(play, who, blow)
    amount = blows.soften(roll.amount, blow, blows.Protection(who.armor), roll.working)
    hp = max(who.hp - amount, 0)
    play.update(who, hp=hp, condition=who.condition if hp else "dying")
    play.say(blows.takes(who, amount, blow, roll.working) + ".")


@rule(moves.Damage)
def damage(play, move):
    strike(play, play.find(move.name), blows.blow_of(move, play.campaign))


@rule(moves.Roll)
def roll(play, move):
    who, dice, grade = play.find(move.name), check_dice(1, 20, lean(asked_for(move.adv, move.dis))), Grade(TIERS, 0)
    faces = play.check(dice, grade, f"{who.name}'s save")
    play.rolls.append(Rolled(faces, dice.value(faces), grade(dice.value(faces)), who.id))
    play.say(f"{who.name} rolls a {play.rolls[-1].tier}.")


@rule(Door)
def door(play, move):
    who = play.find(move.name)
    require_at_the_door(who, "")
    roll(play, move)
    held = play.rolls[-1].tier == "hold"
    who = play.update(who, saves=who.saves + held, fails=who.fails + (not held))
    if 3 in (who.saves, who.fails):
        play.update(play.become(who, "out" if held else "dead"), saves=0, fails=0)


@rule(Rally)
def rally(play, move):
    who = play.find(move.name)
    play.update(who, hp=min(who.hp + 1, who.max_hp))
    play.say(f"{who.name} rallies.")


@rule(Omen)
def omen(play, move):
    play.change(omens=(*play.campaign.omens, state.Omen(play.new_id(), move.text)))
    play.say("An omen is noted.", secret=True)


@rule(Camp)
def camp(play, move):
    for who in play.party:
        play.update(who, hp=min(who.hp + move.hours, who.max_hp))
    play.say(f"The party rests for {move.hours} hours.")


@rule(Defend)
def defend(play, move):
    who, ward = play.find(move.name), play.find(move.ward)
    play.update(ward, armor=ward.armor + 1)
    play.say(f"{who.name} shields {ward.name}.")


@rule(moves.Set)
def correct(play, move):
    before = play.find(move.name)
    roster.correct(play, before, move)
    roster.tell_corrections(play, before)


@rule(moves.Heal)
def heal(play, move):
    who = play.find(move.name)
    amount, _ = roll_amount(play, parse(move.dice), "healing")
    play.update(who, hp=min(who.hp + amount, who.max_hp))
    play.say(f"{who.name} is healed.")


@rule(moves.Wake)
def wake(play, move):
    conditions.wake(play, play.find(move.name))


@rule(moves.Scene)
def scene(play, move):
    clock.end_scene(play)


@rule(moves.Night)
def night(play, move):
    clock.start_night(play, {})
