"""Saved collections are tuples, so changing one item makes a new tuple."""

from typing import TypeVar

T = TypeVar("T")


def swapped(items: tuple[T, ...], was: T | None, now: T | None) -> tuple[T, ...]:
    """With `now` in the place of `was`. If `was` is None it goes last, and if `now` is None, `was` is left out."""
    changed = (*items, now) if was is None else (now if each == was else each for each in items)
    return tuple(each for each in changed if each is not None)
