"""Long work, in a process of its own. In a thread it would take the interpreter from every roll."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import CampaignState, Character
from deathsdoor.games import game_named
from deathsdoor.table.viewers import View, Viewer
from deathsdoor.transfer.exports import Progress

if sys.platform == "linux":
    import resource

P = ParamSpec("P")
T = TypeVar("T")

SMALL = 256 * 1024
"""A file of fewer bytes is done with sooner than a process could start."""
AT_ONCE = 2
"""Long jobs, and as many short ones."""
TRANSFERS = 4
"""Whole campaigns on their way in or out, each of which is held in memory."""
QUEUE = 8
"""Jobs that one table may have waiting."""
SPARE_FOR = 120
"""Seconds for which a process is kept for the next short job."""


class Allowance(NamedTuple):
    """What one job may use, on a site that GMs share."""

    seconds: float
    memory: int
    """Bytes. Only Linux holds a process to it."""


class Workers:
    """The processes that a site's tables share."""

    def __init__(self, allowance: Allowance | None = None) -> None:
        """A site that GMs share has an allowance for each job, and there short jobs too have a process."""
        self.is_shared, self._allowance = allowance is not None, allowance
        self.transfers = asyncio.Semaphore(TRANSFERS)
        self._long, self._short = asyncio.Semaphore(AT_ONCE), asyncio.Semaphore(AT_ONCE)
        self._spare: dict[_Worker, asyncio.TimerHandle] = {}

    async def run_long(self, work: Callable[[Progress], T], report: Callable[[int], None]) -> T:
        async with self._long:
            worker = _Worker(self._allowance)
            try:
                return await worker.run(work, report)
            finally:
                worker.stop()

    async def run_short(self, work: Callable[[Progress], T]) -> T:
        if not self.is_shared:
            return await asyncio.to_thread(work, lambda done, total: None)
        return await self.run_apart(work)

    async def run_apart(self, work: Callable[[Progress], T]) -> T:
        """A short job in a process, which is then kept for the next."""
        async with self._short:
            worker = next(reversed(self._spare), None) or _Worker(self._allowance)
            if timer := self._spare.pop(worker, None):
                timer.cancel()
            try:
                return await worker.run(work, lambda percent: None)
            finally:
                if worker.is_sound:
                    self._spare[worker] = asyncio.get_running_loop().call_later(SPARE_FOR, self._dismiss, worker)

    def close(self) -> None:
        for worker in list(self._spare):
            self._dismiss(worker)

    def _dismiss(self, worker: "_Worker") -> None:
        self._spare.pop(worker).cancel()
        worker.stop()


class Jobs:
    """One table's long work. It has one job of each sort at a time, so it can never keep all the workers."""

    def __init__(self, workers: Workers, on_progress: Callable[[], None]) -> None:
        self.under_way: dict[object, tuple[str, int]] = {}
        """What each long job is, and its percent done."""
        self._workers, self._on_progress = workers, on_progress
        self._long, self._short, self._transfer = asyncio.Lock(), asyncio.Lock(), asyncio.Lock()
        self._forecast = asyncio.Lock()
        self._waiting = 0

    async def run(self, label: str, work: Callable[[Progress], T], size: int) -> T:
        """Does the work on a file of this size. The work and its result must pickle."""
        if size < SMALL:
            async with self._turn(self._short):
                return await self._workers.run_short(work)
        job = object()

        def report(percent: int) -> None:
            self.under_way[job] = label, percent
            self._on_progress()

        async with self._turn(self._long):
            report(0)
            try:
                return await self._workers.run_long(work, report)
            finally:
                del self.under_way[job]
                self._on_progress()

    async def present(
        self, presenter: Callable[Concatenate[View, P], T], view: View, *args: P.args, **named: P.kwargs
    ) -> T:
        """Runs a presenter that works out odds. Its arguments and its result must pickle."""
        work = partial(_present, presenter, view.game.book.id, view.campaign, view.viewer, args, named)
        async with self._turn(self._short):
            shown: T = await self._workers.run_short(work)
            return shown

    async def present_apart(
        self, presenter: Callable[Concatenate[View, P], T], view: View, *args: P.args, **named: P.kwargs
    ) -> T:
        """As `present`, for work that is long enough to slow a roll if it ran in a thread."""
        work = partial(_present, presenter, view.game.book.id, view.campaign, view.viewer, args, named)
        async with self._turn(self._short):
            shown: T = await self._workers.run_apart(work)
            return shown

    @asynccontextmanager
    async def forecasting(self) -> AsyncIterator[None]:
        """Hold this for a whole forecast. They take turns, so that a worker is left for first answers."""
        async with self._turn(self._forecast) if self._workers.is_shared else self._forecast:
            yield

    @asynccontextmanager
    async def transferring(self) -> AsyncIterator[None]:
        """Hold this while a whole campaign is in memory."""
        async with self._turn(self._transfer), self._workers.transfers:
            yield

    @asynccontextmanager
    async def _turn(self, lock: asyncio.Lock) -> AsyncIterator[None]:
        if not self._workers.is_shared:
            yield
            return
        if self._waiting >= QUEUE:
            raise Refused("This table has too much waiting to be worked out. Try again in a moment.")
        self._waiting += 1
        try:
            async with lock:
                yield
        finally:
            self._waiting -= 1


def _present(
    presenter: Callable[..., Any],
    game: str,
    campaign: CampaignState[Character],
    viewer: Viewer,
    args: tuple[object, ...],
    named: dict[str, object],
    progress: Progress,
) -> Any:
    return presenter(View(game_named(game), campaign, viewer), *args, **named)


class _Worker:
    """A process that does one job after another. It ends when its pipe is closed, as it is if the server is killed."""

    def __init__(self, allowance: Allowance | None) -> None:
        self._seconds = allowance.seconds if allowance else None
        memory = allowance.memory if allowance else None
        context = multiprocessing.get_context("spawn")
        self._pipe, self._their_pipe = context.Pipe()
        self._process = context.Process(target=_work, args=(self._their_pipe, memory), daemon=True)
        self.is_sound = True

    async def run(self, work: Callable[[Progress], T], report: Callable[[int], None]) -> T:
        try:
            async with asyncio.timeout(self._seconds):
                outcome, value = await self._finish(work, report)
        except BaseException as error:
            self.stop()
            if isinstance(error, TimeoutError):
                raise Refused(f"That took more than {self._seconds:g} seconds, so it was stopped.") from error
            if isinstance(error, EOFError | OSError):
                why = "That stopped before it was done, perhaps for want of memory. Nothing was changed."
                raise Refused(why) from error
            raise
        if outcome == "refused":
            raise Refused(value)
        return cast(T, value)

    def stop(self) -> None:
        self.is_sound = False
        if self._process.is_alive():
            self._process.terminate()

    async def _finish(self, work: Callable[[Progress], T], report: Callable[[int], None]) -> tuple[str, Any]:
        if self._process.pid is None:
            with self._their_pipe:
                await asyncio.to_thread(self._process.start)
        await asyncio.to_thread(self._pipe.send, work)
        while True:
            outcome, value = await asyncio.to_thread(self._pipe.recv)
            if outcome != "percent":
                return outcome, value
            report(value)


def _work(pipe: Any, memory: int | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if sys.platform != "win32":
        os.nice(10)  # where there are too few cores, rolls go first
    if sys.platform == "linux" and memory:
        with suppress(ValueError):  # it has been given less already
            resource.setrlimit(resource.RLIMIT_DATA, (memory, memory))
    told = -1

    def progress(done: int, total: int) -> None:
        nonlocal told
        if (percent := 100 * done // max(total, 1)) != told:
            told = percent
            pipe.send(("percent", percent))

    with suppress(ConnectionError, EOFError, MemoryError):  # the server has gone, or will say why this has
        while True:
            try:
                pipe.send(("done", pipe.recv()(progress)))
            except Refused as refusal:
                pipe.send(("refused", str(refusal)))
