"""The Marshal's moves that are only data. Source: the Marshal's playbook."""

from deathsdoor.games.stonetop.playbooks.buttons import fills
from deathsdoor.games.stonetop.playbooks.growth import grows
from deathsdoor.games.stonetop.playbooks.marshal.tactics import COMMAND
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import of_playbook
from deathsdoor.games.stonetop.traits.values import Growth

MOVES = of_playbook(
    "marshal",
    Trait(
        "Battlefield Grace",
        "While you lead allies in battle, damage against you has disadvantage.",
        when="state",
        effects=(Effects(takes_edge="disadvantage"),),
    ),
    Trait(
        "Heroes to the Last",
        "Each time you take it, your crew may gain 4 max HP, or a larger damage die, up to d10.",
        button=grows(),
        growths=(
            Growth("hp", "+4 max HP each", max_hp=4, of="crew"),
            Growth("damage", "A larger die", die_up_to="d10", of="crew"),
        ),
    ),
    Trait("Stentorian", "On going into battle, hold 2 Command.", button=fills("Go into battle", COMMAND)),
    Trait(
        "Veteran Crew",
        "Each time you take it, your crew may gain 2 max HP, or a d8 for damage.",
        button=grows(),
        growths=(
            Growth("hp", "+2 max HP each", max_hp=2, of="crew"),
            Growth("damage", "d8 damage", die_up_to="d8", of="crew"),
        ),
    ),
)
