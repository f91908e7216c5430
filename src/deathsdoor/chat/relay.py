"""Sends the outbox to Discord, one request at a time, in the background. Play never waits for it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

from deathsdoor.chat import outbox, record
from deathsdoor.chat.discord import Client, Forbidden, Gone, Paused, Rejected, Unanswered, Unavailable, Webhook
from deathsdoor.chat.outbox import Correction, Greeting, Job, Outbox, Post
from deathsdoor.chat.record import Record
from deathsdoor.core.errors import Refused
from deathsdoor.journal.keys import SavedKeys
from deathsdoor.table.table import Table

T = TypeVar("T")

RETRIES = (1.0, 2.0, 5.0, 10.0, 30.0)
"""Seconds before each retry. The last repeats."""
SLOW = 15.0
"""Seconds of waiting, for a reply or for rate limits, after which the GM is told."""


class Room(Protocol):
    """What the relay needs of the table that is being served."""

    @property
    def table(self) -> Table: ...

    @property
    def keys(self) -> SavedKeys: ...

    @property
    def rung(self) -> int:
        """Rises with every change."""

    async def change(self, work: Callable[[Table], T]) -> T: ...

    async def read(self, work: Callable[[Table], T]) -> T: ...

    def ring(self) -> None: ...


class Relay:
    def __init__(self, room: Room) -> None:
        self._room, self._client = room, Client()
        self._failures, self._paused_for = 0, 0.0
        self._woken = False
        self.bell = asyncio.Event()
        """The room sets this whenever anything has happened."""
        self._has_channels = False
        self._outage, self._outage_dismissed = "", False
        self._notices: list[str] = []
        self._dismissed: list[str] = []
        """Notices that are still to be struck from the record."""
        self.connected = False
        self.trouble = ""
        """What the GM should be told."""

    async def connect(self, webhook: Webhook | None) -> None:
        """Starts posting the open campaign's story there, or with None stops."""
        await self._room.change(lambda table: outbox.connect(table, self._room.keys, webhook))
        self._woken = True
        self.bell.set()
        self._recovered()
        self._show(connected=webhook is not None)

    def dismiss(self) -> None:
        """Puts away what the GM has been told. The same outage isn't told of twice."""
        self._dismissed += self._notices
        self._notices, self._outage_dismissed, self._woken = [], bool(self._outage), True
        self.bell.set()
        self._show(self.connected)

    async def run(self) -> None:
        try:
            while True:
                await self._serve(self._room.table)
                self._notices = []
                self._recovered()
        finally:
            await self._client.close()

    async def _serve(self, table: Table) -> None:
        """Runs until the room has another table, as it does on going back."""
        waiting = Outbox()
        while table is self._room.table:
            rung, self._woken = self._room.rung, False
            try:
                if await self._send_next(table, waiting):
                    await asyncio.sleep(self._client.wait)
                    continue
            except Refused:  # the file is in trouble, which play will report
                await asyncio.sleep(RETRIES[0])
                continue
            while table is self._room.table and not self._has_news(rung):
                self.bell.clear()
                await self.bell.wait()

    def _has_news(self, rung: int) -> bool:
        """A campaign with no channel is read only when it is opened, or given one."""
        return self._woken or (self._has_channels and rung != self._room.rung)

    async def _send_next(self, table: Table, waiting: Outbox) -> bool:
        """Returns whether there was anything to send."""

        def look(reader: Table) -> tuple[Record, Job | None]:
            sent = record.load(reader, self._room.keys)
            return sent, waiting.next_job(reader, sent)

        if dismissed := self._dismissed[:]:
            await self._record(table, lambda now: outbox.dismiss(now, self._room.keys, dismissed))
            del self._dismissed[: len(dismissed)]
        sent, job = await self._room.read(look)
        if table is not self._room.table or self._woken:  # what was read is out of date
            return True
        self._has_channels, self._notices = bool(sent.channels), sent.notices
        self._show(connected=sent.posting is not None)
        if job is None:
            self._recovered()
            return False
        if isinstance(job, Post | Correction):
            await self._record(table, lambda now: outbox.begin(now, self._room.keys, job))
        try:
            message, refusal = await self._send(job)
        except (Unavailable, Gone) as failure:
            if isinstance(job, Post) and not isinstance(failure, Unanswered):
                await self._record(table, lambda now: outbox.not_sent(now, self._room.keys, job))
            if isinstance(failure, Gone):
                reason = str(failure)
                await self._record(table, lambda now: outbox.give_up(now, self._room.keys, job.webhook, reason))
            else:
                await self._wait_out(failure)
        else:
            await self._record(table, lambda now: outbox.finish(now, self._room.keys, job, message, refusal))
            self._recovered()
        return True

    async def _send(self, job: Job) -> tuple[str, str]:
        """Returns the id of the message that it made, if it made one, and Discord's reason, if it never will do it."""
        slow = asyncio.get_running_loop().call_later(SLOW, self._tell_of_outage, "isn't answering")
        try:
            if isinstance(job, Greeting | Post):
                return await self._client.post(job.webhook, job.content), ""
            if isinstance(job, Correction) and job.message:
                return "", await self._correct(job)
            return "", ""
        except Rejected as reason:
            return "", str(reason)
        finally:
            slow.cancel()

    async def _correct(self, job: Correction) -> str:
        """Returns why it can't be done, if so. Waiting for a closed channel would leave a secret there in silence."""
        if not job.reachable:
            return "its webhook no longer works"
        try:
            if job.content:
                await self._client.edit(job.webhook, job.message, job.content)
            else:
                await self._client.delete(job.webhook, job.message)
        except Forbidden as closed:
            return f"it {closed}"
        return ""

    async def _wait_out(self, outage: Unavailable) -> None:
        """A short pause for Discord's rate limit is routine, so the GM isn't told of it."""
        self._failures += 1
        self._paused_for += self._client.wait
        if not isinstance(outage, Paused) or self._paused_for >= SLOW:
            self._tell_of_outage(str(outage))
        await asyncio.sleep(self._client.wait or RETRIES[min(self._failures, len(RETRIES)) - 1])

    async def _record(self, table: Table, save: Callable[[Table], None]) -> None:
        """Keeps trying while the file is in trouble, since giving up would post the same message again."""

        def is_same_file(now: Table) -> bool:  # going back a night opens it afresh
            return now.database.path == table.database.path

        while self._room.table and is_same_file(self._room.table):
            with suppress(Refused):
                return await self._room.change(lambda now: save(now) if is_same_file(now) else None)
            await asyncio.sleep(RETRIES[0])
        return None

    def _tell_of_outage(self, what: str) -> None:
        self._outage = f"Discord {what}. The story will be posted, in order, when it is back."
        self._show(self.connected)

    def _recovered(self) -> None:
        self._failures, self._paused_for = 0, 0.0
        self._outage, self._outage_dismissed = "", False
        self._show(self.connected)

    def _show(self, connected: bool) -> None:
        outage = [self._outage] if self._outage and not self._outage_dismissed else []
        trouble = " ".join([*outage, *self._notices])
        if (trouble, connected) != (self.trouble, self.connected):
            self.trouble, self.connected = trouble, connected
            self._room.ring()
