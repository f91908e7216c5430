"""The Judge's ways to hurt an agent of chaos. Source: the Judge's playbook."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from deathsdoor.core.attack import Attack
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.move import MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.games.common.foe_qualities import PAST_DEFENSES
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.picks import Pick, Picks, RolledAttack
from deathsdoor.games.stonetop.fights.weapons import first_melee
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.state import Character, Tier
from deathsdoor.games.stonetop.state.questions import HeldAttack
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import Requires


class Castigate(Trait):
    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [offer(self.title, moves.Strike(who.acting_name, "", weapon=self.title))]


CASTIGATE = Castigate(
    "Castigate",
    "When you Censure someone, your words deal 1d4 that ignores armor.",
    playbook="judge",
    requires=Requires(level=2, moves=("censure",)),
    weapons=(Attack("Castigate", "d4", ignores_armor=True, tags=("near", "loud")),),
)


class TheHammerAndTheBook(RolledAttack, frozen=True):
    """Strike a thing of supernatural chaos, at +WIS."""

    info = MoveInfo("The Hammer and the Book", SECTION, players=True, rolls=True, tucked=("also", "tags"))


class Hammers(Trait):
    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [offer("Hammer & Book", TheHammerAndTheBook(who.acting_name, "", first_melee(who)))]


THE_HAMMER_AND_THE_BOOK = Hammers(
    "The Hammer and the Book",
    "Strike a thing of chaos, +WIS: a hit deals your damage, with 1 pick. A weak hit also exposes you.",
    playbook="judge",
    rolled_by=TheHammerAndTheBook,
)


class HammerPicks(Picks):
    """Any hit has 1 pick, and a weak one also exposes them (the Judge's playbook)."""

    id, title, stat = THE_HAMMER_AND_THE_BOOK.id, THE_HAMMER_AND_THE_BOOK.title, "wis"
    known_as = "Hammer and Book"
    how_many: ClassVar[Mapping[Tier, int]] = {"strong": 1, "weak": 1}
    picks = (
        Pick(Option("damage", "+1d6 damage", "Deal 1d6 more."), deals="d6"),
        Pick(
            Option("ignore-armor", "Ignore its defenses", "Nothing that guards it counts."),
            ignores_armor=True,
            tags=(PAST_DEFENSES,),
        ),
        Pick(Option("stifle", "Stifle a power", "One of its powers fails it."), "{who} stifles a power of {foe}."),
        Pick(Option("drive-out", "Drive it out", "It must leave its host."), "{who} drives {foe} from its host."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        super().answer(play, who, answer)
        if answer.pending.about_as(HeldAttack).tier == "weak":
            play.say(f"{who.name} is left exposed.")
            play.hint(f"Bring harm or unwanted notice down on {who.name}.", secret=True)


@rule(TheHammerAndTheBook)
def the_hammer_and_the_book(play: Play, move: TheHammerAndTheBook) -> None:
    """Striking a thing of supernatural chaos is +WIS. A hit deals damage, with a pick (the Judge's playbook)."""
    acting_with(play, move.name, THE_HAMMER_AND_THE_BOOK.id)
    HammerPicks().roll(play, move)
