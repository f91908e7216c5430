"""What is carried: each line of an inventory, as one of the books' items or as its owner's own."""

import re
from collections.abc import Iterable
from functools import cache
from html import unescape
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean, fold, quoted, series
from deathsdoor.games.stonetop.fights.arms import common_arm
from deathsdoor.games.stonetop.gear.items import as_item, listed_under
from deathsdoor.games.stonetop.importers.arrival import Arrival, Carried
from deathsdoor.games.stonetop.importers.fields import item_name, key, side_amount, spaced
from deathsdoor.games.stonetop.state.inventory import Item
from deathsdoor.reading.attack_text import read_weapon
from deathsdoor.reading.foreign import Part

_OTHER_NAMES = {
    "bow": ("bow arrows", "bow & iron arrows"),
    "knife": ("knife dagger", "knife or dagger"),
    "mace": ("mace or flail",),
    "bronze mirror": ("mirror hand held",),
    "brigandine": ("vest brigandine",),
    "change of clothes": ("change clothes",),
    "cloak": ("wool cloak",),
    "cloth": ("cloth rag",),
    "coppers": ("handful coppers", "handful of coppers"),
    "dark ice helm": ("helm",),
    "empty book": ("empty book parchment", "empty book vellum"),
    "hauberk": ("hauberk iron",),
    "ink and quills": ("ink vial quills",),
    "leather cuirass": ("cuirass boiled leather",),
    "parchment": ("parchment sheets",),
    "slate": ("slate and chalk",),
    "sledge": ("sledge litter travois",),
    "twine": ("twine cord",),
    "wax tablet": ("wax tablet stylus",),
}
"""What the tools call some of the books' items."""
_FOOD = re.compile(r"((even )?more )?supplies( \d)?|provisions")
_WORN = {"hides": 1, "leather": 1, "hauberk": 2, "brigandine": 2}
"""The armor of what is worn, by a word of its name."""
_ARMOR = re.compile(r"(?<![+\d])(\d) armor\b")
_HURTS = re.compile(r"\b(damage|piercing|forceful|messy|ignores armor)\b")
_RANGE = re.compile(r"[(,] ?(hand|close|reach|thrown|near|far)\b")
_LIGHT = re.compile(r"\b(area|hours?|minutes)\b")
"""Lamps and torches have a range too."""


class Line(NamedTuple):
    """A line of an inventory: a tool's id for an item, or else its name with any tags in brackets."""

    text: str
    ticks: Part = Part(None)
    """For a weapon, how many of its ammo statuses are marked."""
    load: int | None = None
    is_carried: bool = True


def ticked_lines(checked: Part, uses: Part, load: int | None = None) -> list[Line]:
    counts = uses.entries()
    return [Line(spaced(id), counts.get(id, Part(None)), load) for id in checked.ticks()]


def written_lines(listed: Part, text: str = "text", load: int | None = None) -> list[Line]:
    """A list that its player wrote, and ticked what is carried in."""
    return [
        Line(
            line.at(text).text(), load=line.at("weight").number() or load, is_carried=bool(line.at("checked").ticked())
        )
        for line in listed.each()
    ]


def special_possession(id: str, ticks: Part) -> Line:
    """One of a playbook's own. The Marshal's long spear shares its id with the common one, and is better."""
    return Line("fine steel long spear" if id == "long-spear" else spaced(id), ticks)


def with_tags(name: str, tags: str) -> str:
    """The text of an item whose tags may be HTML."""
    tags = clean(unescape(re.sub(r"<[^<>]*>", "", tags))).replace("; no x piercing", "")
    return f"{name} ({tags})" if tags else name


def take_gear(who: Arrival, lines: Iterable[Line]) -> None:
    items, weapons, unweighed = [], {}, []
    for line in lines:
        if not key(line.text) or _FOOD.fullmatch(fold(line.text)):
            continue
        item = _item(who, line)
        if not line.is_carried:
            who.at_home.append(item)
            continue
        items.append(item)
        if item.weapon:
            weapons[item.name] = Carried(item.weapon, max(line.ticks.number() or 0, 0))
        elif line.ticks.value and line.ticks.number():
            who.left_out.append(f"the ticks beside {quoted(item.name)}")
        if line.load is None and not item.weapon and key(item.name) not in _listed():
            unweighed.append(quoted(item.name))
    if unweighed:
        who.assumed.append(f"a load of 1 for {series(unweighed)}")
    who.items, who.weapons = tuple(items), tuple(weapons.values())
    who.gear = tuple(dict.fromkeys(item.gear for item in items if item.gear))


def add_gear(follower: Arrival, lines: Iterable[Line]) -> None:
    """A follower's gear, if the file lists any, beside the attacks that their damage names."""
    if lines := [line for line in lines if key(line.text)]:
        attacks = follower.weapons or ()
        take_gear(follower, lines)
        follower.weapons = (*attacks, *(follower.weapons or ()))


def take_undefined(who: Arrival, marks: Part, small: Part) -> None:
    who.undefined = side_amount(who, marks, "undefined load") or 0
    who.small_undefined = side_amount(who, small, "undefined small items") or 0


def armor_from(lines: Iterable[Line], other_worn: int = 0) -> int:
    """The best of what is worn, and 1 for a shield."""
    words = {word for line in lines if line.is_carried for word in re.findall(r"\w+", fold(line.text))}
    return max([other_worn, *(armor for word, armor in _WORN.items() if word in words)]) + ("shield" in words)


@cache
def _listed() -> dict[str, Item]:
    books = listed_under()
    return {key(other): item for name, item in books.items() for other in (name, *_OTHER_NAMES.get(name, ()))}


def _item(who: Arrival, line: Line) -> Item:
    name = item_name(line.text)
    listed = _listed().get(key(name))
    if weapon := _weapon(who, listed.name if listed else fold(name), line.text):
        item = as_item(weapon)
    elif listed:
        return listed
    else:
        note = line.text.removeprefix(name).strip().removeprefix("(").removesuffix(")")
        is_shield, armor = re.search(r"\bshield\b", fold(name)), _ARMOR.search(line.text.lower())
        item = (
            Item(name, note=note, gear="shield")
            if is_shield
            else Item(name, note=note, armor=int(armor[1]) if armor else 0)
        )
    return item if line.load is None else replace(item, load=max(line.load, 0))


def _weapon(who: Arrival, name: str, text: str) -> Attack | None:
    usual, words = common_arm(name), fold(text)
    if not _HURTS.search(words) and (usual or _LIGHT.search(words) or not _RANGE.search(words)):
        return usual
    try:
        return read_weapon(text)
    except Refused:
        who.left_out.append(f"the numbers of {quoted(text)}, which can't be read as a weapon")
        return None
