"""Who each arrival is in the campaign: someone new, or someone whom we already have."""

from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import asdict, replace

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.references import exactly_named
from deathsdoor.core.state import Membership
from deathsdoor.core.text import capital, counted, fold, proper_name, sentence, series
from deathsdoor.games.common import roster
from deathsdoor.games.common.state import names_taken
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.weapons import damage_of
from deathsdoor.games.stonetop.gear import load
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, carried
from deathsdoor.games.stonetop.importers import arcana, merging, packing
from deathsdoor.games.stonetop.importers.arrival import Arrival, Newcomers
from deathsdoor.games.stonetop.importers.fields import spaced
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.pools import pools_of
from deathsdoor.games.stonetop.recovery.moves import Village
from deathsdoor.games.stonetop.recovery.supplies import village
from deathsdoor.games.stonetop.state import Character, Stats, playbook_title
from deathsdoor.games.stonetop.traits import TRAITS
from deathsdoor.games.stonetop.traits.values import so_many


def arrive(found: Newcomers, play: Play) -> None:
    """Brings in everyone in a file, and tells what was taken, assumed and left out."""
    if len(found.characters) > limits.CHARACTERS:
        raise Refused(f"A campaign can have at most {limits.CHARACTERS} characters.")
    names = [fold(arrival.name) for arrival in found.characters]
    for arrival in found.characters:
        if names.count(fold(arrival.name)) > 1:
            raise Refused(f"The file has two characters called {arrival.name}. Rename one, and import again.")
    play.say(f"From {found.tool}: {series(arrival.name for arrival in found.characters)}.")
    if (
        found.prosperity is not None or found.lacking is not None
    ):  # first, since it sets the size of a bundle of supplies
        village(play, Village(found.prosperity, found.lacking))
    taken = set(names)
    for arrival in found.characters:
        leader = _character(play, arrival)
        for follower in arrival.followers:
            _follower(play, follower, leader, taken)
        packing.take_dogs(play, leader, arrival)
    _note(play, "Left out", found.left_out)
    if found.prosperity is None:
        play.hint("Left out: Prosperity, which wasn't in the file.")


def _character(play: Play, arrival: Arrival) -> Character:
    ours = exactly_named(arrival.name, play.party)
    if ours and ours.leader is not None:
        raise Refused(f"{ours.name} is a follower here, and a character in the file. Rename one, and import again.")
    assumed = list(arrival.assumed)
    if not ours:
        missing = [stat.upper() for stat in asdict(Stats()) if stat not in arrival.stats]
        if arrival.armor is None and arrival.items is None:
            missing.append("armor")
        if arrival.hp is None:
            assumed.append("HP is full")
        if missing:
            assumed.append(f"0 for {series(missing)}")
    who = _write(play, arrival, ours, assumed)
    _tell(play, ours, who)
    merging.take_wounds(play, who, arrival)
    merging.take_insert(play, who, arrival)
    arcana.take_arcana(play, who, arrival)
    _notes(play, who.name, assumed, arrival.left_out)
    return who


def _follower(play: Play, arrival: Arrival, leader: Character, taken: set[str]) -> None:
    """`taken` holds the names that this file has used so far."""
    names = (name for name in _names_for(arrival.name, leader) if fold(name) not in taken)
    name = next(name for name in names if _may_lead(play, leader, name, as_group=bool(arrival.members)))
    taken.add(fold(name))
    assumed = list(arrival.assumed)
    if name != arrival.name:
        assumed.append(f"they go by this name, since {arrival.name} is taken")
    if arrival.members:
        _group(play, replace(arrival, name=name), leader, taken, assumed)
    else:
        ours = exactly_named(name, play.party)
        _tell(play, ours, _write(play, replace(arrival, name=name), ours, assumed, leader=leader.id))
    _notes(play, name, assumed, arrival.left_out)


def _names_for(name: str, leader: Character) -> Iterator[str]:
    """A follower's own name, and then others for when that is taken. The same file always comes to the same one."""
    yield proper_name(name, "follower")
    stem = f"{leader.name}'s {name}"[: limits.NAME - 10].rstrip()
    yield stem
    yield from (f"{stem} ({number})" for number in count(2))


def _may_lead(play: Play, leader: Character, name: str, *, as_group: bool) -> bool:
    """Whether a name is free, or is already this leader's follower's, or is that of someone with only HP and armor."""
    for who in play.party:
        if who.group and fold(who.group.name) == fold(name):
            return as_group and who.leader == leader.id
        if fold(who.name) == fold(name):
            return not (as_group or who.group) and (who.leader == leader.id or _is_unattached(play, who))
    return fold(name) not in names_taken(play.campaign)


def _is_unattached(play: Play, who: Character) -> bool:
    has_own_sheet = who.playbook or who.stats != Stats() or who.insert or who.owes("fate")
    return who.leader is None and not has_own_sheet and all(other.leader != who.id for other in play.party)


def _group(play: Play, arrival: Arrival, leader: Character, taken: set[str], assumed: list[str]) -> None:
    """Members match ours by name, and failing that in order, since either side may have renamed them."""
    names = [member.name or f"{arrival.name} {number}" for number, member in enumerate(arrival.members, 1)]
    ours = {fold(who.name): who for who in play.party if who.group and fold(who.group.name) == fold(arrival.name)}
    group = next((who.group for who in ours.values()), None) or Membership(play.new_id(), arrival.name)
    matched = [ours.pop(fold(name), None) for name in names]
    others, joined = iter(ours.values()), []
    for name, member, before in zip(names, arrival.members, matched, strict=True):
        before = before or next(others, None)
        if not before:
            name = next(
                n
                for n in _names_for(name, leader)
                if fold(n) not in taken and fold(n) not in names_taken(play.campaign)
            )
        hp = arrival.hp if member.hp is None else min(max(member.hp, 0), arrival.max_hp or 0)
        one = replace(arrival, name=name, hp=hp, supplies=member.supplies)
        if member.dead:
            one.hp, one.condition = 0, "dead"
        who = _write(play, one, before, assumed, leader=leader.id, group=group)
        taken.add(fold(who.name))
        if not before:
            joined.append(who)
        elif who != before:
            _tell_changes(play, before)
    if joined:
        members = series(f"{who.name} ({_health(who)})" for who in joined)
        play.say(f"{arrival.name}, a group of {leader.name}'s, joins: {members}. Each has {_kit(joined[0])}")


def _write(play: Play, arrival: Arrival, ours: Character | None, assumed: list[str], **place: object) -> Character:
    if ours and arrival.is_as_printed:
        arrival = replace(
            arrival, max_hp=ours.max_hp, armor=ours.armor, damage=None, weapons=None, items=None, gear=None
        )
    max_hp = merging.max_hp(arrival, ours, assumed)
    if ours is None:
        blank = Character(id=play.new_id(), name=arrival.name, hp=max_hp, max_hp=max_hp)
        ours = roster.join(play, blank, moves.Add(arrival.name))
    return merging.take_sheet(play, play.update(ours, max_hp=max_hp, **place), arrival, assumed)


def _tell(play: Play, before: Character | None, who: Character) -> None:
    if before:
        _tell_changes(play, before)
        return
    if leader := play.by_id(who.leader):
        play.say(f"{who.name}, {leader.name}'s follower, joins: {_health(who)}, {_kit(who)}")
        return
    role = f" the {playbook_title(who.playbook)}" if who.playbook else ""
    stats = " ".join(f"{stat.upper()} {score:+}" for stat, score in asdict(who.stats).items())
    play.say(f"{who.name}{role} joins: {_health(who)}, {_kit(who)} {stats}.")
    lines = [
        f"{line.capitalize()}: {words}" for line in ("instinct", "look", "origin") if (words := getattr(who, line))
    ]
    if owned := [POSSESSIONS[id].title for id in who.inventory.possessions]:
        lines.append(f"Special possessions: {series(owned)}")
    if who.inventory.keeps_load:
        lines.append(capital(load.told(who)))
    if lines or who.level > 1:
        play.say(" ".join(map(sentence, [f"{who.name} is level {who.level}", *lines])))


def _tell_changes(play: Play, before: Character) -> None:
    roster.tell_corrections(play, before)
    who = play.now(before)
    had, has = ({item.name for item in carried(each)} for each in (before, who))
    if had != has:
        play.say(f"{who.name} now carries {series(sorted(has)) or 'nothing'}.")
    if who.inventory.possessions != before.inventory.possessions:
        titles = series(POSSESSIONS[id].title for id in who.inventory.possessions)
        play.say(f"{who.name}'s special possessions are now {titles or 'none'}.")
    if changed := [so_many(pool.count, pool.name) for pool in who.pools if pool not in before.pools]:
        play.say(f"{who.name} now holds {series(changed)}.")


def _health(who: Character) -> str:
    """What differs even between the members of a group."""
    condition = [] if who.condition == "up" else [who.condition]
    food = (("supplies", who.supplies), ("provisions", who.provisions))
    stores = [f"{counted(uses, 'use')} of {what}" for what, uses in food if uses]
    return ", ".join([f"{who.hp} of {who.max_hp} HP", *condition, *who.debilities, *stores])


def _kit(who: Character) -> str:
    """The end of a sentence, with their armor and damage, and then a sentence for each other part of their sheet."""
    ammo = {name: f" (marked {status})" for name, status in who.ammo}
    is_follower = who.leader is not None
    parts = {
        "Gear": [
            *(weapon.name + ammo.get(weapon.name, "") for weapon in who.weapons),
            *map(spaced, who.gear),
            *(item.name for item in carried(who) if not (item.weapon or item.gear)),
        ],
        "Tags": [*who.nature.tags, *(["exceptional"] if who.nature.exceptional else [])],
        "Instinct": [who.instinct] if is_follower and who.instinct else [],
        "Cost": [who.nature.cost] if who.nature.cost else [],
        "Holding": [so_many(pool.count, pool.name) for pool in pools_of(who) if pool.count],
        "Moves": [
            TRAITS[id].title + (f" ×{again + 1}" if (again := who.taken_again.count(id)) else "") for id in who.moves
        ],
    }
    told = [f"{who.armor} armor, damage {damage_of(who)}"]
    told += [f"{heading}: {series(words)}" for heading, words in parts.items() if words]
    if who.has_recovered:
        told.append("Recovered already")
    return " ".join(map(sentence, told))


def _notes(play: Play, name: str, assumed: Sequence[str], left_out: Sequence[str]) -> None:
    _note(play, f"Assumed for {name}", assumed)
    _note(play, f"Left out of {name}'s sheet", left_out)


def _note(play: Play, heading: str, notes: Sequence[str]) -> None:
    if notes:
        play.hint(f"{heading}: {'; '.join(dict.fromkeys(notes))}.")
