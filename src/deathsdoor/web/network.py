"""The ways to reach the table: its listeners on loopback and the LAN, and its tunnel."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from starlette.types import ASGIApp

from deathsdoor.core.errors import Refused
from deathsdoor.web import tunnel
from deathsdoor.web.address import Address
from deathsdoor.web.listeners import Listeners, bind
from deathsdoor.web.room import in_background

LAN_CHECK = 3.0
"""Seconds between looks at this machine's addresses, which change when it moves to another network."""


class Network:
    listeners: Listeners

    def __init__(self, address: Address, on_change: Callable[[], None]) -> None:
        self.address, self._on_change = address, on_change
        self.tunnel_trouble = ""
        self.tunnel_is_cut_off = False
        """It has an address, which may yet work again, and no connection."""
        self._tunnel: asyncio.Task[None] | None = None
        self._tunnel_tried = asyncio.Event()
        self._bound: set[str] = set()

    @asynccontextmanager
    async def serving(self, app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
        """On leaving, it stops the tunnel and closes every port."""
        self.listeners = Listeners(app)
        self.listeners.add(listener)
        watching = in_background(self._watch_lan())
        try:
            if self.address.lan:
                await self.open_to_lan()
            yield
        finally:
            await self.close_tunnel()
            watching.cancel()
            await self.listeners.close()

    # The LAN

    async def open_to_lan(self) -> None:
        """Listens on each address that this machine has now."""
        found = await asyncio.to_thread(self.address.find_addresses)
        for host in set(found) - self._bound:
            with suppress(OSError):  # an adapter that is down, or whose port is taken, is tried again at the next look
                self.listeners.add(bind(host, self.address.port))
                self._bound.add(host)
        listening = [host for host in found if host in self._bound]
        if not self.address.lan or listening != self.address.on_lan:
            self.address.lan, self.address.on_lan = True, listening
            self._on_change()

    async def _watch_lan(self) -> None:
        while True:
            await asyncio.sleep(LAN_CHECK)
            if self.address.lan:
                with suppress(OSError):  # the adapters can't always be listed while they are changing
                    await self.open_to_lan()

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
        self._on_change()

    async def tunnel_tried(self) -> None:
        """Waits until the tunnel is up, or has failed."""
        await self._tunnel_tried.wait()

    async def close_tunnel(self) -> None:
        if task := self._tunnel:
            task.cancel()
            await asyncio.wait([task])
        self._tunnel, self.tunnel_trouble = None, ""
        self._on_change()

    async def _keep_tunnel(self, port: int) -> None:
        try:
            async with tunnel.opened(port) as opened:
                self.address.tunnel = opened.origin
                self._tunnel_tried.set()
                self._on_change()
                raise await opened.ended(self._note_cut_off)
        except Refused as trouble:
            self.tunnel_trouble = str(trouble)
        finally:
            self._tunnel, self.address.tunnel, self.tunnel_is_cut_off = None, "", False
            self._tunnel_tried.set()
            self._on_change()

    def _note_cut_off(self, cut_off: bool) -> None:
        self.tunnel_is_cut_off, self.tunnel_trouble = cut_off, tunnel.CUT_OFF if cut_off else ""
        self._on_change()
