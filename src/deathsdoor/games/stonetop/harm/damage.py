"""Blows: damage less armor, and the wounds that they may leave."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Wound
from deathsdoor.core.text import roll_call, series
from deathsdoor.games.common.blows import Blow, blow_of, roll_blow, takes, tell_the_rest
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.foe_blows import hurt_foe, require_standing
from deathsdoor.games.common.prep.hazards import carried_by
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_targets
from deathsdoor.games.common.wounds import wound_of_blow
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.harm import riders, struck
from deathsdoor.games.stonetop.harm.armor import as_rolled, gets_through
from deathsdoor.games.stonetop.harm.hp import lose_hp
from deathsdoor.games.stonetop.harm.moves import Fell
from deathsdoor.games.stonetop.invoking import invoke
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prep import book
from deathsdoor.games.stonetop.prompts import suggest
from deathsdoor.games.stonetop.state import Character, Struck
from deathsdoor.games.stonetop.traits.dispatch import in_force


def strike(play: Play, who: Character, blow: Blow) -> int:
    """Rolls one blow against one character, and lands it. Returns the damage that got through."""
    blow = as_rolled(play.campaign, who, riders.climbed(who, riders.with_affliction(play, blow)))
    roll = roll_blow(play, who, blow)
    amount = land(play, who, blow, roll.amount, roll.working)
    if not play.skips_story:
        tell_the_rest(play, blow, roll)
    return amount


def land(play: Play, who: Character, blow: Blow, rolled: int, working: list[str]) -> int:
    """Takes damage that is already rolled through armor and off HP, and keeps the blow for any reaction."""
    who, before = play.now(who), play.campaign
    amount = gets_through(before, who, blow, rolled, working)
    if blow.unexplained:
        play.say(f"{takes(who, amount, blow, working)}.", secret=True)
        if amount:
            lose_hp(play, who, amount, takes(who, amount, blow, []), lethal=blow.lethal)
        return amount
    lose_hp(play, who, amount, "" if play.skips_story else takes(who, amount, blow, working), lethal=blow.lethal)
    riders.note_the_blow(play, who, blow, amount)
    if not play.skips_aftermath:
        landed = struck.record(play, who, before, blow, rolled)
        landed = replace(landed, brought=riders.bring(play, who, blow, amount))
        struck.keep_open(play, who, before, replace(landed, inflicted=leave_wound(play, who, blow, amount)))
    return amount


def land_anew(play: Play, who: Character, earlier: Struck) -> int:
    """Lands a blow that was taken back, against armor and moves as they stood. Returns what got through."""
    who, before = play.now(who), play.campaign
    blow, working = struck.blow_in(earlier), [f"rolled {earlier.rolled}"]
    then = in_force(*struck.as_things_stood(play, who, earlier))
    amount = gets_through(then.campaign, then.who, blow, earlier.rolled, working)
    lose_hp(play, who, amount, takes(who, amount, blow, working), lethal=blow.lethal, traits=then.traits)
    riders.note_the_blow(play, who, blow, amount)
    landed = struck.record(play, who, before, blow, earlier.rolled)
    kept = replace(landed, inflicted=earlier.inflicted, stood=earlier.stood, open=earlier.open, used=earlier.used)
    play.update(who, struck=replace(kept, entry=earlier.entry, brought=earlier.brought))
    return amount


def leave_wound(play: Play, who: Character, blow: Blow, amount: int) -> Wound | None:
    """Writes the wound that a blow brings. If a messy one brings none and cost HP, the GM is asked for one."""
    if blow.wound:
        return wound_of_blow(play, who, blow.wound)
    if amount and who.hp and "messy" in blow.tags:
        ideas = (offer(idea["text"], moves.Wound(who.name, **idea)) for idea in suggest(play, "wounds"))
        play.hint(f"A messy blow usually leaves a wound. Give {who.name} one?", *ideas, secret=True)
    return None


def strike_each(play: Play, targets: Iterable[Character | Foe], blow: Blow) -> None:
    """One attack on several targets rolls its damage for each."""
    deal_blows(play, ((target, blow) for target in targets))


class _Hit(NamedTuple):
    was: Character
    amount: int
    source: str
    lines: range
    """The places in the story that tell of it."""


def deal_blows(play: Play, blows: Iterable[tuple[Character | Foe, Blow]]) -> None:
    """Deals each target their own blow. Those on several of one group are also summed up in a line."""
    by_group: dict[str, list[_Hit]] = {}
    for target, blow in blows:
        if isinstance(target, Foe):
            hurt_foe(play, target, blow)
            continue
        require_in_play(target)
        was, first_line = play.now(target), len(play.lines)
        amount = strike(play, was, blow)
        if was.group and not play.skips_story:
            hit = _Hit(was, amount, blow.source, range(first_line, len(play.lines)))
            by_group.setdefault(was.group.name, []).append(hit)
    for group, hits in by_group.items():
        if len(hits) > 1:
            summary = _summary(play, group, hits)
            for place in (place for hit in hits for place in hit.lines):
                play.lines[place] = replace(play.lines[place], summary=summary)


def _summary(play: Play, group: str, hits: list[_Hit]) -> str:
    """Such as `Crew: 3 of them take 2, 6 and 1 from Wolf. Crew 2 is dying.`"""
    amounts = [hit.amount for hit in hits]
    taken = series(map(str, amounts))
    if len(set(amounts)) == 1:
        taken = f"{amounts[0]} each" if amounts[0] else "no damage"
    sources = roll_call(dict.fromkeys(hit.source for hit in hits if hit.source))
    told = f"{group}: {len(hits)} of them take {taken}" + (f" from {sources}." if sources else ".")
    for condition in ("dying", "out"):
        if fallen := [hit.was.name for hit in hits if hit.was.condition != play.now(hit.was).condition == condition]:
            told += f" {roll_call(fallen)} {'is' if len(fallen) == 1 else 'are'} {condition}."
    return told


@rule(moves.Damage)
def damage(play: Play, move: moves.Damage) -> None:
    """HP lost is damage less armor, and piercing cuts armor. At 0 HP they are dying, or out if it can't kill.

    Source: Harm and Healing.
    """
    blow = blow_of(move, play.campaign)
    blow = blow._replace(lethal=blow.lethal and not move.nonlethal, attackers=move.attackers)
    if play.by_gm and blow.attacker is None:
        blow = blow._replace(carries=carried_by(play.campaign, move, book.hazards() if move.source else ()))
    if move.use:
        blow = blow._replace(uses=invoke(play, play.find(move.name), move.use, move))
    require_standing(targets := find_targets(play, [move.name, *move.also]))
    strike_each(play, targets, blow)


@rule(Fell)
def fell(play: Play, move: Fell) -> None:
    """A hazard that would surely kill rolls nothing, and they are dying (Dangers: Damage from hazards)."""
    for who in play.find_all([move.name]):
        require_in_play(who)
        lose_hp(play, who, max(who.hp, 1), f"{who.name} is felled" + (f" by {move.source}" if move.source else ""))
