"""Listening on a port, and running the app on it until Ctrl-C."""

import asyncio
import errno
import socket
from contextlib import suppress

import uvicorn
from sse_starlette.sse import AppStatus

from deathsdoor.core.errors import Refused
from deathsdoor.web.address import Address
from deathsdoor.web.app import app_for
from deathsdoor.web.room import Room

USUAL_PORT = 8337
PORTS_TRIED = 50


def listen(address: Address, port: int | None) -> socket.socket:
    """Takes the port asked for, or else the first free one from the usual."""
    for tried in range(USUAL_PORT, USUAL_PORT + PORTS_TRIED) if port is None else [port]:
        try:
            listener = socket.create_server(("" if address.lan else "127.0.0.1", tried))
        except OSError as error:
            trouble = "is taken by another program" if error.errno == errno.EADDRINUSE else "isn't open to this user"
            continue
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
        address.port = listener.getsockname()[1]
        return listener
    raise Refused(f"Port {tried} {trouble}. Pick another with --port.")


class _Server(uvicorn.Server):
    room: Room

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.room.close_screens()
        await super().shutdown(sockets)


async def serve(room: Room, listener: socket.socket) -> None:
    """Serves until interrupted. When the GM lets phones in, it listens afresh, and the pages reconnect."""
    # The room ends its own streams, and may start new ones afterwards.
    AppStatus.disable_automatic_graceful_drain()  # type: ignore[no-untyped-call]
    # Keys travel in paths, so there is no access log. Proxies' headers aren't trusted.
    config = uvicorn.Config(
        app_for(room), access_log=False, log_level="error", proxy_headers=False, server_header=False, ws="none"
    )
    config.timeout_graceful_shutdown = 1
    while True:
        lan, server = room.address.lan, _Server(config)
        server.room, room.closing = room, False
        room.restart = lambda server=server: setattr(server, "should_exit", True)  # type: ignore[misc]
        await server.serve([listener])
        if room.address.lan == lan:
            return
        listener = listen(room.address, room.address.port)


def run(room: Room, listener: socket.socket) -> None:
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve(room, listener))
    finally:
        if room.table:
            room.table.close()
