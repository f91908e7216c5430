"""The fields and menu headings that many commands share."""

from typing import Annotated, TypeAlias

from deathsdoor.core.move import FieldInfo

WITHIN = " > "
"""Sets a heading of the GM's menu inside another."""
AT_HAND = "At hand"
HARM = "Harm"
ROLLS = "Rolls"
WOUNDS = "Wounds and moves"
REST = "Rest and gear"
THEIR_SHEET = "Their sheet"
THEIR_FATE = f"{THEIR_SHEET}{WITHIN}Their fate"
MENUS = (AT_HAND, HARM, ROLLS, WOUNDS, REST, THEIR_SHEET, THEIR_FATE)
"""The headings of the GM's menu for a character, in order. What is at hand comes first, under none."""

Who: TypeAlias = Annotated[str, FieldInfo("Who", "NAME", of="character")]
Anyone: TypeAlias = Annotated[str, FieldInfo("Who: a character, a group or a foe", "NAME", label="Who", of="target")]
Party: TypeAlias = Annotated[
    tuple[str, ...], FieldInfo("Who; with no names, everyone present", "NAME", label="Who", of="character")
]
Amount: TypeAlias = Annotated[str, FieldInfo("How much, as a number or dice", "DICE")]
WhichWound: TypeAlias = Annotated[str, FieldInfo("Which wound", "WOUND", of="wound")]
WhichThreat: TypeAlias = Annotated[str, FieldInfo("Which threat", "THREAT", of="threat")]
Adv: TypeAlias = Annotated[bool, FieldInfo("With advantage, or leverage", label="{edge}")]
Dis: TypeAlias = Annotated[bool, FieldInfo("With disadvantage, or leverage lost", label="{edge_lost}")]
Ignore: TypeAlias = Annotated[
    tuple[str, ...], FieldInfo("Overrule something that the rules say sways this roll", hidden=True)
]
SWAYING = ("adv", "dis", "bonus")
PaidBy: TypeAlias = Annotated[
    str, FieldInfo("Who pays the supplies, if someone else", of="character", blank="Each their own")
]
Needs: TypeAlias = Annotated[
    tuple[str, ...],
    FieldInfo(
        "A requirement: supplies, supplies:2, camp, defy-danger, know-things or any words",
        of="need",
        label="What it takes",
        open_ended=True,
    ),
]
AnyOne: TypeAlias = Annotated[bool, FieldInfo("Any one requirement is enough")]
Instead: TypeAlias = Annotated[str, FieldInfo("Clear this debility in place of the HP", of="debility")]
Whole: TypeAlias = Annotated[bool, FieldInfo("Replace all of it, so that what isn't given is emptied", hidden=True)]

MaxHp: TypeAlias = Annotated[int | None, FieldInfo("Max HP", least=1)]
Hp: TypeAlias = Annotated[int | None, FieldInfo("HP now", least=0, never_blank=True)]
Armor: TypeAlias = Annotated[int | None, FieldInfo("Armor", least=0)]
Stats: TypeAlias = Annotated[
    dict[str, int], FieldInfo("A stat and its score, such as con=2", label="Stats", flag="--stat")
]
Pronouns: TypeAlias = Annotated[str | None, FieldInfo("Pronouns, such as she/her")]
With: TypeAlias = Annotated[
    str,
    FieldInfo(
        "The weapon or attack, if not their first",
        flag="--with",
        label="With",
        of="weapon",
        open_ended=True,
        blank="The usual",
    ),
]
RollTags: TypeAlias = Annotated[
    tuple[str, ...],
    FieldInfo(
        "A fact that may sway it, such as social", label="Circumstances", flag="--tag", of="switch", open_ended=True
    ),
]
Bonus: TypeAlias = Annotated[int, FieldInfo("Add this much")]
OtherTargets: TypeAlias = Annotated[tuple[str, ...], FieldInfo("Another target, with a roll of their own", of="target")]
DamageAdv: TypeAlias = Annotated[bool, FieldInfo("Roll the first dice twice and keep the higher")]
DamageDis: TypeAlias = Annotated[bool, FieldInfo("Roll the first dice twice and keep the lower")]
BlowTags: TypeAlias = Annotated[
    tuple[str, ...], FieldInfo("A tag, such as messy, fire or silver", label="Tags", flag="--tag")
]
