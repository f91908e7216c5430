"""The room: the one campaign that a server has open, its latest snapshot, and the screens that watch it."""

import asyncio
import os
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from deathsdoor import transfer
from deathsdoor.core.errors import Refused
from deathsdoor.games.interface.game import Game
from deathsdoor.journal import backups
from deathsdoor.journal.troubles import Locked, Missing, Replaced
from deathsdoor.table import campaigns, locations, nights
from deathsdoor.table.mirror import Mirror, Update
from deathsdoor.table.table import Table
from deathsdoor.web import seats, snapshot
from deathsdoor.web.address import Address
from deathsdoor.web.guards import USUAL_LIMITS, Limits, Rates
from deathsdoor.web.once import Replies
from deathsdoor.web.seats import Seating
from deathsdoor.web.snapshot import Snapshot
from deathsdoor.web.workers import Progress, Workers

T = TypeVar("T")

POLL = 0.1
"""Seconds between looks for the command line's writes."""
IDLE_POLL = 2
"""The same, for campaigns to offer while none is open."""
PATIENCE = 5
"""Seconds from a move's arrival until it gives up on a file that another program has locked."""


class Trouble(NamedTuple):
    """Why the campaign's file can't be played on."""

    refusal: Refused
    renamed_to: Path | None = None


class Sight(NamedTuple):
    """All that the room reads from the file in one look."""

    version: int
    update: Update
    now: Snapshot


class Room:
    def __init__(self, address: Address, path: Path | None = None, limits: Limits = USUAL_LIMITS) -> None:
        """Opens `path`, or else the campaign last played. A `path` that never held one gets the first new one."""
        self.address, self.limits, self.rates = address, limits, Rates(limits)
        self.gm_key = seats.gm_key()
        self.first_players_key = seats.new_key()
        self.vacant_path = path if path and not os.path.lexists(path) and not backups.all_of(path) else None
        self.path = None if self.vacant_path else path or locations.current()
        """The file of the campaign that is open, or that would be but for some trouble."""
        self.trouble: Trouble | None = None
        self.table: Table | None = None
        self.now: Snapshot | None = None
        self.offered: tuple[list[campaigns.Listed], list[nights.Night]] = [], []
        """While no campaign is open: those that could be, and the backups of the one that wouldn't open."""
        self.workers = Workers(self.ring)
        self.previewed: tuple[bytes, transfer.Export] | None = None
        """The campaign last shown for import, by its file's digest, so that agreeing needn't read it again."""
        self.replies = Replies()
        self.put_off: set[tuple[int, bool]] = set()
        """The dying who have chosen to wait, each with whether the roll was already due."""
        self.screens: dict[asyncio.Event, Hashable] = {}
        """Each open page's bell, and whose page it is."""
        self.rung = 0
        """Counts the changes that screens have been told of."""
        self.draw_ahead: Callable[[Snapshot], None] = lambda now: None
        """Is handed the snapshot that the next ring will bring, unless saving it fails."""
        self.closing = False
        self._turn, self._catching_up = asyncio.Lock(), asyncio.Lock()
        self._wanting_turns = 0
        self._version = 0
        self._first_entry = ""
        """Tells the open campaign from another that later takes its file."""
        self._mirror: Mirror | None = None
        self._file: os.stat_result | None = None
        if self.path:
            try:
                self._host(Table.open(self.path, patience=PATIENCE))
            except Refused as refusal:
                self.trouble = Trouble(refusal)

    @property
    def seating(self) -> Seating:
        return self.now.seating if self.now else Seating(self.first_players_key)

    @property
    def gm_title(self) -> str:
        return self.now.game.gm_title if self.now else Game.gm_title

    @property
    def campaign_key(self) -> str:
        """Pages send this back, so that what was meant for one campaign is never done to another."""
        return seats.digest(f"{self.gm_key} {self.path} {self._first_entry}")[:12]

    async def change(self, work: Callable[[Table], T], *, one_move: bool = False) -> T:
        """Does some work on the campaign, off the event loop, and then tells every screen.

        If it is only `one_move`, its pages are drawn while the disk saves it. None is shown until it is saved.
        """
        deadline, loop = time.monotonic() + PATIENCE, asyncio.get_running_loop()

        def work_and_look() -> T:
            if not (table := self.table):
                raise Refused("No campaign is open yet.")
            if self.trouble:
                self._look(table)
            if self.trouble:  # a move that no screen could show mustn't be saved
                raise Refused(str(self.trouble.refusal))
            table.database.patience = max(deadline - time.monotonic(), POLL)
            saved = None
            try:
                if not one_move:
                    return work(table)
                with table.database.writing(lambda: loop.call_soon_threadsafe(self.draw_ahead, sight.now)):
                    result, sight = work(table), self._sight_of(table)
                saved = sight
                return result
            finally:
                self._look(table, saved)

        return await self._in_turn(work_and_look)

    async def host(self, opening: Callable[[], Table], *, keep_unsaved: bool = True) -> None:
        """Moves every screen to another campaign. What a table without its file still holds becomes a backup."""

        def swap() -> None:
            if keep_unsaved and self.trouble and self.path and self._mirror:
                nights.keep_unsaved(self.path, self._mirror.table())
            self._host(opening())

        await self._in_turn(swap)

    async def rescue(self) -> None:
        """Saves what the table holds, in place of a file that has gone, been replaced or been damaged."""

        def opening() -> Table:
            if not (self.trouble and self.path and self._mirror):
                raise Refused("The table holds nothing that its file doesn't.")
            return Table.open(nights.rescue(self.path, self._mirror.table()))

        await self.host(opening, keep_unsaved=False)

    async def back_up(self, request: str | None) -> bool:
        """Makes the backup for a night that is about to begin, while play goes on. False if that failed."""
        try:
            await self.work_at_length("Backing up", partial(_back_up, request))
        except Refused:
            return False
        return True

    async def read(self, work: Callable[[Table], T]) -> T:
        """Reads on a connection of its own, so that play needn't wait."""
        path = self.open_path

        def read() -> T:
            with Table.open(path, read_only=True, patience=PATIENCE) as table:
                return work(table)

        return await asyncio.to_thread(read)

    @property
    def open_path(self) -> Path:
        if not (self.table and self.path):
            raise Refused("No campaign is open yet.")
        if self.trouble:
            raise Refused(str(self.trouble.refusal))
        return self.path

    async def work_at_length(self, label: str, work: Callable[[Path, Progress], T]) -> T:
        """Works on the campaign's file while play goes on. The GM's page shows how far it has got."""
        return await self.workers.run(label, partial(work, self.open_path), self._file.st_size if self._file else 0)

    async def watch_the_file(self) -> None:
        """Notices what other programs write, such as the command line."""
        while True:
            await self.catch_up()
            idle_until = time.monotonic() + IDLE_POLL
            await asyncio.sleep(POLL)
            while not self.table and time.monotonic() < idle_until:
                await asyncio.sleep(POLL)

    async def catch_up(self) -> None:
        """Waits for no move, since one may itself be waiting for the file. Each move looks for itself as it ends."""
        async with self._catching_up:
            if self._wanting_turns:
                return
            if not self.table:
                await self._list_offers()
            elif self._is_behind(self.table):
                table = self.table
                await self._in_turn(lambda: self._look(table) if table is self.table else None)

    def ring(self) -> None:
        self.rung += 1
        for bell in self.screens:
            bell.set()

    def close_screens(self) -> None:
        self.closing = True
        self.ring()

    async def _list_offers(self) -> None:
        offered = await asyncio.to_thread(lambda: (campaigns.listed(), nights.earlier(self.path) if self.path else []))
        if offered != self.offered:
            self.offered = offered
            self.ring()

    def _is_behind(self, table: Table) -> bool:
        """Takes microseconds. Trouble that the room knows of is no news, but a file that has come back is."""
        known = type(self.trouble.refusal) if self.trouble else None
        try:
            return table.database.data_version() != self._version or known in (Missing, Replaced)
        except Refused as refusal:
            return type(refusal) is not known

    async def _in_turn(self, work: Callable[[], T]) -> T:
        self._wanting_turns += 1
        try:
            async with self._turn:
                table, before = self.table, self.now
                try:
                    return await asyncio.to_thread(work)
                finally:
                    self._let_go(before if table is self.table else None)
                    self.ring()
        finally:
            self._wanting_turns -= 1

    def _let_go(self, before: Snapshot | None) -> None:
        """Waiting at the Door lasts as long as dying does."""
        if not (before and self.now):
            self.put_off = set()
            return
        dying = {who.id for who in self.now.gm.campaign.characters if who.condition == "dying"}
        self.put_off = {waiting for waiting in self.put_off if waiting[0] in dying}

    def _host(self, table: Table) -> None:
        assert table.database.path
        try:
            table.database.patience = PATIENCE
            self._seat(table)
            now, mirror = snapshot.take(table, None), Mirror(table)
        except Refused:
            table.close()
            raise
        if self.table and self._mirror:
            self.table.close()
            self._mirror.close()
        locations.remember(table.database.path)
        self.table, self._mirror, self.now, self.path = table, mirror, now, table.database.path.resolve()
        self.vacant_path = self.trouble = None
        self._first_entry = repr(mirror.table().journal.entry(1))
        self._look(table)

    def _seat(self, table: Table) -> None:
        """Gives a new campaign its players' link, and frees the seats of characters whom going back has unmade."""
        with table.database.reading():
            saved, party = seats.load(table.journal), {who.id for who in table.view().campaign.characters}
            last = table.journal.next_id() - 1
        seating = saved or Seating(seats.new_key() if self.table else self.first_players_key)
        for seat in seating.seats:
            if seat.character not in party:
                seating = seating.without(seat.character)
            elif seat.seen > last:
                seating = seating.changed(seat, seen=last)
        if seating != saved:
            with table.database.writing():
                seats.save(table.journal, seating)

    def _sight_of(self, table: Table) -> Sight:
        assert self._mirror
        with table.database.reading():
            version, update = table.database.data_version(), self._mirror.update_from(table)
            return Sight(version, update, snapshot.take(table, self.now))

    def _look(self, table: Table, sight: Sight | None = None) -> None:
        """Takes a new snapshot. A move is already saved by now, so a failure is only noted, for the GM's page."""
        assert self.path and self._mirror
        table.database.patience = POLL
        try:
            self._version, update, self.now = sight or self._sight_of(table)
            self._mirror.take(update)
            self.trouble = None
            with suppress(OSError):
                self._file = self.path.stat()
        except Locked:
            self._version = -1
        except Refused as refusal:
            self._meet(refusal, self.path)

    def _meet(self, refusal: Refused, path: Path) -> None:
        """A `go-back` from the command line is followed. Anything else is for the GM to settle."""
        if self._file and isinstance(refusal, Replaced) and nights.has_gone_back(path, self._file):
            with suppress(Refused):
                self._host(Table.open(path, patience=PATIENCE))
                return
        renamed = nights.renamed_to(path, self._file) if self._file and isinstance(refusal, Missing) else None
        self.trouble = Trouble(refusal, renamed)


def _back_up(request: str | None, path: Path, progress: Progress) -> None:
    with Table.open(path, read_only=True, patience=PATIENCE) as table:
        table.back_up(request)
