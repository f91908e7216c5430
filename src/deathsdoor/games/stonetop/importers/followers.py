"""Followers. For a crew, a companion, an initiate or a beast, a file holds only what differs from the book."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.text import fold, quoted, slug, whole_number
from deathsdoor.games.stonetop.followers import inserts as books
from deathsdoor.games.stonetop.importers.arrival import Arrival, Carried, Member
from deathsdoor.games.stonetop.importers.fields import side_amount
from deathsdoor.games.stonetop.importers.moves import take_boxes
from deathsdoor.games.stonetop.pools import MOST_LOYALTY
from deathsdoor.reading.armor_text import read_armor
from deathsdoor.reading.attack_text import read_attack, read_attacks
from deathsdoor.reading.foreign import Part

CREW_SIZE = books.crew().each.count
_IMPROVEMENTS = {
    "hp": ("hp",),
    "armor": ("agility", "hide"),
    "messy": ("messy",),
    "piercing": ("messy",),
    "forceful": ("forceful",),
    "damage": ("die", "forceful"),
}
"""The options that change a companion's numbers, by a word that the tools use for them. A kind has one of each."""


class Numbers(NamedTuple):
    """A follower's numbers before anyone changes them."""

    name: str = ""
    max_hp: int = 0
    armor: str = ""
    damage: str = ""


def _as_a_line(printed: books.Printed) -> Numbers:
    """An initiate's die is written into their one weapon, as the tools have it."""
    return Numbers(printed.name, printed.max_hp, printed.armor, printed.weapons[0].replace("(", f"{printed.damage} ("))


INITIATES = {id: _as_a_line(printed) for id, printed in books.initiates().items()}
BEASTS = {
    "dog-follower": Numbers("Dog", 6, "0", "d6 (hand, grabby)"),
    "mule": Numbers("Mule", 14, "0", "d6+1 (hand, close)"),
    "horse": Numbers("Horse", 10, "0", "d6+3 (hand, close, forceful)"),
}


def printed_crew(veteran: Sequence[str], heroes: Sequence[str]) -> Numbers:
    """The Marshal's crew, given the ids of each pick from Veteran Crew and from Heroes to the Last."""

    def times(picks: Sequence[str], word: str) -> int:
        return sum(word in fold(pick).split() for pick in picks)

    sizes_up = min(times(veteran, "damage"), 1) + times(heroes, "damage")
    return Numbers("Crew", 6 + 2 * times(veteran, "hp") + 4 * times(heroes, "hp"), "", f"d{min(6 + 2 * sizes_up, 10)}")


def printed_companion(kind: str, options: Iterable[str]) -> Numbers:
    """The Ranger's companion, given its options in words, such as `+4 HP`."""
    printed = books.companion().kinds.get(kind)
    if not printed:
        return Numbers("Companion")
    attack = read_attack(printed.damage)
    words = " ".join(options).lower()

    def added(what: str) -> int:
        return sum(map(int, re.findall(rf"\+(\d) {what}", words)))

    dice = parse("d6" if "damage die" in words else attack.dice)
    added_tags = (tag for tag in ("close", "forceful", "messy", "1 piercing") if tag in words)
    tags = ", ".join(dict.fromkeys((*attack.tags, *added_tags)))
    damage = f"{Notation(dice.terms, dice.constant + added('damage'))} ({tags})"
    return Numbers("Companion", printed.max_hp + added("hp"), str(int(printed.armor) + added("armor")), damage)


class Sheet(NamedTuple):
    """Where a file keeps each of a follower's fields, if it does."""

    name: Part = Part(None)
    pronouns: Part = Part(None)
    hp: Part = Part(None)
    max_hp: Part = Part(None)
    armor: Part = Part(None)
    damage: Part = Part(None)
    loyalty: Part = Part(None)
    instinct: Part = Part(None)
    cost: Part = Part(None)


def sheet_in(record: Part) -> Sheet:
    """A record with the keys that both Hearthfire and Splatbook use."""
    return Sheet(max_hp=record.at("maxHp"), **{field: record.at(field) for field in Sheet._fields if field != "max_hp"})


def with_tags(damage: Part, tags: Part) -> Part:
    """Damage whose tags are typed in a field of their own."""
    words = tags.text().strip("()")
    return Part(f"{damage.text()} ({words})", damage.path) if damage.text() and words else damage


def follower(leader: Arrival, sheet: Sheet, printed: Numbers | None = None) -> Arrival:
    """Adds a follower to its leader, and gives it back for whatever else the tool keeps."""
    printed = printed or Numbers()
    who = Arrival(sheet.name.text() or printed.name or "Follower", pronouns=sheet.pronouns.text() or None)
    who.hp = side_amount(who, sheet.hp, "HP")
    who.max_hp = side_amount(who, sheet.max_hp, "a max HP") or printed.max_hp or None
    if who.hp and who.hp > (who.max_hp or 0):
        who.max_hp = who.hp
        who.assumed.append(f"max HP is {who.hp}, the HP in the file")
    who.loyalty = side_amount(who, sheet.loyalty, "Loyalty", MOST_LOYALTY)
    who.instinct = sheet.instinct.text() or None
    who.nature = replace(who.nature, cost=sheet.cost.text())
    _take_armor(who, _words(sheet.armor) or printed.armor)
    _take_damage(who, _words(sheet.damage) or printed.damage)
    if who.max_hp:
        leader.followers.append(who)
    else:
        leader.left_out.append(f"the follower {quoted(who.name)}, who has no HP that can be read")
    return who


def take_nature(who: Arrival, tags: Iterable[str], moves: Iterable[str] = (), *, exceptional: bool = False) -> None:
    """Each of `tags` may be several, with commas between."""
    words = dict.fromkeys(tag for text in tags for each in text.split(",") if (tag := each.strip(" *_").lower()))
    who.nature = replace(
        who.nature,
        tags=tuple(tag for tag in words if tag not in ("group", "exceptional")),
        exceptional=exceptional or "exceptional" in words,
        moves=tuple(move for each in moves if (move := each.strip("-•* "))),
    )
    if "group" in words and not who.members:
        who.assumed.append("one follower, since the file lists none of this group's members")


def lines_of(moves: Part) -> list[str]:
    """Text with one move to a line."""
    return [Part(line, moves.path).text() for line in moves.value.splitlines()] if isinstance(moves.value, str) else []


def initiate(leader: Arrival, sheet: Sheet, id: str) -> Arrival:
    who, printed = follower(leader, sheet, INITIATES[id]), books.initiates()[id]
    take_nature(who, printed.tags, printed.moves, exceptional=printed.exceptional)
    who.instinct = who.instinct or printed.instinct
    who.nature = replace(who.nature, cost=who.nature.cost or printed.cost, origin=id)
    return who


def companion(leader: Arrival, animal: Arrival, kind: str, options: Iterable[str], legend: Sequence[str]) -> None:
    """Makes a follower the Ranger's companion. `legend` has the picks from Beast of Legend, in the tool's words."""
    printed, improvements = books.companion().kinds.get(kind), books.companion().improvements
    given = printed.tags if printed else ()
    named = (_pick(option, printed.options if printed else tuple(improvements)) for option in options)
    picks = tuple(pick for pick in dict.fromkeys(named) if pick and pick not in given)
    tags = [tag for pick in picks for tag in (improvements[pick].tags if pick in improvements else (pick,))]
    take_nature(animal, [*given, *tags], exceptional=any("exceptional" in fold(pick) for pick in legend))
    if printed:
        animal.nature = replace(animal.nature, origin=kind, picks=picks)
    animal.moves = ("loyal-to-the-end",)
    take_boxes(leader, "beast-of-legend", ((pick, None) for pick in legend))


def _pick(option: str, on_offer: Sequence[str]) -> str:
    """An option of a companion's, as the insert's own id or else as a tag."""
    name = option.partition("(")[0].strip(" *_")
    words = re.findall(r"\w+", fold(name))
    meant = (slug(name), *(id for word, ids in _IMPROVEMENTS.items() if word in words for id in ids))
    return next((id for id in meant if id in on_offer), name.lower())


def take_crew_tags(leader: Arrival, crew: Arrival, tags: Iterable[str], heroes: Sequence[str] = ()) -> None:
    """With the tag of the Marshal's background, which no tool saves. `heroes` has Heroes to the Last's picks."""
    granted = [tag for background, tag in books.crew().granted.items() if background in leader.moves]
    picked = [tag for tag in tags if fold(tag) != "group"]
    take_nature(crew, [*granted, *picked], exceptional=any("exceptional" in pick for pick in heroes))
    picks = tuple(tag for tag in crew.nature.tags if tag not in granted)
    crew.nature = replace(crew.nature, origin=books.CREW, granted="".join(granted[:1]), picks=picks)


def crew_as_picked(leader: Arrival, veteran: Sequence[str], heroes: Sequence[str]) -> Numbers:
    """Marks the boxes for these picks, so that nothing is raised twice."""
    take_boxes(leader, "veteran-crew", ((pick, None) for pick in veteran))
    take_boxes(leader, "heroes-to-the-last", ((pick, None) for pick in heroes))
    return printed_crew(veteran, heroes)


def take_members(group: Arrival, members: Sequence[Member], size: int = 0) -> None:
    """Makes a follower a group of at least `size`."""
    if max(size, len(members)) > limits.CHARACTERS:
        raise Refused(f"{group.name} has over {limits.CHARACTERS} members in the file, the limit for a campaign.")
    group.members = [*members, *[Member()] * (size - len(members))]


def _words(part: Part) -> str:
    """A field that may hold a number or printed text."""
    number = whole_number(str(part.value).removesuffix(".0"))
    return part.text() if number is None else str(number)


def _take_armor(who: Arrival, text: str) -> None:
    if not text:
        return
    try:
        armor = read_armor(text)
    except Refused:
        who.left_out.append(f"the armor {quoted(text)}, which can't be read")
        return
    who.armor = armor.value
    who.nature = replace(who.nature, armor_exceptions=armor.exceptions)


def _take_damage(who: Arrival, text: str) -> None:
    """Named attacks become its weapons. Its own damage is the first attack, or only the dice if that has a name."""
    if not text:
        return
    try:
        attacks = read_attacks(text)
    except Refused:
        who.left_out.append(f"the damage {quoted(text)}, which can't be read")
        return
    first, *others = attacks
    who.damage = Attack(dice=first.dice) if first.name else first
    who.weapons = tuple(Carried(attack) for attack in attacks if attack.name)
    who.left_out += [f"the unnamed attack {quoted(str(attack))}" for attack in others if not attack.name]
