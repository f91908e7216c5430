"""What one play does to an HP that was left open, written so that it holds for every value of that HP."""

from typing import TypeVar

from msgspec.structs import replace

from deathsdoor.core.state import Target
from deathsdoor.odds.branching import EveryWay
from deathsdoor.odds.spans import Span
from deathsdoor.odds.unknowns import Unknown, number

T = TypeVar("T", bound=Target)

Change = tuple[int, int, bool, int]
"""What one play does to one side's HP: the least and the most HP that it holds for, whether it adds its number to
the HP or else sets the HP to it, and that number."""
Changes = tuple[tuple[Change, int], ...]
"""The changes that one step may make to one side's HP, each with its weight."""
UNCHANGED: Changes = ()
OPEN = 2
"""In a record that stands for many, any HP from 1 up."""


def left_open(target: T) -> T:
    return replace(target, hp=OPEN if target.hp else 0)


def opened(dice: EveryWay, target: T) -> tuple[T, Span | None]:
    """The record to hand a rule, and the span of its HP if that was left open."""
    if target.hp != OPEN:
        return target, None
    span = dice.any_hp(target.max_hp)
    return replace(target, hp=number(span)), span


def hp_left(target: Target | None, span: Span | None) -> int | Unknown:
    """The HP that a play has left, which stays open only if it follows from the HP that they began it with."""
    hp: int | Unknown = target.hp if target else 0
    follows = span and isinstance(hp, Unknown) and hp.span in (span, span.tie and span.tie.difference)
    return hp if follows else int(hp)


def changes_to(was: Target | None, span: Span | None, hp: int | Unknown) -> Changes:
    if not was:
        return UNCHANGED
    adds, amount = (True, hp.offset) if isinstance(hp, Unknown) else (False, hp)
    if not span:
        return UNCHANGED if amount == was.hp else (((was.hp, was.hp, False, amount), 1),)
    if span.tie:
        less_throw = isinstance(hp, Unknown) and hp.span is span.tie.difference
        return tuple(
            ((low, high, adds, amount - value if less_throw else amount), ways)
            for value, ways, low, high in span.tie.cases()
        )
    change = span.low, span.high, adds, amount
    return UNCHANGED if change == (1, was.max_hp, True, 0) else ((change, 1),)


def results_of(changes: Changes, hp: int) -> dict[int, int]:
    """Each HP that these changes can leave from this one, with its weight. Empty if they don't hold for it."""
    if changes == UNCHANGED:
        return {hp: 1}
    results: dict[int, int] = {}
    for (low, high, adds, amount), weight in changes:
        if low <= hp <= high:
            left = hp + amount if adds else amount
            results[left] = results.get(left, 0) + weight
    return results
