"""Every move, as a typed command for `Campaign.play`. Each has the fields of the command of the same name.

A few commands have more fields in one game than in another. Each of those is one class here, with every game's fields,
and a campaign refuses a field that its game lacks. The rest are the games' own classes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from msgspec import field

from deathsdoor.core.move import Move, as_kind, given_in
from deathsdoor.games import every_command

if TYPE_CHECKING:
    from deathsdoor.games.adventum.moves import Learn as Learn
    from deathsdoor.games.adventum.moves import Lie as Lie
    from deathsdoor.games.adventum.moves import Wishes as Wishes
    from deathsdoor.games.adventum.moves import Xp as Xp
    from deathsdoor.games.common.moves import Amend as Amend
    from deathsdoor.games.common.moves import Ask as Ask
    from deathsdoor.games.common.moves import Boost as Boost
    from deathsdoor.games.common.moves import Choose as Choose
    from deathsdoor.games.common.moves import Conceal as Conceal
    from deathsdoor.games.common.moves import Die as Die
    from deathsdoor.games.common.moves import Dismiss as Dismiss
    from deathsdoor.games.common.moves import Epitaph as Epitaph
    from deathsdoor.games.common.moves import Heal as Heal
    from deathsdoor.games.common.moves import Night as Night
    from deathsdoor.games.common.moves import Redo as Redo
    from deathsdoor.games.common.moves import Remove as Remove
    from deathsdoor.games.common.moves import Reveal as Reveal
    from deathsdoor.games.common.moves import Rule as Rule
    from deathsdoor.games.common.moves import Scene as Scene
    from deathsdoor.games.common.moves import Undo as Undo
    from deathsdoor.games.common.moves import Wake as Wake
    from deathsdoor.games.common.moves import Wound as Wound
    from deathsdoor.games.common.prep.moves import Begin as Begin
    from deathsdoor.games.common.prep.moves import Encounter as Encounter
    from deathsdoor.games.common.prep.moves import Headcount as Headcount
    from deathsdoor.games.common.prep.moves import KeptFoe as KeptFoe
    from deathsdoor.games.common.prep.moves import MarkFoe as MarkFoe
    from deathsdoor.games.common.prep.moves import Unleash as Unleash
    from deathsdoor.games.stonetop.arcana.moves import *
    from deathsdoor.games.stonetop.fights.moves import *
    from deathsdoor.games.stonetop.followers.moves import *
    from deathsdoor.games.stonetop.gear.moves import *
    from deathsdoor.games.stonetop.gm.moves import *
    from deathsdoor.games.stonetop.harm.moves import *
    from deathsdoor.games.stonetop.inserts.moves import *
    from deathsdoor.games.stonetop.levels.moves import *
    from deathsdoor.games.stonetop.making.moves import *
    from deathsdoor.games.stonetop.own_moves.moves import *
    from deathsdoor.games.stonetop.prep.moves import *
    from deathsdoor.games.stonetop.recovery.moves import *
    from deathsdoor.games.stonetop.road.moves import *

    def __getattr__(name: str) -> Any:
        """A command that is declared beside the one playbook move that uses it."""


class Add(Move, frozen=True):
    """Add a character."""

    name: str
    playbook: str | None = None
    max_hp: int | None = None
    hp: int | None = None
    armor: int | None = None
    stats: dict[str, int] = field(default_factory=dict)
    supplies: int | None = None
    provisions: int | None = None
    gear: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    follower_of: str | None = None
    loyalty: int | None = None
    pronouns: str | None = None
    damage: str | None = None
    weapons: tuple[str, ...] = ()
    count: int | None = None
    pools: bool = False
    level: int | None = None
    instinct: str | None = None
    look: str | None = None
    origin: str | None = None
    guided: bool = False


class Set(Move, frozen=True):
    """Correct a character's sheet, without triggering any rule."""

    name: str
    playbook: str | None = None
    max_hp: int | None = None
    hp: int | None = None
    armor: int | None = None
    stats: dict[str, int] = field(default_factory=dict)
    supplies: int | None = None
    provisions: int | None = None
    gear: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    follower_of: str | None = None
    loyalty: int | None = None
    pronouns: str | None = None
    rename: str | None = None
    condition: str | None = None
    away: bool | None = None
    drop: tuple[str, ...] = ()
    damage: str | None = None
    weapons: tuple[str, ...] = ()
    level: int | None = None
    instinct: str | None = None
    look: str | None = None
    origin: str | None = None


class Damage(Move, frozen=True):
    """Deal a blow: a number or dice, less armor."""

    name: str
    dice: str
    piercing: int = 0
    ignores_armor: bool = False
    nonlethal: bool = False
    tags: tuple[str, ...] = ()
    attackers: int = 1
    adv: bool = False
    dis: bool = False
    half: bool = False
    reduce: int = 0
    armor: int | None = None
    source: str = ""
    wound: str = ""
    also: tuple[str, ...] = ()
    attack: str = ""
    use: tuple[str, ...] = ()
    harms_anyway: bool = False


class Foe(Move, frozen=True):
    """Bring foes into the scene: by name, by stat block or by their numbers."""

    name: str
    count: int = 1
    as_one: bool = False
    hp: int | None = None
    armor: str = ""
    attacks: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    block: str = ""
    instinct: str = ""
    moves: tuple[str, ...] = ()
    keep: bool = False


class Hazard(Move, frozen=True):
    """Write a hazard of the campaign's own, or change one."""

    name: str
    rename: str | None = None
    damage: str = ""
    note: str | None = None
    pinned: bool | None = None
    remove: bool = False
    whole: bool = False
    affliction: str | None = None
    debilities: int | None = None
    defy: bool | None = None
    climbs_to: int | None = None
    after_fall: str | None = None


class Strike(Move, frozen=True):
    """Deal someone's damage to someone, with no roll to hit."""

    attacker: str
    target: str
    weapon: str = ""
    also: tuple[str, ...] = ()
    use: tuple[str, ...] = ()
    attackers: int = 1
    adv: bool = False
    dis: bool = False
    tags: tuple[str, ...] = ()
    joined_by: tuple[str, ...] = ()


class Roll(Move, frozen=True):
    """Roll for whatever has no move of its own."""

    name: str
    stat: str
    adv: bool = False
    dis: bool = False
    bonus: int = 0
    difficulty: str = ""
    tags: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    use: tuple[str, ...] = ()
    anyway: bool = False


class Door(Move, frozen=True):
    """Roll Death's Door, or whatever they roll instead."""

    name: str
    stat: str = ""
    adv: bool = False
    dis: bool = False
    ignore: tuple[str, ...] = ()
    use: str = ""


def public(move: Move) -> Move:
    """A game's own move, in the class by which programs know it."""
    kind = globals().get(type(move).__name__)
    return as_kind(kind, move) if kind and given_in(move).keys() <= set(kind.__struct_fields__) else move


for _kind in every_command().values():
    globals().setdefault(_kind.__name__, _kind)
if not TYPE_CHECKING:
    __all__ = sorted(kind.__name__ for kind in every_command().values())
