"""A connection to a campaign's SQLite file, which makes sure at every transaction that it is still that file.

The file has a rollback journal, so it holds every saved move by itself, and readers and a writer take turns.
Turns are short: anything long works on a copy in memory.
"""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from time import monotonic, sleep
from typing import Self

from deathsdoor.journal import files
from deathsdoor.journal.troubles import FileTrouble, Locked, Missing, Replaced, damaged, explained, trouble

FORMAT = 3
"""The version of the file format, and of exports."""
APPLICATION_ID = 0x44446F72
PATIENCE: float = 60
"""Seconds to wait for another program's lock."""

_SCHEMA = """
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, kind TEXT NOT NULL, actor TEXT NOT NULL, target INTEGER, request TEXT,
    body TEXT NOT NULL, changes TEXT NOT NULL, records_checksum INTEGER NOT NULL, checksum INTEGER NOT NULL);
CREATE INDEX entries_by_kind ON entries (kind);
CREATE INDEX entries_by_actor ON entries (actor);
CREATE INDEX entries_by_target ON entries (target) WHERE target IS NOT NULL;
CREATE UNIQUE INDEX entries_by_request ON entries (request) WHERE request IS NOT NULL;
CREATE TABLE records (key TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE written (key TEXT, entry INTEGER, PRIMARY KEY (key, entry)) WITHOUT ROWID;
CREATE TABLE standing (entry INTEGER PRIMARY KEY);
CREATE TABLE redoable (undone_by INTEGER PRIMARY KEY, entry INTEGER NOT NULL);
CREATE TABLE rolled (character INTEGER, entry INTEGER, PRIMARY KEY (character, entry)) WITHOUT ROWID;
CREATE TABLE decks (name TEXT PRIMARY KEY, dealt INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID
"""

_BEGIN_READING = ("BEGIN", "PRAGMA schema_version")
"""`BEGIN` alone takes no lock."""
_BEGIN_WRITING = (
    "PRAGMA journal_mode = DELETE",
    "PRAGMA synchronous = EXTRA",  # as FULL, and the journal's deletion, which is the commit, is synced too
    "PRAGMA fullfsync = ON",  # on macOS, a plain sync stops at the disk's cache
    "BEGIN EXCLUSIVE",  # every lock at once or none, so that a writer that has to wait keeps no reader out
)

_Seen = tuple[int, int]
"""An entry's id and checksum."""


class Database:
    """One connection, which threads take turns to use. A thread that waits for another program isn't taking a turn."""

    def __init__(
        self,
        path: Path | None = None,
        file: Path | None = None,
        *,
        writable: bool = True,
        patience: float | None = None,
        scratch: bool = False,
    ) -> None:
        """Use `open`, `blank` or `from_bytes`. `path` names it in messages; with no `file` it isn't saved."""
        self.path, self.writable = path, writable
        self.format = FORMAT
        self.patience = PATIENCE if patience is None else patience
        self._file = file
        self._without_file = "" if scratch else ":memory:"
        """To SQLite, a blank address means a temporary database."""
        self._lock = RLock()
        self._last_seen: _Seen | None = None
        """The latest entry read or written. A file without it is another file."""
        self._version = self._reconnections = 0
        with explained(path):
            self._identity, self._connection = self._connect()

    @classmethod
    def open(cls, path: Path, *, read_only: bool = False, patience: float | None = None) -> Self:
        """A campaign of any format up to today's. One that is `read_only` is left exactly as it is."""
        files.refuse_folder(path)
        if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, this never raises
            raise Missing(f"There is no campaign at {path}. Check the path, or start one with `new`.")
        try:
            file = Path(os.path.realpath(path))
            if files.is_writable(file) and not read_only:
                files.set_aside_stale_log(file)
                return cls(path, file, patience=patience)._identified()
            if format_of(file) == 1 or files.has_stale_log(file):  # SQLite would write beside it, even to read
                with explained(path):
                    return cls.from_bytes(files.read_with_log(file), path)
            return cls(path, file, writable=False, patience=patience)._identified()
        except OSError as error:
            raise trouble(sqlite3.SQLITE_CANTOPEN, path) from error

    @classmethod
    def blank(cls) -> Self:
        """Empty tables, in memory. `copy_to` gives them a file once they are filled."""
        database = cls()
        with database.writing():
            database.start_afresh()
        return database

    @classmethod
    def from_bytes(cls, content: bytes, path: Path | None = None, *, writable: bool = False) -> Self:
        """The campaign that a file holds, in memory."""
        if not content:
            raise trouble(sqlite3.SQLITE_NOTADB, path)
        database = cls(path, writable=writable)
        with explained(path):
            database._connection.deserialize(files.without_log(content))
        return database._identified()

    def run(self, statement: str, values: Sequence[object] | Mapping[str, object] = ()) -> sqlite3.Cursor:
        return self._connection.execute(statement, values)

    def writing(self) -> AbstractContextManager[None]:
        """Read, play and write inside one of these, so that two writers can't interleave."""
        if not self.writable:
            raise trouble(sqlite3.SQLITE_READONLY, self.path)
        return self._transaction(_BEGIN_WRITING, self.patience)

    def reading(self) -> AbstractContextManager[None]:
        return self._transaction(_BEGIN_READING, self.patience)

    def data_version(self) -> int:
        """Changes whenever another connection has written. It never waits: while the file is in use, it stays."""
        if self._lock.acquire(blocking=False):
            try:
                with suppress(Locked), self._transaction(_BEGIN_READING, 0):
                    self._version = (self._reconnections << 32) + self.run("PRAGMA data_version").fetchone()[0]
            finally:
                self._lock.release()
        return self._version

    def to_bytes(self) -> bytes:
        with self.reading():
            return files.without_log(self._connection.serialize())

    def copy(self) -> Self:
        """The campaign as it is now, in memory and read-only."""
        return self.from_bytes(self.to_bytes(), self.path)

    def scratch_copy(self) -> Self:
        """A writable copy that lasts until it is closed. Past 2 MB, SQLite keeps it in a private temporary file."""
        copy = type(self)(self.path, scratch=True)
        with self.reading():
            self._connection.backup(copy._connection)
        return copy._identified()

    def copy_to(self, path: Path) -> None:
        """Saves the campaign in a new file, whole or not at all. The copy is as private as the original."""
        content, permissions = self.to_bytes(), 0o666
        with suppress(OSError):
            permissions = self.path.stat().st_mode & 0o666 | 0o600 if self.path else permissions
        files.write_new(path, content, permissions)

    def replace_with(self, other: "Database") -> None:
        """Puts another campaign of today's format in this one's file, in one transaction."""
        with closing(other.copy()) as source, source.reading(), self.writing():
            for table in self._tables():
                self.run(f"DELETE FROM {table}")
                rows = source.run(f"SELECT * FROM {table}")
                marks = ", ".join("?" for _ in rows.description)
                self._connection.executemany(f"INSERT INTO {table} VALUES ({marks})", rows)

    def start_afresh(self) -> None:
        """Swaps whatever tables there are for today's, empty. Call it inside a transaction.

        No old byte is left: the pages that were free are filled with zeros, as are those that the old tables give up.
        """
        self.run("PRAGMA secure_delete = ON")
        free = self.run("SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size").fetchone()[0]
        if free:
            self.run(f"CREATE TABLE filler AS SELECT zeroblob({free})")
        for table in self._tables():
            self.run(f"DROP TABLE {table}")
        for statement in _SCHEMA.split(";"):
            self.run(statement)
        self.run(f"PRAGMA application_id = {APPLICATION_ID}")
        self.run(f"PRAGMA user_version = {FORMAT}")
        self.format = FORMAT

    def touch(self) -> None:
        """Changes nothing, but makes other connections look again. Call it inside a transaction."""
        self.run(f"PRAGMA user_version = {FORMAT}")

    def shrink(self) -> None:
        """Gives unused room back to the disk, unless the file is in use or the disk too full."""
        with self._lock, suppress(sqlite3.OperationalError):
            self.run("VACUUM")

    def release_file(self) -> None:
        """Closes the file until the next transaction, since Windows won't rename one that is open."""
        with self._lock:
            self._connection.close()
            self._identity = None
            self._connection = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _tables(self) -> list[str]:
        """Their names, quoted for a statement."""
        query = "SELECT printf('\"%w\"', name) FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return [name for (name,) in self.run(query).fetchall()]

    def _connect(self) -> tuple[tuple[int, int] | None, sqlite3.Connection]:
        identity = files.identity(self._file) if self._file else None
        address = files.address(self._file, "mode=rw") if self._file else self._without_file
        return identity, sqlite3.connect(address, timeout=0, isolation_level=None, check_same_thread=False, uri=True)

    def _identified(self) -> Self:
        """Itself, once it is known to be a campaign in a format that can be read. Otherwise it is closed."""
        try:
            self.format = 0
            with self.reading():
                if self.run("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                    raise trouble(sqlite3.SQLITE_NOTADB, self.path)
                (self.format,) = self.run("PRAGMA user_version").fetchone()
                if self.format > FORMAT:
                    name = self.path or "That file"
                    raise FileTrouble(
                        f"{name} was saved by a newer deathsdoor (format {self.format}). Upgrade to open it."
                    )
                if self.format < 1:
                    raise damaged(self.path)
        except BaseException:
            self.close()
            raise
        return self

    @contextmanager
    def _transaction(self, begin: Sequence[str], patience: float) -> Iterator[None]:
        started = monotonic()
        while True:
            with self._lock, explained(self.path):
                if self._connection.in_transaction:
                    yield
                    return
                if self._try_to(begin):
                    with self._connection:  # commits, or else rolls back
                        self._require_entry(self._last_seen, self._connection)
                        yield
                        latest = self._latest()
                    if begin is _BEGIN_WRITING and self._has_moved():  # it went while the move was being saved
                        self._follow(latest)
                    self._last_seen = latest
                    return
            if (waited := monotonic() - started) >= patience:
                raise trouble(sqlite3.SQLITE_BUSY, self.path)
            sleep(min(0.001 + waited / 50, 0.02))

    def _try_to(self, begin: Sequence[str]) -> bool:
        """Begins a transaction, unless another connection has the file."""
        try:
            with explained(self.path):
                if self._has_moved():
                    self._follow(self._last_seen)
                # A file that was written over in place can have the same change counter, which would fool the cache.
                self.run("PRAGMA shrink_memory")
                for statement in begin:
                    self.run(statement)
        except FileTrouble as failure:
            self._connection.rollback()
            if not isinstance(failure, Locked):
                raise
            if self.format == 1:  # its log can't be folded in while any other connection is open, so all must let go
                self._connection.close()
                self._identity, self._connection = self._connect()
            return False
        return True

    def _has_moved(self) -> bool:
        return self._file is not None and files.identity(self._file) != self._identity

    def _follow(self, seen: _Seen | None) -> None:
        """Goes on in the file that has the name now, if it has this entry, as a sync tool's copy does."""
        if not (self._file and files.identity(self._file)):
            raise self._gone()
        identity, connection = self._connect()
        try:
            self._require_entry(seen, connection)
        except BaseException:
            connection.close()
            raise
        self._connection.close()
        self._identity, self._connection = identity, connection
        self._reconnections += 1

    def _require_entry(self, seen: _Seen | None, connection: sqlite3.Connection) -> None:
        if not seen:
            return
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        query = "SELECT 1 FROM entries WHERE id = ? AND checksum = ?"
        if version != FORMAT or not connection.execute(query, seen).fetchall():
            raise self._gone()

    def _latest(self) -> _Seen | None:
        if not self._file or self.format != FORMAT:
            return None
        latest: _Seen | None = self.run("SELECT id, checksum FROM entries ORDER BY id DESC LIMIT 1").fetchone()
        return latest

    def _gone(self) -> FileTrouble:
        if self._file and files.identity(self._file):
            return Replaced(f"{self.path} was replaced by another file while it was open, so nothing more was saved.")
        return Missing(f"{self.path} was moved or deleted while it was open, so nothing more was saved.")


def format_of(file: Path) -> int | None:
    """Looks at the header alone, with no lock and no side file. Whatever is wrong is explained on opening it."""
    address = files.address(file, "mode=ro&immutable=1")
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(address, uri=True)) as connection:
        return int(connection.execute("PRAGMA user_version").fetchone()[0])
    return None
