"""Adventum's own commands."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common import moves
from deathsdoor.games.common.fields import THEIR_SHEET

SECTION = "Adventum"


class Roll(moves.Roll, frozen=True):
    difficulty: Annotated[
        str,
        FieldInfo(
            "basic, normal, impossible or a number",
            label="Difficulty",
            of="difficulty",
            blank="The usual",
            open_ended=True,
        ),
    ] = ""


class Learn(Move, frozen=True):
    """Learn a skill or spell."""

    info = MoveInfo("Learn a skill", SECTION, players=True, menu=THEIR_SHEET, gm_only=("granted",))

    name: f.Who
    skill: Annotated[str, FieldInfo("Its name", "SKILL")]
    magical: Annotated[bool, FieldInfo("It is magical")] = False
    on_death: Annotated[bool, FieldInfo("It activates on death")] = False
    granted: Annotated[bool, FieldInfo("XP didn't buy it")] = False


class Xp(Move, frozen=True):
    """Earn XP, up to the cap."""

    info = MoveInfo("Earn XP", SECTION, players=True, menu=THEIR_SHEET)

    name: f.Who
    amount: Annotated[int, FieldInfo("How much", "N", least=0)]


class Wishes(Move, frozen=True):
    """Write a player's wishes for this character's death, and for the next character."""

    info = MoveInfo("Write wishes", SECTION, players=True, menu=THEIR_SHEET)

    name: f.Who
    text: Annotated[str, FieldInfo("The wishes", "TEXT")]


class Lie(Move, frozen=True):
    """Tell a knowing lie, against a Reverent Promise."""

    info = MoveInfo("Tell a lie", SECTION, players=True)

    name: f.Who
