"""Foes who are alike, such as Crinwin 1 to 6, and so are shown together."""

from collections.abc import Iterable

from deathsdoor.games.common.state import Foe


def stem_of(foe: Foe) -> str:
    """Its name, less any number at the end."""
    stem, _, last = foe.name.rpartition(" ")
    return stem if stem and last.isdecimal() else foe.name


def number_of(foe: Foe) -> str:
    """What tells it from its like. One who came alone has no number in its name, and counts as the first."""
    return foe.name.removeprefix(stem_of(foe)).strip() or "1"


def alike_together(foes: Iterable[Foe]) -> list[tuple[Foe, ...]]:
    """In the order that they came. One that has been given other armor or another name stands apart."""
    found: dict[object, list[Foe]] = {}
    for foe in foes:
        found.setdefault(foe.id if foe.as_one else (stem_of(foe), foe.kind, foe.armor), []).append(foe)
    return [tuple(alike) for alike in found.values()]


def like(foe: Foe, foes: Iterable[Foe]) -> tuple[Foe, ...]:
    """A foe and all who are like it."""
    return next(alike for alike in alike_together(foes) if foe in alike)
