"""Running the table until the GM quits, or the process is told to stop."""

import asyncio
import signal
import socket
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sse_starlette.sse import AppStatus

from deathsdoor.core.errors import Refused
from deathsdoor.web.app import app_for
from deathsdoor.web.listeners import listen
from deathsdoor.web.site import Site

__all__ = ["listen", "run", "serve"]

STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
"""Each system has some of these. SIGHUP and SIGBREAK come when the terminal is closed."""
THREADS = 32
"""Most of them only wait, for a worker or a file, so the count of cores is too few."""


async def serve(site: Site, listener: socket.socket, ready: Callable[[], None] = lambda: None) -> None:
    """Serves until the GM quits or this is cancelled. `ready` is called once the links are known."""
    # The screens end their own streams.
    AppStatus.disable_automatic_graceful_drain()  # type: ignore[no-untyped-call]
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(THREADS))
    async with site.running(), site.listening(app_for(site), listener):
        try:
            ready()
            await site.stopping.wait()
        finally:
            site.end_streams()


def run(site: Site, listener: socket.socket, ready: Callable[[], None], warn: Callable[[str], None]) -> None:
    """Serves until the GM quits or a signal comes. Neither stops a table whose moves no file can be given."""

    async def stop(serving: asyncio.Task[None]) -> None:
        try:
            copies = await site.keep_copies()
        except Refused as refusal:
            warn(f"{refusal} The table is still running.")
            return
        if not serving.cancelling():
            serving.cancel()
            for kept_in in copies:
                warn(f"The campaign's file lacks the table's moves, so they are saved in {kept_in}.")

    async def until_signalled() -> None:
        serving = asyncio.create_task(serve(site, listener, ready))

        def on_signal(*_: object) -> None:
            if not (serving.done() or serving.cancelling() or site.stopping.is_set()):
                asyncio.run_coroutine_threadsafe(stop(serving), serving.get_loop())

        for number in (getattr(signal, name) for name in STOP_SIGNALS if hasattr(signal, name)):
            if number.name != "SIGHUP" or signal.getsignal(number) != signal.SIG_IGN:  # as it is under nohup
                signal.signal(number, on_signal)
        with suppress(asyncio.CancelledError):
            await serving

    # Windows's default loop stops listening for good if one connection drops during accept (CPython issue 93821).
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.run(until_signalled())
