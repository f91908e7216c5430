"""Stonetop's commands for arcana."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import THEIR_SHEET
from deathsdoor.games.stonetop.playbooks import SECTION


class Arcanum(Move, frozen=True):
    """Give someone one of the book's arcana, or correct one that they hold."""

    info = MoveInfo(
        "Give an arcanum", SECTION, menu=THEIR_SHEET, rolls=True, tucked=("marks", "unlocked", "erase", "remove")
    )

    name: f.Who
    which: Annotated[str, FieldInfo("Which arcanum, by part of its name", "ARCANUM", of="arcanum", label="Arcanum")]
    marks: Annotated[int | None, FieldInfo("How many of its marks are made", least=0)] = None
    unlocked: Annotated[bool | None, FieldInfo("Its mysteries are unlocked", flag="--unlock/--lock")] = None
    erase: Annotated[str, FieldInfo("A consequence or a picked mystery to erase", of="arcanum-part")] = ""
    remove: Annotated[bool, FieldInfo("Take it off the sheet")] = False


class MarkArcanum(Move, frozen=True):
    """Make an arcanum's next mark, which may unlock it. Or mark one of its consequences, or pick a mystery."""

    info = MoveInfo("Mark an arcanum", SECTION, players=True, rolls=True)

    name: f.Who
    which: Annotated[str, FieldInfo("Which of their arcana", "ARCANUM", of="held-arcanum", label="Which")]
    consequence: Annotated[bool, FieldInfo("Mark a consequence instead")] = False
    mystery: Annotated[bool, FieldInfo("Pick a mystery instead")] = False


class Arcana(Move, frozen=True):
    """List the book's arcana, or read both sides of one. Players see none of it."""

    info = MoveInfo("Look up an arcanum", SECTION, for_table=True, looks=True)

    which: Annotated[str, FieldInfo("Which arcanum, by part of its name", "ARCANUM", of="arcanum", label="Which")] = ""
