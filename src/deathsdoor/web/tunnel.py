"""Runs `cloudflared` for a quick tunnel: a public HTTPS address that leads to a port on this machine."""

import asyncio
import http.client
import os
import re
import shutil
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from deathsdoor.core.errors import Refused
from deathsdoor.web.keeper import kept_running

PATIENCE = 45.0
"""Seconds for the tunnel to connect."""
READY_CHECK = 2.0
"""Seconds between asking cloudflared whether it is still connected."""
USUAL_FOLDERS = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    r"C:\Program Files (x86)\cloudflared",
    r"C:\Program Files\cloudflared",
)
"""Where installers put it. An app that was double-clicked, or started before the install, lacks these on its PATH."""
MISSING = (
    "Playing online needs cloudflared, a free program from Cloudflare, and it isn't on this computer. "
    "Get it from github.com/cloudflare/cloudflared/releases, or with “winget install --id Cloudflare.cloudflared” on "
    "Windows or “brew install cloudflared” on a Mac. Then try again."
)
CUT_OFF = (
    "The tunnel has lost its connection, so the online link isn't working. It may come back by itself. "
    "If this computer is online and it doesn't, try again, and send the players the new link."
)

_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
"""Its errors name api.trycloudflare.com, which is no tunnel."""
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_METRICS = re.compile(r"Starting metrics server on 127\.0\.0\.1:(\d{1,5})")


def program() -> str:
    folders = [*os.get_exec_path(), *filter(os.path.isabs, USUAL_FOLDERS)]
    found = shutil.which("cloudflared", path=os.pathsep.join(folders))
    if not found:
        raise Refused(MISSING)
    return found


class Tunnel:
    """A running `cloudflared`, known by what it logs and by its `/ready` page."""

    def __init__(self) -> None:
        self.origin = ""
        self._loop = asyncio.get_running_loop()
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._last = ""
        self._metrics_port: int | None = None

    def hear(self, line: str | None) -> None:
        """Takes a line of its log, or None at the end, from any thread."""
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._lines.put_nowait, line)

    async def _log(self) -> AsyncIterator[str]:
        while (line := await self._lines.get()) is not None:
            if words := "".join(filter(str.isprintable, line)).strip():
                self._last = words[:300]
                if metrics := _METRICS.search(words):
                    self._metrics_port = int(metrics[1])
                yield words

    def _failure(self, what: str) -> Refused:
        return Refused(f"{what} It last said: {self._last}" if self._last else what)

    async def connected(self) -> None:
        """The address is logged first, but leads nowhere until a connection has been registered."""
        try:
            async with asyncio.timeout(PATIENCE):
                async for line in self._log():
                    if not self.origin and (found := _ADDRESS.search(line)):
                        self.origin = found[0]
                    elif self.origin and _CONNECTED.search(line):
                        return
        except TimeoutError:
            raise self._failure(
                f"cloudflared didn't connect within {PATIENCE:g} seconds. Is this computer online?"
            ) from None
        raise self._failure("cloudflared couldn't open a tunnel.")

    async def ended(self, on_cut_off: Callable[[bool], None]) -> Refused:
        """Waits for it to stop. Until then `on_cut_off` is told of each loss and return of its connection."""
        watching = asyncio.create_task(self._watch(on_cut_off))
        try:
            async for _ in self._log():
                pass
        finally:
            watching.cancel()
        return self._failure("cloudflared has stopped, so the online link no longer works.")

    async def _watch(self, on_cut_off: Callable[[bool], None]) -> None:
        """Once cut off, cloudflared stays alive and retries, for ever if Cloudflare has dropped the tunnel."""
        cut_off = False
        while True:
            await asyncio.sleep(READY_CHECK)
            ready = self._metrics_port is None or await asyncio.to_thread(_is_ready, self._metrics_port)
            if cut_off != (not ready):
                cut_off = not ready
                on_cut_off(cut_off)


def _is_ready(port: int) -> bool:
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=5)) as metrics:
        try:
            metrics.request("GET", "/ready")
            return metrics.getresponse().status == 200
        except (OSError, http.client.HTTPException):
            return False


@asynccontextmanager
async def opened(port: int) -> AsyncIterator[Tunnel]:
    """A connected tunnel to this port on loopback. The program is stopped on leaving."""
    with TemporaryDirectory(prefix="deathsdoor-", ignore_cleanup_errors=True) as folder:
        # The user's own configuration and TUNNEL_ variables could send the tunnel somewhere else, so neither is used.
        config = Path(folder, "cloudflared.yml")
        config.write_text("no-autoupdate: true\n", encoding="ascii")
        env = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        if getattr(sys, "frozen", False):  # on Linux, PyInstaller points the loader at the app's own libraries
            env["LD_LIBRARY_PATH"] = env.get("LD_LIBRARY_PATH_ORIG", "")
        command = [
            *(program(), "tunnel", "--config", str(config), "--no-autoupdate"),
            *("--protocol", "http2"),  # a quick tunnel otherwise tries only QUIC, and many networks block UDP
            *("--metrics", "127.0.0.1:0"),
            *("--url", f"http://127.0.0.1:{port}"),
        ]
        tunnel = Tunnel()
        with kept_running(command, env, tunnel.hear):
            await tunnel.connected()
            yield tunnel
