"""A Mighty Rampart and Mirrorshield: Readiness that stops a blow outright. Source: the Judge's playbook."""

from collections.abc import Sequence

from msgspec.structs import replace

from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.references import ref
from deathsdoor.core.text import fold
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.foe_blows import hurt_foe
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import each_of, find_target
from deathsdoor.games.stonetop.fights.defend import AgainstMagic, WithReadiness
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.fights.reactions import land_on_another, turn_aside
from deathsdoor.games.stonetop.harm.struck import blow_in
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Struck
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import Requires

NOBODY = "none"


class Withstand(WithReadiness):
    """They shrug off a whole blow, for 1 Readiness."""

    id, title = "a-mighty-rampart", "A Mighty Rampart"
    for_others = False

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        turn_aside(play, target, struck)


class Reflect(AgainstMagic, WithReadiness):
    """For 1 Readiness, a magical blow goes as it was rolled to another target, or to none."""

    id, title = "mirrorshield", "Mirrorshield"

    @override
    def is_ready(self, who: Character) -> bool:
        return "shield" in who.gear

    @override
    def options(self, play: Play, who: Character) -> Sequence[Option]:
        foes = (Option(ref(foe), f"onto {foe.name}") for foe in play.campaign.foes if foe.hp)
        return [Option(NOBODY, "onto nobody"), *foes]

    @override
    def pick(self, play: Play, who: Character, word: str) -> str:
        """Anyone may be named, though only foes are listed."""
        return NOBODY if fold(word) in ("", NOBODY) else word

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> None:
        if move.option == NOBODY:
            turn_aside(play, target, struck)
            return
        other = each_of(find_target(play, move.option))[0]
        if isinstance(other, Foe):
            turn_aside(play, target, struck)
            hurt_foe(play, other, blow_in(replace(struck, armor=None, more_armor=0, uses=(), wound="")))
        elif other.id == target.id:
            raise Refused(f"The blow is on {target.name} already. Name another target, or none.")
        elif not play.runs(other):
            raise Refused(f"Only the GM can turn a blow onto {other.name}.")
        else:
            require_in_play(other)
            land_on_another(play, target, struck, other)


class Mirrorshield(Trait):
    @override
    def status(self, who: Character) -> str:
        return "" if "shield" in who.gear else "You carry no shield."


MIRRORSHIELD = Mirrorshield(
    Reflect.title,
    "With a shield, spend 1 Readiness to turn a magical blow onto another target, or onto none.",
    playbook="judge",
    requires=Requires(level=6, moves=("aegis-of-faith",)),
    when="reaction",
    reactions=(Reflect(),),
)
