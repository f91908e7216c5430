"""A real `deathsdoor serve` on loopback, and a real Chromium to look at it with."""

import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "service_workers": "block"}
"""A service worker would hide requests from the tests that hold them back or count them."""
LAPTOP = {"viewport": {"width": 1280, "height": 800}}


@contextmanager
def hang_ups_heeded():
    """The tests may run under nohup, and a process that they start would then ignore SIGHUP too."""
    ignored = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    if ignored:
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
    try:
        yield
    finally:
        if ignored:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)


class Served:
    def __init__(self, *arguments, port=0):
        self.arguments = arguments
        self.start(port)

    def start(self, port=None):
        command = [
            sys.executable,
            "-m",
            "deathsdoor",
            "serve",
            "--no-open",
            "--port",
            str(self.port if port is None else port),
        ]
        with hang_ups_heeded():
            self.process = subprocess.Popen(
                [*command, *self.arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            )
        lines = [self.process.stdout.readline() for _ in range(2)]
        assert lines[0].startswith("GM: "), self.process.stderr.read()
        self.gm, self.players = (line.split(": ")[1].strip() for line in lines)
        self.port = urlsplit(self.gm).port

    def kill(self):
        self.process.kill()
        return self.process.communicate()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.communicate(timeout=20)


def launch(playwright, *arguments):
    shell = shutil.which("chromium-headless-shell")
    return playwright.chromium.launch(executable_path=shell, args=[*QUIET, "--font-render-hinting=none", *arguments])
