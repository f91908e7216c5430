"""The GM's commands for threads and threats."""

from __future__ import annotations

from typing import Annotated, ClassVar

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import WOUNDS
from deathsdoor.games.stonetop import fields as s

SECTION = "Stonetop: threads and threats"


class Press(Move, frozen=True):
    """Bring a wound, mark, Purpose, Impulse or deprivation back into play. With no options, show suggestions."""

    info = MoveInfo("Bring a thread back into play", SECTION, rolls=True, looks=True, menu=WOUNDS, tucked=("debility",))

    name: f.Who
    thread: Annotated[str, FieldInfo("Which thread", "THREAD", of="thread")]
    say: Annotated[str, FieldInfo("A line for the story")] = ""
    damage: Annotated[str, FieldInfo("Damage that ignores armor")] = ""
    supplies: Annotated[int, FieldInfo("Uses of supplies that it costs", least=0)] = 0
    worsen: Annotated[str, FieldInfo("New words for it; a stabilized wound opens again")] = ""
    kind: Annotated[str, FieldInfo("A new kind for a wound that worsens", of="wound-kind")] = ""
    debility: Annotated[str, FieldInfo("A debility to mark at once", of="debility")] = ""
    defy: Annotated[str, FieldInfo("Roll Defy Danger at once, with this stat", of="stat", hidden=True)] = ""
    danger: Annotated[bool, FieldInfo("Call for Defy Danger: their player picks the stat, and rolls")] = False
    offer: Annotated[str, FieldInfo("A debility that is their player's to take or leave", of="debility")] = ""


class Defy(Move, frozen=True):
    """Roll the Defy Danger that the GM has called for."""

    info = MoveInfo("Defy Danger", SECTION, players=True, rolls=True)
    like: ClassVar[tuple[str, ...]] = ("roll",)

    name: f.Who
    stat: Annotated[str, FieldInfo("The stat that fits how they do it", "STAT", of="stat")]
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()
    use: s.Use = ()


class Threat(Move, frozen=True):
    """Write up a threat, or start a new one. With no options, show it."""

    info = MoveInfo("Write up a threat", SECTION, for_table=True, looks=True)

    threat: Annotated[str, FieldInfo("Which threat", "THREAT", label="The threat", of="threat")]
    new: Annotated[bool, FieldInfo("Start a new threat by this name")] = False
    rename: Annotated[str | None, FieldInfo("A new name", label="Name", flag="--name", never_blank=True)] = None
    type: Annotated[str | None, FieldInfo("Its type", of="threat-type", never_blank=True)] = None
    instinct: Annotated[str | None, FieldInfo("Its instinct: to ...")] = None
    description: Annotated[str | None, FieldInfo("What it is")] = None
    distance: Annotated[
        str | None, FieldInfo("homefront, nearby or distant", label="How far off", of="distance", blank="Not yet known")
    ] = None
    doom: Annotated[
        str | None,
        FieldInfo("Its impending doom; blank takes its momentum away", label="Its impending doom, if it has momentum"),
    ] = None
    portents: Annotated[
        tuple[str, ...],
        FieldInfo(
            "A grim portent; give two to four, in order",
            label="Two to four grim portents, if it has a doom",
            flag="--portent",
        ),
    ] = ()
    stakes: Annotated[tuple[str, ...], FieldInfo("An open question", label="Stakes", flag="--stake")] = ()
    remove: Annotated[bool, FieldInfo("It is over; take it off the list")] = False


class Portent(Move, frozen=True):
    """Tick a threat's next grim portent."""

    info = MoveInfo("Tick a grim portent", SECTION, for_table=True)

    threat: f.WhichThreat


class Promote(Move, frozen=True):
    """Turn a wound that is going bad, or deprivation, into an affliction."""

    info = MoveInfo("Make a wound an affliction", SECTION, menu=WOUNDS)

    name: f.Who
    wound: f.WhichWound
