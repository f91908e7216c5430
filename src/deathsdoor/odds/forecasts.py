"""What a forecast tells: the chance of each outcome, round by round."""

from fractions import Fraction
from functools import cached_property

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import series
from deathsdoor.games.common.roster import CONDITIONS
from deathsdoor.odds.bout import Bout
from deathsdoor.odds.limits import Work
from deathsdoor.odds.stepping import stepped

OUTCOMES = ("won", "fighting", *CONDITIONS, "down")
"""In the order in which they are told. The first two are a duel's, and the last is a foe's."""


class Forecast:
    """How someone would fare under up to `hits` of the same blow, or in so many rounds of a duel."""

    def __init__(self, name: str, hits: int, bout: Bout, work: Work) -> None:
        self.name = name
        self.hits = hits
        self._going_on = bout.going_on
        self._ends, self._ended, self._start, self._each_blow = stepped(bout, hits, work)
        reached = (end for end, weight in zip(self._ends, self._ended[-1], strict=True) if weight)
        called = (bout.book.questions[end.cut_short_by].called for end in reached if end.cut_short_by)
        choices = series(dict.fromkeys(called), "or")
        self.caveat = f"The forecast stops where {name}'s {choices} choice comes up." if choices else ""
        """Why the blows may end before this character is down for good; blank if they can't."""

    def after(self, blows: int) -> dict[str, Fraction]:
        """The chance of each outcome after up to so many blows, with the impossible left out."""
        weights, out_of = self.weights(blows)
        return {outcome: Fraction(weight, out_of) for outcome, weight in weights.items()}

    def weights(self, blows: int) -> tuple[dict[str, int], int]:
        """As `after`, in whole numbers and their sum. Reducing long fractions is slow, and a drawing needn't."""
        if not 0 <= blows <= self.hits:
            raise Refused(f"This forecast runs from 0 to {self.hits} blows.")
        out_of = self._start * self._each_blow**blows
        weights = dict.fromkeys(OUTCOMES, 0)
        weights[self._going_on] = out_of - sum(self._ended[blows])
        for end, weight in zip(self._ends, self._ended[blows], strict=True):
            weights[end.outcome] += weight
        return {outcome: weight for outcome, weight in weights.items() if weight}, out_of

    @property
    def settled_by(self) -> int:
        """The blow after which under 1 in 200 of the fights are still going on, or else the last."""
        out_of = self._start
        for blow, ended in enumerate(self._ended):
            if blow and 200 * (out_of - sum(ended)) < out_of:
                return blow
            out_of *= self._each_blow
        return self.hits

    @cached_property
    def blows_stood(self) -> Fraction:
        """How many of the blows they can expect to take and be up after."""
        up = [place for place, end in enumerate(self._ends) if end.outcome in (self._going_on, "won")]
        stood, out_of = 0, self._start
        for before, ended in zip(self._ended, self._ended[1:], strict=False):
            out_of *= self._each_blow
            down = sum(ended) - sum(ended[place] for place in up)
            stood = (stood - sum(before[place] for place in up)) * self._each_blow + out_of - down
        return Fraction(stood, out_of)
