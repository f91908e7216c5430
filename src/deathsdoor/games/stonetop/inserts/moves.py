"""The commands of the Revenant, the Ghost and the Thrall."""

from __future__ import annotations

from typing import Annotated, ClassVar, TypeAlias

from deathsdoor.core.move import FieldInfo, Move, MoveInfo
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.fields import THEIR_FATE
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.fights.moves import OtherFoes, WhichFoe

SECTION = "Stonetop: past the Door"
FavorSpent: TypeAlias = Annotated[
    int, FieldInfo("Favor to spend, which is added to the roll", label="Favor", least=1, most=3)
]


class Insert(Move, frozen=True):
    """Correct a character's insert: give one, take it away, or ask again for what it lacks."""

    info = MoveInfo("Correct the insert", SECTION, menu=THEIR_FATE)

    name: f.Who
    kind: Annotated[str, FieldInfo("revenant, ghost, thrall or none", "KIND", label="What they are", of="insert")]
    tether: Annotated[str, FieldInfo("A new, whole tether for a Ghost")] = ""


class Purpose(Move, frozen=True):
    """Play an event of a Revenant's or Ghost's Terrible Purpose."""

    info = MoveInfo("Play out the Purpose", SECTION)

    name: f.Who
    event: Annotated[
        str, FieldInfo("night, triumph, setback, fulfilled or ruined", "EVENT", label="What happens", of="event")
    ]


class Destroy(Move, frozen=True):
    """Destroy a Revenant's body or a Ghost's tether."""

    info = MoveInfo("Destroy the body or tether", SECTION)

    name: f.Who


class Implacable(Move, frozen=True):
    """Lose 1d4 HP for a Revenant's feat of strength, speed or immovability."""

    info = MoveInfo("Be Implacable", SECTION, players=True, rolls=True)

    name: f.Who


class Feed(Move, frozen=True):
    """Sate a Revenant's Strange Appetites, for half their max HP."""

    info = MoveInfo("Feed", SECTION, players=True)

    name: f.Who
    debility: f.Instead = ""
    on: Annotated[str, FieldInfo("What they crave, if that isn't yet written down", of="appetite")] = ""


class Indulge(Move, frozen=True):
    """Give in to an Insatiable Revenant's hunger, for advantage on the next roll."""

    info = MoveInfo("Give in to the hunger", SECTION, players=True)

    name: f.Who


class Manifest(Move, frozen=True):
    """Manifest as a Ghost: one way is free, and each further one loses 1d4 HP."""

    info = MoveInfo("Manifest", SECTION, players=True, rolls=True)

    name: f.Who
    ways: Annotated[tuple[str, ...], FieldInfo("solid, speech or touch", "WAY", label="How", of="way")]


class Possess(Move, frozen=True):
    """Lose 1d4 HP to possess someone, as a Bodysnatcher."""

    info = MoveInfo("Possess someone", SECTION, players=True, rolls=True)

    name: f.Who
    host: Annotated[str, FieldInfo("Whose body")] = ""


class Force(Move, frozen=True):
    """Roll +CHA to force a Bodysnatcher's host."""

    info = MoveInfo("Force the host", SECTION, players=True, rolls=True, tucked=("tags",))
    like: ClassVar[tuple[str, ...]] = ("roll",)

    name: f.Who
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class Unearthly(Move, frozen=True):
    """The fields of a command that rolls to attack with no weapon."""

    like: ClassVar[tuple[str, ...]] = ("strike", "roll")

    name: f.Who
    foe: WhichFoe
    also: OtherFoes = ()
    use: s.Use = ()
    adv: f.Adv = False
    dis: f.Dis = False
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    ignore: f.Ignore = ()


class Hurl(Unearthly, frozen=True):
    """Spend 1 Fury to hurl something at a foe, at +DEX."""

    info = MoveInfo("Hurl", SECTION, players=True, rolls=True, tucked=("also", "tags"))


class Pin(Unearthly, frozen=True):
    """Spend 1 Fury to pin a foe, at +INT."""

    info = MoveInfo("Pin", SECTION, players=True, rolls=True, tucked=("also", "tags"))
    like: ClassVar[tuple[str, ...]] = ("roll",)


class Fury(Move, frozen=True):
    """Turn 1d4 HP into Fury, as a Poltergeist."""

    info = MoveInfo("Gather Fury", SECTION, players=True, rolls=True)

    name: f.Who


class Terrify(Move, frozen=True):
    """Terrify a stranger to the Purpose, as a Specter, for 1d8 HP."""

    info = MoveInfo("Terrify someone", SECTION, players=True, rolls=True)

    name: f.Who
    debility: f.Instead = ""


class Favor(Move, frozen=True):
    """Gain 1 Favor, for obeying an urge or following the Impulse into trouble."""

    info = MoveInfo("Gain Favor", SECTION, players=True)

    name: f.Who


class Resist(Move, frozen=True):
    """Roll +WIS to resist a Thrall's urge."""

    info = MoveInfo("Resist an urge", SECTION, players=True, rolls=True, tucked=("tags",))
    like: ClassVar[tuple[str, ...]] = ("roll",)

    name: f.Who
    violence: Annotated[bool, FieldInfo("It is an urge to violence")] = False
    adv: f.Adv = False
    dis: f.Dis = False
    ignore: f.Ignore = ()
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    use: s.Use = ()


class LashOut(Unearthly, frozen=True):
    """Lash out with a Thrall's Red Wrath, rolling +Favor spent."""

    info = MoveInfo("Lash out", SECTION, players=True, rolls=True, tucked=("also", "tags"))

    favor: FavorSpent = 1


class Torment(Unearthly, frozen=True):
    """Speak a word of torment, as a Thrall with Torment's Blessing, rolling +Favor spent."""

    info = MoveInfo("Speak a word of torment", SECTION, players=True, rolls=True, tucked=("also", "tags"))

    favor: FavorSpent = 1


class Finish(Move, frozen=True):
    """Finish a task that a Thrall's master set."""

    info = MoveInfo("Finish the master's task", SECTION)

    name: f.Who
    task: Annotated[str, FieldInfo("Which task, if there are several", "TASK", of="task")] = ""


class Mask(Move, frozen=True):
    """Put a Thrall's Death Mask on, or take it off."""

    info = MoveInfo("Put the mask on or off", SECTION, players=True)

    name: f.Who
    off: Annotated[bool, FieldInfo("Take it off")] = False
