"""The Heavy's moves that are only data. Source: the Heavy's playbook."""

from deathsdoor.games.stonetop.playbooks.buttons import for_a_debility
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import of_playbook

MOVES = of_playbook(
    "heavy",
    Trait(
        "Blood-Soaked Past",
        "+1d4 damage when you mean to kill, and hold nothing back.",
        when="offered",
        effects=(Effects(deals="d4"),),
    ),
    Trait("Carved Out of Wood", "+4 max HP, already counted.", max_hp=4),
    Trait("Cut from Granite", "+2 max HP and +1 armor, already counted.", max_hp=2, armor=1),
    Trait(
        "Dangerous",
        "Your own damage die has advantage.",
        starts=True,
        effects=(Effects(given=("own die",), deals_edge="advantage"),),
    ),
    Trait(
        "Mighty Thews",
        "A great feat of strength works, but costs time, damage that you didn't mean, or a debility.",
        button=for_a_debility("Pay for a feat"),
    ),
    Trait(
        "Musclebound",
        "Whatever you swing or throw is forceful and messy.",
        effects=(Effects(given=("melee", "thrown"), deals_tags=("forceful", "messy")),),
    ),
    Trait("Payback", "+1d4 damage to a foe who has hurt you or yours.", when="offered", effects=(Effects(deals="d4"),)),
    Trait(
        "Uncanny Reflexes",
        "With no armor and no heavy load, damage that you could dodge has disadvantage.",
        when="state",
        effects=(Effects(takes_edge="disadvantage"),),
    ),
    Trait(
        "Unfettered",
        "Mark a debility to throw off whatever binds your body or mind.",
        button=for_a_debility("Break free"),
    ),
)
