"""The commands for the GM's prep."""

from typing import Annotated, TypeAlias

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f

SECTION = "Prep"
Rename: TypeAlias = Annotated[str | None, FieldInfo("A new name", label="Name", flag="--name", never_blank=True)]
Note: TypeAlias = Annotated[str | None, FieldInfo("A note, for the GM", label="Note")]
ThrowAway: TypeAlias = Annotated[bool, FieldInfo("Throw it away", hidden=True)]
WhichFoe: TypeAlias = Annotated[str, FieldInfo("Which foe", "FOE", of="foe")]


class Encounter(Move, frozen=True):
    """Write an encounter, or change one. Foes or hazards take the place of those it had, unless you `--add`."""

    info = MoveInfo("Write an encounter", SECTION)

    name: Annotated[str, FieldInfo("Its name", "NAME", label="Name")]
    rename: Rename = None
    foes: Annotated[
        tuple[str, ...],
        FieldInfo(
            "A kind of foe, such as 3 crinwin or 12 crinwin as one",
            label="Foes, such as 3 crinwin, or search for them afterwards",
            flag="--foe",
        ),
    ] = ()
    hazards: Annotated[tuple[str, ...], FieldInfo("A hazard, by name", label="Hazards, by name", flag="--hazard")] = ()
    note: Note = None
    copy_of: Annotated[str, FieldInfo("Start from a copy of this encounter", hidden=True)] = ""
    remove: ThrowAway = False
    whole: f.Whole = False
    add: Annotated[bool, FieldInfo("Add the foes and hazards to those that it has", hidden=True)] = False


class Begin(Move, frozen=True):
    """Bring an encounter into the scene. It is kept, and can be brought in again."""

    info = MoveInfo("Begin an encounter", SECTION)

    name: Annotated[str, FieldInfo("Which encounter", "NAME")]


class KeptFoe(Move, frozen=True):
    """Keep a foe for later, or change one that is kept. Encounters follow, and foes already in the scene don't."""

    info = MoveInfo("Keep a foe", SECTION)

    name: Annotated[str, FieldInfo("Its name", "NAME", label="Name")]
    rename: Rename = None
    block: Annotated[str, FieldInfo("A whole stat block, pasted, in place of the rest", lines=True)] = ""
    hp: Annotated[int | None, FieldInfo("HP", least=1, never_blank=True)] = None
    armor: Annotated[str, FieldInfo("Armor, such as 1 or 4, 0 vs. bronze")] = ""
    attacks: Annotated[
        tuple[str, ...],
        FieldInfo("An attack, such as bite d8 (messy)", label="Attacks, such as bite d8", flag="--attack"),
    ] = ()
    tags: Annotated[tuple[str, ...], FieldInfo("A tag, such as large", label="Tags, such as large", flag="--tag")] = ()
    instinct: Annotated[str, FieldInfo("Its instinct")] = ""
    moves: Annotated[tuple[str, ...], FieldInfo("One of its moves", label="Its moves", flag="--move")] = ()
    remove: ThrowAway = False
    whole: f.Whole = False


class Hazard(Move, frozen=True):
    """Write a hazard of the campaign's own, or change one."""

    info = MoveInfo("Write a hazard", SECTION)

    name: Annotated[str, FieldInfo("Its name", "NAME", label="Name")]
    rename: Rename = None
    damage: Annotated[str, FieldInfo("Damage, such as d8 (forceful)", never_blank=True)] = ""
    note: Note = None
    pinned: Annotated[bool | None, FieldInfo("Always to hand on the GM's page", flag="--pin/--unpin")] = None
    remove: ThrowAway = False
    whole: f.Whole = False


class Unleash(Move, frozen=True):
    """Deal a hazard's damage, with all that it carries."""

    info = MoveInfo("Unleash a hazard", "Harm", rolls=True)

    hazard: Annotated[str, FieldInfo("Which hazard", "HAZARD")]
    name: f.Anyone
    also: f.OtherTargets = ()
    adv: f.DamageAdv = False
    dis: f.DamageDis = False


class MarkFoe(Move, frozen=True):
    """Put a short mark on a foe in the scene, such as pinned. Players see it."""

    info = MoveInfo("Mark a foe", "Fights")

    name: WhichFoe
    text: Annotated[str, FieldInfo("The mark, such as pinned", "TEXT")]
    remove: Annotated[bool, FieldInfo("Take the mark off", hidden=True)] = False


class Headcount(Move, frozen=True):
    """Correct how many are left, of foes that are run as one."""

    info = MoveInfo("Correct their number", "Fights")

    name: WhichFoe
    members: Annotated[int | None, FieldInfo("How many are left", "COUNT", least=1, never_blank=True)]
