"""How far each seat's player has seen the story, so that on coming back they can be told what they missed."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import msgspec
from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.journal.keys import SavedKeys
from deathsdoor.table.viewers import Viewer
from deathsdoor.web.seats import Seat, Seating
from deathsdoor.web.snapshot import Snapshot

A_WHILE = timedelta(minutes=15)
"""A phone that only slept for less than this, as they do in play, isn't told."""
_NAME = "looks"


class Look(msgspec.Struct, frozen=True):
    entry: int
    """The last that was on their screen."""
    missed: int = 0
    """How many entries they have been told that they missed, until they catch up."""
    missed_after: int = 0


class Looks:
    """Saved only now and then. After a kill, a player may be told again of what they had just seen."""

    def __init__(self, keys: SavedKeys) -> None:
        self._by_seat: dict[str, Look] = {}
        with suppress(msgspec.DecodeError):
            self._by_seat = msgspec.json.decode(keys.get(_NAME) or "{}", type=dict[str, Look])
        self._saved: Mapping[str, Look] = dict(self._by_seat)

    def of(self, seat: Seat) -> Look:
        return self._by_seat.get(seat.secret, Look(0))

    def come_back(self, seat: Seat, now: Snapshot, *, is_new_page: bool) -> None:
        if not (look := self._by_seat.get(seat.secret)):
            return
        theirs = Viewer(character=seat.character).actor
        missed = [seen.entry for seen in now.public_story if seen.entry.id > look.entry and seen.entry.actor != theirs]
        if missed and (is_new_page or datetime.now(UTC) - datetime.fromisoformat(missed[0].at) > A_WHILE):
            after = min(look.missed_after, look.entry) if look.missed else look.entry
            self._by_seat[seat.secret] = Look(now.last, look.missed + len(missed), after)

    def see(self, seat: Seat, now: Snapshot) -> None:
        look = self.of(seat)
        self._by_seat[seat.secret] = replace(look, entry=now.last) if look.missed_after < now.last else Look(now.last)

    def catch_up(self, seat: Seat) -> None:
        self._by_seat[seat.secret] = Look(self.of(seat).entry)

    def save(self, keys: SavedKeys, seating: Seating) -> None:
        """Blocks. Any thread may call it."""
        looks = {seat.secret: look for seat in seating.seats if (look := self._by_seat.get(seat.secret))}
        if looks != self._saved:
            with suppress(Refused):  # it is tried again next time
                keys.keep(_NAME, msgspec.json.encode(looks).decode())
                self._saved = looks
