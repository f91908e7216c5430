"""Runs another program for no longer than this process lives, even if this one is killed.

A killed process can't stop its children. So a small process in between starts the program, and holds one end of a
pipe. However the other end comes to be closed, it then kills the program.
"""

import multiprocessing
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection


@contextmanager
def kept_running(
    command: Sequence[str], env: Mapping[str, str], hear: Callable[[str | None], object]
) -> Iterator[None]:
    """The program is killed on leaving. From another thread, `hear` gets each line that it prints, then None."""
    context = multiprocessing.get_context("spawn")
    their_lifeline, lifeline = context.Pipe(duplex=False)
    output, their_output = context.Pipe(duplex=False)
    keeper = context.Process(target=_keep, args=(command, env, their_lifeline, their_output), daemon=True)
    with their_lifeline, their_output:
        keeper.start()
    # The selector loop can't read a pipe on Windows, so a thread does.
    threading.Thread(target=_listen, args=(output, hear), daemon=True).start()
    try:
        yield
    finally:
        lifeline.close()
        keeper.join()


def _listen(output: Connection, hear: Callable[[str | None], object]) -> None:
    with output, suppress(EOFError, OSError):
        while True:
            hear(output.recv())
    hear(None)


def _keep(command: Sequence[str], env: Mapping[str, str], lifeline: Connection, output: Connection) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it leaves by way of `finally`, as Ctrl-C does
    no_window = 0
    if sys.platform == "win32":
        no_window = subprocess.CREATE_NO_WINDOW
    try:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env=env,
            creationflags=no_window,
        )
    except OSError as error:
        output.send(f"{command[0]} wouldn't start: {error.strerror}.")
        return
    try:
        threading.Thread(target=_pass_on, args=(process.stdout, output), daemon=True).start()
        with suppress(EOFError, OSError, KeyboardInterrupt):
            lifeline.recv()
    finally:
        process.kill()
        process.wait()


def _pass_on(lines: Iterator[str], output: Connection) -> None:
    with output, suppress(OSError):  # nobody is listening any more
        for line in lines:
            output.send(line)
