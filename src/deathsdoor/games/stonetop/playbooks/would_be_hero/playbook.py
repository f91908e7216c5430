"""The Would-be Hero's moves that need no more than a button. Source: the Would-be Hero's playbook."""

from deathsdoor.core.notation import parse
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.stonetop.harm.damage import strike
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import fills
from deathsdoor.games.stonetop.playbooks.growth import grows
from deathsdoor.games.stonetop.state import Character, Effects
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.trait import Button, of_playbook
from deathsdoor.games.stonetop.traits.values import Growth


def _shrug_off(play: Play, who: Character, trait: Trait) -> None:
    strike(play, who, Blow(parse("d4"), ignores_armor=True, source="shrugging off a compulsion"))


MOVES = of_playbook(
    "would-be-hero",
    Trait(
        "Anger is a Gift",
        "Righteous anger holds 2 Resolve. Spend 1 on a blow for +1d4 damage, and it is forceful.",
        starts=True,
        when="offered",
        cost=Cost("Resolve"),
        effects=(Effects(deals="d4", deals_tags=("forceful",)),),
        button=fills("Get angry", "Resolve"),
    ),
    Trait(
        "Iron Will",
        "Shrug off a compulsion by taking 1d4 damage, past your armor.",
        button=Button("Shrug it off (1d4 damage)", _shrug_off),
    ),
    Trait(
        "Potential for Greatness",
        "One of its boxes gives you 4 max HP, and another a d8 for damage.",
        starts=True,
        button=grows(),
        growths=(Growth("hp", "+4 max HP", max_hp=4), Growth("damage", "d8 damage", die_up_to="d8")),
    ),
    Trait(
        "Something to Remember Me By",
        "+1d4 damage when you strike back.",
        effects=(Effects(during=("strike-back",), deals="d4"),),
    ),
    Trait(
        "Undaunted",
        "+1 armor and +1d6 damage, while you are outnumbered or your foe is the bigger.",
        when="state",
        effects=(Effects(armor=1, deals="d6"),),
    ),
)
