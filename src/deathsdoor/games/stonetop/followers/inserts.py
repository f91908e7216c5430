"""The followers that the books print, from `data/`."""

from functools import cache

from msgspec import Struct, convert

from deathsdoor.core.decks import data

CREW = "crew"
"""The `origin` of a Marshal's crew."""


class Printed(Struct, frozen=True, forbid_unknown_fields=True):
    """A follower before anything is picked for them."""

    name: str
    max_hp: int
    damage: str
    about: str = ""
    count: int = 1
    armor: str = "0"
    weapons: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    exceptional: bool = False
    instinct: str = ""
    cost: str = ""
    moves: tuple[str, ...] = ()
    picks: int = 0
    """How many of `options` they start with."""
    options: tuple[str, ...] = ()


class Improvement(Struct, frozen=True, forbid_unknown_fields=True):
    """An option of a companion's that changes its numbers."""

    label: str
    max_hp: int = 0
    armor: int = 0
    die: str = ""
    damage: int = 0
    piercing: int = 0
    damage_tags: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()


class CrewInsert(Struct, frozen=True, forbid_unknown_fields=True):
    each: Printed
    picks: int
    tags: tuple[str, ...]
    granted: dict[str, str]
    """By the Marshal's background, the tag that it gives."""
    instincts: tuple[str, ...]
    costs: tuple[str, ...]


class CompanionInsert(Struct, frozen=True, forbid_unknown_fields=True):
    kinds: dict[str, Printed]
    improvements: dict[str, Improvement]
    instincts: tuple[str, ...]
    costs: tuple[str, ...]


@cache
def crew() -> CrewInsert:
    return convert(data(__package__, "crew"), CrewInsert)


@cache
def companion() -> CompanionInsert:
    return convert(data(__package__, "companion"), CompanionInsert)


@cache
def initiates() -> dict[str, Printed]:
    return convert(data(__package__, "initiates"), dict[str, Printed])


@cache
def dogs() -> dict[str, Printed]:
    return convert(data(__package__, "dogs"), dict[str, Printed])
