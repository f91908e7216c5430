"""The journal: every command as an entry, with the records that it changed.

`entries` and `changes` are only ever added to. The other tables follow from them, and are kept up here so
that nothing a table does in play gets slower as a campaign ages. Call everything inside a transaction.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import msgspec

from deathsdoor.core.story import Line, Rolled
from deathsdoor.journal.database import Database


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
    before: str | None
    after: str | None


class Journal:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._run = database.run

    def records(self) -> dict[str, str | None]:
        return dict(self._run("SELECT key, body FROM records"))

    def next_id(self) -> int:
        return (self._one("SELECT max(id) FROM entries") or 0) + 1

    def append(self, entry: Entry, bodies: Mapping[str, str | None], request: str | None = None) -> None:
        """Adds an entry, and gives each record in `bodies` its new body."""
        row = (entry.id, entry.kind, entry.actor, entry.target, request, msgspec.json.encode(entry).decode())
        self._run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", row)
        for key, body in bodies.items():
            before = "(SELECT body FROM records WHERE key = :key)"
            values = {"entry": entry.id, "key": key, "body": body}
            self._run(f"INSERT INTO changes VALUES (:entry, :key, {before}, :body)", values)
            if body is None:
                self._run("DELETE FROM records WHERE key = :key", values)
            else:
                self._run("REPLACE INTO records VALUES (:key, :body)", values)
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

    # Entries

    def entry(self, id: int) -> Entry | None:
        return next(self._entries("WHERE id = ?", id), None)

    def requested(self, request: str) -> Entry | None:
        return next(self._entries("WHERE request = ?", request), None)

    def all(self) -> Iterator[Entry]:
        return self._entries("ORDER BY id")

    def newest(self, before: int | None = None) -> Iterator[Entry]:
        """Entries from the latest backwards, read only as far as they are asked for."""
        return self._entries("WHERE id < ? ORDER BY id DESC", before or self.next_id())

    def newest_of_kind(self, kind: str, most: int) -> Iterator[Entry]:
        return self._entries("WHERE kind = ? ORDER BY id DESC LIMIT ?", kind, most)

    def last_by(self, actor: str) -> int | None:
        return self._one("SELECT max(id) FROM entries WHERE actor = ?", actor)

    def changes(self, entry: int) -> dict[str, Change]:
        rows = self._run("SELECT key, before, after FROM changes WHERE entry = ? ORDER BY key", (entry,))
        return {key: Change(before, after) for key, before, after in rows}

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
            "SELECT entry FROM changes CROSS JOIN standing USING (entry) WHERE key = ? AND changes.entry > ? "
            f"AND entry NOT IN ({', '.join(str(int(id)) for id in but)}) ORDER BY changes.entry DESC LIMIT 1"
        )
        return max(filter(None, (self._one(query, key, entry) for key in keys)), default=None)

    def records_before(self, entry: int) -> dict[str, str | None]:
        """The records as they stood when this entry was played."""
        query = "SELECT key, before FROM changes WHERE entry >= ? ORDER BY entry DESC"
        return self.records() | dict(self._run(query, (entry,)))

    # Beside the journal: neither is part of play, so neither is undone or exported.

    def decks(self) -> dict[str, int]:
        return dict(self._run("SELECT name, dealt FROM decks"))

    def keep_decks(self, dealt: Mapping[str, int]) -> None:
        for row in dealt.items():
            self._run("REPLACE INTO decks VALUES (?, ?)", row)

    def setting(self, name: str) -> str | None:
        row = self._run("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def keep_setting(self, name: str, value: str) -> None:
        self._run("REPLACE INTO settings VALUES (?, ?)", (name, value))

    def _entries(self, clause: str, *values: object) -> Iterator[Entry]:
        rows = self._run(f"SELECT ifnull(body, '') FROM entries {clause}", values)
        return (msgspec.json.decode(body, type=Entry) for (body,) in rows)

    def _one(self, query: str, *values: object) -> int | None:
        row = self._run(query, values).fetchone()
        return None if row is None or row[0] is None else int(row[0])
