"""A creature's numbers, as a stat block gives them. `stat_block_text` reads one from pasted text."""

from typing import Literal, Self

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Count, Record
from deathsdoor.core.text import series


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


class Quality(Record, frozen=True):
    """A special quality that bears on the blows that a creature takes.

    `proof`: such a blow does nothing. `only`: no other blow does anything. `half`: it is halved, before armor.
    `extra`: it rolls `dice` more. `reminder`: no number changes, and the GM is shown `words`.
    """

    effect: Literal["proof", "only", "half", "extra", "reminder"]
    against: tuple[str, ...] = ()
    """The blows that it names, such as `fire` or `forceful blunt`, as `blow_kinds` reads them. Empty for all."""
    unless: tuple[str, ...] = ()
    """The blows that it leaves out."""
    dice: str = ""
    words: str = ""

    @override
    def __str__(self) -> str:
        things = series(self.against, "or" if self.effect == "only" else "and") or "any blow"
        if self.unless:
            things += f", except {series(self.unless, 'or')}"
        return {
            "proof": f"unharmed by {things}",
            "only": f"harmed only by {things}",
            "half": f"half damage from {things}",
            "extra": f"+{self.dice} damage from {things}",
            "reminder": self.words,
        }[self.effect]


class Size(Record, frozen=True):
    """What a creature that grows and shrinks with its HP is like, from `least_hp` up to the next size."""

    least_hp: Count
    armor: Count
    attacks: tuple[Attack, ...]
    tag: str = ""


class StatBlock(Record, frozen=True):
    name: str
    hp: Count
    armor: Armor = Armor()
    tags: tuple[str, ...] = ()
    qualities: tuple[Quality, ...] = ()
    attacks: tuple[Attack, ...] = ()
    sizes: tuple[Size, ...] = ()
    """Smallest first. Empty for a creature whose armor and attacks don't follow its HP."""
    special: str = ""
    """Its special qualities as written, whether or not they bear on a blow."""
    description: tuple[str, ...] = ()
    instinct: str = ""
    moves: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    """The parts of a pasted block that could change a number and don't, so that the GM can be told."""
    chapter: str = ""
    """Where the books describe a creature from the bestiary."""

    @property
    def harmed_only_by(self) -> tuple[str, ...]:
        return tuple(thing for quality in self.qualities if quality.effect == "only" for thing in quality.against)

    @property
    def blows_named(self) -> tuple[str, ...]:
        """Every kind of blow that its armor or its qualities single out."""
        by_qualities = (thing for quality in self.qualities for thing in (*quality.against, *quality.unless))
        return (*(exception.against for exception in self.armor.exceptions), *by_qualities)

    def size_at(self, hp: int) -> Size | None:
        return next((size for size in reversed(self.sizes) if size.least_hp <= hp), None)

    def resized(self, size: Size) -> Self:
        of_any_size = {each.tag for each in self.sizes}
        tags = (*(tag for tag in self.tags if tag not in of_any_size), *filter(None, [size.tag]))
        return replace(self, armor=replace(self.armor, value=size.armor), attacks=size.attacks, tags=tags)
