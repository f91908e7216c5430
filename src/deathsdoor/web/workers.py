"""Long work on a big file, in a process of its own. In a thread it would take the interpreter from every roll."""

import asyncio
import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from deathsdoor.core.errors import Refused
from deathsdoor.transfer.exports import Progress

T = TypeVar("T")

SMALL = 256 * 1024
"""A file of fewer bytes is done with sooner than a process could start."""
AT_ONCE = 2


class Workers:
    def __init__(self, on_progress: Callable[[], None]) -> None:
        self.under_way: dict[object, tuple[str, int]] = {}
        """What each long job is, and its percent done."""
        self._on_progress = on_progress
        self._free = asyncio.Semaphore(AT_ONCE)

    async def run(self, label: str, work: Callable[[Progress], T], size: int) -> T:
        """Does the work on a file of this size. The work and its result must pickle."""
        if size < SMALL:
            return await asyncio.to_thread(work, lambda done, total: None)
        job = object()

        def report(percent: int) -> None:
            self.under_way[job] = label, percent
            self._on_progress()

        async with self._free:
            try:
                return await _in_a_process(work, report)
            finally:
                del self.under_way[job]
                self._on_progress()


async def _in_a_process(work: Callable[[Progress], T], report: Callable[[int], None]) -> T:
    report(0)
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(theirs,), daemon=True)
    try:
        with theirs:
            await asyncio.to_thread(worker.start)
        await asyncio.to_thread(ours.send, work)
        while True:
            match await asyncio.to_thread(ours.recv):
                case "percent", percent:
                    report(percent)
                case "refused", message:
                    raise Refused(message)
                case _, result:
                    return cast(T, result)
    except (EOFError, OSError) as error:
        raise Refused("That stopped before it was done, perhaps for want of memory. Nothing was changed.") from error
    except asyncio.CancelledError:
        if worker.is_alive():
            worker.terminate()
        raise


def _work(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    told = -1

    def progress(done: int, total: int) -> None:
        nonlocal told
        if (percent := 100 * done // max(total, 1)) != told:
            told = percent
            pipe.send(("percent", percent))

    with suppress(ConnectionError, EOFError):  # the server has gone
        try:
            pipe.send(("done", pipe.recv()(progress)))
        except Refused as refusal:
            pipe.send(("refused", str(refusal)))
