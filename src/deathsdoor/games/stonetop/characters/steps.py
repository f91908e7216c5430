"""A step in making a character: one question, which leads to the next. `fill_in.py` lists them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from deathsdoor.core.cards import Card
from deathsdoor.core.choices import Answer, Option
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.state import Pending
from deathsdoor.games.stonetop.levels.moves import FillIn
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.state.questions import FillingIn

PREFIX = "fill-in-"


class Step(Question):
    """Its id is its name after `PREFIX`."""

    leads_the_sheet = True
    title: ClassVar[str]
    asked_at_level_up: ClassVar[bool] = False
    """Whether a level, or its move, can leave it undone."""

    @property
    def name(self) -> str:
        return self.id.removeprefix(PREFIX)

    @property
    @override
    def called(self) -> str:
        return self.title.lower()

    @override
    def fits(self, who: Character) -> bool:
        return who.leader is None

    def applies(self, who: Character) -> bool:
        """Whether this character has such a step at all."""
        return bool(who.playbook)

    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        raise NotImplementedError

    def give(self, play: Play, who: Character) -> None:
        """Writes in whatever the playbook or the background fixes here, and the sheet lacks."""

    def take(self, play: Play, who: Character, answer: Answer) -> None:
        raise NotImplementedError

    def notes(self, who: Character) -> Iterable[str]:
        """Where the sheet departs from the playbook."""
        return ()

    def cards(self, who: Character) -> Iterable[Card]:
        """What it has written, where no other card shows that."""
        return ()

    @override
    def answer(self, play: Play, who: Character, answer: Answer) -> None:
        self.take(play, who, answer)
        filling = answer.pending.about_as(FillingIn)
        go_on(play, who, (self.name, *filling.ahead), filling.again)

    @override
    def has_run_out(self, campaign: StonetopState, who: Character, pending: Pending) -> bool:
        return not self.applies(who) or super().has_run_out(campaign, who, pending)

    @override
    def otherwise(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Offer]:
        if not pending.about_as(FillingIn).ahead:
            return [offer("Leave it", FillIn(who.name, stop=True))]
        return [
            offer("Skip this step", FillIn(who.name, skip=True)),
            offer("Finish later", FillIn(who.name, stop=True)),
        ]


def steps_in(play: Play) -> Mapping[str, Step]:
    """Every step, by name."""
    return {each.name: each for each in play.book.questions.values() if isinstance(each, Step)}


def go_on(play: Play, who: Character, names: Sequence[str], again: Sequence[str] = ()) -> None:
    """Asks the first of these steps that isn't done, or that is to be done `again`."""
    steps = steps_in(play)
    for place, step in enumerate(map(steps.get, names)):
        if step and step.applies(play.now(who)):
            step.give(play, play.now(who))
            if step.name in again or not step.is_done(play.campaign, play.now(who)):
                ahead = tuple(names[place + 1 :])
                play.ask(who, Pending(step.id, FillingIn(ahead, tuple(name for name in again if name in ahead))))
                return


def ask_after_a_level(play: Play, who: Character) -> None:
    if not any(isinstance(pending.about, FillingIn) for pending in play.now(who).pending):
        go_on(play, who, [name for name, step in steps_in(play).items() if step.asked_at_level_up])


def give_all(play: Play, who: Character) -> None:
    for step in steps_in(play).values():
        if step.applies(play.now(who)):
            step.give(play, play.now(who))


class Picking(Step):
    """A step in which things are picked one at a time. Once all are, it offers to swap one."""

    def left(self, who: Character) -> int:
        """How many are still to be picked."""
        raise NotImplementedError

    def on_offer(self, who: Character) -> Sequence[Option]:
        """What the next pick is made from."""
        raise NotImplementedError

    def picked(self, who: Character) -> Sequence[Option]:
        """What they have, that they could give up."""
        raise NotImplementedError

    def gain(self, play: Play, who: Character, id: str, text: str) -> None:
        raise NotImplementedError

    def give_up(self, play: Play, who: Character, option: Option) -> None:
        raise NotImplementedError

    @override
    def is_done(self, campaign: StonetopState, who: Character) -> bool:
        return self.left(who) <= 0 or not self.on_offer(who)

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        if self.is_done(campaign, who):
            return f"{self.title}: which does {who.name} give up, to pick another?"
        left = self.left(who)
        return f"{self.title}: which does {who.name} take?" + (f" {left} to go." if left > 1 else "")

    @override
    def options(self, campaign: StonetopState, who: Character, pending: Pending) -> Sequence[Option]:
        return self.picked(who) if self.is_done(campaign, who) else self.on_offer(who)

    @override
    def take(self, play: Play, who: Character, answer: Answer) -> None:
        if self.is_done(play.campaign, who):
            self.give_up(play, who, next(each for each in self.picked(who) if each.id == answer.pick))
        else:
            self.gain(play, who, answer.pick, answer.text)
