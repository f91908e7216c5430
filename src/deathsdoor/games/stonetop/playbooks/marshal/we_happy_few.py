"""We Happy Few: a speech gives allies Inspiration."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import FieldInfo, Move, MoveInfo, Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import series
from deathsdoor.games.common import fields as f
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import boons, pools
from deathsdoor.games.stonetop import fields as s
from deathsdoor.games.stonetop.harm.hp import acting_with
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks import SECTION
from deathsdoor.games.stonetop.playbooks.buttons import ends_it
from deathsdoor.games.stonetop.recovery.resting import present
from deathsdoor.games.stonetop.rolls import check_for, roll_check
from deathsdoor.games.stonetop.state import Boon, Character, Effects
from deathsdoor.games.stonetop.traits import Trait


class Speech(Move, frozen=True):
    """Roll +CHA for We Happy Few, to give allies Inspiration."""

    info = MoveInfo("Give a speech", SECTION, players=True, rolls=True, anybody=("allies",), tucked=("tags",))
    like: ClassVar[tuple[str, ...]] = ("roll",)

    name: f.Who
    allies: Annotated[
        tuple[str, ...], FieldInfo("Who hears it; with no names, all present", "ALLY", of="character")
    ] = ()
    adv: f.Adv = False
    dis: f.Dis = False
    ignore: f.Ignore = ()
    bonus: f.Bonus = 0
    tags: f.RollTags = ()
    use: s.Use = ()


class WeHappyFew(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("Give a speech", Speech(who.name))]


WE_HAPPY_FEW = WeHappyFew(
    "We Happy Few",
    "Give a speech, +CHA: allies get 2 Inspiration each for a strong hit, or else 1.",
    playbook="marshal",
    rolled_by=lambda name, on: Speech(name),
)


@rule(Speech)
def speech(play: Play, move: Speech) -> None:
    """A speech is +CHA.

    Allies get 2 Inspiration each for a strong hit, or else 1. A miss also leaves the speaker in doubt
    (the Marshal's playbook: We Happy Few).
    """
    speaker = acting_with(play, move.name, WE_HAPPY_FEW.id)
    allies = [who for who in play.find_all(move.allies) or present(play) if who.id != speaker.id]
    if not allies:
        raise Refused(f"{speaker.name} has no ally to inspire.")
    tier = roll_check(play, speaker, check_for(play, speaker, WE_HAPPY_FEW.title, "cha", move), move)
    given = 2 if tier == "strong" else 1
    for ally in allies:
        require_in_play(ally)
        pools.hold(play, ally, "Inspiration", given)
    play.say(f"{given} Inspiration for {series(dict.fromkeys(each.acting_name for each in allies))}.")
    if tier == "miss":
        boons.give(play, speaker, Boon(NAGGING_DOUBTS.id))
        play.say(f"{speaker.name} has disadvantage on every roll, until the doubts are shared with someone.")


NAGGING_DOUBTS = Trait(
    "Nagging doubts",
    "Your speech fell flat. You have disadvantage on every roll, until you confide in someone.",
    sort="state",
    told_as="nagging doubts",
    effects=(Effects(roll_edge="disadvantage"),),
    button=ends_it("Confide in someone", "{who} confides in someone, and the doubts lift."),
)
