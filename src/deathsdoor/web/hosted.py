"""A host's folder. Each table has a folder of its own in it, so moving that one moves all of the table.

start-key
tables/ID/campaign.deathsdoor, campaign.deathsdoor.backups/, gm-key, keys/
removed/ID/
"""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold, quoted
from deathsdoor.journal import backups
from deathsdoor.journal.files import PRIVATE, write_over
from deathsdoor.journal.keys import KeyStore
from deathsdoor.table import campaigns, locations, samples
from deathsdoor.table.table import Table
from deathsdoor.web import seats
from deathsdoor.web.callers import Keys
from deathsdoor.web.seats import Seating

_ID = re.compile("[0-9a-f]{16}")


class HostedTable(NamedTuple):
    """It exists while it has a GM's key, which is the last thing to be written and the first to go."""

    folder: Path

    @property
    def id(self) -> str:
        return self.folder.name

    @property
    def base(self) -> str:
        return f"/t/{self.id}"

    @property
    def file(self) -> Path:
        return self.folder / f"campaign{locations.SUFFIX}"

    @property
    def key_store(self) -> KeyStore:
        return KeyStore(self.folder / "keys")

    @property
    def size(self) -> int:
        """Bytes, with its backups."""
        return sum(size for _, size, _ in (*_files_in(self.folder), *_files_in(backups.folder_for(self.file))))

    def gm_key(self) -> str | None:
        """None if there is no such table."""
        return _key_in(self.folder / "gm-key")

    def set_gm_key(self, key: str) -> None:
        with _explained(self.folder):
            write_over(self.folder / "gm-key", key.encode(), PRIVATE)

    def spare_place(self, name: str) -> Path:
        return self.folder / f"{name}-{secrets.token_hex(4)}{locations.SUFFIX}"

    def trim_backups(self, most: int) -> None:
        """Deletes the oldest, until they take up at most so many bytes. The newest always stays."""
        total = 0
        for _, size, path in sorted(_files_in(backups.folder_for(self.file)), reverse=True):
            if total and total + size > most:
                with suppress(OSError):
                    path.unlink()
            total += size

    def erase(self) -> None:
        with _explained(self.folder):
            (self.folder / "gm-key").unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)


class HostFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().resolve()
        self._tables = self.path / "tables"

    def start_key(self) -> str:
        """The key with which tables are made. The first call makes it."""
        if not (key := _key_in(self.path / "start-key")):
            with _explained(self.path):
                self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_over(self.path / "start-key", (key := seats.new_key()).encode(), PRIVATE)
        return key

    def table(self, id: str) -> HostedTable | None:
        table = HostedTable(self._tables / id)
        return table if _ID.fullmatch(id) and table.gm_key() else None

    def tables(self) -> list[HostedTable]:
        return [HostedTable(key.parent) for key in sorted(self._tables.glob("*/gm-key"))]

    def find(self, wanted: str) -> HostedTable:
        """By its id, by any of its links, or by its campaign's name."""
        if (id := _ID.search(wanted)) and (table := self.table(id[0])):
            return table
        summaries = ((table, campaigns.summary_at(table.file)) for table in self.tables())
        named = [table for table, summary in summaries if summary and fold(summary.name) == fold(wanted.strip())]
        if not named:
            raise Refused(f"There is no table called {quoted(wanted)} in {self.path}. `host list` shows them all.")
        if len(named) > 1:
            raise Refused(f"Several tables have that name. Give one's id: {', '.join(each.id for each in named)}.")
        return named[0]

    def add(self, name: str, game: str, *, sample: bool = False) -> tuple[HostedTable, Keys]:
        table = HostedTable(self._tables / secrets.token_hex(8))
        keys = Keys(seats.new_key(), Seating(seats.new_key()), base=table.base)
        with ExitStack() as on_failure:
            with _explained(self.path):
                for folder in (self.path, self._tables, table.folder):
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            on_failure.callback(table.erase)
            with Table.create(table.file, name, game) as campaign:
                if sample:
                    samples.seat_party(campaign)
                    samples.have_a_bad_night(campaign)
                seats.save(table.key_store.of(campaign.database), keys.seating)
            table.set_gm_key(keys.gm)
            on_failure.pop_all()
        return table, keys

    def remove(self, table: HostedTable) -> Path:
        """Takes it off the site, and gives the folder where it is kept whole. Moving that back restores it."""
        kept_in = self.path / "removed" / table.id
        with ExitStack() as no_move_under_way, _explained(self.path):
            if os.name != "nt":  # Windows refuses by itself, while the file is open
                with suppress(Refused):  # nothing is writing to a file that won't open
                    no_move_under_way.enter_context(
                        no_move_under_way.enter_context(Table.open(table.file)).database.reading()
                    )
            kept_in.parent.mkdir(mode=0o700, exist_ok=True)
            table.folder.rename(kept_in)
        return kept_in


def _key_in(path: Path) -> str | None:
    with _explained(path.parent), suppress(FileNotFoundError, NotADirectoryError):
        return path.read_text(encoding="ascii", errors="ignore").strip() or None
    return None


def _files_in(folder: Path) -> Iterator[tuple[int, int, Path]]:
    """When each was written, its size and its path."""
    for path in folder.glob("*"):
        with suppress(OSError):
            if path.is_file():
                status = path.stat()
                yield status.st_mtime_ns, status.st_size, path


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refused(f"Can't use the folder {folder}: {error.strerror}.") from error
