"""What a file says, in this game's own terms, whichever tool saved it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from deathsdoor.core.attack import Attack
from deathsdoor.core.state import Condition, Wound
from deathsdoor.games.stonetop.state import Debility, Gear, HeldArcanum, Insert, Pool
from deathsdoor.games.stonetop.state.inventory import Item
from deathsdoor.games.stonetop.state.nature import Nature


class Carried(NamedTuple):
    weapon: Attack
    ammo_marked: int = 0
    """How many of its ammo statuses are marked."""


class Arrival(Struct):
    """A character or a follower as a file gives them. None stands for whatever it doesn't say."""

    name: str
    pronouns: str | None = None
    playbook: str | None = None
    level: int | None = None
    instinct: str | None = None
    look: str | None = None
    origin: str | None = None
    nature: Nature = Nature()
    """A follower's. Its blank fields are those that the file doesn't give."""
    is_as_printed: bool = False
    """Whether the tool can't change this follower's max HP, armor and damage, so that ours know better."""
    hp: int | None = None
    max_hp: int | None = None
    extra_hp: int = 0
    """Where no max HP is stated, what the file adds to the playbook's, apart from moves and Marks."""
    armor: int | None = None
    stats: dict[str, int] = {}
    debilities: tuple[Debility, ...] | None = None
    supplies: int | None = None
    fullest_bundle: int = 0
    """The most uses that the file has in one mark of supplies."""
    bundles: int | None = None
    """The marks of supplies, from a tool that doesn't count their uses."""
    provisions: int | None = None
    gear: tuple[Gear, ...] | None = None
    damage: Attack | None = None
    weapons: tuple[Carried, ...] | None = None
    items: tuple[Item, ...] | None = None
    """All that is carried but food, weapons and gear included."""
    at_home: list[Item] = []
    undefined: int = 0
    small_undefined: int = 0
    possessions: tuple[str, ...] = ()
    lists_possessions: bool = False
    """Whether the file has any picked, in which case they have no others."""
    arcana: list[HeldArcanum] = []
    pools: list[Pool] = []
    loyalty: int | None = None
    inspiration: int | None = None
    circles: int | None = None
    moves: tuple[str, ...] = ()
    taken_again: tuple[str, ...] = ()
    boxes: list[tuple[str, str, int]] = []
    """As on a character. What each raised is in the file's numbers."""
    lacks: frozenset[str] = frozenset()
    """The moves that the file shows them not to have. Any other that they have here stays."""
    used_tonight: tuple[str, ...] = ()
    wounds: tuple[Wound, ...] = ()
    marks: tuple[str, ...] = ()
    insert: Insert | Literal["none"] | None = None
    """Its blank fields are those that the file doesn't give."""
    favor: int | None = None
    fury: int | None = None
    condition: Condition | None = None
    has_recovered: bool | None = None
    followers: list["Arrival"] = []
    members: list["Member"] = []
    """For a group follower. All else is the same for each of them."""
    assumed: list[str] = []
    left_out: list[str] = []


class Member(NamedTuple):
    name: str = ""
    hp: int | None = None
    dead: bool = False
    supplies: int | None = None


class Newcomers(Struct):
    """All that a file holds."""

    tool: str
    characters: list[Arrival]
    prosperity: int | None = None
    lacking: bool | None = None
    left_out: list[str] = []
