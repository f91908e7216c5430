"""The GM's laptop: which of its campaigns is open, the ways to reach it, and stopping."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from deathsdoor import transfer
from deathsdoor.core.errors import Refused
from deathsdoor.games.interface.game import Game
from deathsdoor.journal import backups
from deathsdoor.table import campaigns, locations, nights
from deathsdoor.table.storage import Storage, Trouble
from deathsdoor.web import seats
from deathsdoor.web.address import Address
from deathsdoor.web.admissions import Admissions
from deathsdoor.web.callers import Keys
from deathsdoor.web.guards import USUAL_LIMITS, Limits, Rates
from deathsdoor.web.network import Network
from deathsdoor.web.once import Replies
from deathsdoor.web.room import Room, in_background
from deathsdoor.web.screens import Screens
from deathsdoor.web.seats import Seating
from deathsdoor.web.workers import Workers

LIST_POLL = 2
"""Seconds between looks for campaigns to offer, while none is open."""


class Laptop:
    def __init__(self, address: Address, path: Path | None = None, limits: Limits = USUAL_LIMITS) -> None:
        """Opens `path`, or else the campaign last played. A `path` that never held one gets the first new one."""
        self.address, self.limits, self.rates = address, limits, Rates(limits)
        self.screens = Screens()
        """Each room is handed these in turn, so that pages stay connected when another campaign is opened."""
        self.network = Network(address, self.screens.ring, locations.folder() / "last-addresses")
        self.workers = Workers(self.screens.ring)
        self.admissions = Admissions(self.screens.ring)
        self.replies = Replies()
        self.stopping = asyncio.Event()
        self.previewed: tuple[bytes, transfer.Export] | None = None
        """The campaign last shown for import, by its file's digest, so that agreeing needn't read it again."""
        self.offered: tuple[list[campaigns.Listed], list[nights.Backup]] = [], []
        """While no campaign is open: those that could be, and the backups of the one that wouldn't open."""
        self.room: Room | None = None
        self._gm_key, self._first_players_key = seats.gm_key(), seats.new_key()
        self._opening = asyncio.Lock()
        self._unopened: Trouble | None = None
        self.vacant_path = path if path and not os.path.lexists(path) and not backups.all_of(path) else None
        self._first_path = None if self.vacant_path else path or locations.current()
        if self._first_path:
            try:
                self.room = self._new_room(self._first_path)
                self.remember_campaign()
            except Refused as refusal:
                self._unopened = Trouble(refusal)

    @property
    def path(self) -> Path | None:
        """The file of the campaign that is open, or of the one that wouldn't open."""
        return self.room.storage.path if self.room else self._first_path

    @property
    def trouble(self) -> Trouble | None:
        return self.room.storage.trouble if self.room else self._unopened

    @property
    def keys(self) -> Keys:
        if not self.room:
            return Keys(self._gm_key, Seating(self._first_players_key))
        now = self.room.now
        return Keys(self._gm_key, now.seating, frozenset(who.id for who in now.gm.campaign.characters))

    @property
    def gm_title(self) -> str:
        return self.room.now.game.gm_title if self.room else Game.gm_title

    @property
    def campaign_key(self) -> str:
        """Pages send this back, so that what was meant for one campaign is never done to another."""
        return seats.digest(f"{self._gm_key} {self.path} {self.room and self.room.storage.first_entry}")[:12]

    def free_place(self, name: str) -> Path:
        return self.vacant_path or locations.free_place(name)

    def remember_campaign(self) -> None:
        """Makes the open campaign the one that the command line, and the next start, will use."""
        if self.room:
            locations.remember(self.room.storage.path)

    async def open(self, path: Path) -> None:
        """Moves every screen to the campaign in this file."""
        async with self._opening:
            if self.room and self.path == path.resolve():
                await self.room.use_storage(Storage.reopen)
            else:
                await self._change_room(await asyncio.to_thread(self._new_room, path))
            self.remember_campaign()

    async def keep_copy(self) -> Path | None:
        """Makes sure that stopping would lose nothing, or refuses. Gives the file with the moves, if it is another."""
        kept_in = await self.room.use_storage(Storage.keep_copy) if self.room else None
        return None if kept_in == self.path else kept_in

    async def catch_up(self) -> None:
        if self.room:
            await self.room.catch_up()
            return
        offered = await asyncio.to_thread(lambda: (campaigns.listed(), nights.earlier(self.path) if self.path else []))
        if offered != self.offered:
            self.offered = offered
            self.screens.ring()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the background work, and on leaving closes the campaign."""
        listing = in_background(self._list_until_one_is_open())
        if self.room:
            self.room.start()
        try:
            yield
        finally:
            listing.cancel()
            if self.room:
                await self.room.close()

    async def _list_until_one_is_open(self) -> None:
        while not self.room:
            await self.catch_up()
            await asyncio.sleep(LIST_POLL)

    def _new_room(self, path: Path) -> Room:
        """A link that was given out before any campaign was open leads to the first."""
        storage = Storage(path, locations.free_place)
        try:
            players_key = seats.new_key() if self.room else self._first_players_key
            return Room(storage, self.screens, locations.key_store(), players_key)
        except Refused:
            storage.close()
            raise

    async def _change_room(self, room: Room) -> None:
        try:
            if self.room:
                await self.room.close()
        except Refused:
            await room.close()
            raise
        self.room, self.vacant_path = room, None
        room.start()
        self.screens.ring()
