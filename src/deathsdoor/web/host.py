"""A host: many GMs' tables on one site, each under a path of its own, opened on demand and closed when idle."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from markupsafe import escape
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.journal import backups
from deathsdoor.table.storage import Storage
from deathsdoor.web import seats
from deathsdoor.web.address import Address
from deathsdoor.web.callers import Caller, Keys, Side
from deathsdoor.web.desk import Desk
from deathsdoor.web.guards import USUAL_LIMITS, Limits, Rates
from deathsdoor.web.hosted import HostedTable, HostFolder
from deathsdoor.web.listeners import Listeners
from deathsdoor.web.once import Replies
from deathsdoor.web.room import Room
from deathsdoor.web.screens import Screens
from deathsdoor.web.site import Site
from deathsdoor.web.workers import Allowance, Workers

MB = 1_000_000
POLL = 2
"""Seconds between looks for other programs' writes, which are rare on a host. Each request looks too."""
NO_TABLE = "There is no table here. It may have been deleted."


class Quotas(NamedTuple):
    tables: int = 100
    """Past this many, the start link makes no more."""
    campaign: int = 20 * MB
    """Bytes in a campaign's file, and in a file that is brought in."""
    open_tables: int = 200
    job_seconds: float = 120
    upload_seconds: float = 120

    @property
    def backups(self) -> int:
        """Bytes in one table's backups."""
        return 5 * self.campaign

    @property
    def job_memory(self) -> int:
        return 200 * MB + 10 * self.campaign


USUAL_QUOTAS = Quotas()


class HostedDesk(Desk):
    def __init__(self, table: HostedTable, gm_key: str, limits: Limits, quotas: Quotas, workers: Workers) -> None:
        super().__init__(table.file, gm_key, self._room_for, limits, workers, Screens(), Replies())
        self.table, self.base, self._quotas = table, table.base, quotas
        self.next_gm_key: str | None = None
        """It takes the old key's place only when its link is opened, so no lost reply can lock the GM out."""
        self._players_rates = Rates(limits._replace(burst=2 * limits.burst, per_second=2 * limits.per_second))
        self._backups_trimmed_at = 0

    def _room_for(self, path: Path, screens: Screens, players_key: str) -> Room:
        return Room(Storage(path, self.table.spare_place), screens, self.table.key_store, players_key, POLL)

    def follow_key(self, gm_key: str) -> None:
        """Takes up a key that `host link` has made."""
        if gm_key != self.gm_key:
            self.gm_key, self.next_gm_key = gm_key, None
            self.screens.ring()

    async def trim_backups(self) -> None:
        with suppress(OSError):
            changed_at = backups.folder_for(self.table.file).stat().st_mtime_ns
            if changed_at != self._backups_trimmed_at and not self.trouble:
                self._backups_trimmed_at = changed_at
                await asyncio.to_thread(self.table.trim_backups, self._quotas.backups)

    @override
    def opens_gms_page(self, key: str) -> bool:
        if self.next_gm_key and seats.same_key(key, self.next_gm_key):
            try:
                self.table.set_gm_key(key)
            except Refused as refusal:
                raise HTTPException(503, "The new link couldn't be saved, so the old one still works.") from refusal
            self.gm_key, self.next_gm_key = key, None  # no bell: a page that reloaded now would never get its cookie
        return super().opens_gms_page(key)

    @override
    def for_its_gm(self, message: str) -> str:
        for folder in (str(self.table.folder), str(escape(self.table.folder))):
            message = message.replace(folder + os.sep, "").replace(folder, "of this table")
        return message

    @override
    def count_request(self, caller: Caller | None, client: str) -> None:
        """The players also share one allowance, or a link would give as many as its holder cared to be."""
        super().count_request(caller, client)
        if caller and not caller.viewer.gm:
            self._players_rates.spend("all")

    @override
    def require_open_to(self, side: Side) -> None:
        if not self.room and side != "gm":
            raise HTTPException(503, "This table's file won't open. Its GM can mend that, from their own page.")

    @override
    def require_space(self, size: int | None = None) -> None:
        most = f"{self._quotas.campaign / MB:g} MB"
        if size is not None and size > self._quotas.campaign:
            raise Refused(f"That campaign is too big for this server, which allows {most}.")
        if size is None and self.room and self.room.storage.size >= self._quotas.campaign:
            raise Refused(
                f"This table is full, at {most}, so nothing was done. Nothing is lost: it can still be read and "
                "exported, and whoever runs this server can give it more room."
            )


class Host(Site):
    prefix = "/t/{table}"

    def __init__(
        self, address: Address, folder: HostFolder, quotas: Quotas = USUAL_QUOTAS, limits: Limits = USUAL_LIMITS
    ) -> None:
        """It reads no table, so it starts as quickly with many as with none."""
        limits = limits._replace(upload=quotas.campaign, upload_seconds=quotas.upload_seconds)
        super().__init__(address, folder.path, limits, Workers(Allowance(quotas.job_seconds, quotas.job_memory)))
        self.tables, self.quotas, self.start_key = folder, quotas, folder.start_key()
        self.replies = Replies()
        self._adding = asyncio.Lock()

    @property
    def start_link(self) -> str:
        return f"{self.address.best}/start/key/{self.start_key}"

    async def add(self, name: str, game: str, *, sample: bool) -> Keys:
        def add() -> Keys:
            if len(self.tables.tables()) >= self.quotas.tables:
                raise Refused("This server has as many tables as it allows. Ask whoever runs it to make room.")
            return self.tables.add(name, game, sample=sample)[1]

        async with self._adding:
            return await asyncio.to_thread(add)

    async def delete(self, desk: HostedDesk) -> None:
        await desk.close(is_deleted=True)
        desk.table.erase()
        await self._drop(desk)

    @override
    async def desk_for(self, request: Request, side: Side) -> Desk:
        try:
            table = self.tables.table(request.path_params["table"])
            gm_key = table and table.gm_key()
        except Refused as refusal:
            raise HTTPException(503, "The server can't read this table just now.") from refusal
        if not (table and gm_key):
            raise HTTPException(404, NO_TABLE)
        if not self._desk_of(table) and len(self.desks) >= self.quotas.open_tables:
            await self._make_way()
        if not (desk := self._desk_of(table)):
            self.desks.append(desk := HostedDesk(table, gm_key, self.limits, self.quotas, self.workers))
        desk.follow_key(gm_key)
        return desk

    @override
    @asynccontextmanager
    async def listening(self, app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
        listeners = Listeners(app, self.limits)
        listeners.add(listener)
        try:
            yield
        finally:
            await listeners.close()

    @override
    async def tidy(self) -> None:
        """Also follows what `host link` and `host remove` have done."""
        for desk in self._hosted_desks():
            with suppress(Refused):
                if gm_key := desk.table.gm_key():
                    desk.follow_key(gm_key)
                    await desk.trim_backups()
                else:
                    await self._drop(desk)
        await super().tidy()

    @override
    async def keep_copies(self) -> list[Path]:
        await self.tidy()
        return await super().keep_copies()

    def _hosted_desks(self) -> list[HostedDesk]:
        return [desk for desk in self.desks if isinstance(desk, HostedDesk)]

    def _desk_of(self, table: HostedTable) -> HostedDesk | None:
        base = table.base
        return next((desk for desk in self._hosted_desks() if desk.base == base), None)

    async def _make_way(self) -> None:
        idlest = max(self.desks, key=lambda desk: desk.idle_for)
        if not idlest.requests:
            await self.close(idlest)
        if len(self.desks) >= self.quotas.open_tables:
            raise HTTPException(503, "The server has too many tables in play. Try again soon.", {"Retry-After": "5"})

    async def _drop(self, desk: HostedDesk) -> None:
        desk.screens.close()
        await desk.close(is_deleted=True)
        if desk in self.desks:
            self.desks.remove(desk)
