"""Running the table until the GM quits, or the process is told to stop."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import suppress

from sse_starlette.sse import AppStatus

from deathsdoor.core.errors import Refused
from deathsdoor.web.app import app_for
from deathsdoor.web.laptop import Laptop
from deathsdoor.web.listeners import listen

__all__ = ["listen", "run", "serve"]

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Each system has some of these. SIGHUP and SIGBREAK come when the terminal is closed."""


async def serve(
    laptop: Laptop, listener: socket.socket, ready: Callable[[], None] = lambda: None, *, tunnel: bool = False
) -> None:
    """Serves until the GM quits or this is cancelled. `ready` is called once the players' link is known."""
    # The screens end their own streams.
    AppStatus.disable_automatic_graceful_drain()  # type: ignore[no-untyped-call]
    network = laptop.network
    async with laptop.running(), network.serving(app_for(laptop), listener):
        try:
            if tunnel:
                network.open_tunnel()
                await network.tunnel_tried()
                if network.tunnel_trouble:
                    raise Refused(network.tunnel_trouble)
            ready()
            await laptop.stopping.wait()
        finally:
            laptop.screens.close()


def run(
    laptop: Laptop, listener: socket.socket, ready: Callable[[], None], warn: Callable[[str], None], *, tunnel: bool
) -> None:
    """Serves until the GM quits or a signal comes. Neither stops a table whose moves no file can be given."""

    async def stop(serving: asyncio.Task[None]) -> None:
        try:
            kept_in = await laptop.keep_copy()
        except Refused as refusal:
            warn(f"{refusal} The table is still running.")
            return
        if not serving.cancelling():
            serving.cancel()
            if kept_in:
                warn(f"The campaign's file lacks the table's moves, so they are saved in {kept_in}.")

    async def until_signalled() -> None:
        serving = asyncio.create_task(serve(laptop, listener, ready, tunnel=tunnel))

        def on_signal(*_: object) -> None:
            if not (serving.done() or serving.cancelling() or laptop.stopping.is_set()):
                asyncio.run_coroutine_threadsafe(stop(serving), serving.get_loop())

        for number in (getattr(signal, name) for name in STOP_SIGNALS if hasattr(signal, name)):
            if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
                signal.signal(number, on_signal)
        with suppress(asyncio.CancelledError):
            await serving

    # Windows's default loop stops listening for good if one connection drops during accept (CPython issue 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(until_signalled())
