"""The ways to reach the table: its listeners on loopback and the LAN, and its tunnel."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.types import ASGIApp

from deathsdoor.core.errors import Refused
from deathsdoor.web import tunnel
from deathsdoor.web.address import Address
from deathsdoor.web.guards import Limits
from deathsdoor.web.listeners import Listeners, bind
from deathsdoor.web.room import in_background

LAN_CHECK = 3.0
"""Seconds between looks at this machine's addresses, which change when it moves to another network."""


class Network:
    listeners: Listeners

    def __init__(self, address: Address, on_change: Callable[[], None], note: Path) -> None:
        """The file `note` keeps where players could last reach the table, from one run to the next."""
        self.address, self._on_change, self._note = address, on_change, note
        self._last_origins: list[str] = []
        with suppress(OSError):
            self._last_origins = note.read_text(encoding="utf-8", errors="replace").split()
        self.tunnel_trouble = ""
        self.tunnel_is_cut_off = False
        """It has an address, which may yet work again, and no connection."""
        self._tunnel: asyncio.Task[None] | None = None
        self._tunnel_tried = asyncio.Event()
        self._bound: dict[str, socket.socket] = {}

    @property
    def has_left_phones_out(self) -> bool:
        """Whether players could reach the table before, and can't now."""
        return bool(self._last_origins) and not self.address.for_players

    def forget_if_unreachable(self) -> None:
        self._remember(self.address.for_players)

    def _changed(self) -> None:
        self._remember(self.address.for_players or self._last_origins)
        self._on_change()

    def _remember(self, origins: list[str]) -> None:
        if origins != self._last_origins:
            self._last_origins = origins
            with suppress(OSError):  # a table works without a data folder
                self._note.write_text("\n".join(origins), encoding="utf-8")

    @asynccontextmanager
    async def serving(self, app: ASGIApp, listener: socket.socket, limits: Limits) -> AsyncIterator[None]:
        """On leaving, it stops the tunnel and closes every port."""
        self.listeners = Listeners(app, limits)
        self.listeners.add(listener)
        watching = in_background(self._watch_lan())
        try:
            if self.address.lan or await self._is_where_phones_left_it():
                await self.open_to_lan()
            self._changed()
            yield
        finally:
            await self.close_tunnel()
            watching.cancel()
            await self.listeners.close()

    # The LAN

    async def open_to_lan(self) -> None:
        self.address.lan = True
        await self._listen_on_lan()
        self._changed()

    async def close_to_lan(self) -> None:
        self.address.lan, self.address.on_lan = False, []
        bound, self._bound = self._bound, {}
        self._remember(self.address.for_players)
        self._changed()
        await self.listeners.close(bound.values())

    async def _is_where_phones_left_it(self) -> bool:
        """On any other network, phones must be let in anew: it may be one that the GM doesn't trust."""
        found = await asyncio.to_thread(self.address.find_addresses) if self._last_origins else []
        return any(f"http://{host}:{self.address.port}" in self._last_origins for host in found)

    async def _listen_on_lan(self) -> None:
        """Listens on each address that this machine has now."""
        found = await asyncio.to_thread(self.address.find_addresses)
        if not self.address.lan:  # the GM has shut phones out meanwhile
            return
        for host in set(found) - set(self._bound):
            with suppress(OSError):  # an adapter that is down, or whose port is taken, is tried again at the next look
                self._bound[host] = bind(host, self.address.port)
                self.listeners.add(self._bound[host])
        listening = [host for host in found if host in self._bound]
        if listening != self.address.on_lan:
            self.address.on_lan = listening
            self._changed()

    async def _watch_lan(self) -> None:
        while True:
            await asyncio.sleep(LAN_CHECK)
            if self.address.lan:
                with suppress(OSError):  # the adapters can't always be listed while they are changing
                    await self._listen_on_lan()

    # The tunnel

    @property
    def tunnel_is_starting(self) -> bool:
        return self._tunnel is not None and not self.address.tunnel

    def open_tunnel(self) -> None:
        """Starts it in the background. The GM's page is told how that goes."""
        if self._tunnel:
            return
        if self.address.tunnel_port is None:
            listener = bind("127.0.0.1", 0)
            self.address.tunnel_port = listener.getsockname()[1]
            self.listeners.add(listener)
        self.tunnel_trouble = ""
        self._tunnel_tried.clear()
        self._tunnel = asyncio.create_task(self._keep_tunnel(self.address.tunnel_port))
        self._changed()

    async def tunnel_tried(self) -> None:
        """Waits until the tunnel is up, or has failed."""
        await self._tunnel_tried.wait()

    async def close_tunnel(self) -> None:
        if task := self._tunnel:
            task.cancel()
            await asyncio.wait([task])
        self._tunnel, self.tunnel_trouble = None, ""
        self._changed()

    async def _keep_tunnel(self, port: int) -> None:
        try:
            async with tunnel.opened(port) as opened:
                self.address.tunnel = opened.origin
                self._tunnel_tried.set()
                self._changed()
                raise await opened.ended(self._note_cut_off)
        except Refused as trouble:
            self.tunnel_trouble = str(trouble)
        finally:
            self._tunnel, self.address.tunnel, self.tunnel_is_cut_off = None, "", False
            self._tunnel_tried.set()
            self._changed()

    def _note_cut_off(self, cut_off: bool) -> None:
        self.tunnel_is_cut_off, self.tunnel_trouble = cut_off, tunnel.CUT_OFF if cut_off else ""
        self._changed()
