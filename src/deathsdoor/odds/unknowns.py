"""Numbers that are left open while a rule is played, so that one play answers for many values.

A rule is handed an `Unknown` in place of an int. Adding to it, or taking a throw from an HP, keeps it open. Comparing
it narrows its span to the values that give one answer, and the others are deferred to another play. Any other use
settles it on one value. So whatever a play does is true of every value that is left in its spans, whatever the rule.
"""

import operator
from collections.abc import Callable
from typing import Any, cast

from deathsdoor.core.hooks import override
from deathsdoor.odds.spans import Span


def number(span: Span) -> int:
    """What to hand a rule."""
    return span.low if span.low == span.high else cast(int, Unknown(span, 0))


def _once_settled(operation: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    """An operator's method, and its reflection."""
    return (lambda self, other: operation(int(self), other)), (lambda self, other: operation(other, int(self)))


class Unknown:
    """A span's value, plus an offset. Where two meet that can't be tied, the later one is settled."""

    __slots__ = ("offset", "span")

    def __init__(self, span: Span, offset: int) -> None:
        self.span, self.offset = span, offset

    def __index__(self) -> int:
        return self.span.settle() + self.offset

    def __add__(self, other: Any) -> Any:
        if type(other) is Unknown and other.span.place < self.span.place:
            return other + int(self)
        return Unknown(self.span, self.offset + operator.index(other))

    __radd__ = __add__

    def __sub__(self, other: Any) -> Any:
        if type(other) is Unknown:
            if other.span is self.span:
                return self.offset - other.offset
            if difference := self.span.less(other.span):
                return Unknown(difference, self.offset - other.offset)
            if other.span.place < self.span.place:
                return int(self) - other
        return Unknown(self.span, self.offset - operator.index(other))

    def __ge__(self, other: Any) -> Any:
        if type(other) is Unknown:
            if other.span is self.span:
                return self.offset >= other.offset
            if difference := self.span.less(other.span):
                return difference.reaches(other.offset - self.offset)
            if other.span.place < self.span.place:
                return not other >= self + 1
        return self.span.reaches(operator.index(other) - self.offset)

    def __gt__(self, other: Any) -> Any:
        return self >= other + 1

    def __lt__(self, other: Any) -> bool:
        return not self >= other

    def __le__(self, other: Any) -> bool:
        return not self >= other + 1

    @override
    def __eq__(self, other: object) -> bool:
        return isinstance(other, int | Unknown) and self >= other and self <= other

    def __bool__(self) -> bool:
        return self.span.reaches(1 - self.offset) or not self.span.reaches(-self.offset)

    def __neg__(self) -> int:
        return -int(self)

    def __abs__(self) -> int:
        return abs(int(self))

    @override
    def __hash__(self) -> int:
        return hash(int(self))

    @override
    def __str__(self) -> str:
        return str(int(self))

    @override
    def __format__(self, spec: str) -> str:
        """Rules put numbers into the story, which nobody will read, so that needn't settle anything."""
        return "some"

    _, __rsub__ = _once_settled(operator.sub)
    __mul__, __rmul__ = _once_settled(operator.mul)
    __floordiv__, __rfloordiv__ = _once_settled(operator.floordiv)
    __truediv__, __rtruediv__ = _once_settled(operator.truediv)
    __mod__, __rmod__ = _once_settled(operator.mod)
