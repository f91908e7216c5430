"""An attack or a weapon, as it is saved. `attack_text` reads one from what people write."""

from typing import Literal

from deathsdoor.core.hooks import override
from deathsdoor.core.state import Count, Record
from deathsdoor.core.text import counted, series

USUAL_TAGS = (
    *("hand", "close", "reach", "near", "far", "thrown", "area", "messy", "forceful", "grabby", "crude", "awkward"),
    *("reload", "dangerous", "loud", "slow"),
)
"""The tags that stat blocks are full of. A blow's story shows only the others."""


class Riders(Record, frozen=True):
    """What an attack carries beyond its damage. All of it comes only with a blow that costs HP."""

    affliction: str = ""
    debilities: Count = 0
    """How many the player must pick."""
    defy: bool = False
    """Whether it calls for a roll before they can act."""
    climbs_to: Count = 0
    """The most sides that its die can have, if that grows each time it hurts someone."""
    after_fall: str = ""
    """The affliction of someone whom it fells, and who lives."""
    may_bring: tuple[str, ...] = ()
    """Afflictions that the GM is only offered, since they take a move of the creature's."""

    @override
    def __str__(self) -> str:
        parts = (
            self.affliction,
            counted(self.debilities, "debility", "debilities") if self.debilities else "",
            "a danger to defy" if self.defy else "",
            f"a die that climbs to d{self.climbs_to}" if self.climbs_to else "",
            self.after_fall and f"{self.after_fall} after a fall",
            *(f"maybe {name}" for name in self.may_bring),
        )
        return series(filter(None, parts))


class Attack(Record, frozen=True):
    """One way to deal damage. `str()` gives a line that reads back as the same attack, less what it `carries`."""

    name: str = ""
    dice: str = ""
    """Such as `d8+2`, with every bonus added in. Empty for a weapon that uses its wielder's die."""
    bonus: str = ""
    """What such a weapon adds to its wielder's die, with its sign: `+1`, `+d4`."""
    edge: Literal["advantage", "disadvantage"] | None = None
    piercing: Count = 0
    x_piercing: bool = False
    """Whether it also pierces by an amount that the campaign sets."""
    ignores_armor: bool = False
    tags: tuple[str, ...] = ()
    """Every other tag, in lower case and in the order written."""
    unused: tuple[str, ...] = ()
    """The tags, and any other parts of its line, that look as if they should change a number and don't."""
    wound: str = ""
    """A problematic wound that it brings, as in `plus venom`."""
    carries: Riders | None = None
    """No part of its line."""

    def dice_with(self, die: str) -> str:
        """What is rolled when someone whose own damage is `die` makes this attack."""
        return self.dice or die + self.bonus

    def piercing_with(self, x: int) -> int:
        """How much armor it gets past, where `x piercing` is worth `x`."""
        return self.piercing + max(x, 0) if self.x_piercing else self.piercing

    @override
    def __str__(self) -> str:
        notes = list(self.tags)
        if self.bonus:
            notes.append(f"{self.bonus} damage")
        if self.x_piercing:
            notes.append("x piercing")
        if self.piercing:
            notes.append(f"+{self.piercing} piercing" if self.x_piercing else f"{self.piercing} piercing")
        if self.ignores_armor:
            notes.append("ignores armor")
        if self.edge:
            notes.append(self.edge)
        if self.wound:
            notes.append(f"plus {self.wound}")
        return " ".join(part for part in (self.name, self.dice, f"({', '.join(notes)})" if notes else "") if part)
