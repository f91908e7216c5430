"""A room: one campaign in play. It is handed its storage and its screens, and knows nothing of the machine."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from deathsdoor.chat.relay import Relay
from deathsdoor.core.errors import Refused
from deathsdoor.journal import old_keys
from deathsdoor.journal.keys import KeyStore
from deathsdoor.journal.troubles import Replaced
from deathsdoor.table.storage import PATIENCE, Storage
from deathsdoor.table.table import Table
from deathsdoor.web import seats, snapshot
from deathsdoor.web.looks import Looks
from deathsdoor.web.screens import Screens
from deathsdoor.web.seats import Seating
from deathsdoor.web.snapshot import Snapshot
from deathsdoor.web.views.pages import Pages

T = TypeVar("T")

POLL = 0.1
"""Seconds between looks for the command line's writes."""
SAVING_LOOKS = 60
"""Seconds between saves of how far each player has looked."""


class Room:
    now: Snapshot

    def __init__(
        self, storage: Storage, screens: Screens, key_store: KeyStore, players_key: str, poll: float = POLL
    ) -> None:
        """Takes the storage over and reads it, which blocks. A campaign with no players' link gets `players_key`."""
        self.storage, self.screens, self._poll = storage, screens, poll
        self.pages = Pages()
        self.relay = Relay(self)
        self.postponed: set[tuple[int, bool]] = set()
        """The dying who have chosen to wait at the Door, each with whether the roll was already due."""
        self._key_store, self._seating = key_store, Seating(players_key)
        self._snapshot_source: Table | None = None
        self._thread = ThreadPoolExecutor(max_workers=1)
        """All work on the storage is done here, so it takes turns."""
        self._queued = 0
        self._catching_up = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []
        self._closed = False
        try:
            self.keys = key_store.of(storage.table.database)
            self._take_snapshot(storage.table)
            self.looks = Looks(self.keys)
        except Refused:
            storage.close()
            raise
        old_keys.wipe_backups(storage.path)

    @property
    def table(self) -> Table:
        """Is a new object after going back, or after a rescue."""
        return self.storage.table

    @property
    def rung(self) -> int:
        return self.screens.rung

    def ring(self) -> None:
        self.screens.ring()
        self.relay.bell.set()

    def start(self) -> None:
        """Begins to notice what other programs write, and to post to Discord."""
        self._tasks = [in_background(work) for work in (self._watch_the_file(), self._keep_looks(), self.relay.run())]

    async def close(self, *, is_deleted: bool = False) -> None:
        """Refuses, and stays open, if no file can be given what the table holds, unless it `is_deleted` on purpose."""

        def close(storage: Storage) -> None:
            if is_deleted:
                storage.abandon()
            else:
                self._save_looks()
                storage.close()
            self._closed = True

        await self.use_storage(close)
        for task in self._tasks:
            task.cancel()
        self._thread.shutdown(wait=False)

    async def change(self, work: Callable[[Table], T]) -> T:
        """Does some work on the campaign in one transaction, and then tells every screen."""
        deadline = time.monotonic() + PATIENCE

        def write(storage: Storage) -> T:
            if storage.trouble:
                storage.refresh(self._take_snapshot)
            try:
                return storage.write(work, deadline - time.monotonic())
            except Replaced:  # if that was a terminal going back, the storage follows it, and the work can be done
                storage.refresh(self._take_snapshot)
                return storage.write(work, deadline - time.monotonic())

        return await self.use_storage(write)

    def reseat(self, table: Table, change: Callable[[Seating], Seating]) -> None:
        """Changes the links or the seats. Call it inside `change`, whose lock keeps another table's writes apart."""
        seats.save(self.keys, seats.fitted(change(self._saved_seating()), table.journal))
        table.database.touch()

    async def read(self, work: Callable[[Table], T]) -> T:
        """Reads without taking a turn, so that play needn't wait."""
        return await asyncio.to_thread(self.storage.read, work)

    async def use_storage(self, work: Callable[[Storage], T]) -> T:
        """Waits its turn, does the work off the event loop, and shows every screen how the campaign then stands."""

        def work_and_refresh() -> T:
            self._require_open()
            try:
                return work(self.storage)
            finally:
                if not self._closed:
                    self.storage.refresh(self._take_snapshot)

        self._require_open()
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work_and_refresh)
        finally:
            self._queued -= 1
            dying = {who.id for who in self.now.gm.campaign.characters if who.condition == "dying"}
            self.postponed = {each for each in self.postponed if each[0] in dying}
            self.ring()

    async def catch_up(self) -> None:
        """Waits for no move, since one may itself be waiting for the file, and each refreshes the room as it ends."""
        async with self._catching_up:
            if not (self._queued or self._closed) and self.storage.needs_refresh():
                await self.use_storage(lambda storage: None)

    async def _watch_the_file(self) -> None:
        while True:
            await self.catch_up()
            await asyncio.sleep(self._poll)

    async def _keep_looks(self) -> None:
        while True:
            await asyncio.sleep(SAVING_LOOKS)
            await asyncio.get_running_loop().run_in_executor(self._thread, self._save_looks)

    def _save_looks(self) -> None:
        if not (self._closed or self.storage.trouble):
            self.looks.save(self.keys, self.now.seating)

    def _require_open(self) -> None:
        if self._closed:
            raise Refused("That campaign has been closed, so nothing was done.")

    def _take_snapshot(self, table: Table) -> None:
        with table.database.reading():
            if table is self._snapshot_source:
                self.now = snapshot.take(table, self._saved_seating(), self.now)
            else:
                self._prepare_seating(table)
                self.now, self._snapshot_source = snapshot.take(table, self._saved_seating(), None), table

    def _prepare_seating(self, table: Table) -> None:
        """Gives a new campaign its players' link, and fits the seats to a campaign that has gone back or forward."""
        keys = self._key_store.of(table.database)
        if keys != self.keys:
            self.keys, self._seating = keys, Seating(seats.new_key())
        seating = seats.fitted(self._saved_seating(), table.journal)
        if seating != seats.load(keys):
            seats.save(keys, seating)

    def _saved_seating(self) -> Seating:
        """If the store has lost it, as when the data folder is deleted in play, it is as it was last read."""
        self._seating = seats.load(self.keys) or self._seating
        return self._seating


def in_background(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """A task whose error, if it has one, is logged when it happens."""
    task = asyncio.create_task(work)
    task.add_done_callback(lambda ended: ended.cancelled() or ended.result())
    return task
