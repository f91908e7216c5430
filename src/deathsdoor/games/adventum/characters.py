"""Making and correcting Adventum characters, and what they learn, earn and wish."""

from msgspec.structs import asdict

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_part, fold, proper_name
from deathsdoor.games.adventum.moves import Learn, Wishes, Xp
from deathsdoor.games.adventum.play import Play
from deathsdoor.games.adventum.rolls import attribute_named
from deathsdoor.games.adventum.state import Character, Skill
from deathsdoor.games.common import foes, moves, roster
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target


@rule(moves.Add, permits=roster.is_their_first)
def add(play: Play, move: moves.Add) -> None:
    """Makes a character with the max HP given, and invites the player's wishes for their death (Character Creation)."""
    if not move.max_hp:
        raise Refused(f"{move.name} needs a max HP.", roster.unhurt(move))
    who = roster.join(play, Character(id=play.new_id(), name=move.name, hp=move.max_hp, max_hp=move.max_hp), move)
    play.update(who, stats=roster.with_scores(who.stats, move.stats, attribute_named))
    play.say(f"{who.name} joins, with {who.hp} of {who.max_hp} HP and {who.armor} armor.")
    play.hint(
        f"Losing a character is part of this game, and no failing. Talk it over: what would you want from "
        f"{who.name}'s death, and who might come next?",
        offer("Write wishes", Wishes(who.name, "")),
    )


def _as_it_stands(play: Play, move: moves.Set) -> dict[str, object]:
    if isinstance(foe := find_target(play, move.name), Foe):
        return foes.as_it_stands(foe)
    who = play.find(move.name)
    return roster.as_it_stands(who) | {"stats": asdict(who.stats)}


@rule(moves.Set, permits=lambda play, move: not move.drop, current=_as_it_stands)
def correct(play: Play, move: moves.Set) -> None:
    """The AL's correction of a character or a foe, which triggers no rule (ruling)."""
    if isinstance(foe := find_target(play, move.name), Foe):
        foes.correct(play, foe, move)
        return
    before = play.find(move.name)
    who = roster.correct(play, before, move)
    who = play.update(who, stats=roster.with_scores(who.stats, move.stats, attribute_named))
    for text in move.drop:
        who = _drop(play, who, text)
    roster.tell_corrections(play, before)


def droppable(who: Character) -> list[str]:
    return [*(skill.name for skill in who.skills), *dict.fromkeys(who.bargains)]


def _drop(play: Play, who: Character, text: str) -> Character:
    gone = by_part(text, droppable(who), str, f"skill or bargain of {who.name}'s")
    if any(skill.name == gone for skill in who.skills):
        play.say(f"{gone} is taken off {who.name}'s sheet.")
        return play.update(who, skills=tuple(skill for skill in who.skills if skill.name != gone))
    bargains = list(who.bargains)
    bargains.remove(gone)
    return play.update(who, bargains=tuple(bargains), held=tuple(id for id in who.held if id != gone))


@rule(Learn)
def learn(play: Play, move: Learn) -> None:
    """Notes a skill or spell. One lost to Arcane Exposure comes back only if the AL grants it (Death's Door)."""
    who = play.find(move.name)
    require_in_play(who)
    name = proper_name(move.skill, "skill")
    if fold(name) == "none":
        raise Refused("A skill can't be called “none”, which is how a player passes at the Door.")
    if any(fold(skill.name) == fold(name) for skill in who.skills):
        raise Refused(f"{who.name} already knows {name}.")
    forgotten = tuple(lost for lost in who.forgotten if fold(lost) != fold(name))
    if forgotten != who.forgotten and not move.granted:
        message = f"{who.name} lost {name} to Arcane Exposure. XP can't buy it back, but the AL can grant it."
        raise Refused(message, Learn(who.name, name, True, move.on_death, granted=True))
    play.update(who, skills=(*who.skills, Skill(name, move.magical, move.on_death)), forgotten=forgotten)
    notes = (
        (["magical"] if move.magical else [])
        + (["activates on death"] if move.on_death else [])
        + (["granted"] if move.granted else [])
    )
    play.say(f"{who.name} learns {name}" + (f" ({', '.join(notes)})." if notes else "."))


@rule(Xp)
def xp(play: Play, move: Xp) -> None:
    """XP earned stops at the cap (Character Creation). What was earned before the cap fell is kept (ruling)."""
    who = play.find(move.name)
    require_in_play(who)
    earned = max(min(move.amount, who.xp_cap - who.xp), 0)
    play.update(who, xp=who.xp + earned)
    capped = f" The cap of {who.xp_cap} stops the other {move.amount - earned}." if earned < move.amount else ""
    earns = f"{earned} XP: {who.xp} → {who.xp + earned}" if earned else "no XP"
    play.say(f"{who.name} earns {earns}.{capped}")


@rule(Wishes, current=lambda play, move: {"text": play.find(move.name).wishes})
def wishes(play: Play, move: Wishes) -> None:
    """Keeps what a player wants from this character's death, to show at the Door (Death's Door)."""
    who = play.update(play.find(move.name), wishes=move.text)
    play.say(f"{who.name}'s player wishes: “{move.text}”" if move.text else f"{who.name}'s wishes are rubbed out.")
