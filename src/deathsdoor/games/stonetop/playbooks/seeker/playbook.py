"""The Seeker's moves. Source: the Seeker's playbook."""

from deathsdoor.core.hooks import override
from deathsdoor.games.stonetop.fights.defend import AgainstMagic
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import halve
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import fills, for_a_debility
from deathsdoor.games.stonetop.state import Character, Effects, Struck
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.trait import of_playbook

PROTECTION = Cost("Protection")


class Ward(AgainstMagic):
    """For 1 Protection, a magical blow on them is halved."""

    id, title, cost = "safety-first", "Safety First", PROTECTION

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        halve(play, target, struck)


MOVES = of_playbook(
    "seeker",
    Trait(
        "Everything Bleeds",
        "+1d6 damage when you turn an unnatural foe's own weakness on it.",
        when="offered",
        effects=(Effects(deals="d6"),),
    ),
    Trait(
        "Overchannel",
        "Mark a debility in place of a major arcanum's Consequence.",
        button=for_a_debility("Take the strain"),
    ),
    Trait(
        Ward.title,
        "An hour's preparing holds 2 Protection. Spend 1 to halve a magical blow, or for advantage to resist it.",
        when="reaction",
        offered_on=("roll",),
        cost=PROTECTION,
        effects=(Effects(roll_edge="advantage"),),
        reactions=(Ward(),),
        button=fills("Prepare: hold 2 Protection", PROTECTION.pool),
    ),
)
