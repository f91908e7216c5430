"""Traits: the moves, inserts, consequences and Marks that change a roll, a blow or a rest.

Most are a row of data. The rules reach those in force through `in_force`, and know no trait by name.
"""

from deathsdoor.games.stonetop.traits.dispatch import InForce, in_force
from deathsdoor.games.stonetop.traits.held import (
    TRAITS,
    listed_in,
    markable,
    move_named,
    moves_of,
    playbook_moves,
    require_trait,
    trait_among,
    traits_of,
    traits_over,
)
from deathsdoor.games.stonetop.traits.printed import (
    DEFYING,
    PERSUADING,
    STRUGGLING,
    MoveRoll,
    Requires,
    Rider,
    TierResult,
)
from deathsdoor.games.stonetop.traits.reaction import Reaction
from deathsdoor.games.stonetop.traits.trait import Button, Sort, Trait, of_playbook
from deathsdoor.games.stonetop.traits.values import (
    ATTACKS,
    DEATHS_DOOR,
    FREE,
    READINESS,
    UNANSWERED,
    Camping,
    Check,
    Cost,
    Growth,
    Hit,
    Moment,
    Outcome,
    Spending,
)

__all__ = [
    "ATTACKS",
    "DEATHS_DOOR",
    "DEFYING",
    "FREE",
    "PERSUADING",
    "READINESS",
    "STRUGGLING",
    "TRAITS",
    "UNANSWERED",
    "Button",
    "Camping",
    "Check",
    "Cost",
    "Growth",
    "Hit",
    "InForce",
    "Moment",
    "MoveRoll",
    "Outcome",
    "Reaction",
    "Requires",
    "Rider",
    "Sort",
    "Spending",
    "TierResult",
    "Trait",
    "in_force",
    "listed_in",
    "markable",
    "move_named",
    "moves_of",
    "of_playbook",
    "playbook_moves",
    "require_trait",
    "trait_among",
    "traits_of",
    "traits_over",
]
