"""The journal: every command as an entry, with what it changed in each record.

`entries` is only ever added to. The other tables follow from it, and are kept up here so that nothing a table does
in play gets slower as a campaign ages. Call everything inside a transaction.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple
from zlib import crc32

import msgspec

from deathsdoor.core.story import Line, Rolled
from deathsdoor.journal import patches
from deathsdoor.journal.database import Database
from deathsdoor.journal.records import Bodies, body_of, value_of
from deathsdoor.journal.troubles import damaged

_BATCH = 32
"""Entries are fetched a few at a time, since a query that is left half read would keep the file locked."""


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    at: str
    actor: str
    move: dict[str, Any]
    story: tuple[Line, ...]
    faces: tuple[int, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    target: int | None = None
    """The entry that this one undoes, redoes or boosts."""

    @property
    def kind(self) -> str:
        return str(self.move["do"])

    @property
    def can_stand(self) -> bool:
        """Whether it is a command of the sort that is in force until undone."""
        return self.kind not in ("new", "undo", "redo")


class Change(NamedTuple):
    """The patches that take one record from how an entry found it to how the entry left it, and back."""

    forward: Any
    back: Any


def change_between(old: Any, new: Any) -> Change:
    return Change(patches.between(old, new), patches.between(new, old))


class _Row(NamedTuple):
    id: int
    body: bytes
    changes: bytes
    records_checksum: int

    def checksum(self) -> int:
        return crc32(b"%d %b %b %d" % self)


def _record_checksum(key: str, body: str | None) -> int:
    """Those of all the records are combined by exclusive or, so that one can be swapped without reading the rest."""
    return 0 if body is None else crc32(f"{key} {body}".encode())


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._run = database.run

    def records(self) -> Bodies:
        """The state of play, once it is found to be what the latest entry left."""
        rows = self._run("SELECT CAST(ifnull(key, '') AS TEXT), CAST(ifnull(body, '') AS TEXT) FROM records")
        bodies: Bodies = dict(rows.fetchall())
        checksum = 0
        for key, body in bodies.items():
            checksum ^= _record_checksum(key, body)
        if not bodies or checksum != self._records_checksum():
            raise damaged(self.database.path)
        return bodies

    def record(self, key: str) -> str | None:
        row = self._run("SELECT CAST(body AS TEXT) FROM records WHERE key = ?", (key,)).fetchone()
        return str(row[0]) if row else None

    def next_id(self) -> int:
        return (self._one("SELECT max(id) FROM entries") or 0) + 1

    def append(self, entry: Entry, bodies: Mapping[str, str | None], request: str | None = None) -> None:
        """Adds an entry, and gives each record in `bodies` its new body."""
        changes = {key: change_between(value_of(self.record(key)), value_of(body)) for key, body in bodies.items()}
        self.append_with_changes(entry, bodies, changes, request)

    def append_with_changes(
        self, entry: Entry, bodies: Mapping[str, str | None], changes: Mapping[str, Change], request: str | None = None
    ) -> None:
        """As `append`, for a caller that has worked out already how each record changes."""
        changes, checksum = dict(sorted(changes.items())), self._records_checksum()
        for key, body in sorted(bodies.items()):
            checksum ^= _record_checksum(key, self.record(key)) ^ _record_checksum(key, body)
            self._run("INSERT INTO written VALUES (?, ?)", (key, entry.id))
            if body is None:
                self._run("DELETE FROM records WHERE key = ?", (key,))
            else:
                self._run(
                    "INSERT INTO records VALUES (?, ?) ON CONFLICT (key) DO UPDATE SET body = excluded.body",
                    (key, body),
                )
        row = _Row(entry.id, msgspec.json.encode(entry, order="deterministic"), msgspec.json.encode(changes), checksum)
        indexed = (entry.id, entry.kind, entry.actor, entry.target, request)
        saved = (row.body.decode(), row.changes.decode(), checksum, row.checksum())
        self._run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*indexed, *saved))
        if entry.kind == "undo":
            self._run("DELETE FROM standing WHERE entry = ?", (entry.target,))
            self._run("INSERT INTO redoable VALUES (?, ?)", (entry.id, entry.target))
        elif entry.kind == "redo":
            self._run("INSERT INTO standing VALUES (?)", (entry.target,))
            self._run("DELETE FROM redoable WHERE entry = ?", (entry.target,))
        elif entry.can_stand:
            self._run("INSERT INTO standing VALUES (?)", (entry.id,))
            self._run("DELETE FROM redoable")
            for roller in {roll.by for roll in entry.rolls if roll.by and not entry.target}:
                self._run("INSERT INTO rolled VALUES (?, ?)", (roller, entry.id))

    def check(self) -> None:
        """Reads the whole file, and refuses one that is damaged anywhere."""
        self.records()
        rows = sum(1 for _ in self._every_row())
        if rows != self.next_id() - 1 or self._run("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise damaged(self.database.path)

    # Entries

    def entry(self, id: int) -> Entry | None:
        return next(self._entries("WHERE id = ?", id), None)

    def requested(self, request: str) -> Entry | None:
        return next(self._entries("WHERE request = ?", request), None)

    def all(self, after: int = 0) -> Iterator[tuple[Entry, dict[str, Change]]]:
        """Each entry with its changes, oldest first."""
        return ((_entry_in(row), _changes_in(row)) for row in self._every_row(after))

    def all_as_saved(self) -> Iterator[tuple[dict[str, Any], dict[str, Change]]]:
        """As `all`, with each entry as plain JSON values, since an older format's may not fit today's types."""
        return ((msgspec.json.decode(row.body), _changes_in(row)) for row in self._every_row())

    def newest(self, before: int | None = None) -> Iterator[Entry]:
        """Entries from the latest backwards, read only as far as they are asked for."""
        before, batch = before or self.next_id(), 2
        while rows := self._rows("WHERE id < ? ORDER BY id DESC LIMIT ?", before, batch):
            yield from map(_entry_in, rows)
            if rows[-1].id >= before:
                raise damaged(self.database.path)
            before, batch = rows[-1].id, _BATCH

    def newest_of_kind(self, kind: str, most: int) -> Iterator[Entry]:
        return self._entries("WHERE kind = ? ORDER BY id DESC LIMIT ?", kind, most)

    def last_by(self, actor: str) -> int | None:
        return self._one("SELECT max(id) FROM entries WHERE actor = ?", actor)

    def changes(self, entry: int) -> dict[str, Change]:
        """The records that an entry wrote, by key."""
        rows = self._rows("WHERE id = ?", entry)
        if not rows:
            raise damaged(self.database.path)
        return _changes_in(rows[0])

    # What is in force

    def stands(self, entry: int) -> bool:
        return self._one("SELECT entry FROM standing WHERE entry = ?", entry) is not None

    def last_standing(self) -> int | None:
        return self._one("SELECT max(entry) FROM standing")

    def next_redo(self) -> int | None:
        return self._one("SELECT entry FROM redoable ORDER BY undone_by DESC LIMIT 1")

    def last_roll(self, character: int) -> int | None:
        query = "SELECT entry FROM rolled CROSS JOIN standing USING (entry) WHERE character = ?"
        return self._one(query + " ORDER BY rolled.entry DESC LIMIT 1", character)

    def boosts_of(self, entry: int) -> list[Entry]:
        return list(self._entries("CROSS JOIN standing ON entry = id WHERE target = ? ORDER BY id", entry))

    def written_since(self, entry: int, keys: Iterable[str], but: Iterable[int] = ()) -> int | None:
        """The latest entry after this one that is in force and wrote one of these records."""
        query = (
            "SELECT entry FROM written CROSS JOIN standing USING (entry) WHERE key = ? AND written.entry > ? "
            f"AND entry NOT IN ({', '.join(str(int(id)) for id in but)}) ORDER BY written.entry DESC LIMIT 1"
        )
        return max(filter(None, (self._one(query, key, entry) for key in keys)), default=None)

    def undone(self, entry: int) -> Bodies:
        """The records that an entry wrote, as it found them. No entry in force may have written them since."""
        return self.patched({key: change.back for key, change in self.changes(entry).items()})

    def redone(self, entry: int) -> Bodies:
        """The records that the entry last undone wrote, as it left them."""
        return self.patched({key: change.forward for key, change in self.changes(entry).items()})

    def patched(self, patch_for: Mapping[str, Any]) -> Bodies:
        """What these patches would make of their records."""
        return {key: body_of(self._applied(patch, value_of(self.record(key)))) for key, patch in patch_for.items()}

    def records_before(self, entry: int) -> Bodies:
        """The records as they stood when this entry was played."""
        now, values = self.records(), dict[str, Any]()
        for id in range(self.next_id() - 1, entry - 1, -1):
            for key, change in self.changes(id).items():
                values[key] = self._applied(change.back, values[key] if key in values else value_of(now.get(key)))
        return now | {key: body_of(value) for key, value in values.items()}

    # Beside the journal: neither is part of play, so neither is undone or exported.

    def decks(self) -> dict[str, int]:
        return dict(self._run("SELECT name, CAST(ifnull(dealt, 0) AS INTEGER) FROM decks").fetchall())

    def keep_decks(self, dealt: Mapping[str, int]) -> None:
        for row in dealt.items():
            self._run("REPLACE INTO decks VALUES (?, ?)", row)

    def setting(self, name: str) -> str | None:
        row = self._run("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def keep_setting(self, name: str, value: str) -> None:
        self._run("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def _applied(self, patch: Any, value: Any) -> Any:
        try:
            return patches.applied(patch, value)
        except patches.Misfit as error:
            raise damaged(self.database.path) from error

    def _records_checksum(self) -> int:
        return next((row.records_checksum for row in self._rows("ORDER BY id DESC LIMIT 1")), 0)

    def _entries(self, clause: str, *values: object) -> Iterator[Entry]:
        return map(_entry_in, self._rows(clause, *values))

    def _every_row(self, after: int = 0) -> Iterator[_Row]:
        while rows := self._rows("WHERE id > ? ORDER BY id LIMIT ?", after, _BATCH):
            yield from rows
            if rows[-1].id <= after:
                raise damaged(self.database.path)
            after = rows[-1].id

    def _rows(self, clause: str, *values: object) -> list[_Row]:
        """Damage can change a value's type as well as the value, hence the casts."""
        query = (
            "SELECT checksum, id, CAST(ifnull(body, '') AS BLOB), CAST(ifnull(changes, '') AS BLOB), "
            f"CAST(ifnull(records_checksum, 0) AS INTEGER) FROM entries {clause}"
        )
        rows = [(checksum, _Row(*fields)) for checksum, *fields in self._run(query, values).fetchall()]
        if any(None in row or checksum != row.checksum() for checksum, row in rows):
            raise damaged(self.database.path)
        return [row for _, row in rows]

    def _one(self, query: str, *values: object) -> int | None:
        (number,) = self._run(query, values).fetchone() or (None,)
        if not isinstance(number, int | None):
            raise damaged(self.database.path)
        return number


def _entry_in(row: _Row) -> Entry:
    return msgspec.json.decode(row.body, type=Entry)


def _changes_in(row: _Row) -> dict[str, Change]:
    return {key: Change(*pair) for key, pair in msgspec.json.decode(row.changes).items()}
