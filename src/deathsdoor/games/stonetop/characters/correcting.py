"""Correcting a sheet, which triggers no rule."""

from msgspec.structs import asdict, replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.references import ref
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Group, Membership
from deathsdoor.core.text import by_part
from deathsdoor.games.common import foes, roster
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.characters.fields import playbook_named, warn_if_unusual, with_moves, write_fields
from deathsdoor.games.stonetop.followers.describing import update_nature
from deathsdoor.games.stonetop.followers.leading import keep_up
from deathsdoor.games.stonetop.gear.carrying import after_correction
from deathsdoor.games.stonetop.inserts.base import with_mark_cleared
from deathsdoor.games.stonetop.levels.taking import erase_move
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import PLAYBOOKS, Character
from deathsdoor.games.stonetop.traits import TRAITS, moves_of, traits_of


def _drops_only_kit(play: Play, move: moves.Set) -> bool:
    """A player may put down gear, a weapon or a move, but not a mark or a consequence."""
    who = play.find(move.name)
    return set(move.drop) <= set(_kit(who))


def _kit(who: Character) -> list[str]:
    return [*who.gear, *(weapon.name for weapon in who.weapons), *who.moves]


def _as_it_stands(play: Play, move: moves.Set) -> dict[str, object]:
    target = find_target(play, move.name)
    if isinstance(target, Foe):
        return foes.as_it_stands(target)
    who = play.find(move.name)
    plain = ("playbook", "supplies", "provisions", "gear", "loyalty", "level", "instinct", "look", "origin")
    own = {field: getattr(who, field) for field in plain}
    leader = play.by_id(who.leader)
    follows = {"follower_of": ref(leader), "stats": {}} if leader else {"follower_of": "", "stats": asdict(who.stats)}
    weapons = tuple(weapon.name for weapon in who.weapons)
    held = {"moves": moves_of(who), "weapons": weapons, "damage": str(who.damage or ""), "rename": target.name}
    return roster.as_it_stands(who) | own | follows | held


@rule(moves.Set, permits=_drops_only_kit, current=_as_it_stands)
def correct(play: Play, move: moves.Set) -> None:
    """Corrects a character, each member of a group, or a foe. It triggers no rule (ruling)."""
    target = find_target(play, move.name)
    if isinstance(target, Foe):
        foes.correct(play, target, move)
    elif isinstance(target, Group):
        _correct_group(play, target, move)
    else:
        _correct(play, target, move)


def _correct_group(play: Play, group: Group[Character], move: moves.Set) -> None:
    rest = replace(move, rename=None)
    members = [who for who in group.members if who.in_play] or group.members
    if move.away is not None and rest == moves.Set(move.name, away=move.away):
        for who in members:
            update_nature(play, play.update(who, away=move.away), went_along=False)
        play.say(f"{group.name} is {'away' if move.away else 'back'}.")
    elif move.rename is None or rest != moves.Set(move.name):
        for who in members:
            _correct(play, play.now(who), rest)
    if move.rename is not None and move.rename != group.name:
        renamed = Membership(group.id, roster.free_name(play, move.rename, but=group))
        for who in group.members:
            numbered = who.name.removeprefix(f"{group.name} ").isdecimal()
            play.update(who, group=renamed, name=who.name.replace(group.name, renamed.name) if numbered else who.name)
        play.say(f"{group.name} is now called {renamed.name}.")


def _correct(play: Play, who: Character, move: moves.Set) -> None:
    before = who
    if move.playbook is not None:
        playbook, gained = playbook_named(move.playbook), sum(trait.max_hp for trait in traits_of(who))
        still_as_given = playbook and who.max_hp - gained == PLAYBOOKS.get(who.playbook)
        who = replace(who, playbook=playbook, max_hp=PLAYBOOKS[playbook] + gained if still_as_given else who.max_hp)
    who = with_moves(who, move)
    who = play.update(who, **{field: getattr(who, field) for field in ("playbook", "max_hp", "hp", "armor", "moves")})
    for text in move.drop:
        who = _drop(play, who, text)
    who = write_fields(play, roster.correct(play, who, move), move)
    after_correction(play, before, armor_given=move.armor is not None)
    roster.tell_corrections(play, before)
    if move.armor is None:
        _tell_of_a_shield(play, before)
    keep_up(play, before)
    if who.leader != before.leader:
        leader = play.by_id(who.leader)
        play.say(f"{who.name} now follows {leader.name if leader else 'nobody'}.")
    warn_if_unusual(play, who, move)


def _tell_of_a_shield(play: Play, before: Character) -> None:
    """Where armor is a number that was typed in, it may count the shield already, so the player is asked."""
    who = play.now(before)
    if "shield" in who.gear and "shield" not in before.gear and who.armor == before.armor:
        add_it = offer(f"Make it {who.armor + 1}", moves.Set(who.name, armor=who.armor + 1))
        play.hint(f"A shield is worth 1 armor. {who.name}'s is still {who.armor}, in case that counts it.", add_it)


def droppable(who: Character) -> list[str]:
    marked = (*who.insert.marked, *who.insert.crossed_off) if who.insert else ()
    return [*_kit(who), *(mark.text for mark in who.marks), *marked]


def _drop(play: Play, who: Character, text: str) -> Character:
    gone = by_part(text, droppable(who), str, f"gear, weapon, move or mark of {who.name}'s")
    if insert := who.insert:
        if other := next((TRAITS[id] for id in insert.marked if TRAITS[id].needs == gone), None):
            raise Refused(f"{other.title} needs {TRAITS[gone].title}. Take it off first.")
        insert = replace(
            with_mark_cleared(insert, gone), crossed_off=tuple(id for id in insert.crossed_off if id != gone)
        )
    if gone not in (*who.gear, *who.moves):
        play.say(f"“{gone}” is taken off {who.name}'s sheet.")
    if gone in who.moves:
        erase_move(play, who, TRAITS[gone])
    return play.update(
        who,
        gear=tuple(gear for gear in who.gear if gear != gone),
        weapons=tuple(weapon for weapon in who.weapons if weapon.name != gone),
        ammo=tuple(marked for marked in who.ammo if marked[0] != gone),
        states=tuple(id for id in who.states if id != gone),
        marks=tuple(mark for mark in who.marks if mark.text != gone),
        insert=insert,
    )
