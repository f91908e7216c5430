"""A desk: all that belongs to one table. A request is handed one desk, and can reach no other."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from deathsdoor.core.errors import Refused
from deathsdoor.games.interface.game import Game
from deathsdoor.table import nights
from deathsdoor.table.storage import Storage, Trouble
from deathsdoor.web import seats
from deathsdoor.web.admissions import Admissions
from deathsdoor.web.callers import Caller, Keys, Side
from deathsdoor.web.guards import Limits, Rates
from deathsdoor.web.once import Replies
from deathsdoor.web.room import Room
from deathsdoor.web.screens import Screens
from deathsdoor.web.seats import Seating
from deathsdoor.web.workers import Jobs, Workers


class Desk:
    """It has no room while there is no campaign yet, or while the campaign's file won't open."""

    base = ""
    """The path on the site that all of its addresses begin with."""

    def __init__(
        self,
        path: Path | None,
        gm_key: str,
        new_room: Callable[[Path, Screens, str], Room],
        limits: Limits,
        workers: Workers,
        screens: Screens,
        replies: Replies,
    ) -> None:
        """`new_room` is given the file, the screens, and the players' key for a campaign that has none."""
        self.gm_key, self.screens, self.replies = gm_key, screens, replies
        self.rates, self.jobs, self.admissions = Rates(limits), Jobs(workers, screens.ring), Admissions(screens.ring)
        self.room: Room | None = None
        self.backups: list[nights.Backup] = []
        """Those of a campaign that wouldn't open."""
        self.requests = 0
        """How many are under way, open pages included."""
        self._path, self._new_room, self._first_players_key = path, new_room, seats.new_key()
        self._is_loaded = False
        self._unopened: Trouble | None = None
        self._opening = asyncio.Lock()
        self._last_used = time.monotonic()

    @property
    def path(self) -> Path | None:
        """The file of the campaign that is open, or of the one that wouldn't open."""
        return self.room.storage.path if self.room else self._path

    @property
    def trouble(self) -> Trouble | None:
        return self.room.storage.trouble if self.room else self._unopened

    @property
    def keys(self) -> Keys:
        if not self.room:
            return Keys(self.gm_key, Seating(self._first_players_key), base=self.base)
        now = self.room.now
        return Keys(self.gm_key, now.seating, frozenset(who.id for who in now.gm.campaign.characters), self.base)

    @property
    def gm_title(self) -> str:
        return self.room.now.game.gm_title if self.room else Game.gm_title

    @property
    def campaign_key(self) -> str:
        """Pages send this back, so that what was meant for one campaign is never done to another."""
        return seats.digest(f"{self.gm_key} {self.path} {self.room and self.room.storage.first_entry}")[:12]

    @property
    def idle_for(self) -> float:
        """Seconds since its last request ended."""
        return 0 if self.requests else time.monotonic() - self._last_used

    def for_its_gm(self, message: str) -> str:
        """A message that may name files, as this table's GM may read it."""
        return message

    def opens_gms_page(self, key: str) -> bool:
        return seats.same_key(key, self.gm_key)

    def count_request(self, caller: Caller | None, client: str) -> None:
        """Refuses if there have been too many."""
        self.rates.spend(caller.counted_as(client) if caller else client)

    def require_open_to(self, side: Side) -> None:
        """Refuses a side that the table can't serve just now."""

    def require_space(self, size: int | None = None) -> None:
        """Refuses if the campaign may grow no more, or if one of this size may not take its place."""

    def load(self) -> None:
        """Opens the campaign, which blocks. A failure is noted as `trouble`, and not raised."""
        try:
            self.room = self._new_room(self._path, self.screens, self._first_players_key) if self._path else None
        except Refused as refusal:
            self._unopened = Trouble(refusal)
        self._is_loaded = True

    @asynccontextmanager
    async def in_use(self) -> AsyncIterator[None]:
        """Opens the campaign if need be, and keeps it from being closed as idle."""
        self.requests += 1
        try:
            async with self._opening:
                if not self._is_loaded:
                    await asyncio.to_thread(self.load)
                    if self.room:
                        self.room.start()
            yield
        finally:
            self.requests -= 1
            self._last_used = time.monotonic()

    async def open(self, path: Path) -> None:
        """Opens its file afresh or, if it has no room, this one. A link that was given out meanwhile leads there."""
        async with self._opening:
            if self.room:
                await self.room.use_storage(Storage.reopen)
                return
            self.room = await asyncio.to_thread(self._new_room, path, self.screens, self._first_players_key)
            self._is_loaded = True
            self.room.start()
            self.screens.ring()

    async def catch_up(self) -> None:
        if self.room:
            await self.room.catch_up()
        elif self.path and (found := await asyncio.to_thread(nights.earlier, self.path)) != self.backups:
            self.backups = found
            self.screens.ring()

    async def keep_copy(self) -> Path | None:
        """Makes sure that closing would lose nothing, or refuses. Gives the file with the moves, if it is another."""
        async with self._opening:
            kept_in = await self.room.use_storage(Storage.keep_copy) if self.room else None
        return None if kept_in == self.path else kept_in

    async def close(self, *, is_deleted: bool = False) -> None:
        """Refuses, and stays open, if no file can be given what the table holds. A later request opens it again."""
        async with self._opening:
            if self.room:
                await self.room.close(is_deleted=is_deleted)
            self._path, self.room, self._is_loaded = self.path, None, False
            self._first_players_key = seats.new_key()
        self.screens.ring()
