"""The sockets that the table listens on. Each address has its own, so one can be added while the rest carry on."""

import asyncio
import errno
import socket
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

import uvicorn
from starlette.types import ASGIApp

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.web.address import Address

USUAL_PORT = 8337
PORTS_TRIED = 50


def bind(host: str, port: int) -> socket.socket:
    listener = socket.create_server((host, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
    return listener


def listen(address: Address, port: int | None) -> socket.socket:
    """Takes the port asked for on loopback, or else the first free one from the usual.

    A table never binds the wildcard address, because macOS would let a second table bind loopback on the same port.
    """
    for tried in range(USUAL_PORT, USUAL_PORT + PORTS_TRIED) if port is None else [port]:
        try:
            listener = bind("127.0.0.1", tried)
        except OSError as error:
            trouble = "is taken by another program" if error.errno == errno.EADDRINUSE else "isn't open to this user"
            continue
        address.port = listener.getsockname()[1]
        return listener
    raise Refused(f"Port {tried} {trouble}. Pick another with --port.")


class _Server(uvicorn.Server):
    @override
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """A signal stops the whole table, so no one server may catch it."""
        return nullcontext()


class Listeners:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._serving: dict[socket.socket, tuple[uvicorn.Server, asyncio.Task[None]]] = {}

    def add(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            self._app,
            access_log=False,  # keys travel in paths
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
