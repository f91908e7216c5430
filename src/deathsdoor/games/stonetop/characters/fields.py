"""What `add` and `set` share: writing a command's fields on a sheet."""

from typing import get_args

from msgspec.structs import asdict, replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, listed, one_of
from deathsdoor.games.common import roster
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.fights.weapons import weapon_from
from deathsdoor.games.stonetop.harm.max_hp import with_max_hp_added
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import stat_named
from deathsdoor.games.stonetop.state import PLAYBOOKS, Character, Gear, Pool, Stats
from deathsdoor.games.stonetop.traits import move_named
from deathsdoor.reading.attack_text import read_attack

GEAR: tuple[Gear, ...] = get_args(Gear)
USUAL_SCORES = range(-1, 4)


def playbook_named(name: str | None) -> str:
    return one_of(name, PLAYBOOKS, "a playbook") if name else ""


def with_moves(who: Character, move: moves.Add | moves.Set) -> Character:
    """A move adds its max HP and armor. A number that the command states overrules this afterwards."""
    gained = [trait for trait in dict.fromkeys(map(move_named, move.moves)) if trait.id not in who.moves]
    return replace(
        with_max_hp_added(who, sum(trait.max_hp for trait in gained)),
        moves=(*who.moves, *(trait.id for trait in gained)),
        armor=who.armor + sum(trait.armor for trait in gained),
    )


def write_fields(play: Play, who: Character, move: moves.Add | moves.Set) -> Character:
    gear = (one_of(part, GEAR, "gear that the rules mind") for part in listed(move.gear))
    weapons = {fold(each.name): each for each in (*who.weapons, *map(weapon_from, filter(fold, move.weapons)))}
    who = play.update(
        who,
        stats=roster.with_scores(who.stats, move.stats, stat_named),
        gear=tuple(dict.fromkeys((*who.gear, *gear))),
        weapons=tuple(weapons.values()),
        damage=who.damage if move.damage is None else _damage_from(move.damage),
        **roster.given(move, "supplies", "provisions", "level", "instinct", "look", "origin"),
    )
    if move.loyalty is not None:
        pools.keep(play, who, Pool("Loyalty", move.loyalty))
    if move.follower_of is not None:
        leader = _leader(play, who, move.follower_of)
        play.update(who, leader=leader, fading=who.fading and leader is not None, group=who.group if leader else None)
    who = play.now(who)
    if who.leader is not None and who.stats != Stats():
        raise Refused(f"{who.name} is a follower, and followers have no stats. Give their rolls a bonus instead.")
    if who.leader is not None and (move.level or 1) > 1:
        raise Refused(f"{who.name} is a follower, and followers have no levels.")
    return who


def _damage_from(text: str) -> Attack | None:
    return read_attack(text) if fold(text) else None


def _leader(play: Play, who: Character, name: str) -> int | None:
    if not name:
        return None
    leader = play.find(name)
    if leader.id == who.id or leader.leader is not None or any(o.leader == who.id for o in play.party):
        raise Refused("A follower belongs to another character, and has no followers of its own.")
    if who.insert or who.owes("fate"):
        raise Refused(f"{who.name} has been past the Door, and can't become a follower.")
    return leader.id


def warn_if_unusual(play: Play, who: Character, move: moves.Add | moves.Set) -> None:
    for stat, score in asdict(who.stats).items():
        if score not in USUAL_SCORES and stat in map(stat_named, move.stats):
            play.hint(f"Warning: {stat.upper()} {score:+} is outside the usual -1 to +3. It stands as given.")
    if (move.loyalty or 0) > pools.MOST_LOYALTY:
        play.hint(f"Warning: a follower holds {pools.MOST_LOYALTY} Loyalty at most. It stands as given.")
