"""Stonetop's commands for followers."""

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f

__all__ = ["Follower", "PayCost", "Recruit"]

SECTION = "Stonetop: followers"


class Follower(Move, frozen=True):
    """Write a follower's tags, instinct, cost, moves or armor. What is given takes the place of what was there."""

    info = MoveInfo("Describe a follower", SECTION, players=True)

    name: f.Who
    tags: Annotated[str | None, FieldInfo("Their tags, with commas between")] = None
    instinct: Annotated[str | None, FieldInfo("What they do that causes trouble", label="Instinct")] = None
    cost: Annotated[str | None, FieldInfo("What keeps them following", label="Cost")] = None
    moves: Annotated[str | None, FieldInfo("Their moves, with semicolons between")] = None
    armor: Annotated[str | None, FieldInfo("Armor, such as “1” or “2, 0 vs. iron”", never_blank=True)] = None
    exceptional: Annotated[bool | None, FieldInfo("They are exceptional", flag="--exceptional/--ordinary")] = None


class PayCost(Move, frozen=True):
    """Strengthen Your Bond: a follower's cost is paid, and they hold 1 more Loyalty."""

    info = MoveInfo("Pay their cost", SECTION, players=True)

    name: f.Who


class Recruit(Move, frozen=True):
    """Make a follower of a creature from the bestiary, or of a foe that you have kept."""

    info = MoveInfo("Recruit a creature", SECTION, menu=f.THEIR_SHEET)

    name: f.Who
    creature: Annotated[str, FieldInfo("What follows them", "CREATURE", of="creature", open_ended=True)]
    called: Annotated[str, FieldInfo("Its name, if it has one")] = ""
    cost: Annotated[str, FieldInfo("What keeps it following", label="Cost")] = ""
    count: Annotated[int, FieldInfo("How many, for a group", least=1)] = 1
