"""Browsers that have asked the GM to let them in, or to give them a character who is already claimed."""

import asyncio
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from deathsdoor.core.errors import Refused

LASTS = 300
"""Seconds before a request, answered or not, is forgotten."""
MOST = 6
"""Requests waiting from browsers with the link, and as many again from those without."""


@dataclass
class Admission:
    phone: str
    name: str
    character: int | None
    """None if the name that they typed is nobody's."""
    has_link: bool
    players_key: str
    """A request is for one campaign's link, and ends with it."""
    answer: Literal["waiting", "yes", "no"] = "waiting"
    id: str = field(default_factory=secrets.token_hex)
    number: int = field(default_factory=lambda: 100 + secrets.randbelow(900))
    """Shown on both screens, so that the GM can ask aloud whose request it is."""


class Admissions:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._by_phone: dict[str, Admission] = {}

    def current(self, players_key: str) -> dict[str, Admission]:
        """Each browser's request."""
        self._by_phone = {phone: each for phone, each in self._by_phone.items() if each.players_key == players_key}
        return self._by_phone

    def waiting(self, players_key: str) -> list[Admission]:
        return [each for each in self.current(players_key).values() if each.answer == "waiting"]

    def add(self, new: Admission) -> None:
        """Takes the place of the same browser's earlier request."""
        others = (each for each in self.waiting(new.players_key) if each.phone != new.phone)
        if sum(each.has_link == new.has_link for each in others) >= MOST:
            raise Refused("Too many requests are waiting already. Say so at the table, and ask again.")
        self._by_phone[new.phone] = new
        asyncio.get_running_loop().call_later(LASTS, self._expire, new)
        self._on_change()

    def withdraw(self, phone: str) -> None:
        """A browser that gets a character some other way is no longer asking."""
        if self._by_phone.pop(phone, None):
            self._on_change()

    def _expire(self, asked: Admission) -> None:
        if self._by_phone.get(asked.phone) is asked:
            self.withdraw(asked.phone)
