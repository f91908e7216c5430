"""The command that writes a table's own move."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import THEIR_SHEET
from deathsdoor.games.stonetop.playbooks import SECTION


class OwnMove(Move, frozen=True):
    """Write a move of the table's own on a sheet, or change the one with this title.

    What isn't given stays as it was.
    """

    info = MoveInfo(
        "Write a move of your own",
        SECTION,
        menu=THEIR_SHEET,
        players=True,
    )

    name: f.Who
    title: Annotated[str, FieldInfo("What the move is called", "TITLE", of="own-move", open_ended=True)]
    text: Annotated[str | None, FieldInfo("Its trigger, or anything else to remember")] = None
    when: Annotated[
        str | None, FieldInfo("always, offered, state or reaction", label="When it counts", of="when", never_blank=True)
    ] = None
    armor_of: Annotated[
        int | None, FieldInfo("Armor of this much, if better than what is worn", label="Armor of at least", least=0)
    ] = None
    armor: Annotated[int | None, FieldInfo("Armor to add")] = None
    unpierced: Annotated[bool | None, FieldInfo("Nothing pierces that armor", flag="--unpierced/--pierced")] = None
    max_hp: Annotated[int | None, FieldInfo("Max HP to add")] = None
    deals: Annotated[str | None, FieldInfo("Added to damage dealt, such as +1d4")] = None
    deals_edge: Annotated[str | None, FieldInfo("An edge on damage dealt", of="side")] = None
    takes: Annotated[str | None, FieldInfo("Added to damage taken, such as -2")] = None
    takes_edge: Annotated[str | None, FieldInfo("An edge on damage taken", of="side")] = None
    takes_share: Annotated[str | None, FieldInfo("How much damage they take", of="share", blank="All")] = None
    against: Annotated[
        tuple[str, ...],
        FieldInfo(
            "It guards only against this tag, such as fire, or “not bronze”",
            label="Its armor and these count only against such tags as fire",
        ),
    ] = ()
    roll_bonus: Annotated[int | None, FieldInfo("A bonus on rolls")] = None
    roll_edge: Annotated[str | None, FieldInfo("An edge on rolls", of="side")] = None
    roll_tiers: Annotated[
        int | None,
        FieldInfo("Tiers better on rolls: 2 is always a strong hit", label="Tiers better, 1 or 2", least=0, most=2),
    ] = None
    door_only: Annotated[bool | None, FieldInfo("It sways only Death's Door", flag="--door-only/--any-roll")] = None
    heals: Annotated[str | None, FieldInfo("HP that it restores, such as 1d8")] = None
    no_recover: Annotated[bool | None, FieldInfo("They can't Recover", flag="--no-recover/--recover")] = None
    pool: Annotated[str | None, FieldInfo("The pool that it costs from", of="pool", open_ended=True)] = None
    amount: Annotated[int | None, FieldInfo("How much of that pool", least=1)] = None
    hp_cost: Annotated[str | None, FieldInfo("HP that it costs, such as 1d4")] = None
    remove: Annotated[bool, FieldInfo("Take it off the sheet")] = False
