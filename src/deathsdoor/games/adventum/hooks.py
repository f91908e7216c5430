"""What a bargain is: a small named thing that hooks into later rolls. The rules know none by name."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from msgspec import Struct

from deathsdoor.core.cards import Switch
from deathsdoor.core.choices import Answer, Option, TextNeed
from deathsdoor.core.decks import data
from deathsdoor.core.move import Offer
from deathsdoor.core.state import Edge, Pending
from deathsdoor.games.adventum.play import Play
from deathsdoor.games.adventum.state import AdventumState, Character

Tier = Literal["failure", "snag", "success"]


class Check(Struct):
    """A d20 roll that is about to be made. Bargains add to it."""

    move: str
    attribute: str = ""
    tags: frozenset[str] = frozenset()
    edges: list[Edge] = []
    bonuses: list[tuple[int, str]] = []
    denied_by: str = ""
    """What denies it leverage, without counting as a loss of it."""


class Bargain:
    id: ClassVar[str]
    title: ClassVar[str]
    attribute: ClassVar[str] = ""
    """The attribute that must be highest for it to be offered."""
    repeats: ClassVar[bool] = False
    loses_on: ClassVar[str] = "next roll"
    """The roll that a loss of leverage from it is held for."""
    text: ClassVar[TextNeed] = ""
    switches: ClassVar[tuple[Switch, ...]] = ()

    def reminder(self, campaign: AdventumState, who: Character) -> str:
        return str(data(__package__, "reminders")[self.id])

    def option(self, campaign: AdventumState, who: Character, pending: Pending) -> Option:
        return Option(self.id, self.title, self.reminder(campaign, who), self.text)

    def offers(self, who: Character) -> Sequence[Offer]:
        return ()

    def take(self, play: Play, who: Character, answer: Answer) -> None:
        who = play.update(who, bargains=(*who.bargains, self.id))
        play.say(
            f"{who.name} takes {self.title}." + ("" if play.skips_story else f" {self.reminder(play.campaign, who)}")
        )
        self.taken(play, who, answer)

    def taken(self, play: Play, who: Character, answer: Answer) -> None:
        """What it costs at once."""

    def before_roll(self, play: Play, who: Character, check: Check) -> None:
        pass

    def after_roll(self, play: Play, who: Character, check: Check, die: int, tier: Tier) -> None:
        pass

    def hold_loss(self, play: Play, who: Character) -> None:
        play.update(who, held=tuple(dict.fromkeys((*play.now(who).held, self.id))))

    def spend_loss(self, play: Play, who: Character, check: Check) -> None:
        """The next roll that fits uses up a held loss of leverage, even if leverage cancels it out."""
        if self.id in who.held:
            check.edges.append(Edge(self.id, self.title, False))
            play.update(who, held=tuple(id for id in play.now(who).held if id != self.id))


BARGAINS: dict[str, Bargain] = {}
"""Every bargain, by id. The rulebook fills it from its list of modules."""


def bargains_of(who: Character) -> list[Bargain]:
    return [BARGAINS[id] for id in dict.fromkeys(who.bargains)]
