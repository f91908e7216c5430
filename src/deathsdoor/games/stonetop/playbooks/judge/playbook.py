"""The Judge's moves that are only data. Source: the Judge's playbook."""

from deathsdoor.games.stonetop.playbooks.judge.ramparts import Withstand
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import of_playbook

MOVES = of_playbook(
    "judge",
    Trait(
        Withstand.title, "Spend 1 Readiness, and a blow on you does nothing.", when="reaction", reactions=(Withstand(),)
    ),
    Trait(
        "Like a Dog with a Bone",
        "+1d6 damage to a thing in which you know there is chaos.",
        when="offered",
        effects=(Effects(deals="d6"),),
    ),
)
