"""The limits on one question. They count work, not time, so a question is answered on every machine or on none."""

from deathsdoor.core.dice import Signed
from deathsdoor.core.errors import Refused

HITS = 1_000
"""Blows in one forecast."""
ROUNDS = 100
"""Rounds in one duel."""
TOTALS = 1_000
"""Different totals that one roll can have."""
PLAYS = 5_000
"""Times that a rule is played: a few for each situation, and more where a blow is halved."""
UNASKED_PLAYS = 200
"""The same, for odds that a page shows without being asked, while the whole table waits for it."""
PARTY_PLAYS = 20_000
"""The same, for the party's forecast."""
FIGHTERS = 40
"""Characters and followers in the party's forecast."""
FOES = 200
"""Foes in it, with those that are run as one counted singly."""
TURNS = 400
"""Attacks in one of its fights, on average."""
SUMS = 3_000_000
"""Multiplications, with one of long numbers counting as several."""


class TooMuchWork(Refused):
    """A question is past one of the limits."""


class Work:
    """What is left of the limits, for one question."""

    def __init__(self, plays: int = PLAYS, advice: str = "") -> None:
        """`advice` says what to make smaller, for a question that has no hits or rounds."""
        self._advice = advice
        self._most_plays = self._plays = plays
        self._sums = SUMS

    def play(self, times: int) -> None:
        self._plays -= times
        if self._plays < 0:
            raise TooMuchWork(
                f"The odds of that would play the rules over {self._most_plays:,} times, the limit. "
                + (self._advice or "Try smaller dice, fewer hits or rounds, or fewer characters.")
            )

    def multiply(self, times: int, bits: int, by_bits: int) -> None:
        self._sums -= times * (1 + bits * (by_bits + 30) // 40_000)
        if self._sums < 0:
            raise TooMuchWork(
                "The odds of that would take more arithmetic than the limit allows. "
                + (self._advice or "Try fewer hits or rounds, fewer characters, smaller dice or less HP.")
            )


def totals_of(throws: Signed) -> int:
    """How many different totals they can have."""
    return 1 + sum(throw.size * throw.keep * (throw.sides - 1) for _, throw in throws)


def require_countable(throws: Signed) -> None:
    if (totals := totals_of(throws)) > TOTALS:
        raise TooMuchWork(
            f"Those dice have {totals:,} totals; the limit for odds is {TOTALS:,}. Try fewer or smaller dice."
        )
