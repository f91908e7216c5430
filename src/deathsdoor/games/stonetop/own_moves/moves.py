"""The commands that write a table's own move."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import THEIR_SHEET
from deathsdoor.games.stonetop.playbooks import SECTION

RESULT_NAMES = {"use": "result", "strong": "10+", "weak": "7-9", "miss": "6-", "end": "ending"}
"""What a page calls each of the results that a move can have."""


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
    stat: Annotated[
        str | None, FieldInfo("The stat for a roll of its own", flag="--roll", label="It is rolled with", of="stat")
    ] = None
    debility_cost: Annotated[
        bool | None, FieldInfo("It costs a debility", flag="--debility-cost/--no-debility-cost")
    ] = None
    given: Annotated[
        tuple[str, ...],
        FieldInfo(
            "It counts only with this tag on the roll, the blow or its foe, or without one: “not undead”",
            label="These and its rolls count only with such tags as undead",
        ),
    ] = ()
    unignored: Annotated[
        bool | None, FieldInfo("That armor holds against “ignores armor” too", flag="--unignored/--ignored")
    ] = None
    roll_raises: Annotated[str | None, FieldInfo("The one tier that counts as the next", of="raised-tier")] = None
    for_others: Annotated[bool | None, FieldInfo("It boosts a friend's roll", flag="--for-others/--for-self")] = None


class OwnResult(Move, frozen=True):
    """Say what comes of using a move of the table's own, or of one tier of its roll.

    What isn't given stays as it was.
    """

    info = MoveInfo("Give your move a result", SECTION, players=True)

    name: f.Who
    title: Annotated[str, FieldInfo("Which move", "TITLE", of="own-move")]
    on: Annotated[str, FieldInfo("use, strong, weak, miss or end", label="When", of="result-of", never_blank=True)] = (
        "use"
    )
    text: Annotated[str | None, FieldInfo("What happens in the story")] = None
    debilities: Annotated[
        int | None, FieldInfo("How many debilities they mark", label="Debilities", least=0, most=3)
    ] = None
    loses: Annotated[str | None, FieldInfo("HP that they lose, such as 1d4")] = None
    suffers: Annotated[str | None, FieldInfo("Damage that they take, such as 2d4 (ignores armor)")] = None
    deals: Annotated[str | None, FieldInfo("Damage to whomever they pick, such as 1d10 (messy)")] = None
    heals: Annotated[str | None, FieldInfo("HP that it restores: dice, half or all")] = None
    clears: Annotated[str | None, FieldInfo("What it clears", of="cleared")] = None
    next_roll: Annotated[str | None, FieldInfo("An edge on the next roll", of="side")] = None
    for_anyone: Annotated[
        bool | None, FieldInfo("They pick who gets the healing, clearing or edge", flag="--for-anyone/--for-self")
    ] = None
    pool: Annotated[str | None, FieldInfo("A pool that it fills", of="pool", open_ended=True)] = None
    holds: Annotated[str | None, FieldInfo("How much of it they then hold")] = None
    gains: Annotated[str | None, FieldInfo("Or how much they gain")] = None
    begins: Annotated[bool | None, FieldInfo("It turns the move's state on", flag="--begins/--no-begins")] = None
    calls: Annotated[str | None, FieldInfo("The name of a follower that it calls")] = None
    calls_hp: Annotated[int | None, FieldInfo("That follower's HP", least=1)] = None
    calls_armor: Annotated[int | None, FieldInfo("Its armor", least=0)] = None
    calls_damage: Annotated[str | None, FieldInfo("Its damage, such as d8 (hand)")] = None
    remove: Annotated[bool, FieldInfo("Take this result off the move")] = False
