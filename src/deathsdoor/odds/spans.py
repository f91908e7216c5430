"""The values that the open numbers of one play may still have, and the plays that are deferred for the others."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

Bounds = tuple[int, int, tuple[int, int, int] | None]
"""A span's least and greatest value. For a throw that is tied, also its HP's place and their difference's bounds."""
Script = list[Bounds]
"""The bounds of each number that a play asks for, in turn."""


class Tie(NamedTuple):
    """An HP and a throw that a rule has set against each other, so that their difference matters too."""

    hp: "Span"
    throw: "Span"
    difference: "Span"

    def tighten(self) -> None:
        """Leaves each of the three only the values that the other two allow."""
        hp, throw, difference = self
        hp.low, hp.high = max(hp.low, difference.low + throw.low), min(hp.high, difference.high + throw.high)
        throw.low, throw.high = max(throw.low, hp.low - difference.high), min(throw.high, hp.high - difference.low)
        difference.low = max(difference.low, hp.low - throw.high)
        difference.high = min(difference.high, hp.high - throw.low)

    def cases(self) -> Iterator[tuple[int, int, int, int]]:
        """Each value of the throw, with its ways, and the least and most HP that go with it."""
        hp, throw, difference = self
        for value in range(throw.low, throw.high + 1):
            yield value, throw.ways[value], max(hp.low, difference.low + value), min(hp.high, difference.high + value)


class Span:
    """The values of one number: a throw, which has `ways`; an HP; or the difference of two that are tied."""

    __slots__ = ("_spans", "high", "low", "place", "tie", "ways")

    def __init__(self, spans: "Spans", place: int, low: int, high: int, ways: Mapping[int, int]) -> None:
        self._spans = spans
        self.place, self.low, self.high, self.ways = place, low, high, ways
        self.tie: Tie | None = None

    def reaches(self, least: int) -> bool:
        """Whether it is at least so much. If that could go either way, it is, and the other way is deferred."""
        if self.low < least <= self.high:
            high, self.high = self.high, least - 1
            self._spans.defer()
            self._narrow(least, high)
        return self.low >= least

    def settle(self) -> int:
        """Takes its greatest value, and defers each of the others."""
        if self.low < (greatest := self.high):
            for value in range(self.low, greatest):
                self.low = self.high = value
                self._spans.defer()
            self._narrow(greatest, greatest)
        return greatest

    def less(self, throw: "Span") -> "Span | None":
        """The span of this HP less a throw. Each can be tied to only one other."""
        if self.tie:
            return self.tie.difference if self.tie.hp is self and self.tie.throw is throw else None
        if self.ways or not throw.ways or throw.tie:
            return None
        return self.tie_to(throw, self.low - throw.high, self.high - throw.low)

    def tie_to(self, throw: "Span", low: int, high: int) -> "Span":
        difference = Span(self._spans, throw.place, low, high, {})
        self.tie = throw.tie = difference.tie = Tie(self, throw, difference)
        self.tie.tighten()
        return difference

    def bounds(self) -> Bounds:
        if self.tie and self.ways:
            return self.low, self.high, (self.tie.hp.place, self.tie.difference.low, self.tie.difference.high)
        return self.low, self.high, None

    def _narrow(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        if self.tie:
            self.tie.tighten()


class Spans:
    """The spans of one play, which follows a script as far as that goes."""

    def __init__(self, script: Script, waiting: list[Script]) -> None:
        self._script = script
        self._waiting = waiting
        self.opened: list[Span] = []

    def open(self, low: int, high: int, ways: Mapping[int, int]) -> Span:
        place, tied = len(self.opened), None
        if place < len(self._script):
            low, high, tied = self._script[place]
        self.opened.append(span := Span(self, place, low, high, ways))
        if tied:
            self.opened[tied[0]].tie_to(span, tied[1], tied[2])
        return span

    def defer(self) -> None:
        """Leaves the spans, just as they are now, for another play."""
        self._waiting.append([span.bounds() for span in self.opened])
