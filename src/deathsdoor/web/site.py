"""A site: the tables that one process serves. It is a GM's laptop or a host, and the routes are the same for both."""

import asyncio
import socket
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from pathlib import Path

from starlette.requests import Request
from starlette.types import ASGIApp

from deathsdoor import transfer
from deathsdoor.core.errors import Refused
from deathsdoor.web.address import Address
from deathsdoor.web.callers import Side
from deathsdoor.web.desk import Desk
from deathsdoor.web.guards import Limits, Rates
from deathsdoor.web.room import in_background
from deathsdoor.web.workers import Workers

TIDYING = 2
"""Seconds between looks for tables to close, and for changes that other programs have made."""


class Site(ABC):
    prefix = ""
    """What each table's routes begin with."""

    def __init__(self, address: Address, folder: Path, limits: Limits, workers: Workers) -> None:
        self.address, self.limits, self.workers = address, limits, workers
        self.folder = folder
        """Where whatever is kept once for all its tables goes."""
        self.rates = Rates(limits)
        """For requests that are for no table."""
        self.desks: list[Desk] = []
        """The tables that are open."""
        self.previewed: tuple[tuple[str, bytes], transfer.Export] | None = None
        """The campaign last shown for import, by who sent it and its digest, so that agreeing needn't read it again."""
        self.stopping = asyncio.Event()

    @abstractmethod
    async def desk_for(self, request: Request, side: Side) -> Desk:
        """The table that a request is for, whether or not its sender will be let in."""

    def desk_now(self, desk: Desk, side: Side) -> Desk:
        """Where a request that began at this desk now is."""
        return desk

    @abstractmethod
    def listening(self, app: ASGIApp, listener: socket.socket) -> AbstractAsyncContextManager[None]:
        """Serves the app. On leaving, it closes every port."""

    async def tidy(self) -> None:
        for desk in list(self.desks):
            if self._is_idle(desk):
                await self.close(desk)

    async def close(self, desk: Desk) -> None:
        """A table whose moves no file can be given stays open, as does one that is asked for meanwhile."""
        with suppress(Refused):
            await desk.close()
            if not (desk.requests or desk.room) and desk in self.desks:
                self.desks.remove(desk)

    async def keep_copies(self) -> list[Path]:
        """Makes sure that stopping would lose nothing, or refuses. Gives any files made for what a campaign's lacks."""
        return [kept_in for desk in list(self.desks) if (kept_in := await desk.keep_copy())]

    def end_streams(self) -> None:
        for desk in self.desks:
            desk.screens.close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the background work, and on leaving closes every campaign."""
        for desk in self.desks:
            if desk.room:
                desk.room.start()
        leaving = asyncio.Event()
        tidying = in_background(self._keep_tidy(leaving))
        try:
            yield
        finally:
            leaving.set()
            await asyncio.wait([tidying])
            self.workers.close()
            for desk in list(self.desks):
                await desk.close()

    def _is_idle(self, desk: Desk) -> bool:
        """A file that wouldn't open is soon tried afresh, since it may only have been locked."""
        return desk.idle_for > self.limits.idle or not (desk.room or desk.requests)

    async def _keep_tidy(self, leaving: asyncio.Event) -> None:
        """It isn't cancelled, which could leave a table half closed."""
        while not leaving.is_set():
            await self.tidy()
            with suppress(TimeoutError):
                await asyncio.wait_for(leaving.wait(), TIDYING)
