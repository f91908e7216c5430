"""The Lightbearer's moves that are only data. Source: the Lightbearer's playbook."""

from deathsdoor.games.stonetop.playbooks.buttons import for_a_debility
from deathsdoor.games.stonetop.playbooks.lightbearer.light import RaiseTheLight
from deathsdoor.games.stonetop.state import Effects
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import of_playbook

MOVES = of_playbook(
    "lightbearer",
    Trait(
        "A Candle Against the Dark",
        "Armor of 2, while a holy light is your only weapon.",
        when="state",
        needs_light=True,
        effects=(Effects(armor_of=2),),
    ),
    Trait(
        "Burn Twice as Bright",
        "For a debility, one roll serves two Invocations.",
        button=for_a_debility("Use two at once"),
    ),
    Trait("Fire Within", "Fire and cold deal you 2 less.", effects=(Effects(takes="-2", against=("fire", "cold")),)),
    Trait(
        RaiseTheLight.title,
        "Meet a blow with your holy light, +CHA. A hit turns it aside, and a miss puts the light out.",
        when="reaction",
        reactions=(RaiseTheLight(),),
    ),
)
