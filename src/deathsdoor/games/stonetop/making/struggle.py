"""Struggle as One: the whole party faces one danger. Source: Expeditions, Struggle as One."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import capital, sentence, series
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.harm.hp import is_able, require_able
from deathsdoor.games.stonetop.making.moves import Make, Struggle
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.rolls import STATS, earn_xp
from deathsdoor.games.stonetop.state import Boon, Character, StonetopState, Tier
from deathsdoor.games.stonetop.traits import Trait
from deathsdoor.games.stonetop.traits.printed import STRUGGLING, MoveRoll, TierResult

SAVED_SOMEONE = "saved someone"
NOBODY = "nobody"


def able_to_struggle(play: Play) -> list[Character]:
    return [who for who in play.party if is_able(who) and not who.away]


@rule(Struggle, candidates={"people": able_to_struggle})
def struggle(play: Play, move: Struggle) -> None:
    """Each rolls the stat that fits, and a group of followers rolls once.

    A strong hit may save another. A miss is in a spot, and marks XP only if nobody saves them (Expeditions).
    """
    party = play.find_all(move.people, is_able) or able_to_struggle(play)
    if not party:
        raise Refused("Nobody here is able to Struggle as One.")
    if waiting := [who.acting_name for who in play.party if who.owes(InASpot.id)]:
        raise Refused(f"The last struggle isn't over. Say first whether anyone saves {series(waiting)}.")
    for who in play.party:
        boons.end_all(play, who, ABLE_TO_HELP.id)
        play.dismiss_all(who, WhichApproach.id)
    rollers = {who.acting_name: play.find(who.acting_name) for who in party}
    for who in rollers.values():
        require_able(who)
        play.ask(who, Pending(WhichApproach.id, text=move.danger))
    play.say(sentence(f"Struggle as One, for {series(rollers)}" + (f": {move.danger}" if move.danger else "")))


class WhichApproach(Question):
    """The call waits for each player's roll (Expeditions: Struggle as One)."""

    id = "struggle"
    ends_with_scene = True
    listed = (Option("sit-out", "Take no part", "No roll."),)

    @override
    def fits(self, who: Character) -> bool:
        return is_able(who)

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        danger = f"{sentence(capital(pending.text))} " if pending.text else ""
        return f"{danger}How does {who.acting_name} Struggle as One?"

    @override
    def otherwise(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Offer]:
        if who.leader is not None:
            return [offer("Roll", Make(who.acting_name, STRUGGLING))]
        return [offer(f"{stat.upper()} {who.scores[stat]:+}", Make(who.name, STRUGGLING, stat)) for stat in STATS]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        play.say(f"{who.acts('takes')} no part in the struggle.")


class StruggleAsOne(Trait):
    @override
    def rolled(self, play: Play, who: Character, tier: Tier) -> None:
        play.dismiss_all(who, WhichApproach.id)
        if tier == "strong":
            boons.give(play, who, Boon(ABLE_TO_HELP.id, for_scene=True))
        elif tier == "miss":
            play.ask(who, Pending(InASpot.id))


STRUGGLE_AS_ONE = StruggleAsOne(
    "Struggle as One",
    "Face a danger together, each with the stat that fits.",
    sort="basic",
    roll=MoveRoll(
        STATS,
        TierResult("That is enough to save another, if you can say how."),
        TierResult("You keep up."),
        TierResult("You are in a spot. XP waits on whether anyone saves you."),
        earns_xp=False,
    ),
)
ABLE_TO_HELP = Trait("Able to help", "Your strong hit to Struggle as One can save someone who missed.", sort="state")


class InASpot(Question):
    """A strong hit saves one person, or several in the same spot. The unsaved mark XP (Expeditions)."""

    id = "in-a-spot"
    known_as = "rescue"

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        rolling = series(each.acting_name for each in campaign.characters if each.owes(WhichApproach.id))
        return f"{who.acts('is')} in a spot. Who saves {who.voice.them}?" + (
            f" Still to roll: {rolling}." if rolling else ""
        )

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        savers = (
            Option(
                each.acting_name,
                each.acting_name,
                "Only if you are in the same spot as the last one saved." if boon.words else "No XP.",
            )
            for each in campaign.characters
            for boon in boons.of(each, ABLE_TO_HELP.id)[-1:]
            if each.id != who.id and is_able(each)
        )
        return [*savers, Option(NOBODY, "Nobody", "Mark XP, and play it out.")]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == NOBODY:
            play.say(f"Nobody gets {who.acting_name} out of the spot.{earn_xp(play, who)}")
            return
        saver = play.find(answer.pick)
        boons.give(play, saver, Boon(ABLE_TO_HELP.id, words=(SAVED_SOMEONE,), for_scene=True))
        play.say(f"{saver.acts('gets')} {who.acting_name} out of the spot, so there is no XP for the miss.")
