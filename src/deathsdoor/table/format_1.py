"""Bringing a campaign of format 1 up to today's, with its history.

Format 1 saved the whole of each record that an entry wrote, in a table called `changes`. Each is put in today's shape
and written again, in order, so that undo, redo and boost work across the change.
"""

from contextlib import closing, suppress
from typing import Any
from zlib import crc32

import msgspec

from deathsdoor.core.errors import Refused
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.journal import backups, records
from deathsdoor.journal.database import FORMAT, Database
from deathsdoor.journal.journal import Entry, Journal
from deathsdoor.journal.troubles import FileTrouble, damaged
from deathsdoor.table.commands import move_from


def record(game: AnyGame, field: str, value: Any) -> Any:
    """One record in today's shape. Its type is checked only afterwards, so it may be anything."""
    try:
        return game.upgraded(field, value)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Refused(f"Something among its {field} isn't as format 1 saved it.") from error


def upgraded(database: Database, game: AnyGame) -> Database:
    """The same database, backed up and rewritten in one transaction. One that is read-only is swapped for a copy."""
    if not database.writable:
        with closing(database), closing(Database.blank()) as new:
            with new.writing():
                _rewrite(database, new, game)
            return Database.from_bytes(new.to_bytes(), database.path)
    with database.writing():
        (database.format,) = database.run("PRAGMA user_version").fetchone()
        if database.format == FORMAT:  # another program got there first
            return database
        with closing(database.copy()) as old:
            database.start_afresh()
            _rewrite(old, database, game)
            _back_up(old)
    database.shrink()
    return database


def _back_up(old: Database) -> None:
    """The name comes from the content, so an upgrade that is stopped and begun again makes one backup."""
    assert old.path
    folder = backups.folder_for(old.path)
    copy = folder / f"format-1-{crc32(old.to_bytes()):08x}.deathsdoor"
    try:
        with suppress(FileExistsError):
            folder.mkdir()
        if not copy.exists():
            old.copy_to(copy)
    except (OSError, FileTrouble) as error:
        raise FileTrouble(
            f"{old.path} is in an older format, and no backup could be made in {folder.name} before upgrading it. "
            "Check that there is room, and that you may write there."
        ) from error


def _rewrite(old: Database, new: Database, game: AnyGame) -> None:
    """Format 1 has no checksums, so everything in it is checked by its type and against the rest."""
    journal = Journal(new)
    with old.reading():
        try:
            saved = _copy_entries(old, journal, game)
            if saved != dict(old.run("SELECT key, body FROM records").fetchall()):
                raise damaged(old.path)
            game.check(records.assemble(game.campaign_type, journal.records()))
        except Refused as refusal:
            raise damaged(old.path) from refusal
        journal.keep_decks(Journal(old).decks())
        for name, value in old.run("SELECT name, value FROM settings").fetchall():
            journal.keep_setting(name, value)


def _copy_entries(old: Database, journal: Journal, game: AnyGame) -> records.Bodies:
    """Returns the records that the entries lead to, as format 1 wrote them."""
    saved: records.Bodies = {}
    for id, request, body in old.run("SELECT id, request, CAST(ifnull(body, '') AS BLOB) FROM entries ORDER BY id"):
        entry = msgspec.json.decode(body, type=Entry)
        if not id == entry.id == journal.next_id():
            raise damaged(old.path)
        if entry.move.get("do") not in ("new", "import"):
            move_from(entry.move)
        for offer in (offer for line in entry.story for offer in line.offers):
            move_from(offer.move)
        rows = old.run("SELECT key, after FROM changes WHERE entry = ?", (id,)).fetchall()
        written = dict(msgspec.convert(rows, list[tuple[str, str | None]]))
        saved |= written
        bodies = {
            key: after and records.body_of(record(game, records.field_of(key), records.value_of(after)))
            for key, after in written.items()
        }
        journal.append(entry, records.normalised(game.campaign_type, bodies), request)
    return {key: body for key, body in saved.items() if body is not None}
