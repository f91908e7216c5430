"""Call the Shot: a careful shot, at +DEX, that does more than damage."""

from collections.abc import Sequence

from deathsdoor.core.choices import Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.games.stonetop.fights.attacks import Attacking
from deathsdoor.games.stonetop.fights.picks import Pick, Picks, RolledAttack
from deathsdoor.games.stonetop.fights.weapons import first_ranged
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Trait

NO_HARM = Pick(Option("no-harm", "Do no harm", "Deal no damage after all."), "{who} does {foe} no harm after all.")
PIERCE = Pick(Option("ignore-armor", "Ignore armor", "The damage ignores armor. Not with +1d4."), ignores_armor=True)
HARDER = Pick(Option("damage", "+1d4 damage", "Deal 1d4 more. Not with ignoring armor."), deals="d4")


class CallTheShot(RolledAttack, frozen=True):
    """Call the Shot, at +DEX: a hit deals damage, with picks."""

    info = MoveInfo("Call the Shot", SECTION, players=True, rolls=True, tucked=("also", "tags"))


class CallsTheShot(Trait):
    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [offer(self.title, CallTheShot(who.name, "", first_ranged(who)))]


CALL_THE_SHOT = CallsTheShot(
    "Call the Shot",
    "Take your time over a shot, +DEX. A hit deals your damage, with 2 picks if strong and 1 if weak.",
    playbook="ranger",
    rolled_by=CallTheShot,
)


class ShotPicks(Picks):
    """Ignoring armor and +1d4 are one pick between them (the Ranger's playbook: Call the Shot)."""

    id, title, stat = CALL_THE_SHOT.id, CALL_THE_SHOT.title, "dex"
    known_as = "Call the Shot"
    picks = (
        Pick(Option("hinder", "Hinder it", "Stunned, lamed or slowed."), "{who}'s shot hinders {foe}."),
        Pick(
            Option("trip", "Trip or disarm it", "It falls, or drops what it holds."),
            "{who}'s shot trips or disarms {foe}.",
        ),
        PIERCE,
        HARDER,
        NO_HARM,
    )

    @override
    def deal(self, play: Play, attack: Attacking, picked: Sequence[Pick]) -> None:
        if PIERCE in picked and HARDER in picked:
            raise Refused("Ignoring armor and +1d4 are the same pick, so take one of them and something else.")
        if NO_HARM not in picked:
            super().deal(play, attack, picked)


@rule(CallTheShot)
def call_the_shot(play: Play, move: CallTheShot) -> None:
    """+DEX for damage and picks: two on a strong hit, and one on a weak (the Ranger's playbook: Call the Shot)."""
    acting_with(play, move.name, CALL_THE_SHOT.id)
    ShotPicks().roll(play, move)
