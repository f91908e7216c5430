"""Whom an entry befell, and how, from what its lines are about and the sheets that it changed."""

from collections.abc import Mapping
from typing import Any

from deathsdoor.journal.journal import Change, Entry
from deathsdoor.journal.records import field_of

Changes = Mapping[str, Change]


def befallen(entry: Entry, changes: Changes) -> frozenset[int]:
    """The characters whom it concerns. A wound may be secret, so a change to one counts only if a line tells of it."""
    told_of = (who for line in entry.story for who in (line.about, *(bearer for bearer, _ in line.wounds)))
    rollers = (roll.by or roll.dealer for roll in entry.rolls)
    altered = (id for id, change in _sheets(changes).items() if set(_fields(change.forward)) != {"wounds"})
    return frozenset(filter(None, (*told_of, *rollers, *altered)))


def felled(entry: Entry, changes: Changes) -> frozenset[int]:
    """Those whose fall it tells of, and any who began dying without one, as by a correction."""
    dying = (id for id, change in _sheets(changes).items() if _fields(change.forward).get("condition") == "dying")
    return frozenset((*dying, *_told_to_fall(entry)))


def hurt(entry: Entry, changes: Changes) -> frozenset[int]:
    """Those who lost HP or fell. Some come out of a fall with more HP than they had."""
    sheets = _sheets(changes).items()
    lost_hp = (id for id, change in sheets if _fields(change.forward).get("hp", 0) < _fields(change.back).get("hp", 0))
    return frozenset((*lost_hp, *_told_to_fall(entry)))


def changes_the_past(entry: Entry, changes: Changes) -> bool:
    """Whether earlier entries may read differently after this one: it undoes or replays one, or changes a wound."""
    return bool(entry.target) or any("wounds" in _fields(change.forward) for change in _sheets(changes).values())


def _told_to_fall(entry: Entry) -> list[int]:
    return [line.about for line in entry.story if line.fall and line.about]


def _sheets(changes: Changes) -> dict[int, Change]:
    return {int(key.partition("/")[2]): change for key, change in changes.items() if field_of(key) == "characters"}


def _fields(patch: Any) -> dict[str, Any]:
    """A character who has just joined or left has a patch of another shape, which changes no single field."""
    return patch if isinstance(patch, dict) else {}
