"""The fields that several of Stonetop's commands have."""

from typing import Annotated, TypeAlias

from deathsdoor.core.move import FieldInfo

Use: TypeAlias = Annotated[
    tuple[str, ...], FieldInfo("A move to invoke, this once", label="Moves to use", of="offered-move")
]
Attackers: TypeAlias = Annotated[int, FieldInfo("How many attack together", least=1)]
Playbook: TypeAlias = Annotated[str | None, FieldInfo("Playbook, which gives max HP", label="Playbook", of="playbook")]
Level: TypeAlias = Annotated[int | None, FieldInfo("Their level", label="Level", least=1)]
Instinct: TypeAlias = Annotated[str | None, FieldInfo("What they tend to do", label="Instinct")]
Look: TypeAlias = Annotated[str | None, FieldInfo("How they look", label="Look")]
Origin: TypeAlias = Annotated[str | None, FieldInfo("Where they or their family come from", label="Origin")]
Supplies: TypeAlias = Annotated[int | None, FieldInfo("Uses of supplies", label="Supplies", least=0)]
Provisions: TypeAlias = Annotated[int | None, FieldInfo("Uses of provisions", label="Provisions", least=0)]
Gear: TypeAlias = Annotated[
    tuple[str, ...],
    FieldInfo("Gear that they carry", label="Gear (a shield adds to armor only once they Outfit)", of="gear"),
]
Moves: TypeAlias = Annotated[
    tuple[str, ...], FieldInfo("A playbook move that touches harm", label="Playbook moves", flag="--move", of="move")
]
FollowerOf: TypeAlias = Annotated[str | None, FieldInfo("Whose follower this is", of="character", blank="Nobody's")]
Loyalty: TypeAlias = Annotated[int | None, FieldInfo("Loyalty that a follower holds", label="Loyalty", least=0)]
DamageDie: TypeAlias = Annotated[
    str | None, FieldInfo("Their damage die, if it isn't the playbook's", label="Damage die, such as d6")
]
Weapons: TypeAlias = Annotated[
    tuple[str, ...],
    FieldInfo(
        "A common arm by name, or one such as sword (close, +1 damage)",
        flag="--weapon",
        label="Weapons",
        of="arm",
        open_ended=True,
    ),
]
