"""The record of what has been sent to each channel.

It is kept with the table's keys, so it outlives a restart and is in no campaign file, backup or export.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Struct

from deathsdoor.chat import markup
from deathsdoor.chat.discord import Webhook
from deathsdoor.core.story import WoundLink
from deathsdoor.journal.journal import Entry
from deathsdoor.journal.keys import SavedKeys
from deathsdoor.table.table import Table

KEY = "discord"


class Message(Struct, array_like=True):
    id: str
    """Empty if Discord rejected it."""
    digest: str
    """Of what it says now, or empty if that isn't known."""


class Told(Struct, array_like=True):
    """An entry in a channel. Going back to an earlier night uses entry numbers again, so its time is kept too."""

    entry: int
    at: str
    messages: list[Message] = []
    in_doubt: str = ""
    """The digest of the entry's story, if Discord may hold a copy of it for which no reply ever gave the id."""
    wounds: set[WoundLink] = set()
    """Those that it tells of, for when the campaign has gone back to before it, and no longer has the entry."""


class Channel(Struct):
    webhook: Webhook
    state: Literal["posting", "stopped", "gone"] = "posting"
    """Once stopped, it gets no new posts, but its old ones are still taken back."""
    after: int = 0
    """Every entry up to this one has been dealt with."""
    after_at: str = ""
    """When that entry was played. If the journal disagrees, the campaign has gone back to an earlier night."""
    told_until: str = ""
    """The time that the story had reached before it went back. Nothing older is posted, should it return."""
    greeted: bool = False
    told: list[Told] = []

    def telling_of(self, entry: int, at: str) -> Told:
        """Begins one if there is none."""
        for told in reversed(self.told):
            if (told.entry, told.at) == (entry, at):
                return told
        self.told.append(Told(entry, at))
        return self.told[-1]


class Record(Struct):
    channels: list[Channel]
    notices: list[str] = []
    """What the GM must be told, until they dismiss it."""

    @property
    def posting(self) -> Channel | None:
        return next((channel for channel in self.channels if channel.state == "posting"), None)

    def channel(self, webhook: Webhook) -> Channel:
        """Begins one if there is none."""
        for channel in self.channels:
            if channel.webhook == webhook:
                return channel
        self.channels.append(Channel(webhook, "stopped"))
        return self.channels[-1]

    def notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)


def digest(*texts: str) -> str:
    return sha256("\n".join(texts).encode()).hexdigest()[:12]


def wounds_in(entry: Entry) -> set[WoundLink]:
    return {link for line in entry.story for link in line.wounds}


def played_at(table: Table, id: int) -> str:
    entry = table.journal.entry(id)
    return entry.at if entry else ""


def load(table: Table, keys: SavedKeys) -> Record:
    with table.database.reading():
        saved = keys.get(KEY) or "{}"
        try:
            if "webhook" in msgspec.json.decode(saved, type=dict):
                return _from_format_2(table, saved)
            return msgspec.json.decode(saved, type=Record)
        except msgspec.DecodeError:  # the GM sees that it isn't connected, and can paste the address again
            return Record([])


@contextmanager
def changing(table: Table, keys: SavedKeys) -> Iterator[Record]:
    """Saves the record on leaving, less whatever has nothing left to take back."""
    with table.database.writing():
        record = load(table, keys)
        yield record
        for channel in record.channels:
            channel.told = [told for told in channel.told if told.messages or told.in_doubt]
        record.channels = [channel for channel in record.channels if channel.told or channel.state == "posting"]
        keys.keep(KEY, msgspec.json.encode(record).decode())


class _Format2Posts(Struct):
    posts: dict[int, list[str]] = {}


def _from_format_2(table: Table, saved: str) -> Record:
    """Format 2 kept one channel, and only its messages' ids. One that told of a wound is taken to need an edit."""
    channel = msgspec.json.decode(saved, type=Channel)
    if played_at(table, channel.after) != channel.after_at:  # its entry numbers are from before going back
        return Record([channel])
    for id, sent in msgspec.json.decode(saved, type=_Format2Posts).posts.items():
        if entry := table.journal.entry(id):
            parts = markup.messages(line.text for line in entry.story if not line.secret)
            unchanged = len(parts) == len(sent) and not wounds_in(entry)
            digests = [digest(part) for part in parts] if unchanged else [""] * len(sent)
            channel.told.append(Told(id, entry.at, list(map(Message, sent, digests)), wounds=wounds_in(entry)))
    return Record([channel])
