"""What is still to be posted, edited or deleted: the difference between the players' story and the record."""

from collections.abc import Iterator
from typing import NamedTuple

from deathsdoor.chat import markup, record
from deathsdoor.chat.discord import Webhook
from deathsdoor.chat.record import Channel, Message, Record, Told, digest, played_at, wounds_in
from deathsdoor.journal.journal import Entry
from deathsdoor.journal.keys import SavedKeys
from deathsdoor.table.fates import changes_the_past
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST

_PAGE = 20
_PASTE_AGAIN = "Paste a new address."


class Greeting(NamedTuple):
    """The first post, which shows the GM that the address works."""

    webhook: Webhook
    content: str


class Post(NamedTuple):
    webhook: Webhook
    content: str
    told: Told
    """As it stood before this was first tried."""
    story: str
    """The digest of the whole entry, of which this may be one part."""
    after: int
    after_at: str
    """What the channel's `after` and `after_at` become once this is sent."""


class Correction(NamedTuple):
    """A message no longer says what the players may read. With no content, it is deleted."""

    webhook: Webhook
    content: str
    told: Told
    place: int
    reachable: bool

    @property
    def message(self) -> str:
        return self.told.messages[self.place].id


class Stray(NamedTuple):
    """A copy that Discord may hold is out of date, and has no id by which to reach it. Nothing is sent for this."""

    webhook: Webhook
    told: Told


class FreshStart(NamedTuple):
    """The campaign has gone back to an earlier night. Nothing is sent for this, and the old posts stay."""

    webhook: Webhook


Job = Greeting | Post | Correction | Stray | FreshStart


def connect(table: Table, keys: SavedKeys, webhook: Webhook | None) -> None:
    """Starts posting from the next entry, or with None stops. The same address again carries on where it was."""
    with record.changing(table, keys) as sent:
        if before := sent.posting:
            if before.webhook == webhook:
                return
            before.state = "stopped"
        if webhook:
            sent.notices = [notice for notice in sent.notices if not notice.endswith(_PASTE_AGAIN)]
            channel, last = sent.channel(webhook), table.journal.next_id() - 1
            channel.state, channel.greeted = "posting", False
            channel.after, channel.after_at = last, played_at(table, last)


class Outbox:
    """One open campaign's. It remembers how far the old posts have been checked, since that reads the whole story."""

    def __init__(self) -> None:
        self._checked: tuple[int, str] | None = None

    def next_job(self, table: Table, sent: Record) -> Job | None:
        """Corrections come first, since what they take back may be a secret that slipped out."""
        if not sent.channels:
            return None
        with table.database.reading():
            last = table.journal.next_id() - 1
            checking, stale = (last, played_at(table, last)), self._past_has_changed(table)
        if stale and any(channel.told for channel in sent.channels):
            with table.copy() as copy, copy.database.reading():
                if correction := next(_corrections(copy, sent), None):
                    return correction
        self._checked = checking
        with table.database.reading():
            return _next_post(table, sent.posting) if sent.posting else None

    def _past_has_changed(self, table: Table) -> bool:
        if not self._checked or played_at(table, self._checked[0]) != self._checked[1]:
            return True
        return any(changes_the_past(entry, changes) for entry, changes in table.journal.all(self._checked[0]))


def _corrections(table: Table, sent: Record) -> Iterator[Correction | Stray]:
    """Posts of a night that the campaign has gone back from stay, unless they tell of a wound that is now secret."""
    secret = {(who.id, wound.id) for who in table.view().campaign.characters for wound in who.wounds if wound.secret}
    first, last = min(told.entry for each in sent.channels for told in each.told), table.journal.next_id() - 1
    public = {entry.id: entry for entry in _public(table, first - 1, max(last - first + 1, 0))}
    for channel in sent.channels:
        for told in reversed(channel.told):
            entry = public.get(told.entry)
            if told.at != (entry.at if entry else played_at(table, told.entry)):
                if secret.isdisjoint(told.wounds):
                    continue
                entry = None
            parts = _parts(entry) if entry else []
            if told.in_doubt not in ("", digest(*parts)):
                yield Stray(channel.webhook, told)
            for place in reversed(range(len(told.messages))):
                content = parts[place] if place < len(parts) else ""
                if digest(content) != told.messages[place].digest:
                    yield Correction(channel.webhook, content, told, place, reachable=channel.state != "gone")


def _next_post(table: Table, channel: Channel) -> Job | None:
    if not channel.greeted:
        name = table.view(GUEST).campaign.name
        return Greeting(channel.webhook, markup.messages([f"The story of {name} will be told here."])[0])
    if played_at(table, channel.after) != channel.after_at:
        return FreshStart(channel.webhook)
    for place, entry in _standing_since(table, channel.after):
        parts, told = _parts(entry), channel.telling_of(entry.id, entry.at)
        unsent = parts[len(told.messages) :]
        if unsent and played_at(table, place) > channel.told_until:
            after = place if len(unsent) == 1 else place - 1
            told.wounds = wounds_in(entry)
            return Post(channel.webhook, unsent[0], told, digest(*parts), after, played_at(table, after))
    return None


def begin(table: Table, keys: SavedKeys, job: Post | Correction) -> None:
    """Its outcome is in doubt from before it is sent, so that no crash or lost reply leaves the record untrue."""
    with record.changing(table, keys) as sent:
        if isinstance(job, Post):
            told = _telling(sent, job)
            told.in_doubt, told.wounds = job.story, told.wounds | job.told.wounds
        else:
            _telling(sent, job).messages[job.place].digest = ""


def not_sent(table: Table, keys: SavedKeys, post: Post) -> None:
    """Discord certainly didn't store it this time."""
    with record.changing(table, keys) as sent:
        _telling(sent, post).in_doubt = post.told.in_doubt


def finish(table: Table, keys: SavedKeys, job: Job, message: str = "", refusal: str = "") -> None:
    """Records a job as done with. `message` is a new post's id, and `refusal` is why Discord wouldn't do it."""
    with record.changing(table, keys) as sent:
        channel = sent.channel(job.webhook)
        match job:
            case Greeting():
                channel.greeted = True
            case FreshStart():
                channel.told_until = max(channel.told_until, channel.after_at)
                older = (entry for entry in table.journal.newest() if entry.at <= channel.told_until)
                channel.after, channel.after_at = next(((entry.id, entry.at) for entry in older), (0, ""))
            case Post():
                told = _telling(sent, job)
                told.messages.append(Message(message, digest(job.content)))
                told.in_doubt = job.told.in_doubt
                if job.after > channel.after:  # it may have been stopped and started again meanwhile
                    channel.after, channel.after_at = job.after, job.after_at
            case Correction():
                corrected = [Message(job.message, digest(job.content))] if job.content else []
                _telling(sent, job).messages[job.place : job.place + 1] = corrected
            case Stray():
                _telling(sent, job).in_doubt = ""
        if isinstance(job, Stray) or (refusal and isinstance(job, Correction)):
            sent.notify(_may_remain(table, job.told, refusal or "its reply to that post never came"))
        elif refusal:
            sent.notify(f"Discord wouldn't take a post, so it was skipped: {refusal}")


def give_up(table: Table, keys: SavedKeys, webhook: Webhook, reason: str) -> None:
    """The webhook leads nowhere, and is never tried again unless the GM pastes it again."""
    with record.changing(table, keys) as sent:
        channel = sent.channel(webhook)
        if channel.state == "posting":
            sent.notify(f"Discord {reason}, so nothing is being posted. {_PASTE_AGAIN}")
        channel.state = "gone"


def dismiss(table: Table, keys: SavedKeys, notices: list[str]) -> None:
    with record.changing(table, keys) as sent:
        sent.notices = [notice for notice in sent.notices if notice not in notices]


def _may_remain(table: Table, told: Told, reason: str) -> str:
    entry = table.journal.entry(told.entry)
    lines = (line.text for line in entry.story if not line.secret) if entry and entry.at == told.at else iter(())
    which = next((f"“{text[:80]}”" for text in lines), f"it is from {told.at[:10]}.")
    return f"A post that was undone or made secret may remain in Discord ({reason}). Delete it there: {which}"


def _telling(sent: Record, job: Post | Correction | Stray) -> Told:
    return sent.channel(job.webhook).telling_of(job.told.entry, job.told.at)


def _parts(entry: Entry) -> list[str]:
    return markup.messages(line.text for line in entry.story)


def _standing_since(table: Table, after: int) -> Iterator[tuple[int, Entry]]:
    """The later entries that are in force, as players see them, each with its place. A redo stands for its target."""
    for start in range(after, table.journal.next_id() - 1, _PAGE):
        for entry in _public(table, start, _PAGE):
            told = _public(table, entry.target - 1, 1) if entry.kind == "redo" and entry.target else [entry]
            yield from ((entry.id, each) for each in told if table.journal.stands(each.id))


def _public(table: Table, after: int, count: int) -> list[Entry]:
    return [each.entry for each in table.story(GUEST, count, after + count + 1) if each.entry.id > after]
