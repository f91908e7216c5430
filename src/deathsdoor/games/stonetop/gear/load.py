"""How much someone carries. Source: Playing the Game (Load; Supplies; Provisions)."""

from math import ceil

from deathsdoor.games.stonetop.gear.items import carried
from deathsdoor.games.stonetop.state import Character, Effects, Item, Village
from deathsdoor.games.stonetop.traits import traits_of

LOADS = {"light": 3, "normal": 6, "heavy": 9}
"""The most marks that each has."""
OVERLOADED = "overloaded"
PROVISIONS_TO_A_MARK = 12
"""Ruling: a mark holds as much as the best Forage brings in."""


def _effects(who: Character) -> list[Effects]:
    return [effects for trait in traits_of(who) for effects in trait.effects]


def bears_armor(who: Character) -> bool:
    return any(effects.bears_armor for effects in _effects(who))


def most_for(who: Character, load: str) -> int:
    return LOADS[load] + sum(effects.more_load for effects in _effects(who))


def weight(who: Character, item: Item) -> int:
    """An item's marks of load, for this bearer."""
    return min(item.load, 1) if item.gear == "shield" and bears_armor(who) else item.load


def uses_in_a_bundle(village: Village, *, elsewhere: bool = False) -> int:
    """4 + Prosperity, and 1 more from the village's Mill (the steading's playbook)."""
    return 4 + village.in_effect + (1 if village.mill and not elsewhere else 0)


def bundles(who: Character) -> int:
    """The marks that their supplies take. One is cleared as its last use goes."""
    return ceil(who.supplies / who.inventory.bundle)


def provisions_marks(who: Character) -> int:
    return ceil(who.provisions / PROVISIONS_TO_A_MARK)


def marks(who: Character) -> int:
    food = bundles(who) + provisions_marks(who)
    return sum(weight(who, item) for item in carried(who)) + food + who.inventory.undefined


def load_at(who: Character, marked: int) -> str:
    return next((load for load in LOADS if marked <= most_for(who, load)), OVERLOADED)


def load_of(who: Character) -> str:
    """`light`, `normal`, `heavy` or `overloaded`. Empty for a sheet that keeps no load."""
    return load_at(who, marks(who)) if who.inventory.keeps_load else ""


def carries_at_most(who: Character, load: str) -> bool:
    """Where no load is kept, the table is the judge."""
    return not who.inventory.keeps_load or marks(who) <= most_for(who, load)


def told(who: Character) -> str:
    """Such as `normal load, 5 of 6`."""
    load = load_of(who)
    if load == OVERLOADED:
        return f"{OVERLOADED}, {marks(who)} of {most_for(who, 'heavy')}"
    return f"{load} load, {marks(who)} of {most_for(who, load)}"
