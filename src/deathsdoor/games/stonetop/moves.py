"""The commands that games share, as Stonetop has them. Some have more fields here."""

from typing import Annotated

from deathsdoor.core.move import FieldInfo
from deathsdoor.games.common import moves as shared
from deathsdoor.games.common.moves import Amend, Boost, Choose, Die, Heal, Night, Remove, Reveal, Scene, Wake, Wound
from deathsdoor.games.stonetop import fields as s

__all__ = [
    "Add",
    "Amend",
    "Boost",
    "Choose",
    "Damage",
    "Die",
    "Door",
    "Foe",
    "Heal",
    "Night",
    "Remove",
    "Reveal",
    "Roll",
    "Scene",
    "Set",
    "Strike",
    "Wake",
    "Wound",
]


class Add(shared.Add, frozen=True):
    info = shared.Add.info.with_more(tucked=("provisions", "moves", "follower_of", "loyalty", "damage"))

    playbook: s.Playbook = None
    supplies: s.Supplies = None
    provisions: s.Provisions = None
    gear: s.Gear = ()
    moves: s.Moves = ()
    follower_of: s.FollowerOf = None
    loyalty: s.Loyalty = None
    damage: s.DamageDie = None
    weapons: s.Weapons = ()
    count: Annotated[
        int | None, FieldInfo("How many, for a group of followers", label="How many, if a crew", least=1)
    ] = None
    pools: Annotated[bool, FieldInfo("Count XP here, and a Blessed's Stock, and not on paper")] = False
    level: s.Level = None
    instinct: s.Instinct = None
    look: s.Look = None
    origin: s.Origin = None
    guided: Annotated[bool, FieldInfo("Go through the playbook a step at a time")] = False


class Set(shared.Set, frozen=True):
    """Correct a character's sheet, without triggering any rule.

    Gear, weapons and moves are added to those held. Changing the condition clears their choices; `dying` means 0 HP.
    """

    info = shared.Set.info.with_more(
        gm_only=("follower_of",), tucked=("playbook", "moves", "follower_of", "loyalty", "damage")
    )

    playbook: s.Playbook = None
    supplies: s.Supplies = None
    provisions: s.Provisions = None
    gear: s.Gear = ()
    moves: s.Moves = ()
    follower_of: s.FollowerOf = None
    loyalty: s.Loyalty = None
    damage: s.DamageDie = None
    weapons: s.Weapons = ()
    level: s.Level = None
    instinct: s.Instinct = None
    look: s.Look = None
    origin: s.Origin = None


class Damage(shared.Damage, frozen=True):
    info = shared.Damage.info.with_more(tucked=("nonlethal", "attackers", "use"))

    nonlethal: Annotated[bool, FieldInfo("It can't kill")] = False
    attackers: s.Attackers = 1
    use: s.Use = ()


class Foe(shared.Foe, frozen=True):
    as_one: Annotated[bool, FieldInfo("Run them as one, with damage as casualties")] = False


class Strike(shared.Strike, frozen=True):
    info = shared.Strike.info.with_more(tucked=("attackers", "joined_by"))._replace(anybody=("joined_by",))

    use: s.Use = ()
    attackers: s.Attackers = 1
    joined_by: Annotated[
        tuple[str, ...], FieldInfo("Another who attacks with them", label="Joined by", of="target")
    ] = ()


class Roll(shared.Roll, frozen=True):
    info = shared.Roll.info.with_more(gm_only=("anyway",), tucked=("anyway",))

    use: s.Use = ()
    anyway: Annotated[bool, FieldInfo("Allow it although they are dying")] = False


class Door(shared.Door, frozen=True):
    stat: Annotated[str, FieldInfo("con or nothing, for those who may pick", hidden=True)] = ""
    use: Annotated[str, FieldInfo("A playbook move to invoke in place of the roll", of="move", hidden=True)] = ""
