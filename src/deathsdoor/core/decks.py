"""Suggestions are dealt from decks in turn, so that none comes twice running."""

import pkgutil
import tomllib
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


class Decks:
    """How far each deck has been dealt. This is no part of the campaign: undo doesn't deal a card again."""

    def __init__(self, dealt: Mapping[str, int] | None = None, *, start: int = 0) -> None:
        """A deck that isn't in `dealt` begins at its card `start`."""
        self._dealt = dealt or {}
        self._start = start
        self.moved: dict[str, int] = {}

    def deal(self, deck: str, cards: Sequence[T], count: int = 1) -> tuple[T, ...]:
        top = self.moved.get(deck, self._dealt.get(deck, self._start))
        self.moved[deck] = (top + count) % len(cards)
        return tuple(cards[(top + step) % len(cards)] for step in range(min(count, len(cards))))


@cache
def data(package: str, name: str) -> dict[str, Any]:
    """One of a game's data files. They are constants of the package, read on first use."""
    return tomllib.loads((pkgutil.get_data(package, f"data/{name}.toml") or b"").decode())
