"""Opening a campaign's SQLite file safely, and turning its failures into plain refusals."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from threading import RLock

import msgspec

from deathsdoor.core.errors import Refused

FORMAT = 1
"""The version of the file format, and of exports."""
APPLICATION_ID = 0x44446F72
PATIENCE = 60
"""Seconds to wait for another writer."""

_SCHEMA = """
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, actor TEXT NOT NULL, target INTEGER, request TEXT UNIQUE,
    body TEXT NOT NULL);
CREATE INDEX entries_by_kind ON entries (kind);
CREATE INDEX entries_by_actor ON entries (actor);
CREATE INDEX entries_by_target ON entries (target) WHERE target IS NOT NULL;
CREATE TABLE changes (
    entry INTEGER NOT NULL, key TEXT NOT NULL, before TEXT, after TEXT, PRIMARY KEY (entry, key));
CREATE INDEX changes_by_key ON changes (key, entry);
CREATE TABLE records (key TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE standing (entry INTEGER PRIMARY KEY);
CREATE TABLE redoable (undone_by INTEGER PRIMARY KEY, entry INTEGER NOT NULL);
CREATE TABLE rolled (character INTEGER, entry INTEGER, PRIMARY KEY (character, entry)) WITHOUT ROWID;
CREATE TABLE decks (name TEXT PRIMARY KEY, dealt INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID
"""

_TROUBLES = {
    sqlite3.SQLITE_FULL: "The disk is full, so nothing was saved to {}. Free some space and try again.",
    sqlite3.SQLITE_IOERR: "The disk failed, or is full, so nothing was saved to {}. Check it and try again.",
    sqlite3.SQLITE_READONLY: "{} is read-only, so nothing was changed. Make it and its folder writable, or copy it.",
    sqlite3.SQLITE_BUSY: "Another program is keeping {} locked. Close it and try again.",
    sqlite3.SQLITE_NOTADB: "{} isn't a deathsdoor campaign. If it is an export, import it.",
    sqlite3.SQLITE_CORRUPT: "{} is damaged, and was left as it is. Open one of its backups instead.",
    sqlite3.SQLITE_CANTOPEN: "Can't open {}. Check the name, that its folder exists, and that you may write there.",
}


class Database:
    """One connection, which threads take turns to use."""

    def __init__(self, path: Path | None, mode: str) -> None:
        self.path = path
        self.writable = not mode.startswith("mode=ro")
        self._lock = RLock()
        if "\0" in str(path):  # SQLite would open the file named by what comes before it
            raise Refused(_TROUBLES[sqlite3.SQLITE_CANTOPEN].format(path))
        with self._explained():
            address = f"{path.absolute().as_uri()}?{mode}" if path else ":memory:"
            self._connection = sqlite3.connect(
                address, timeout=PATIENCE, isolation_level=None, check_same_thread=False, uri=True
            )
        self.run = self._connection.execute

    @classmethod
    def open(cls, path: Path) -> "Database":
        _refuse_folder(path)
        if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, this never raises
            raise Refused(f"There is no campaign at {path}. Check the path, or start one with `new`.")
        database = cls(path, _mode_for(path))
        with database._closed_on_failure(), database._explained():
            database.run("PRAGMA synchronous = FULL")
            if database.run("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise Refused(_TROUBLES[sqlite3.SQLITE_NOTADB].format(path))
            (version,) = database.run("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise Refused(f"{path} was saved by a newer deathsdoor (format {version}). Upgrade to open it.")
            if not database.run("SELECT 1 FROM settings WHERE name = 'game'").fetchone():
                raise Refused(_TROUBLES[sqlite3.SQLITE_CORRUPT].format(path))
            database._prefer_wal()
        return database

    @classmethod
    @contextmanager
    def create(cls, path: Path | None) -> Iterator["Database"]:
        """A new database, whose tables and first entries are saved together or not at all."""
        taken = Refused(f"{path} already exists, and a campaign never overwrites a file. Pick another name.")
        if path and not _is_vacant(path):
            _refuse_folder(path)
            raise taken
        with _no_empty_file_left(path), (database := cls(path, "mode=rwc"))._closed_on_failure(), database._explained():
            database.run("PRAGMA synchronous = FULL")
            with database.writing():
                if database.run("SELECT count(*) FROM sqlite_master").fetchone()[0]:
                    raise taken
                for statement in _SCHEMA.split(";"):
                    database.run(statement)
                database.run(f"PRAGMA application_id = {APPLICATION_ID}")
                database.run(f"PRAGMA user_version = {FORMAT}")
                yield database
            database._prefer_wal()

    def writing(self) -> AbstractContextManager[None]:
        """Read, play and write inside one of these, so that two writers can't interleave."""
        return self._transaction("BEGIN IMMEDIATE")

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction("BEGIN")

    def data_version(self) -> int:
        """Changes whenever another connection has written."""
        with self._lock, self._explained():
            return int(self.run("PRAGMA data_version").fetchone()[0])

    def copy_to(self, path: Path) -> None:
        """Copying a WAL database's file can lose moves; this can't."""
        with self._lock, self._explained():
            self.run("VACUUM INTO ?", (str(path),))

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _prefer_wal(self) -> None:
        """SQLite won't wait for the lock that this takes. Moves are safe without it, and each open tries again."""
        with suppress(sqlite3.OperationalError):
            self.run("PRAGMA journal_mode = WAL")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._lock, self._explained():
            if self._connection.in_transaction:
                yield
                return
            self.run(begin)
            with self._connection:  # commits, or else rolls back
                yield

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            trouble = _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, _TROUBLES[sqlite3.SQLITE_CORRUPT])
            raise Refused(trouble.format(self.path)) from error
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise Refused(_TROUBLES[sqlite3.SQLITE_CORRUPT].format(self.path)) from error

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise


def _refuse_folder(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112
        raise Refused(f"{path} is a folder, and a campaign is a file. Name one such as {path / 'spring.deathsdoor'}.")


def _is_vacant(path: Path) -> bool:
    """A creation that was killed leaves an empty file, or one that its rollback journal will empty."""
    try:
        return not path.exists() or (path.is_file() and (not path.stat().st_size or Path(f"{path}-journal").exists()))
    except OSError:
        return True  # SQLite will fail to open it too, and that is explained


@contextmanager
def _no_empty_file_left(path: Path | None) -> Iterator[None]:
    is_ours = path and not os.path.lexists(path)
    try:
        yield
    except BaseException:
        with suppress(OSError, ValueError):
            if path and is_ours and not path.stat().st_size:
                path.unlink()
        raise


def _mode_for(path: Path) -> str:
    """A read-only campaign can still be looked at, without leaving SQLite's side files beside it."""
    if all(place.stat().st_mode & 0o222 and os.access(place, os.W_OK) for place in (path, path.resolve().parent)):
        return "mode=rw"
    return "mode=ro" if Path(f"{path}-wal").exists() else "mode=ro&immutable=1"
