"""Fields that many moves share."""

from typing import Annotated, TypeAlias

from deathsdoor.core.move import Says

Who: TypeAlias = Annotated[str, Says("Who", "NAME", of="character")]
Party: TypeAlias = Annotated[tuple[str, ...], Says("Who; with no names, everyone present", "NAME", of="character")]
Amount: TypeAlias = Annotated[str, Says("How much, as a number or dice", "DICE")]
WhichWound: TypeAlias = Annotated[str, Says("Which wound", "WOUND", of="wound")]
WhichThreat: TypeAlias = Annotated[str, Says("Which threat", "THREAT", of="threat")]
Adv: TypeAlias = Annotated[bool, Says("With advantage, or leverage")]
Dis: TypeAlias = Annotated[bool, Says("With disadvantage, or leverage lost")]
Ignore: TypeAlias = Annotated[tuple[str, ...], Says("Overrule something that the rules say sways this roll")]
PaidBy: TypeAlias = Annotated[str, Says("Who pays the supplies, if someone else", of="character")]
Needs: TypeAlias = Annotated[
    tuple[str, ...], Says("A requirement: supplies, supplies:2, camp, defy-danger, know-things or any words", of="need")
]
AnyOne: TypeAlias = Annotated[bool, Says("Any one requirement is enough")]
Instead: TypeAlias = Annotated[str, Says("Clear this debility in place of the HP", of="debility")]

Playbook: TypeAlias = Annotated[str | None, Says("Playbook, which gives max HP", of="playbook", game="stonetop")]
MaxHp: TypeAlias = Annotated[int | None, Says("Max HP", least=1)]
Hp: TypeAlias = Annotated[int | None, Says("HP now", least=0)]
Armor: TypeAlias = Annotated[int | None, Says("Armor", least=0)]
Stats: TypeAlias = Annotated[dict[str, int], Says("A stat and its score, such as con=2", flag="--stat")]
Supplies: TypeAlias = Annotated[int | None, Says("Uses of supplies", game="stonetop", least=0)]
Provisions: TypeAlias = Annotated[int | None, Says("Uses of provisions", game="stonetop", least=0)]
Gear: TypeAlias = Annotated[tuple[str, ...], Says("Gear that they carry", of="gear", game="stonetop")]
Moves: TypeAlias = Annotated[
    tuple[str, ...], Says("A playbook move that touches harm", flag="--move", of="move", game="stonetop")
]
FollowerOf: TypeAlias = Annotated[str | None, Says("Whose follower this is", of="character", game="stonetop")]
Loyalty: TypeAlias = Annotated[int | None, Says("Loyalty that a follower holds", game="stonetop", least=0)]
Pronouns: TypeAlias = Annotated[str | None, Says("Pronouns, such as she/her")]
