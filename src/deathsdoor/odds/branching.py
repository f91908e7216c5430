"""The third source of dice: every way in turn. It turns any step of play into exact chances."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from math import gcd, lcm
from typing import Any, Generic, TypeVar

from msgspec import Struct

from deathsdoor.core.decks import Decks
from deathsdoor.core.dice import Dice, Faces, Grader, Handful, Signed
from deathsdoor.core.distributions import ways_to_keep, ways_to_tier, ways_to_total
from deathsdoor.core.hooks import override
from deathsdoor.core.play import Play
from deathsdoor.core.rulebook import Rulebook
from deathsdoor.core.state import CampaignState, Character, Edge
from deathsdoor.games.interface.game import AnyPlay
from deathsdoor.odds.limits import Work, require_countable
from deathsdoor.odds.spans import Script, Span, Spans
from deathsdoor.odds.unknowns import number

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Chances(Struct, Generic[T], frozen=True):
    """Outcomes with whole-number weights, each out of the same number."""

    weights: dict[T, int]
    out_of: int

    def then(self, follow: Callable[[T], "Chances[U]"]) -> "Chances[U]":
        """The chances once each outcome has led on to its own."""
        sequels = [(weight, follow(outcome)) for outcome, weight in self.weights.items()]
        if len(sequels) == 1 and sequels[0][0] == self.out_of:
            return sequels[0][1]
        common = lcm(*[sequel.out_of for _, sequel in sequels])
        weights: dict[U, int] = {}
        for weight, sequel in sequels:
            scale = weight * (common // sequel.out_of)
            for end, ways in sequel.weights.items():
                weights[end] = weights.get(end, 0) + scale * ways
        shared = gcd(self.out_of * common, *weights.values())
        if shared > 1:
            weights = {end: ways // shared for end, ways in weights.items()}
        return Chances(weights, self.out_of * common // shared)


def certain(outcome: T) -> Chances[T]:
    return Chances({outcome: 1}, 1)


def _falls(throw: Handful, grade: Grader | None) -> tuple[list[Faces], dict[int, int]]:
    """One fall for each tier, or with no grade for each set of kept faces; and by its place, the ways of each."""
    if grade:
        found = [(throw.showing(value), ways) for value, ways in ways_to_tier(throw, grade).values()]
    else:
        found = list(ways_to_keep(throw))
    return [fall for fall, _ in found], {place: ways for place, (_, ways) in enumerate(found)}


class EveryWay(Dice):
    """Plays a step once for each way in which its dice can matter: each tier of a check, and each run of an amount's
    totals that the rules treat alike.
    """

    def __init__(self, book: Rulebook[Any, Character], work: Work) -> None:
        self._book = book
        self.thrown = False
        """Whether any step so far has asked for dice."""
        self.by_faces = False
        """Whether a check is played for each set of faces that it can keep, and not just for each tier."""
        self._work = work
        self._decks = Decks()
        self._totals: dict[Signed, tuple[int, int, dict[int, int]]] = {}
        self._checks: dict[tuple[Handful, Grader | None], tuple[list[Faces], dict[int, int]]] = {}
        self._spans = Spans([], [])

    def play_on(self, campaign: CampaignState[Character]) -> AnyPlay:
        return Play(campaign, self, book=self._book, decks=self._decks, forecast=True)

    def chances(self, step: Callable[[], T]) -> Chances[T]:
        """The chances of what `step` returns. The ways of a throw that is tied to an HP are left for it to count."""
        found = []
        waiting: list[Script] = [[]]
        while waiting:
            self._work.play(1)
            self._spans = Spans(waiting.pop(), waiting)
            outcome = step()
            ways = out_of = 1
            for span in self._spans.opened:
                if span.ways:
                    out_of *= sum(span.ways.values())
                    ways *= 1 if span.tie else sum(map(span.ways.__getitem__, range(span.low, span.high + 1)))
            found.append((outcome, ways, out_of))
        common = lcm(*{out_of for _, _, out_of in found})
        weights: dict[T, int] = {}
        for outcome, ways, out_of in found:
            weights[outcome] = weights.get(outcome, 0) + ways * (common // out_of)
        return Chances(weights, common)

    def any_hp(self, most: int, least: int = 1) -> Span:
        """An HP between these, for every value of which the step is played."""
        return self._spans.open(least, most, {})

    @override
    def throw(self, throw: Handful, why: str) -> Faces:
        return throw.showing(int(self.total(((1, throw),), why)))

    @override
    def check(self, throw: Handful, grade: Grader, why: str, swaying: Sequence[Edge]) -> Faces:
        key = throw, None if self.by_faces else grade
        if key not in self._checks:
            self._checks[key] = _falls(*key)
        falls, ways = self._checks[key]
        return falls[self._throw(0, len(falls) - 1, ways).settle()]

    @override
    def total(self, throws: Signed, why: str) -> int:
        if throws not in self._totals:
            require_countable(throws)
            ways = dict(ways_to_total(throws))
            self._totals[throws] = min(ways), max(ways), ways
        return number(self._throw(*self._totals[throws]))

    def _throw(self, low: int, high: int, ways: Mapping[int, int]) -> Span:
        self.thrown = True
        return self._spans.open(low, high, ways)
