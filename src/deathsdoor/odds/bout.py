"""Who is in a forecast, what a round of it plays, and the policy that plays all that comes between rounds."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from deathsdoor.core.choices import Answer, Question
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, name_of
from deathsdoor.core.play import Play
from deathsdoor.core.state import CampaignState, Character, Pending
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.odds.limits import TooMuchWork

Pair = tuple[Character | None, Foe | None]
"""The character and the foe whose lot a forecast follows. Repeated blows have only one of them."""


class End(NamedTuple):
    outcome: str
    cut_short_by: str = ""
    """The kind of choice that ends it, for someone who is still up or dying."""


class Bout:
    def __init__(
        self,
        game: AnyGame,
        campaign: CampaignState[Character],
        pair: Pair,
        a_round: Callable[[AnyPlay], object],
    ) -> None:
        """`a_round` finds the character first in the party, and the foe first among the foes."""
        who, foe = pair
        self.book = game.book
        self.campaign = campaign
        self.pair = who and self._unburdened(who), foe
        self.going_on = "fighting" if who and foe else "up"
        """The outcome for as long as nothing has ended it."""
        self._round = a_round
        self._game = game.forecasting
        self._company = self._game.company(campaign, who) if who else ()
        self._doors: dict[Character, moves.Door | None] = {}
        self._other_foes = tuple(other for other in foes_of(campaign) if foe and other.id != foe.id)

    def _unburdened(self, who: Character) -> Character:
        """Play goes on around a choice that was waiting before the fight, unless it holds up the Door."""
        questions = self.book.questions
        kept = (p for p in who.pending if who.condition != "up" or questions[p.kind].before_door)
        return replace(who, pending=tuple(p for p in kept if not questions[p.kind].ends_with_scene))

    def staged(self, who: Character | None, foe: Foe | None) -> CampaignState[Character]:
        campaign = replace(self.campaign, characters=(who, *self._company)) if who else self.campaign
        return replace(campaign, foes=(foe, *self._other_foes)) if foe else campaign

    def now(self, play: AnyPlay) -> Pair:
        who, foe = self.pair
        return who and play.campaign.characters[0], foe and foes_of(play.campaign)[0]

    def essence(self, pair: Pair) -> Pair:
        who, foe = pair
        return who and self._game.essence(who), foe

    def play_a_round(self, play: AnyPlay) -> None:
        self._round(play)
        self._settle(play)

    def heeds_faces(self, pair: Pair) -> bool:
        who, _ = pair
        return who is not None and self._game.heeds_faces(who)

    def is_settled(self, pair: Pair) -> bool:
        """Whether it is plain, at any HP, that there is nothing to carry on with."""
        who, _ = pair
        if not who:
            return True
        for pending in who.pending:
            if _may_assume(self.book.questions[pending.kind]):
                return False
        return who.condition != "dying"

    def carry_on(self, play: AnyPlay) -> bool:
        """Plays the next thing that must come before another round, and tells whether there was one."""
        who, _ = self.now(play)
        if not who:
            return False
        for pending in who.pending:
            if answer_as_assumed(play, who, pending):
                self._settle(play)
                return True
        if who.condition == "dying" and (door := self._door(play, who)):
            self.book.play(play, door)
            return True
        return False

    def end(self, pair: Pair) -> End | None:
        """How it has ended, once there is nothing to carry on with. None if another round follows."""
        who, foe = pair
        waiting = who.pending[0].kind if who and who.pending else ""
        if who and who.condition != "up":
            return End(who.condition, waiting if who.condition == "dying" else "")
        if foe and foe.condition != "up":
            return End("won" if who else foe.condition)
        return End(self.going_on, waiting) if waiting else None

    def _door(self, play: Play[Any, Any], who: Character) -> moves.Door | None:
        door = self._doors.get(who)
        if not door and not self.book.before_door(who):
            door = self._doors[who] = self._game.door_by(play, who)
        return door

    def _settle(self, play: AnyPlay) -> None:
        if self.pair[0] and play.campaign.characters[0].pending:
            self.book.settle(play)


def answer_as_assumed(play: AnyPlay, who: Character, pending: Pending) -> bool:
    """Gives a choice the answer that odds take for granted, and tells whether it has one."""
    question = play.book.questions[pending.kind]
    options = [option.id for option in question.options(play.campaign, who, pending)]
    if pick := question.assume(who, options):
        question.answer(play, play.dismiss(who, pending), Answer(pending, (pick,), ""))
    return bool(pick)


def _may_assume(question: Question[Any, Character]) -> bool:
    return bool(question.assumed) or type(question).assume is not Question.assume


def repeated(game: AnyGame, move: Move) -> Callable[[AnyPlay], None]:
    """A round that plays a whole move, which has been tried once. What it spends or ignores may not last."""
    rule = game.book.rules[name_of(move)]

    def a_round(play: AnyPlay) -> None:
        try:
            rule(play, move)
        except TooMuchWork:
            raise
        except Refused as refusal:
            raise Refused(f"That can't be played again and again, since it could come to this: {refusal}") from refusal

    return a_round
