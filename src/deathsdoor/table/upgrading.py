"""Bringing a campaign of an older format up to today's, with its history.

Each entry is written to a fresh journal, in order, with the records that it left put in today's shape by the game's
`Upgrades`. So the patches are worked out anew, and undo, redo and boost work across the change.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple
from zlib import crc32

import msgspec
from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Character
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.journal import backups, files, old_keys, patches, records
from deathsdoor.journal.database import FORMAT, Database
from deathsdoor.journal.journal import Entry, Journal
from deathsdoor.journal.troubles import FileTrouble, damaged
from deathsdoor.table import locations, old_pins
from deathsdoor.table.commands import move_from
from deathsdoor.table.mentions import with_mentions_tied, words_of_wounds


class _OldEntry(NamedTuple):
    """An entry, and the records that it left, as plain JSON values in the shape that they were saved in."""

    entry: dict[str, Any]
    request: str | None
    written: dict[str, Any]


def upgraded_record(game: AnyGame, format: int, field: str, record: Any) -> Any:
    """A record in today's shape. Its type is checked only afterwards, so it may be anything."""
    try:
        if format < 2:
            record = game.upgrades.record_from_1(field, record)
        return game.upgrades.record_from_2(field, record) if format < 3 else record
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise Refused(f"Something among its {field} isn't as format {format} saved it.") from error


def upgraded(database: Database, game: AnyGame) -> Database:
    """The same database, backed up and rewritten in one transaction. One that is read-only is swapped for a copy."""
    if not database.writable:
        with closing(database), closing(database.copy()) as old, closing(Database.blank()) as new:
            with new.writing():
                _rewrite(old, new, game)
            return Database.from_bytes(new.to_bytes(), database.path)
    with database.writing():
        (database.format,) = database.run("PRAGMA user_version").fetchone()
        if database.format == FORMAT:  # another program got there first
            return database
        with closing(database.copy()) as old:
            database.start_afresh()
            _rewrite(old, database, game)
            old_keys.move_to(locations.key_store(), old)
            _back_up(old)
    database.shrink()
    return database


def _back_up(old: Database) -> None:
    """The name comes from the content, so an upgrade that is stopped and begun again makes one backup."""
    if not old.path:
        return
    folder, content = backups.folder_for(old.path), old_keys.without_keys(old.to_bytes())
    copy = folder / f"format-{old.format}-{crc32(content):08x}.deathsdoor"
    try:
        with suppress(FileExistsError):
            folder.mkdir()
        if not copy.exists():
            files.write_new(copy, content, old.path.stat().st_mode & 0o666 | 0o600)
    except (OSError, FileTrouble) as error:
        raise FileTrouble(
            f"{old.path} is in an older format, and no backup could be made in {folder.name} before upgrading it. "
            "Check that there is room, and that you may write there."
        ) from error
    old_keys.wipe_backups(old.path)


def _rewrite(old: Database, new: Database, game: AnyGame) -> None:
    journal = Journal(new)
    with old.reading():
        try:
            _copy_entries(old, journal, game)
            game.check(records.assemble(game.campaign_type, journal.records()))
        except (Refused, patches.Misfit) as refusal:
            raise damaged(old.path) from refusal
        journal.keep_decks(Journal(old).decks())
        for name, value in old.run("SELECT name, value FROM settings").fetchall():
            if name not in (*old_keys.SETTINGS, old_pins.SETTING):
                journal.keep_setting(name, value)


def _copy_entries(old: Database, journal: Journal, game: AnyGame) -> None:
    """Format 1 has no checksums, so everything is checked by its type and against the rest."""
    rows = old.run("SELECT key, CAST(ifnull(body, '') AS TEXT) FROM records").fetchall()
    current = {key: records.value_of(body) for key, body in rows}
    sheets = (value for key, value in current.items() if records.field_of(key) == "characters")
    party = [msgspec.convert(upgraded_record(game, old.format, "characters", sheet), Character) for sheet in sheets]
    wounds = words_of_wounds(party)
    reached: dict[str, Any] = {}
    for saved in _entries_of_format_1(old) if old.format == 1 else _entries_of_format_2(old):
        entry = msgspec.convert(saved.entry, Entry)
        entry = replace(entry, story=with_mentions_tied(entry.story, wounds))
        if entry.id != journal.next_id():
            raise damaged(old.path)
        if old.format == 1:
            _require_known_moves(game, entry)
        bodies: records.Bodies = dict.fromkeys(saved.written)
        for key, value in saved.written.items():
            if value is not patches.ABSENT:
                bodies[key] = records.body_of(upgraded_record(game, old.format, records.field_of(key), value))
        if entry.id == 1:
            bodies |= old_pins.as_records(Journal(old))
        journal.append(entry, records.normalised(game.campaign_type, bodies), saved.request)
        reached |= saved.written
    present = {key: value for key, value in reached.items() if value is not patches.ABSENT}
    if present != current:
        raise damaged(old.path)


def _require_known_moves(game: AnyGame, entry: Entry) -> None:
    if entry.move.get("do") not in ("new", "import"):
        move_from(game, entry.move)
    for offer in (offer for line in entry.story for offer in line.offers):
        move_from(game, offer.move)


def _entries_of_format_1(old: Database) -> Iterator[_OldEntry]:
    """It saved the whole of each record that an entry wrote, in a table called `changes`."""
    for id, request, body in old.run("SELECT id, request, CAST(ifnull(body, '') AS BLOB) FROM entries ORDER BY id"):
        rows = old.run("SELECT key, after FROM changes WHERE entry = ?", (id,)).fetchall()
        written = {key: records.value_of(after) for key, after in msgspec.convert(rows, list[tuple[str, str | None]])}
        yield _OldEntry(msgspec.json.decode(body, type=dict), request, written)


def _entries_of_format_2(old: Database) -> Iterator[_OldEntry]:
    """Its tables are today's, so each record is found by applying the patches so far."""
    requests = dict(old.run("SELECT id, request FROM entries").fetchall())
    values: dict[str, Any] = {}
    for entry, changes in Journal(old).all_as_saved():
        for key, change in changes.items():
            values[key] = patches.applied(change.forward, values.get(key, patches.ABSENT))
        yield _OldEntry(entry, requests.get(entry["id"]), {key: values[key] for key in changes})
