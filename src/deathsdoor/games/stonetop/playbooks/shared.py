"""The moves that are in several playbooks. Source: the playbooks."""

from deathsdoor.games.stonetop.state import PLAYBOOKS, Effects
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import Requires

ARMORED = Trait(
    "Armored",
    "A shield is only 1 load, and no armor is cumbersome to you.",
    playbook="heavy",
    also_in=("judge", "marshal"),
    effects=(Effects(bears_armor=True),),
)
IMPROVED_STAT = Trait(
    "Improved Stat", "Each taking raises a stat by 1, up to +2.", also_in=tuple(PLAYBOOKS), takes=3, raises_stat_to=2
)
SUPERIOR_STAT = Trait(
    "Superior Stat",
    "It raises a stat by 1, up to +3.",
    also_in=tuple(PLAYBOOKS),
    requires=Requires(level=6),
    requires_in={"would-be-hero": Requires(boxes_of="potential-for-greatness")},
    raises_stat_to=3,
)
