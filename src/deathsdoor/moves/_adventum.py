"""Adventum's moves."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import Move, Says
from deathsdoor.moves import _fields as f


class Learn(Move, frozen=True):
    """Learn a skill or spell."""

    name: f.Who
    skill: Annotated[str, Says("Its name", "SKILL")]
    magical: Annotated[bool, Says("It is magical")] = False
    on_death: Annotated[bool, Says("It activates on death")] = False
    granted: Annotated[bool, Says("XP didn't buy it")] = False


class Xp(Move, frozen=True):
    """Earn XP, up to the cap."""

    name: f.Who
    amount: Annotated[int, Says("How much", "N", least=0)]


class Wishes(Move, frozen=True):
    """Write a player's wishes for this character's death, and for the next character."""

    name: f.Who
    text: Annotated[str, Says("The wishes", "TEXT")]


class Lie(Move, frozen=True):
    """Tell a knowing lie, against a Reverent Promise."""

    name: f.Who
