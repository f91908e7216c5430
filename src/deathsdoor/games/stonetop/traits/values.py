"""What the rules hand to a trait's hooks, and what a move costs."""

from typing import Literal, NamedTuple

from msgspec import Struct

from deathsdoor.core.attack import Attack
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Edge
from deathsdoor.core.text import fold, series
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.common.state import Foe
from deathsdoor.games.stonetop.state import Character, Tier

DEATHS_DOOR = "Death's Door"
ATTACKS = ("strike", "clash", "let-fly")
READINESS = "Readiness"
UNANSWERED = "unanswered"
"""Among the `uses` of a Clash, it leaves the foe no attack."""


class Check(Struct):
    """A 2d6 roll that is about to be made. Traits add to it."""

    move: str
    stat: str = "nothing"
    tags: frozenset[str] = frozenset()
    edges: list[Edge] = []
    bonuses: list[tuple[int, str]] = []
    raised_by: list[str] = []
    """Each of these makes the result one tier better."""
    raised_from: dict[Tier, str] = {}
    """By tier, the move that makes that one tier count as the next."""
    made: str = ""
    """The id of the move that is rolled, or else the name of its command."""
    uses: frozenset[str] = frozenset()
    """The offered moves that are invoked on it."""
    attack: str = ""
    """Its command, such as `clash`, if it is an attack."""
    foes: tuple[Foe, ...] = ()
    """Whom it is aimed at, if it is an attack."""
    weapon: Attack | None = None
    roller: str = ""
    """Whom the story says rolled, if that is a whole group."""
    earns_xp: bool = True
    notes: list[str] = []
    """What else a trait did to it, for the story."""

    @property
    def moment(self) -> "Moment":
        return Moment(
            self.attack or self.made, self.tags | {self.stat, *map(fold, self.tags)}, tuple(foe.id for foe in self.foes)
        )


class Outcome(NamedTuple):
    """A 2d6 roll that has been made."""

    check: Check
    tier: Tier
    total: int
    kept: tuple[int, ...]
    """The dice that counted."""

    def reaches(self, total: int) -> bool:
        """Whether it counts as this total. A strong hit that is raised a tier counts as 12 (Impetuous Youth)."""
        return self.total >= total or (total == 12 and self.total >= 10 and bool(self.check.raised_by))


class Hit(Struct):
    """The damage that a character is about to deal to one target. Traits add to it."""

    move: str
    """The command or the reaction that deals it, such as `clash`."""
    weapon: Attack
    target: Character | Foe
    uses: frozenset[str]
    """The offered moves that are invoked on it, and the options that were picked for it."""
    own_die: bool
    """Whether it rolls their damage die, and not a weapon's or a move's own dice."""
    tags: set[str]
    edges: list[Edge]
    extras: list[tuple[str, str]]
    """Dice or numbers that are added, each with its reason."""
    ignores_armor: bool
    targets: int = 1
    """How many the same attack is aimed at."""
    blow: Blow | None = None
    """What was rolled in the end, for `on_hit`."""
    notes: list[str] = []
    """What else a trait did to it, for the story."""


class Moment(NamedTuple):
    """A roll, a blow dealt or a blow taken, as the conditions on an effect see it."""

    move: str = ""
    """The command or the reaction, such as `clash`."""
    tags: frozenset[str] = frozenset()
    """The roll's circumstances, or the blow's tags."""
    foes: tuple[int, ...] = ()
    """The ids of those on the other side."""
    source: str = ""
    """What dealt a blow, if anything is named."""


class Spending(NamedTuple):
    """A button that spends 1 from a pool, on something that the story settles."""

    label: str
    pool: str
    on: str


class Growth(NamedTuple):
    """One thing that taking a move can give for good."""

    id: str
    label: str
    max_hp: int = 0
    armor: int = 0
    die_up_to: str = ""
    """The damage die grows one size, if it is smaller than this."""
    of: Literal["self", "crew", "companion"] = "self"
    stat: str = ""
    """A stat that gains 1, up to +2."""
    max_stock: int = 0
    times: int = 0
    """How often it can be picked, if there is a limit."""
    box: str = ""
    """What it counts as against that limit, where several share one."""
    picks: int = 0
    """How many more tags a crew picks from its insert."""
    exceptional: bool = False
    tag: str = ""
    in_words: bool = False
    """Whether it is a move for a follower, which the player writes."""


_SINGULARS = {
    "Omens": "Omen",
    "Charges": "Charge",
    "Candles": "Candle",
    "Crystals": "Crystal",
    "Memories": "Memory",
    "Souls": "Soul",
}


def so_many(amount: int | str, pool: str) -> str:
    """An amount of a pool. Most pools' names have no plural, as in `2 Stock`, but a few are counted."""
    *first, last = pool.split(" ")
    return " ".join([str(amount), *first, _SINGULARS.get(last, last) if str(amount) == "1" else last])


class Cost(NamedTuple):
    """What a move takes from whoever makes it."""

    pool: str = ""
    amount: int = 1
    hp: str = ""
    """Dice or a number, lost outright."""
    other: str = ""
    """What else it takes, in a word, which the move itself sees to."""
    debility: bool = False
    consequence_of: str = ""
    """The arcanum of which they mark a consequence."""

    @override
    def __str__(self) -> str:
        parts = (so_many(self.amount, self.pool) if self.pool else "", f"{self.hp} HP" if self.hp else "", self.other)
        marks = ("a debility" if self.debility else "", "a consequence" if self.consequence_of else "")
        return series(filter(None, (*parts, *marks)))

    @property
    def pool_only(self) -> "Cost":
        return Cost(self.pool, self.amount)

    @property
    def without_pool(self) -> "Cost":
        return self._replace(pool="")

    def added_to(self, label: str) -> str:
        """A button's label with this cost in brackets after it, unless it is free."""
        return label if self == FREE else f"{label} ({self})"


FREE = Cost()


class Camping(Struct):
    """A camp in progress, as lists of ids."""

    campers: list[int]
    eaters: list[int]
    sleepers: list[int]
    fire: bool
    dreamless: list[int] = []

    @property
    def rested(self) -> list[int]:
        return [id for id in self.sleepers if id in self.eaters]
