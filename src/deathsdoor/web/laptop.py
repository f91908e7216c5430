"""The GM's laptop: its campaigns, which of them the GM has open, and the ways to reach it."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.requests import Request
from starlette.types import ASGIApp

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.journal import backups
from deathsdoor.table import campaigns, locations
from deathsdoor.table.storage import Storage
from deathsdoor.web import seats
from deathsdoor.web.address import Address
from deathsdoor.web.callers import Keys, Side, cookie_of
from deathsdoor.web.desk import Desk
from deathsdoor.web.guards import USUAL_LIMITS, Limits, client_of
from deathsdoor.web.network import Network
from deathsdoor.web.once import Replies
from deathsdoor.web.room import Room
from deathsdoor.web.screens import Screens
from deathsdoor.web.site import Site
from deathsdoor.web.workers import Workers


class Laptop(Site):
    """Its campaigns share their addresses. The GM is at the one last opened, and a phone at the one of its key."""

    def __init__(self, address: Address, path: Path | None = None, limits: Limits = USUAL_LIMITS) -> None:
        """Opens `path`, or else the campaign last played. A `path` that never held one gets the first new one."""
        super().__init__(address, locations.folder(), limits, Workers())
        self.screens, self._replies = Screens(), Replies()
        """Its desks share these, so that the GM's pages and retries carry on when another campaign is opened."""
        self.network = Network(address, self.screens.ring, self.folder / "last-addresses")
        self.wants_tunnel = False
        """Whether to be online before the links are given out."""
        self.offered: list[campaigns.Listed] = []
        """While no campaign is open, those that could be."""
        self.vacant_path = path if path and not os.path.lexists(path) and not backups.all_of(path) else None
        self._gm_key = seats.gm_key()
        self._switching = asyncio.Lock()
        self.gms_desk = self._new_desk(None if self.vacant_path else path or locations.current())
        self.gms_desk.load()
        self.remember_campaign()

    @property
    def room(self) -> Room | None:
        return self.gms_desk.room

    @property
    def path(self) -> Path | None:
        return self.gms_desk.path

    @property
    def keys(self) -> Keys:
        return self.gms_desk.keys

    def free_place(self, name: str) -> Path:
        return self.vacant_path or locations.free_place(name)

    def remember_campaign(self) -> None:
        """Makes the open campaign the one that the command line, and the next start, will use."""
        if self.room:
            locations.remember(self.room.storage.path)

    async def open(self, path: Path) -> None:
        """Moves the GM's pages to the campaign in this file. The last one's phones play on."""
        async with self._switching:
            left = self.gms_desk
            desk = self._desk_at(path) or (self._new_desk(path) if left.room else left)
            if desk is left:
                await desk.open(path)
            else:
                await left.keep_copy()
                async with desk.in_use():
                    if not desk.room:
                        await desk.open(path)
                    self.gms_desk = desk
            self.vacant_path = None
            self.remember_campaign()
            self.screens.ring()

    @override
    async def desk_for(self, request: Request, side: Side) -> Desk:
        """Whoever has no campaign's key is at the GM's, where they can ask to be let in."""
        key = request.path_params.get("key") or request.cookies.get(cookie_of(side))
        if side == "gm" or not key:
            await self._list_campaigns()
            return self.gms_desk
        for desk in (self.gms_desk, *self.desks):
            if desk.keys.seating.has_key(key):
                return desk
        self.rates.spend(("search", client_of(request)))
        path = await asyncio.to_thread(_campaign_with, key)
        return (self._desk_at(path) or self._new_desk(path)) if path else self.gms_desk

    @override
    def desk_now(self, desk: Desk, side: Side) -> Desk:
        return self.gms_desk if side == "gm" else desk

    @override
    @asynccontextmanager
    async def listening(self, app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
        async with self.network.serving(app, listener, self.limits):
            if self.wants_tunnel:
                self.network.open_tunnel()
                await self.network.tunnel_tried()
                if self.network.tunnel_trouble:
                    raise Refused(self.network.tunnel_trouble)
            yield

    @override
    async def tidy(self) -> None:
        await super().tidy()
        await self._list_campaigns()

    @override
    def _is_idle(self, desk: Desk) -> bool:
        is_put_away = desk.path is not None and locations.is_put_away(desk.path)
        return desk is not self.gms_desk and (is_put_away or super()._is_idle(desk))

    @override
    async def close(self, desk: Desk) -> None:
        async with self._switching:
            if desk is not self.gms_desk:
                await super().close(desk)

    async def _list_campaigns(self) -> None:
        if not self.room and (offered := await asyncio.to_thread(campaigns.listed)) != self.offered:
            self.offered = offered
            self.screens.ring()

    def _desk_at(self, path: Path) -> Desk | None:
        return next((desk for desk in self.desks if desk.path and desk.path.resolve() == path.resolve()), None)

    def _new_desk(self, path: Path | None) -> Desk:
        self.desks.append(Desk(path, self._gm_key, _new_room, self.limits, self.workers, self.screens, self._replies))
        return self.desks[-1]


def _new_room(path: Path, screens: Screens, players_key: str) -> Room:
    return Room(Storage(path, locations.free_place), screens, locations.key_store(), players_key)


def _campaign_with(key: str) -> Path | None:
    """The campaign that this key opens, unless it is put away."""
    for saved in locations.key_store().all():
        try:
            seating = seats.load(saved)
        except Refused:
            continue
        if seating and seating.has_key(key):
            is_listed = saved.campaign in locations.campaigns() and not locations.is_put_away(saved.campaign)
            return saved.campaign if is_listed else None
    return None
