"""Ambush, and Cheap Shot: a blow that a foe doesn't see coming. Source: the Fox's playbook."""

from collections.abc import Sequence
from typing import Annotated

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge, Pending
from deathsdoor.games.stonetop.fights.attacks import aimed
from deathsdoor.games.stonetop.fights.picks import Pick, Picks, RolledAttack
from deathsdoor.games.stonetop.fights.weapons import first_melee
from deathsdoor.games.stonetop.harm.hp import acting_with, is_able
from deathsdoor.games.stonetop.invoking import invoke
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.rolls import hold
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.traits import Trait

OPENING = Pick(Option("advantage", "Make an opening", "You or an ally has advantage on the next roll."))
PICKS = (
    Pick(Option("damage", "+1d4 damage", "Deal 1d4 more."), deals="d4"),
    Pick(Option("silence", "Keep it quiet", "It raises no alarm."), "{who} keeps {foe} from making a sound."),
    Pick(Option("slip-away", "Slip away", "You are gone before it can act."), "{who} slips away from {foe}."),
    OPENING,
)


class Ambush(RolledAttack, frozen=True):
    """Ambush a foe, at +DEX."""

    info = MoveInfo("Ambush", SECTION, players=True, rolls=True, tucked=("also", "tags"))

    easy: Annotated[bool, FieldInfo("Just deal damage, with no roll and no picks")] = False


class Ambushes(Trait):
    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        return [offer(self.title, Ambush(who.acting_name, "", first_melee(who)))]


AMBUSH = Ambushes(
    "Ambush",
    "Catch a foe unawares, and deal your damage. Or risk +DEX, for that and 2 picks on a 10+, or 1 on a 7-9.",
    playbook="fox",
    rolled_by=Ambush,
)


class AmbushPicks(Picks):
    """A strong hit has 2 picks, and a weak hit 1 (the Fox's playbook)."""

    id, title, stat, picks = "ambush", "Ambush", "dex", PICKS
    known_as = "Ambush"

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        super().answer(play, who, answer)
        if OPENING.option.id in answer.picks:
            make_opening(play, who)


@rule(Ambush)
def ambush(play: Play, move: Ambush) -> None:
    """Surprising a foe deals damage, or is +DEX for damage with picks (the Fox's playbook)."""
    acting_with(play, move.name, AMBUSH.id)
    if move.easy:
        attack = aimed(play, move, AMBUSH.id)
        attack.using(invoke(play, attack.who, move.use, move)).deal(play)
    else:
        AmbushPicks().roll(play, move)


def make_opening(play: Play, who: Character) -> None:
    play.say(f"{who.name} makes an opening.")
    play.ask(who, Pending(WhoseOpening.id))


class WhoseOpening(Question):
    """The opening is advantage on the next roll of whoever takes it (the Fox's playbook)."""

    id = "opening"
    ends_with_scene = True
    asks = "Who takes the opening that {who} made?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        names = (each.acting_name for each in campaign.characters if is_able(each) and not each.away)
        return [Option(name, name, "Advantage on their next roll.") for name in dict.fromkeys(names)]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        hold(play, play.find(answer.pick), Edge("opening", f"{who.name}'s opening", True))
