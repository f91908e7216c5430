"""What is still to be posted, edited or deleted, worked out from the journal and a record of what has been sent.

The record is kept with the table's keys, so it outlives a restart and is in no campaign file, backup or export.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from deathsdoor.chat import markup
from deathsdoor.chat.discord import Webhook
from deathsdoor.journal.journal import Entry
from deathsdoor.table.locations import key_store
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST, concealments

SETTING = "discord"
REMEMBERED = 500
"""How many entries back a post can still be deleted."""
_PAGE = 20


class Channel(msgspec.Struct, frozen=True):
    webhook: Webhook
    after: int
    """Every entry up to this one has been dealt with."""
    after_at: str
    """When that entry was played. If the journal disagrees, the campaign has gone back to an earlier night."""
    told_until: str = ""
    """The time that the story had reached before it went back. Nothing older is posted, should it return."""
    greeted: bool = False
    posts: dict[int, tuple[str, ...]] = {}
    """The ids of each entry's messages. An empty id stands for one that Discord rejected."""
    concealed: int = 0
    """The latest entry that made a wound secret, of those that the posts have been checked against."""
    edits: tuple[tuple[str, str], ...] = ()
    """Messages that told of such a wound, each with what it should say now. One with nothing to say is deleted."""


class Greeting(NamedTuple):
    """The first post, which shows the GM that the address works."""

    content: str


class Post(NamedTuple):
    content: str
    entry: int
    after: int
    """What `Channel.after` becomes once this is sent."""


class Deletion(NamedTuple):
    message: str
    entry: int


class FreshStart(NamedTuple):
    """After going back, entry numbers are used again. The old posts stay in the channel, and are forgotten here."""


class Concealment(NamedTuple):
    """A wound has been made secret. Nothing is sent for this: it lines up the edits."""

    entry: int
    edits: tuple[tuple[str, str], ...]


class Edit(NamedTuple):
    message: str
    content: str


Job = Greeting | Post | Deletion | FreshStart | Concealment | Edit


def channel_of(table: Table) -> Channel | None:
    with table.database.reading():
        saved = key_store().of(table.database).get(SETTING)
    try:
        return msgspec.json.decode(saved, type=Channel) if saved else None
    except msgspec.DecodeError:  # the GM sees that it isn't connected, and can paste the address again
        return None


def connect(table: Table, webhook: Webhook | None) -> None:
    """Starts posting from the next entry, or with None stops. The same address again carries on where it was."""
    with table.database.writing():
        before = channel_of(table)
        if not (before and before.webhook == webhook):
            _save(table, _from_now(table, webhook) if webhook else None)


def forget(table: Table, webhook: Webhook) -> None:
    """Drops a webhook that has stopped working, unless the GM has already pasted another."""
    with table.database.writing():
        if (channel := channel_of(table)) and channel.webhook == webhook:
            _save(table, None)


def next_job(table: Table, channel: Channel) -> Job | None:
    """Deletions and edits come first, since what they take back may be a secret that slipped out."""
    with table.database.reading():
        if not channel.greeted:
            name = table.view(GUEST).campaign.name
            return Greeting(markup.messages([f"The story of {name} will be told here."])[0])
        if _played_at(table, channel.after) != channel.after_at:
            return FreshStart()
        for id, sent in channel.posts.items():
            if not table.journal.stands(id):
                return Deletion(sent[-1], id)
        if channel.edits:
            return Edit(*channel.edits[0])
        for hiding in concealments(table.journal):
            if hiding.id > channel.concealed:
                return Concealment(hiding.id, tuple(_edits(table, channel, hiding)))
        for place, entry in _standing_since(table, channel.after):
            parts = markup.messages(line.text for line in entry.story)
            unsent = parts[len(channel.posts.get(entry.id, ())) :]
            if unsent and _played_at(table, place) > channel.told_until:
                return Post(unsent[0], entry.id, place if len(unsent) == 1 else place - 1)
    return None


def finish(table: Table, webhook: Webhook, job: Job, message: str) -> None:
    """Records a job as done, unless the GM has changed the channel meanwhile."""
    with table.database.writing():
        channel = channel_of(table)
        if not channel or channel.webhook != webhook:
            return
        match job:
            case Greeting():
                channel = replace(channel, greeted=True)
            case FreshStart():
                told_until = max(channel.told_until, channel.after_at)
                channel = replace(_from_now(table, webhook), greeted=True, told_until=told_until)
            case Deletion():
                channel = _with_messages(channel, job.entry, channel.posts.get(job.entry, ())[:-1])
            case Concealment():
                channel = replace(channel, concealed=job.entry, edits=job.edits)
            case Edit():
                channel = replace(channel, edits=channel.edits[1:])
            case Post():
                channel = _with_messages(channel, job.entry, (*channel.posts.get(job.entry, ()), message))
                channel = replace(channel, after=job.after, after_at=_played_at(table, job.after))
        _save(table, channel)


def _edits(table: Table, channel: Channel, hiding: Entry) -> Iterator[tuple[str, str]]:
    """Each message of the posts that told of the wound which this entry made secret, as players may read it now."""
    hidden = {link for line in hiding.story for link in line.wounds}
    for id, sent in channel.posts.items():
        entry = table.journal.entry(id)
        if entry and any(hidden.intersection(line.wounds) for line in entry.story):
            parts = markup.messages(line.text for seen in _public(table, id - 1, 1) for line in seen.story)
            yield from ((message, part) for message, part in zip_longest(sent, parts, fillvalue="") if message)


def _with_messages(channel: Channel, entry: int, messages: tuple[str, ...]) -> Channel:
    posts = [(id, sent) for id, sent in {**channel.posts, entry: messages}.items() if sent]
    return replace(channel, posts=dict(posts[-REMEMBERED:]))


def _from_now(table: Table, webhook: Webhook) -> Channel:
    last = table.journal.next_id() - 1
    return Channel(webhook, last, _played_at(table, last))


def _played_at(table: Table, id: int) -> str:
    entry = table.journal.entry(id)
    return entry.at if entry else ""


def _save(table: Table, channel: Channel | None) -> None:
    key_store().of(table.database).keep(SETTING, msgspec.json.encode(channel).decode() if channel else "")


def _standing_since(table: Table, after: int) -> Iterator[tuple[int, Entry]]:
    """The later entries that are in force, as players see them, each with its place. A redo stands for its target."""
    for start in range(after, table.journal.next_id() - 1, _PAGE):
        for entry in _public(table, start, _PAGE):
            told = _public(table, entry.target - 1, 1) if entry.kind == "redo" and entry.target else [entry]
            yield from ((entry.id, each) for each in told if table.journal.stands(each.id))


def _public(table: Table, after: int, count: int) -> list[Entry]:
    return [each.entry for each in table.story(GUEST, count, after + count + 1) if each.entry.id > after]
