"""Advantage that waits for a roll which acts on something, such as the answers to Seek Insight."""

from collections.abc import Sequence

from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Pending
from deathsdoor.core.text import sentence, series
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Boon, Character, Effects, StonetopState
from deathsdoor.games.stonetop.traits import Cost, Trait
from deathsdoor.games.stonetop.traits.printed import Advantage
from deathsdoor.games.stonetop.traits.trait import Button
from deathsdoor.games.stonetop.traits.values import Outcome


class ActingOnIt(Trait):
    """Only its holder knows which roll acts on it, so it is offered, and is spent by the roll that invokes it."""

    @override
    def status(self, who: Character) -> str:
        return sentence(f"From {series(word for boon in boons.of(who, self.id) for word in boon.words)}")

    @override
    def on_roll(self, play: Play, who: Character, outcome: Outcome) -> None:
        boons.end(play, who, boons.of(who, self.id)[:1])


ACTING_ON_IT = ActingOnIt(
    "Acting on it",
    "Switch this on for the roll that acts on it, which has advantage.",
    sort="state",
    when="offered",
    cost=Cost(other="once"),
    effects=(Effects(roll_edge="advantage"),),
    button=Button("The chance has passed", lambda play, who, trait: boons.end_all(play, who, trait.id)),
)


def give_advantage(play: Play, people: Sequence[Character], why: str) -> None:
    for who in people:
        boons.give(play, who, Boon(ACTING_ON_IT.id, words=(why,)))
    names = series(dict.fromkeys(who.acting_name for who in people)) or "nobody"
    play.say(f"Advantage for {names}, on a roll that acts on {why}.")


def offer_advantage(play: Play, who: Character, to: Advantage, why: str) -> None:
    if to == "self":
        give_advantage(play, [who], why)
    elif to == "anyone":
        play.ask(who, Pending(WhoseAdvantage.id, text=why))


def gives_advantage(label: str, to: Advantage) -> Button:
    return Button(label, lambda play, who, trait: offer_advantage(play, who, to, trait.title))


class WhoseAdvantage(Question):
    """The move's maker picks who has the advantage (each has its playbook)."""

    id = "advantage"
    lapses = "Nobody is fit to take the advantage that {who} made."
    ends_with_scene = True

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        return f"Who has advantage from {who.name}'s {pending.text}?"

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        names = (each.acting_name for each in campaign.characters if each.condition == "up" and not each.away)
        return [Option(name, name) for name in dict.fromkeys(names)]

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        give_advantage(play, [play.find(answer.pick)], answer.pending.text)
