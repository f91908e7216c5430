"""The Blessed's moves that are only data. Source: the Blessed's playbook."""

from deathsdoor.games.stonetop.playbooks.blessed.lightning_rod import Ground
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import of_playbook

MOVES = of_playbook(
    "blessed",
    Trait(
        Ground.title,
        "While you touch the earth, spend 1 Readiness to send a magical blow into it.",
        when="reaction",
        reactions=(Ground(),),
    ),
    Trait("Nature's Wrath", "Danu's Grasp can seize any creature, and several at once.", id="natures-wrath"),
)
