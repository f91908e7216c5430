"""The open pages, and how they are told that something has changed."""

import asyncio
from collections.abc import Hashable, Iterator
from contextlib import contextmanager


class Screens:
    def __init__(self) -> None:
        self.rung = 0
        """Counts the changes that screens have been told of."""
        self.closing = False
        self._bells: dict[asyncio.Event, Hashable] = {}

    def __len__(self) -> int:
        return len(self._bells)

    @property
    def owners(self) -> list[Hashable]:
        """Whose each open page is."""
        return list(self._bells.values())

    @contextmanager
    def watching(self, owner: Hashable) -> Iterator[asyncio.Event]:
        """A bell that is rung at every change."""
        bell = asyncio.Event()
        self._bells[bell] = owner
        try:
            yield bell
        finally:
            del self._bells[bell]

    def ring(self) -> None:
        self.rung += 1
        for bell in self._bells:
            bell.set()

    def close(self) -> None:
        self.closing = True
        self.ring()
