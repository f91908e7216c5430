"""The odds of one move: a roll's tiers, what would help at the Door, and what an answer risks."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from msgspec.structs import replace

from deathsdoor.core.dice import Faces, Grader, Handful, Ones, Signed
from deathsdoor.core.distributions import ways_to_tier
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move, name_of
from deathsdoor.core.play import Play
from deathsdoor.core.state import CampaignState, Character, Edge
from deathsdoor.games.common import moves
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.common.roster import CONDITIONS
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.odds.branching import EveryWay
from deathsdoor.odds.limits import UNASKED_PLAYS, TooMuchWork, Work, totals_of
from deathsdoor.odds.validation import allowed

Odds = dict[str, Fraction]


class Watching(Ones):
    """Keeps the odds of the first check that it is asked for."""

    odds: Odds | None = None

    @override
    def check(self, throw: Handful, grade: Grader, why: str, swaying: Sequence[Edge]) -> Faces:
        self.odds = self.odds or dict(_tier_odds(throw, grade))
        return self.throw(throw, why)


class _Checked(Exception):
    """The check has been reached, and what follows it can't change its odds."""


class _UpToTheCheck(Watching):
    @override
    def check(self, throw: Handful, grade: Grader, why: str, swaying: Sequence[Edge]) -> Faces:
        super().check(throw, grade, why, swaying)
        raise _Checked


@lru_cache(maxsize=1024)
def _tier_odds(throw: Handful, grade: Grader) -> Odds:
    return {tier: Fraction(ways, throw.sides**throw.count) for tier, (_, ways) in ways_to_tier(throw, grade).items()}


def outcomes(game: AnyGame, campaign: CampaignState[Character], move: Move) -> Odds:
    """The chance of each tier that a move can roll, the best first. A Door is rolled as if they were there now."""
    move = allowed(game, move)
    if isinstance(move, moves.Door):
        return _at_the_door(game, campaign, campaign.character(move.name), move)
    if name_of(move) in game.book.rules and (odds := _watch(game, campaign, move)):
        return odds
    raise Refused(f"That {name_of(move)} move rolls no tier, so it has no odds to give.")


def _watch(game: AnyGame, campaign: CampaignState[Character], move: Move) -> Odds | None:
    dice = _UpToTheCheck()
    with suppress(_Checked):
        game.book.apply(Play(campaign, dice, book=game.book, forecast=True), move)
    return dice.odds


def _at_the_door(game: AnyGame, campaign: CampaignState[Character], who: Character, move: moves.Door) -> Odds:
    require_not_doomed(who)
    who = replace(who, condition="dying", hp=0, pending=())
    there = replace(campaign, characters=tuple(who if other.id == who.id else other for other in campaign.characters))
    if odds := _watch(game, there, move):
        return odds
    if tier := game.forecasting.tier_without_dice(Play(there, Watching(), book=game.book, forecast=True), who, move):
        return {tier: Fraction(1)}
    raise Refused(
        f"{who.name} makes no roll at 0 HP, being {game.at_the_door(there, who).title}, so there are no odds."
    )


def what_would_help(game: AnyGame, campaign: CampaignState[Character], move: moves.Door) -> list[tuple[str, Odds]]:
    """The Door as things stand, with help if that would change anything, and each other way to face it."""
    move = allowed(game, move)
    who = campaign.character(move.name)
    now = _at_the_door(game, campaign, who, move)
    rows = [("As things stand", now)]
    label, helped, helped_move = game.forecasting.helped(who, move)
    if (odds := _at_the_door(game, campaign, helped, helped_move)) != now:
        rows.append((label, odds))
    for label, other in game.forecasting.other_ways(campaign, who, move):
        with suppress(Refused):  # the move may set aside a debility that the other stat never meets
            rows.append((label, _at_the_door(game, campaign, who, other)))
    return rows


class _Counting(Ones):
    """Counts the ways in which a move's amounts could come out, between them."""

    ways = 1

    @override
    def total(self, throws: Signed, why: str) -> int:
        self.ways *= totals_of(throws)
        return super().total(throws, why)


def risks(game: AnyGame, campaign: CampaignState[Character], move: moves.Choose) -> Odds | None:
    """The chooser's condition after an answer, or None if the answer rolls no dice.

    It is refused at once if the dice can fall in very many ways, as when a blow is rolled for each of a crew.
    """
    move = allowed(game, move)
    who = campaign.character(move.name)

    def answer(play: AnyPlay) -> str:
        game.book.apply(play, move)
        return play.now(who).condition

    counting = _Counting()
    answer(Play(campaign, counting, book=game.book, forecast=True))
    if counting.ways > UNASKED_PLAYS:
        raise TooMuchWork("That answer rolls too many dice for its risks to be shown.")
    dice = EveryWay(game.book, Work(UNASKED_PLAYS))
    chances = dice.chances(lambda: answer(dice.play_on(campaign)))
    weights, out_of = chances.weights, chances.out_of
    return {end: Fraction(weights[end], out_of) for end in CONDITIONS if end in weights} if dice.thrown else None
