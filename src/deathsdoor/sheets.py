"""The state of play as programs read it. `show --json` prints exactly these."""

from typing import Literal

from msgspec import Struct

from deathsdoor.core.state import Condition, WoundKind, WoundState
from deathsdoor.core.text import by_prefix

__all__ = [
    "AdventumSheet",
    "AttackNote",
    "CareNote",
    "ChoiceNote",
    "FoeNote",
    "InsertNote",
    "InventoryNote",
    "ItemNote",
    "NeedNote",
    "Party",
    "Sheet",
    "StonetopSheet",
    "ThreadNote",
    "ThreatNote",
    "VillageNote",
    "WoundNote",
]


class ChoiceNote(Struct, frozen=True):
    """A pending choice in brief. `Campaign.choices` has it in full."""

    id: str
    pick: int
    options: tuple[str, ...]
    by: str


class NeedNote(Struct, frozen=True):
    """A requirement, or a grim portent."""

    text: str
    met: bool


class CareNote(Struct, frozen=True):
    """A tending or a plan that waits on its requirements."""

    aim: str
    needs: tuple[NeedNote, ...]
    any: bool


class WoundNote(Struct, frozen=True):
    text: str
    state: WoundState
    kind: WoundKind
    secret: bool
    care: CareNote | None


class AttackNote(Struct, frozen=True, kw_only=True):
    """A foe's attack, or a character's weapon with their damage die filled in."""

    name: str
    dice: str
    edge: str | None
    piercing: int | Literal["x"]
    ignores_armor: bool
    tags: tuple[str, ...]


class FoeNote(Struct, frozen=True, kw_only=True):
    """A foe in the scene. Numbers that a player may not know are None, or left out of their lists."""

    name: str
    hp: int | None
    max_hp: int | None
    armor: int | None
    armor_against: dict[str, int]
    condition: Literal["up", "down"]
    health: Literal["unhurt", "hurt", "down"]
    members: int
    attacks: tuple[AttackNote, ...]
    tags: tuple[str, ...]
    harmed_only_by: tuple[str, ...]
    instinct: str
    moves: tuple[str, ...]
    marks: tuple[str, ...]
    qualities: str = ""
    description: tuple[str, ...] = ()
    credit: str = ""
    """Whose words those are, if any were looked up in the GM's copy of the book."""


class EncounterNote(Struct, frozen=True, kw_only=True):
    name: str
    foes: tuple[str, ...]
    """Each kind with its count, as `Encounter` takes it."""
    hazards: tuple[str, ...]
    note: str


class HazardNote(Struct, frozen=True, kw_only=True):
    name: str
    damage: str
    carries: str
    """What comes with its damage, in words."""
    note: str
    pinned: bool
    chapter: str
    """Blank for a campaign's own."""


class AfflictionNote(Struct, frozen=True, kw_only=True):
    name: str
    kind: str
    steps: tuple[str, ...]
    """As `Affliction` takes them. The first comes at once."""
    pace: str
    repeats: bool
    treatment: str
    secret: bool
    chapter: str
    """Blank for a campaign's own."""


class Prep(Struct, frozen=True, kw_only=True):
    """What the GM has written, and players know nothing of."""

    encounters: tuple[EncounterNote, ...]
    foes: tuple[FoeNote, ...]
    hazards: tuple[HazardNote, ...]
    afflictions: tuple[AfflictionNote, ...]


class Sheet(Struct, frozen=True, kw_only=True):
    """What characters of both games have."""

    name: str
    pronouns: str
    hp: int
    max_hp: int
    armor: int
    stats: dict[str, int]
    condition: Condition
    away: bool
    door_due: bool
    choice: ChoiceNote | None
    wounds: tuple[WoundNote, ...]
    epitaph: str
    pools: dict[str, int] = {}
    group: str | None = None


class InsertNote(Struct, frozen=True, kw_only=True):
    """A Revenant, Ghost or Thrall. Fields that its kind doesn't use are empty."""

    kind: str
    instinct: str
    left: int
    """Consequences or Marks still to be had before the end."""
    purpose: str
    purpose_text: str
    consequences: tuple[str, ...]
    appetite: str
    tether: str
    tether_destroyed: bool
    fury: int
    master: str
    impulse: str
    marks: tuple[str, ...]
    crossed_off: tuple[str, ...]
    favor: int
    tasks: tuple[str, ...]
    unmasked: bool


class ItemNote(Struct, frozen=True):
    name: str
    load: int
    """A small item has none."""
    uses: int | None
    """How many are left, if it has uses."""


class InventoryNote(Struct, frozen=True, kw_only=True):
    load: str | None
    """`light`, `normal`, `heavy` or `overloaded`. None on a sheet that keeps no load."""
    marks: int | None
    undefined: int
    small_undefined: int
    carried: tuple[ItemNote, ...]
    at_home: tuple[ItemNote, ...]
    possessions: tuple[str, ...]


class FollowerNote(Struct, frozen=True):
    tags: tuple[str, ...]
    exceptional: bool
    cost: str
    moves: tuple[str, ...]
    armor_against: dict[str, int]
    """By kind of blow, the armor that counts in place of their usual."""


class ArcanumNote(Struct, frozen=True, kw_only=True):
    id: str
    title: str
    major: bool
    marks: int
    of_marks: int
    unlocked: bool
    mysteries: tuple[str, ...]
    """The ids of those that its holder has."""
    consequences: tuple[str, ...]
    """The ids of those that are marked, once for each box."""


class StonetopSheet(Sheet, frozen=True, kw_only=True):
    playbook: str | None
    debilities: tuple[str, ...]
    tending: dict[str, CareNote]
    supplies: int
    provisions: int
    gear: tuple[str, ...]
    moves: tuple[str, ...]
    marks: tuple[str, ...]
    held: tuple[str, ...]
    """`advantage`, `disadvantage`, both or neither, for their next roll."""
    aided_by: tuple[str, ...]
    has_recovered: bool
    lady: str
    door: str
    circles: int
    inspiration: int
    follower_of: str | None
    loyalty: int
    fading: bool
    insert: InsertNote | None
    damage: str = ""
    weapons: tuple[AttackNote, ...] = ()
    ammo: dict[str, str] = {}
    """By weapon, the latest status marked."""
    inventory: InventoryNote | None = None
    """None until they Outfit, or own something."""
    level: int = 1
    instinct: str = ""
    look: str = ""
    origin: str = ""
    follower: FollowerNote | None = None
    arcana: tuple[ArcanumNote, ...] = ()


class AdventumSheet(Sheet, frozen=True, kw_only=True):
    bargains: tuple[str, ...]
    xp: int
    xp_cap: int
    skills: tuple[str, ...]
    forgotten: tuple[str, ...]
    wishes: str
    fear: str
    held: tuple[str, ...]
    """The bargains that cost a coming roll its leverage."""


class ThreatNote(Struct, frozen=True, kw_only=True):
    name: str
    type: str
    about: str | None
    stub: bool
    instinct: str
    description: str
    distance: str
    doom: str
    portents: tuple[NeedNote, ...]
    stakes: tuple[str, ...]


class VillageNote(Struct, frozen=True):
    prosperity: int
    lacking: bool
    mill: bool = False
    weapons_of_war: bool = False


class ThreadNote(Struct, frozen=True):
    """Something that the GM should keep returning to, and how many scenes it has lain idle."""

    about: str
    kind: str
    text: str
    idle: int


class Party(Struct, frozen=True, kw_only=True):
    """A whole campaign as it stands."""

    name: str
    game: str
    night: int
    scenes: int
    day: int | None = None
    """Counted from 1, in a game that counts days."""
    characters: tuple[Sheet, ...]
    threats: tuple[ThreatNote, ...] = ()
    village: VillageNote | None = None
    house_rules: dict[str, str]
    foes: tuple[FoeNote, ...] = ()

    def character(self, name: str) -> Sheet:
        """One character's sheet, found as a move would find it."""
        return by_prefix(name, self.characters, lambda sheet: sheet.name, "character")
