"""A creature's numbers, as a stat block gives them. `stat_block_text` reads one from pasted text."""

from deathsdoor.core.attack import Attack
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Count, Record


class ArmorException(Record, frozen=True):
    """The armor that counts against one kind of blow, as in `0 vs. bronze`."""

    against: str
    armor: Count


class Armor(Record, frozen=True):
    value: Count = 0
    exceptions: tuple[ArmorException, ...] = ()
    up_to: Count | None = None
    """The top of the range, where armor depends on gear."""

    @override
    def __str__(self) -> str:
        usual = str(self.value) if self.up_to is None else f"{self.value} to {self.up_to}"
        return ", ".join([usual, *(f"{exception.armor} vs. {exception.against}" for exception in self.exceptions)])


class StatBlock(Record, frozen=True):
    name: str
    hp: Count
    armor: Armor = Armor()
    tags: tuple[str, ...] = ()
    harmed_only_by: tuple[str, ...] = ()
    attacks: tuple[Attack, ...] = ()
    qualities: str = ""
    """Its special qualities, as written."""
    instinct: str = ""
    moves: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    """The parts of a pasted block that could change a number and don't, so that the GM can be told."""
    chapter: str = ""
    """Where the books describe a creature from the bestiary."""
