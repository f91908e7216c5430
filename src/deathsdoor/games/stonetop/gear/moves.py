"""Stonetop's commands for gear."""

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f

SECTION = "Stonetop: gear"
MENU = f"{f.REST}{f.WITHIN}Gear"
MOST_MARKS = 99


class Outfit(Move, frozen=True):
    """Pack for an expedition. What is named takes the place of all that they carried."""

    info = MoveInfo("Outfit", SECTION, menu=MENU, players=True, tucked=("elsewhere",))

    name: f.Who
    items: Annotated[tuple[str, ...], FieldInfo("What they bring", "ITEM", of="item")] = ()
    load: Annotated[
        str,
        FieldInfo(
            "Fill up to a light, normal or heavy load with undefined marks",
            label="Load: what you don't tick is undefined",
            of="load",
            blank="Only what is ticked",
        ),
    ] = ""
    undefined: Annotated[
        int | None, FieldInfo("Exactly this many undefined marks instead", hidden=True, least=0, most=MOST_MARKS)
    ] = None
    elsewhere: Annotated[bool, FieldInfo("Not in Stonetop, so without its Mill or Weapons of War")] = False


class Have(Move, frozen=True):
    """Turn undefined marks into something that they had all along."""

    info = MoveInfo("Have What You Need", SECTION, menu=MENU, players=True)

    name: f.Who
    item: Annotated[str, FieldInfo("What they have", "ITEM", of="item", open_ended=True)]
    load: Annotated[
        int | None, FieldInfo("Its load, if it isn't listed: 0 for a small item", least=0, most=MOST_MARKS)
    ] = None


class Item(Move, frozen=True):
    """Gain an item, such as loot, or change one of their own. A listed one needs only its name."""

    info = MoveInfo("Add an item", SECTION, menu=MENU, players=True, tucked=("armor", "shield", "weapon", "note"))

    name: f.Who
    item: Annotated[str, FieldInfo("What it is", "ITEM", of="any-item", open_ended=True)]
    load: Annotated[int | None, FieldInfo("Its load: 0 for a small item", least=0, most=MOST_MARKS)] = None
    uses: Annotated[int | None, FieldInfo("How many uses it has", least=0, most=MOST_MARKS)] = None
    armor: Annotated[int | None, FieldInfo("The armor that it gives when worn", least=0, most=MOST_MARKS)] = None
    shield: Annotated[bool, FieldInfo("It is a shield")] = False
    weapon: Annotated[str, FieldInfo("Its tags as a weapon, such as close, +1 damage")] = ""
    note: Annotated[str, FieldInfo("What to remember about it")] = ""
    at_home: Annotated[bool, FieldInfo("They own it, but don't carry it now")] = False


class Drop(Move, frozen=True):
    """Put something down, or hand it over. What is their own can be brought again, unless it is gone for good."""

    info = MoveInfo("Put down or give", SECTION, menu=MENU, players=True, anybody=("to",))

    name: f.Who
    item: Annotated[str, FieldInfo("What", "ITEM", of="droppable")]
    to: Annotated[str, FieldInfo("Who is given it", of="character", blank="Nobody")] = ""
    for_good: Annotated[bool, FieldInfo("It is lost, broken or sold")] = False


class UseItem(Move, frozen=True):
    """Mark a use of an item or a special possession, or a weapon's next ammo status."""

    info = MoveInfo("Use an item", SECTION, menu=MENU, players=True)

    name: f.Who
    item: Annotated[str, FieldInfo("What", "ITEM", of="usable")]
    uses: Annotated[int, FieldInfo("How many uses", least=1)] = 1
    regain: Annotated[bool, FieldInfo("Get them back instead, or all of a weapon's ammo")] = False


class Unpack(Move, frozen=True):
    """Stop keeping a load, as when back home. Undefined marks go, and weapons, armor and supplies stay."""

    info = MoveInfo("Stop keeping a load", SECTION, players=True, menu=MENU)

    name: f.Who


class Possession(Move, frozen=True):
    """Take one of the playbooks' special possessions, with whatever comes with it."""

    info = MoveInfo("Take a special possession", SECTION, menu=MENU, players=True, tucked=("remove",))

    name: f.Who
    which: Annotated[str, FieldInfo("Which one", "POSSESSION", of="possession")]
    remove: Annotated[bool, FieldInfo("Take it off the sheet instead")] = False


class Replenish(Move, frozen=True):
    """Refill a sacred pouch, after a few quiet days on land that they know."""

    info = MoveInfo("Replenish Stock", SECTION, menu=MENU, players=True)

    name: f.Who
