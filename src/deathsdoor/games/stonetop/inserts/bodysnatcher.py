"""Bodysnatcher: a Ghost who takes over the living."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Pending
from deathsdoor.core.text import sentence
from deathsdoor.games.stonetop.harm.hp import acting_with, pay_hp
from deathsdoor.games.stonetop.harm.moves import Lose
from deathsdoor.games.stonetop.inserts.base import InsertQuestion
from deathsdoor.games.stonetop.inserts.ghost import OfTheSpirit
from deathsdoor.games.stonetop.inserts.moves import Force, Possess
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import check_for, roll_check
from deathsdoor.games.stonetop.state import Character


class Bodysnatcher(OfTheSpirit):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        hurt = Lose(who.name, "", "the host is hurt")
        return (
            offer("Possess (1d4 HP)", Possess(who.name)),
            offer("Force the host", Force(who.name)),
            offer("The host is hurt", hurt),
        )


BODYSNATCHER = Bodysnatcher(
    "Bodysnatcher",
    "Lose 1d4 HP to possess someone willing or senseless. You lose whatever HP they lose. Forcing them is +CHA.",
)


@rule(Possess)
def possess(play: Play, move: Possess) -> None:
    """Lose 1d4 HP to possess someone, and then whatever HP the host loses (the Ghost insert: Bodysnatcher)."""
    who = acting_with(play, move.name, BODYSNATCHER.id)
    play.say(sentence(f"{who.name} possesses {move.host or 'a body'}"))
    pay_hp(play, who, parse("d4"), "Bodysnatcher")
    hurt = offer("The host is hurt", Lose(who.name, "", "the host is hurt"))
    if play.now(who).condition == "up":
        play.hint(f"{who.name} loses whatever HP the host loses.", hurt)


@rule(Force)
def force(play: Play, move: Force) -> None:
    """Forcing a host to act against their nature is +CHA (the Ghost insert: Bodysnatcher).

    Strong: they obey. Weak: the host chooses. Miss: the Ghost is expelled, and marks a consequence.
    """
    who = acting_with(play, move.name, BODYSNATCHER.id)
    tier = roll_check(play, who, check_for(play, who, "to force the host", "cha", move), move)
    if tier == "strong":
        play.say(f"The host does as {who.name} wills.")
    elif tier == "weak":
        play.ask(who, Pending(HostResists.id, gm=True))
    else:
        play.say(f"{who.name} is cast out of the host for good, and marks a consequence.")
        play.ask(who, Pending("consequence"))


class HostResists(InsertQuestion):
    """The host picks, through the GM: to resist this for good, or to obey at a cost of 2d4 HP (the Ghost insert:
    Bodysnatcher).
    """

    id = "host"
    inserts = ("ghost",)
    before_door = False
    asks = "The host fights {who}. What does the host do?"
    listed = (
        Option("resist", "They resist", "They can never be made to do this."),
        Option("force", "They give way", "They do it, and the Ghost loses 2d4 HP."),
    )

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        if answer.pick == "resist":
            play.say(f"The host resists, and {who.name} can never make them do that.")
        else:
            play.say(f"The host does as {who.name} wills.")
            pay_hp(play, who, parse("2d4"), "forcing the host")
