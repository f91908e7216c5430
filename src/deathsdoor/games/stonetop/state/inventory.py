"""What a character owns and carries, beyond the weapons, gear and stores that every sheet has."""

from typing import Annotated, Literal

from msgspec import Meta

from deathsdoor.core.attack import Attack
from deathsdoor.core.state import Count, Record
from deathsdoor.games.stonetop.state.parts import Gear


class Item(Record, frozen=True):
    name: str
    load: Count = 1
    """A small item has none."""
    note: str = ""
    armor: Count = 0
    """What it gives when worn. Only the best counts."""
    cumbersome: bool = False
    gear: Literal[Gear, ""] = ""
    """What the rules of rest and defence know it as."""
    weapon: Attack | None = None
    uses: Count = 0
    unit: str = "use"
    refills: bool = False
    """Whether it is still there when its uses are gone, as a lamp is."""


class Inventory(Record, frozen=True):
    keeps_load: bool = False
    carried: tuple[str, ...] = ()
    """Items by name, apart from weapons."""
    undefined: Count = 0
    small_undefined: Count = 0
    bundle: Annotated[int, Meta(ge=1)] = 4
    """The uses of supplies that were packed to a mark of load."""
    elsewhere: bool = False
    """Whether they Outfitted away from Stonetop, and so without its improvements."""
    armor_stated: bool = False
    """Whether the sheet's armor was given as a number, which gear then leaves alone."""
    owned: tuple[Item, ...] = ()
    """What is theirs and isn't common, whether carried or not."""
    possessions: tuple[str, ...] = ()
    """The ids of the special possessions from their playbook."""
    used: tuple[tuple[str, Count], ...] = ()
    """By the name of an item or a possession, the uses that are marked."""
