"""The Fox's moves that are only data. Source: the Fox's playbook."""

from deathsdoor.games.stonetop.playbooks.fox.swordplay import Riposte
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import of_playbook

MOVES = of_playbook(
    "fox",
    Trait(
        "Cheap Shot",
        "An Ambush with a hand weapon has advantage on its damage.",
        effects=(Effects(during=("ambush",), given=("hand",), deals_edge="advantage"),),
    ),
    Trait(
        Riposte.title,
        "With a quick weapon, 1 Readiness both halves a blow and strikes back.",
        id=Riposte.id,
        when="reaction",
        reactions=(Riposte(),),
    ),
    Trait(
        "Skill at Arms",
        "When you fight with speed and grace, Clash at +DEX.",
        when="offered",
        offered_on=("clash",),
        effects=(Effects(roll_stat="dex"),),
    ),
)
