"""On the Hoof (the Ranger's playbook): each day of travel brings in 1d6 provisions."""

from collections.abc import Sequence

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common import fields as f
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.road.forage import gather_on_the_way
from deathsdoor.games.stonetop.road.moves import Lean
from deathsdoor.games.stonetop.state import Character, Effects
from deathsdoor.games.stonetop.traits import Trait


class OnTheHoof(Move, frozen=True):
    """Gather 1d6 provisions, for a day of travel that ends in a played camp."""

    info = MoveInfo("Gather on the hoof", SECTION, players=True, rolls=True)

    name: f.Who
    winter: Lean = False


class LivesOffTheLand(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return offer("A day's gathering", OnTheHoof(who.name)), offer("In lean country", OnTheHoof(who.name, True))


ON_THE_HOOF = LivesOffTheLand(
    "On the Hoof",
    "Each day of travel, gain 1d6 provisions, with disadvantage in winter or on poor land.",
    playbook="ranger",
    effects=(Effects(gathers="d6"),),
)


@rule(OnTheHoof)
def on_the_hoof(play: Play, move: OnTheHoof) -> None:
    """For a day of travel that `travel` didn't pass: 1d6 provisions (the Ranger's playbook, On the Hoof)."""
    gather_on_the_way(play, acting_with(play, move.name, ON_THE_HOOF.id), lean=move.winter)
