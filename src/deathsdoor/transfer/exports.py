"""A whole campaign as one JSON file: how it stands, and the journal that led there."""

from collections.abc import Callable
from contextlib import closing
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import CampaignState
from deathsdoor.core.text import counted, series
from deathsdoor.games import game_named
from deathsdoor.journal import keys
from deathsdoor.journal.database import FORMAT, Database
from deathsdoor.journal.journal import Journal
from deathsdoor.reading.foreign import Part
from deathsdoor.table.table import Table
from deathsdoor.transfer.audit import Audit
from deathsdoor.transfer.documents import MAX_BYTES, value_in
from deathsdoor.transfer.values import typed

NAME = "deathsdoor-export"

Progress = Callable[[int, int], None]
"""Is told now and then how many entries are done, and how many there are."""
_PROGRESS_EVERY = 200


class Export(NamedTuple):
    """An export that has passed every check."""

    game: str
    campaign: CampaignState[Any]
    entries: int
    last_played: str
    content: bytes
    """The campaign's file, ready to be saved."""

    @property
    def name(self) -> str:
        return self.campaign.name

    def preview(self) -> list[str]:
        party = series(who.name for who in self.campaign.characters)
        nights, entries = counted(self.campaign.clock.night, "game night"), counted(self.entries, "entry", "entries")
        return [
            f"{self.name}, a whole campaign of {game_named(self.game).book.title}.",
            f"Characters: {party or 'none yet'}.",
            f"{nights} and {entries}, the last on {self.last_played[:10]}.",
        ]


class _Contents(msgspec.Struct):
    game: str
    campaign: dict[str, Any]
    journal: list[Any]


def export(table: Table, progress: Progress | None = None) -> bytes:
    """The campaign laid out for reading, then its journal with an entry to a line."""
    out = BytesIO()
    with table.copy() as copy, copy.database.reading():
        head = {"format": NAME, "version": FORMAT, "game": copy.game.book.id, "campaign": copy.view().campaign}
        out.write(msgspec.json.format(msgspec.json.encode(head)).removesuffix(b"\n}") + b',\n  "journal": [')
        total = copy.journal.next_id() - 1
        for entry, changes in copy.journal.all():
            line = msgspec.to_builtins(entry) | {
                "move": {"do": entry.kind} | entry.move,
                "changes": {key: change.forward for key, change in changes.items()},
            }
            out.write(b"\n    %b%b" % (msgspec.json.encode(line), b"," if entry.id < total else b"\n  ]\n}\n"))
            _report(progress, entry.id, total)
    if out.tell() > MAX_BYTES:
        raise Refused(f"The export would be too big to import, at over {MAX_BYTES // 1_000_000} MB. Copy its file.")
    return out.getvalue()


def read(document: dict[str, Any], progress: Progress | None = None) -> Export:
    version = Part(document).at("version").number()
    if version is None or version < 1:
        raise Refused("That export doesn't say which version of the format it is in.")
    if version > FORMAT:
        raise Refused(f"That export was saved by a newer deathsdoor (format {version}). Upgrade to import it.")
    place = ""
    try:
        contents = typed(document, _Contents)
        game = game_named(contents.game)
        with closing(Database.blank()) as database, database.writing():
            journal = Journal(database)
            journal.keep_setting("game", game.book.id)
            audit = Audit(game, journal, version)
            place = " in its campaign"
            shown = audit.campaign(contents.campaign)
            for number, written in enumerate(contents.journal, 1):
                place = f" at entry {number} of its journal"
                audit.step(typed(value_in(written), dict[str, Any]))
                _report(progress, number, len(contents.journal))
            place = ""
            campaign, last = audit.require_end(shown), next(journal.newest())
            return Export(game.book.id, campaign, last.id, last.at, database.to_bytes())
    except Refused as refusal:
        raise Refused(f"That export is unsound{place}. {refusal}") from refusal


def read_campaign_file(content: bytes) -> Export:
    """A campaign's own file or a backup. As with an export, what is no part of play is left behind.

    Only its rows are taken, so a trigger or a view that was added to the file never runs in a table's.
    """
    with Table.from_bytes(content) as table, closing(Database.blank()) as copy:
        copy.replace_with(table.database)
        with copy.writing():
            copy.run("DELETE FROM settings WHERE name != 'game'")
            last = next(Journal(copy).newest())
        return Export(table.game.book.id, table.view().campaign, last.id, last.at, copy.to_bytes())


def restore(export: Export, path: Path | None) -> Table:
    """The exported campaign, in a file that doesn't exist yet, or with no path in memory. It adds no entry."""
    if not path:
        return Table(Database.from_bytes(export.content, writable=True))
    with closing(Database.from_bytes(export.content, writable=True)) as database:
        with database.writing():
            keys.mark_imported(Journal(database))
        database.copy_to(path)
    return Table.open(path)


def _report(progress: Progress | None, done: int, total: int) -> None:
    if progress and (done % _PROGRESS_EVERY == 0 or done == total):
        progress(done, total)
