"""Stonetop's commands for rolling a move by its name."""

from __future__ import annotations

from typing import Annotated, ClassVar

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import ROLLS
from deathsdoor.games.stonetop import fields as s

SECTION = "Rolls and the Door"


class Make(Move, frozen=True):
    """Roll any move by its name, with its own stat."""

    info = MoveInfo(
        "Roll a move", SECTION, players=True, rolls=True, menu=ROLLS, anybody=("on",), tucked=("on", "tags")
    )
    like: ClassVar[tuple[str, ...]] = ("roll",)

    name: f.Who
    move: Annotated[str, FieldInfo("Which move", "MOVE", of="rolled-move")]
    stat: Annotated[str, FieldInfo("The stat, where the move has a choice", label="Stat", of="stat")] = ""
    on: Annotated[str, FieldInfo("Its foe or its patient, if it has one", label="On", of="target")] = ""
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class Struggle(Move, frozen=True):
    """Call on the party to Struggle as One. Each then rolls for themselves."""

    info = MoveInfo("Struggle as One", SECTION, for_table=True)

    people: Annotated[
        tuple[str, ...],
        FieldInfo("Who struggles; with no names, all present", "NAME", label="Who, if not everyone", of="character"),
    ] = ()
    danger: Annotated[str, FieldInfo("The danger that they face", label="The danger")] = ""
