"""Reacting to a blow after its damage is seen."""

from collections.abc import Iterator

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Group, Wound
from deathsdoor.core.text import fold, quoted, series
from deathsdoor.games.common.wounds import inflict, wound_word
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.harm import riders
from deathsdoor.games.stonetop.harm.damage import land_anew, leave_wound
from deathsdoor.games.stonetop.harm.hp import is_able
from deathsdoor.games.stonetop.harm.struck import (
    STRIKE_BACK,
    blow_in,
    entry_of,
    open_to,
    reactions_of,
    suits,
    take_back,
)
from deathsdoor.games.stonetop.invoking import pay_cost, take_effect
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Struck
from deathsdoor.games.stonetop.traits import Reaction, traits_of


def still_open(play: Play, who: Character, target: Character) -> Iterator[Reaction]:
    """The reactions that someone can still make to the latest blow on a target.

    Whoever has fallen or gone away since can't, unless it was the same attack that felled them.
    """
    struck = target.struck
    if not struck or who.away:
        return
    if is_able(who) or (who.struck and who.struck.entry == struck.entry):
        for id, reaction in reactions_of(who).items():
            if id not in struck.used and (who.id, id) in struck.open and suits(play, reaction, who, target, struck):
                yield reaction


def land_again(play: Play, target: Character, struck: Struck) -> None:
    """Takes a blow back, and lands it as `struck` now has it.

    Its wound stays as it now is. So does everything else, if the blow comes to the same: nobody falls twice.
    """
    unchanged = play.campaign
    take_back(play, target, struck)
    amount = land_anew(play, target, struck)
    if play.now(target).vitals == struck.left:
        play.campaign = unchanged
        play.update(target, struck=struck)
    elif not amount and (landed := play.now(target).struck):
        riders.take_back(play, target, struck)
        play.update(target, struck=replace(landed, brought=None))


def land_on_another(play: Play, target: Character, struck: Struck, other: Character) -> None:
    """Moves a blow, with its wound if that is untouched. The roll stays as it fell, whoever takes it."""
    wound = struck.wound if struck.inflicted in play.now(target).wounds else ""
    _spare(play, target, struck, other)
    other = play.now(other)
    struck = replace(struck, armor=None, more_armor=0, uses=(), wound=wound, inflicted=None, entry=entry_of(play))
    chances = tuple(dict.fromkeys((*struck.open, *open_to(play, other, other, struck))))
    amount = land_anew(play, other, replace(struck, open=chances))
    brought = riders.bring(play, other, blow_in(struck), amount)
    inflicted = inflict(play, other, Wound(wound)) if wound else leave_wound(play, other, blow_in(struck), amount)
    if landed := play.now(other).struck:
        play.update(other, struck=replace(landed, inflicted=inflicted, brought=brought))


def halve(play: Play, target: Character, struck: Struck) -> None:
    """Lands a blow again at half its damage."""
    land_again(play, target, replace(struck, halvings=struck.halvings + 1))


def turn_aside(play: Play, target: Character, struck: Struck) -> None:
    """Takes a blow back, so that it did nothing. Its attacker can still be struck back at."""
    now = _spare(play, target, struck)
    if chances := tuple((id, how) for id, how in struck.open if how == STRIKE_BACK):
        nothing = Struck(rolled=0, attacker=struck.attacker, lost=struck.lost, gained=struck.lost, left=now.vitals)
        play.update(now, struck=replace(nothing, open=chances, used=struck.used))


def _spare(play: Play, target: Character, struck: Struck, instead: Character | None = None) -> Character:
    was, now = play.now(target), take_back(play, target, struck)
    up = f" {now.they_are} up after all." if now.condition == "up" and was.condition != "up" else ""
    change = f": {was.hp} → {now.hp} HP" if was.hp != now.hp else ""
    play.say(f"The blow does nothing to {now.name}{change}.{up}")
    riders.take_back(play, now, struck)
    _take_wound_away(play, play.now(now), struck, instead)
    return play.now(now)


def _take_wound_away(play: Play, who: Character, struck: Struck, instead: Character | None) -> None:
    """A blow's wound goes with it. If it has been tended, amended or concealed since, the GM decides (ruling)."""
    wound = next((each for each in who.wounds if struck.inflicted and each.id == struck.inflicted.id), None)
    if not wound:
        return
    if wound == struck.inflicted:
        play.update(who, wounds=tuple(each for each in who.wounds if each != wound))
        return
    ways = [offer(f"Take it off {who.name}", moves.Amend(who.name, wound_word(who, wound), remove=True))]
    if instead:
        same = moves.Wound(instead.name, wound.text, kind=wound.kind, secret=wound.secret)
        ways.append(offer(f"Give it to {instead.name}", same))
    question = f"{who.name}'s wound {quoted(wound.text)} came with that blow, and has changed since. Does it stay?"
    play.hint(question, *ways, secret=True, wounds=[(who.id, wound.id)])


def _struck_one(play: Play, name: str) -> Character:
    named: Character | Group[Character] = play.campaign.named(name)
    if isinstance(named, Group):
        named = next((who for who in reversed(named.members) if who.struck), named.front)
    return named


@rule(React)
def react(play: Play, move: React) -> None:
    """A player sees a blow's damage, and then changes it as if they had acted first (Player Moves: Defend).

    Ruling: it is too late once the action is over, the target's HP, circles or condition have changed again, or their
    fall has been rolled for or ruled on.
    """
    target = _struck_one(play, move.target or move.name)
    who = play.find(move.name) if move.target else target
    struck = target.struck
    if not struck:
        raise Refused(f"There is no blow on {target.name} that anyone can still react to.")
    reaction = _reaction(play, who, target, struck, move.how)
    option = reaction.pick(play, who, move.option)
    play.say(f"{who.name} reacts" + (f" for {target.name}" if who.id != target.id else "") + f": {reaction.title}.")
    struck = replace(struck, used=(*struck.used, reaction.id))
    play.update(target, struck=struck)
    pay_cost(play, who, reaction.cost.pool_only, "")
    if changed := reaction.react(play, play.now(who), play.now(target), struck, replace(move, option=option)):
        land_again(play, target, changed)
    for trait in traits_of(who):
        if trait.id == reaction.id:
            take_effect(play, who, trait)
    # The rest is paid after the blow is landed anew, since that puts their HP back.
    pay_cost(play, who, reaction.cost.without_pool, reaction.title)


def _reaction(play: Play, who: Character, target: Character, struck: Struck, how: str) -> Reaction:
    if any(fold(id) == fold(how) for id in struck.used):
        raise Refused("That has been done to this blow already, and each reaction counts once.")
    open = list(still_open(play, who, target))
    for fits in (str.__eq__, str.startswith):
        found = [each for each in open if any(fits(fold(name), fold(how)) for name in (each.id, each.title))]
        if len(found) == 1:
            return found[0]
    can = "That takes Readiness or a move, held before the blow."
    if not struck.did_harm:
        can = "The blow did no harm."
    elif who.id != target.id and not is_able(who):
        can = f"{who.name} is {who.condition}."
    elif any(id == who.id and fold(each).startswith(fold(how)) for id, each in struck.open):
        can = "That can no longer be done to this blow."
    if open:
        can = f"{who.name} can: {series((each.id for each in open), 'or')}."
    blow = "that blow" if who.id == target.id else f"the blow on {target.name}"
    raise Refused(f"{who.name} can't react to {blow} with {quoted(how)}. {can}")
