"""Stonetop's commands for the road."""

from __future__ import annotations

from typing import Annotated, TypeAlias

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import REST
from deathsdoor.games.stonetop import fields as s

SECTION = "Stonetop: the road"

Lean: TypeAlias = Annotated[bool, FieldInfo("It is winter, or the land is poor", flag="--winter")]


class Travel(Move, frozen=True):
    """Pass days on the road with no camp played. Each costs a camp's meal, and heals nothing."""

    info = MoveInfo("Travel", SECTION, for_table=True, rolls=True)

    days: Annotated[int, FieldInfo("How many days", "DAYS", least=1, most=365)]
    no_fire: Annotated[bool, FieldInfo("No fire or water, so no mess kit")] = False
    winter: Lean = False


class Forage(Move, frozen=True):
    """Forage for provisions, at +WIS."""

    info = MoveInfo("Forage", SECTION, players=True, rolls=True, menu=REST, tucked=("use", "tags"))

    name: f.Who
    winter: Annotated[bool, FieldInfo("It is winter")] = False
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()
