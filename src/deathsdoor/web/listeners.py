"""The sockets that the table listens on. Each address has its own, so one can be added while the rest carry on."""

import asyncio
import errno
import socket
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from ipaddress import ip_address
from typing import Any, cast

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.web.address import Address
from deathsdoor.web.guards import Limits

USUAL_PORT = 8337
PORTS_TRIED = 50


def bind(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
    return listener


def listen(address: Address, port: int | None, host: str = "127.0.0.1") -> socket.socket:
    """Takes the port asked for, or else the first free one from the usual.

    A laptop never binds the wildcard address, because macOS would let a second table bind loopback on the same port.
    """
    try:
        ip = ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError as error:
        raise Refused(f"Listen on an IP address, such as 127.0.0.1 or 0.0.0.0, and not on {host}.") from error
    for tried in range(USUAL_PORT, USUAL_PORT + PORTS_TRIED) if port is None else [port]:
        try:
            listener = bind(str(ip), tried)
        except OSError as error:
            if error.errno in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                raise Refused(f"{host} isn't one of this machine's addresses.") from error
            trouble = "is taken by another program" if error.errno == errno.EADDRINUSE else "isn't open to this user"
            continue
        address.port = listener.getsockname()[1]
        if str(ip) != "127.0.0.1":
            address.on_lan = address.find_addresses() if ip.is_unspecified else [f"[{ip}]" if ip.version == 6 else host]
        return listener
    raise Refused(f"Port {tried} {trouble}. Pick another with --port.")


class _Server(uvicorn.Server):
    @override
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """A signal stops the whole table, so no one server may catch it."""
        return nullcontext()


class _Connection(H11Protocol):
    """Drops a client that is slow with a request's head. By itself, uvicorn would wait for ever."""

    def __init__(self, *arguments: Any, seconds: float, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._seconds = seconds
        self._deadline: asyncio.TimerHandle | None = None

    @override
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head(True)

    @override
    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._await_head(self.cycle is None or self.cycle.response_complete)

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        self._await_head(False)
        super().connection_lost(exc)

    def _await_head(self, is_awaited: bool) -> None:
        if is_awaited and not self._deadline:
            self._deadline = self.loop.call_later(self._seconds, self.transport.close)
        elif self._deadline and not is_awaited:
            self._deadline.cancel()
            self._deadline = None


class Listeners:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits = app, limits
        self._serving: dict[socket.socket, tuple[uvicorn.Server, asyncio.Task[None]]] = {}

    def add(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            self._app,
            access_log=False,  # keys travel in paths
            http=cast(type[asyncio.Protocol], partial(_Connection, seconds=self._limits.seconds)),
            limit_concurrency=self._limits.connections,
            log_config=None,
            log_level="error",
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
            timeout_keep_alive=100,  # longer than a proxy keeps an idle connection, or a move could meet it closing
            ws="none",
        )
        server = _Server(config)
        self._serving[listener] = server, asyncio.create_task(server.serve([listener]))

    async def close(self, only: Iterable[socket.socket] | None = None) -> None:
        """Stops listening on these sockets, or on all, and drops their connections."""
        closing = [self._serving.pop(listener) for listener in list(self._serving if only is None else only)]
        for server, _ in closing:
            server.should_exit = True
        await asyncio.gather(*(serving for _, serving in closing))
