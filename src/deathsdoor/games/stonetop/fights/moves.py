"""Stonetop's commands for a fight."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import ROLLS
from deathsdoor.games.stonetop import fields as s

SECTION = "Fights"
WhichFoe: TypeAlias = Annotated[str, FieldInfo("Which foe", "FOE", of="foe")]
OtherFoes: TypeAlias = Annotated[tuple[str, ...], FieldInfo("Another foe, with a damage roll of its own", of="foe")]
HowMany: TypeAlias = Annotated[int | None, FieldInfo("How many attack together", least=1)]
JoinedBy: TypeAlias = Annotated[
    tuple[str, ...], FieldInfo("Another who attacks with them", label="Joined by", of="character")
]


class Clash(Move, frozen=True):
    """Clash with a foe in melee, at +STR."""

    info = MoveInfo(
        "Clash",
        SECTION,
        players=True,
        rolls=True,
        menu=ROLLS,
        anybody=("joined_by",),
        tucked=("also", "tags", "joined_by", "attackers"),
    )

    name: f.Who
    foe: WhichFoe
    weapon: f.With = ""
    also: OtherFoes = ()
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()
    joined_by: JoinedBy = ()
    attackers: HowMany = None


class LetFly(Move, frozen=True):
    """Let Fly at a foe: an easy shot deals damage, and any other is +DEX."""

    info = MoveInfo(
        "Let Fly",
        SECTION,
        players=True,
        rolls=True,
        menu=ROLLS,
        anybody=("joined_by",),
        tucked=("also", "tags", "joined_by", "attackers"),
    )

    name: f.Who
    foe: WhichFoe
    easy: Annotated[bool, FieldInfo("It is an easy shot, which needs no roll", label="Easy shot, no roll")] = False
    weapon: f.With = ""
    also: OtherFoes = ()
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()
    joined_by: JoinedBy = ()
    attackers: HowMany = None


class Defend(Move, frozen=True):
    """Defend, at +CON, to hold Readiness."""

    info = MoveInfo("Defend", SECTION, players=True, rolls=True, menu=ROLLS, tucked=("tags",))

    name: f.Who
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class React(Move, frozen=True):
    """React to the latest blow, which then falls as if the reaction had come first."""

    info = MoveInfo(
        "React to a blow",
        SECTION,
        players=True,
        rolls=True,
        checks_at_times=True,
        anybody=("target",),
        tucked=f.SWAYING,
    )

    name: f.Who
    how: Annotated[str, FieldInfo("halve, take, strike-back, or a move", "HOW", label="How", of="reaction")]
    option: Annotated[str, FieldInfo("What the reaction asks them to pick", "OPTION")] = ""
    target: Annotated[str, FieldInfo("Who was struck, if someone else", flag="--for", of="character")] = ""
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    ignore: f.Ignore = ()
