"""What is carried: weapons, a shield, and the gear that matters to rest."""

import re
from collections.abc import Iterable
from html import unescape
from typing import NamedTuple

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean, fold, quoted
from deathsdoor.games.stonetop.fights.arms import common_arm
from deathsdoor.games.stonetop.importers.arrival import Arrival, Carried
from deathsdoor.games.stonetop.importers.fields import spaced
from deathsdoor.games.stonetop.state import Gear
from deathsdoor.reading.attack_text import read_weapon
from deathsdoor.reading.foreign import Part

_OTHER_NAMES = {"bow arrows": "bow", "knife dagger": "knife", "mace or flail": "mace"}
_WORN = {"hides": 1, "leather": 1, "hauberk": 2, "brigandine": 2}
"""The armor of what is worn, by a word of its name."""
_BEARS_ON_HARM = re.compile(
    r"\b(weapons?|arrows|bezoar|twisting pine|axe|blade|bow|club|dagger|hammer|knife|mace|maul|spear|sword)\b"
)
_HURTS = re.compile(r"\b(damage|piercing|forceful|messy|ignores armor)\b")
_RANGE = re.compile(r"[(,] ?(hand|close|reach|thrown|near|far)\b")
_LIGHT = re.compile(r"\b(area|hours?|minutes)\b")
"""Lamps and torches have a range too."""


class Item(NamedTuple):
    """Something carried: a tool's id for it, or else its name with any tags in brackets."""

    text: str
    ticks: Part = Part(None)
    """For a weapon, how many of its ammo statuses are marked."""


def ticked_items(checked: Part, uses: Part) -> list[Item]:
    counts = uses.entries()
    return [Item(spaced(id), counts.get(id, Part(None))) for id in checked.ticks()]


def written_items(listed: Part, text: str = "text") -> list[Item]:
    """The ticked lines of a list that its player wrote."""
    return [Item(line.at(text).text()) for line in listed.each() if line.at("checked").ticked()]


def special_possession(id: str, ticks: Part) -> Item:
    """One of a playbook's own. The Marshal's long spear shares its id with the common one, and is better."""
    return Item("fine steel long spear" if id == "long-spear" else spaced(id), ticks)


def with_tags(name: str, tags: str, ticks: Part) -> Item:
    """An item whose tags may be HTML."""
    tags = clean(unescape(re.sub(r"<[^<>]*>", "", tags))).replace("; no x piercing", "")
    return Item(f"{name} ({tags})" if tags else name, ticks)


def take_gear(who: Arrival, items: Iterable[Item]) -> None:
    gear: list[Gear] = []
    weapons = {}
    for item in items:
        name = fold(item.text.partition("(")[0])
        if name in ("bedroll", "mess kit"):
            gear.append("bedroll" if name == "bedroll" else "mess-kit")
        elif re.search(r"\bshield\b", name):
            gear.append("shield")
        elif weapon := _weapon(who, name, item.text):
            weapons[weapon.name] = Carried(weapon, max(item.ticks.number() or 0, 0))
    who.gear, who.weapons = tuple(dict.fromkeys(gear)), tuple(weapons.values())


def armor_from(items: Iterable[Item], other_worn: int = 0) -> int:
    """The best of what is worn, and 1 for a shield."""
    words = {word for item in items for word in re.findall(r"\w+", fold(item.text))}
    return max([other_worn, *(armor for word, armor in _WORN.items() if word in words)]) + ("shield" in words)


def _weapon(who: Arrival, name: str, text: str) -> Attack | None:
    usual = common_arm(_OTHER_NAMES.get(name, name))
    words = fold(text)
    if not _HURTS.search(words) and (usual or _LIGHT.search(words) or not _RANGE.search(words)):
        if not usual and _BEARS_ON_HARM.search(name):
            who.left_out.append(f"the gear {quoted(text)}")
        return usual
    try:
        return read_weapon(text)
    except Refused:
        who.left_out.append(f"the gear {quoted(text)}, which can't be read as a weapon")
        return None
