"""The Ranger's moves that need no more than a button. Source: the Ranger's playbook."""

from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.stonetop.harm.hp import pay_hp, regain_hp
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.growth import companion_of, grows
from deathsdoor.games.stonetop.playbooks.spare_box import SpareBox
from deathsdoor.games.stonetop.state import Character, Effects
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.trait import Button, of_playbook
from deathsdoor.games.stonetop.traits.values import Growth


def _give_strength(play: Play, who: Character, trait: Trait) -> None:
    companion = companion_of(play, who)
    require_not_doomed(companion)
    if companion.hp == companion.max_hp:
        raise Refused(f"{companion.name} is at full HP.")
    regain_hp(play, companion, pay_hp(play, who, parse("d6"), trait.title), trait.title)


MOVES = of_playbook(
    "ranger",
    Trait(
        "Beast-Bonded",
        "Lose 1d6 HP, and your companion regains as much.",
        button=Button("Give your strength (1d6 HP)", _give_strength),
    ),
    Trait(
        "Beast of Legend",
        "When you take it, your companion may gain 4 max HP and 1 armor.",
        button=grows("+4 max HP and +1 armor"),
        growths=(Growth("hardy", "+4 max HP and +1 armor", max_hp=4, armor=1, of="companion"),),
    ),
    Trait(
        "Predator",
        "+1d4 damage when you act on having learnt where your prey is weak.",
        when="offered",
        effects=(Effects(deals="d4"),),
    ),
    Trait(
        "Survivalist",
        "Forage has one more pick, even on a miss, and a useful item is among the options.",
        effects=(Effects(forage_picks=1),),
        forage_options=(Option("item", "A useful item", "You find it, or make it from what is there."),),
    ),
    SpareBox("Walk It Off", "Mark this in place of any debility. It clears as a debility does.", like_a_debility=True),
)
