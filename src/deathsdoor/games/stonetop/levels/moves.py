"""Stonetop's commands for XP and levels."""

from __future__ import annotations

from typing import Annotated

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f

SECTION = "Stonetop: characters and levels"


class FillIn(Move, frozen=True):
    """Fill in a character's playbook a step at a time, as choices. Bare, it asks whatever is still missing."""

    info = MoveInfo("Fill in the playbook", SECTION, players=True)

    name: f.Who
    steps: Annotated[
        tuple[str, ...], FieldInfo("A step to do, or to do again", "STEP", label="What changes?", of="step")
    ] = ()
    skip: Annotated[bool, FieldInfo("Skip the step that is waiting", hidden=True)] = False
    stop: Annotated[bool, FieldInfo("Leave the rest for later", hidden=True)] = False


class EndSession(Move, frozen=True):
    """End the session, with 1 XP for everyone for each of the group's questions that is a yes."""

    info = MoveInfo("End of Session", SECTION, for_table=True)

    yes: Annotated[int | None, FieldInfo("How many of the group's questions were a yes", least=0, most=4)] = None
    did: Annotated[
        tuple[str, ...],
        FieldInfo("A question of the group's that was a yes", label="This session, we…", of="session-question"),
    ] = ()
    mark: Annotated[
        tuple[str, ...], FieldInfo("1 XP more for this character's own question, up to twice", of="character")
    ] = ()
    ask_players: Annotated[bool, FieldInfo("Ask each player their own two questions")] = False
    away_too: Annotated[bool, FieldInfo("Those who are away mark XP too")] = False


class LevelUp(Move, frozen=True):
    """Spend 6 + twice their level in XP on a level, and a new move. What isn't given waits as a choice."""

    info = MoveInfo("Level Up", SECTION, players=True)

    name: f.Who
    move: Annotated[str, FieldInfo("The new move", of="move", hidden=True)] = ""
    stat: Annotated[str, FieldInfo("The stat that the move raises", of="stat", hidden=True)] = ""
    invocation: Annotated[str, FieldInfo("The Invocation that an even level brings", of="move", hidden=True)] = ""
