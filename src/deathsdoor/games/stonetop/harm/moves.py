"""Stonetop's commands for debilities, HP, rolls and pools."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import HARM, REST, ROLLS, THEIR_FATE

SECTION = "Stonetop: harm and rolls"


class Debility(Move, frozen=True):
    """Mark or clear a debility."""

    info = MoveInfo("Mark or clear a debility", SECTION, players=True, menu=HARM, gm_only=("clear",))

    name: f.Who
    debility: Annotated[
        str, FieldInfo("weakened, dazed or miserable", "DEBILITY", label="Which debility", of="debility")
    ]
    clear: Annotated[bool, FieldInfo("Clear it")] = False
    use: Annotated[tuple[str, ...], FieldInfo("A move to mark in its place", label="Mark instead", of="spare-box")] = ()


class Lose(Move, frozen=True):
    """Lose HP outright, past armor and anything else that softens a blow."""

    info = MoveInfo("Lose HP", SECTION, players=True, rolls=True, menu=HARM)

    name: f.Who
    dice: f.Amount
    why: Annotated[str, FieldInfo("The reason")] = ""


class Hold(Move, frozen=True):
    """Hold advantage or disadvantage for a character's next roll."""

    info = MoveInfo("Give advantage or disadvantage", SECTION, menu=ROLLS)

    name: f.Who
    dis: Annotated[bool, FieldInfo("Disadvantage, not advantage")] = False
    why: Annotated[str, FieldInfo("Where it comes from")] = ""
    clear: Annotated[bool, FieldInfo("Let go of all that they hold, and any Aid")] = False


class Aid(Move, frozen=True):
    """Aid another's next roll. Caring for the dying is Aid."""

    info = MoveInfo("Aid", SECTION, players=True, menu=ROLLS, anybody=("name",), gm_only=("effect",))

    helper: Annotated[str, FieldInfo("Who helps", "HELPER", of="character")]
    name: Annotated[str, FieldInfo("Whom they help", "NAME", of="character")]
    how: Annotated[str, FieldInfo("How they help")] = ""
    effect: Annotated[bool, FieldInfo("A greater effect, in place of advantage")] = False


class Describe(Move, frozen=True):
    """Keep how the Lady and the Door look to a character. With no options, show questions."""

    info = MoveInfo("Describe the Lady and the Door", SECTION, players=True, looks=True, menu=THEIR_FATE)

    name: f.Who
    lady: Annotated[str, FieldInfo("The Lady of Crows")] = ""
    door: Annotated[str, FieldInfo("The Last Door")] = ""
    whole: f.Whole = False


class Spend(Move, frozen=True):
    """Spend from a pool, such as Stock, Favor or Loyalty."""

    info = MoveInfo("Spend", SECTION, players=True)

    name: f.Who
    what: Annotated[str, FieldInfo("Which pool", "WHAT", of="pool")]
    amount: Annotated[int, FieldInfo("How much", least=1)] = 1
    on: Annotated[str, FieldInfo("What it buys")] = ""
    in_light: Annotated[bool, FieldInfo("In sunlight or holy light")] = False


class Pool(Move, frozen=True):
    """Start or change a pool: Stock, XP, Loyalty, or anything that the table names."""

    info = MoveInfo("Change a pool", SECTION, players=True, menu=REST)

    name: f.Who
    what: Annotated[str, FieldInfo("Which pool", "WHAT", of="pool", open_ended=True)]
    set: Annotated[int | None, FieldInfo("How much it holds", least=0, never_blank=True)] = None
    add: Annotated[int | None, FieldInfo("Add this much, up to its max", label="Or add this much")] = None
    max: Annotated[
        int | None, FieldInfo("The most that it can hold; 0 for no max", label="Its max, if any", least=0)
    ] = None
    remove: Annotated[bool, FieldInfo("Take it off the sheet, to keep on paper")] = False


class State(Move, frozen=True):
    """Turn a move's state on or off."""

    info = MoveInfo("Turn a state on or off", SECTION, players=True, rolls=True, checks_at_times=True, tucked=f.SWAYING)

    name: f.Who
    move: Annotated[str, FieldInfo("Which move", "MOVE", of="state-move")]
    off: Annotated[bool, FieldInfo("Turn it off")] = False
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    ignore: f.Ignore = ()


class Fell(Move, frozen=True):
    """Fell someone with a hazard that would surely kill: no dice, and they are dying."""

    info = MoveInfo("Fell them outright", SECTION, menu=HARM)

    name: f.Who
    source: Annotated[str, FieldInfo("What does it")] = ""
