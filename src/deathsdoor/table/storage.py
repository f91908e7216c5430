"""A served campaign's file, and the table's own copy of it.

Unless the campaign is being deleted, the copy is discarded in one place, `_discard_copy`, and only once some file is
found to hold all of it.
"""

import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from deathsdoor.core.errors import Refused
from deathsdoor.journal import backups
from deathsdoor.journal.troubles import FileTrouble, Locked, Missing, Replaced
from deathsdoor.table import nights
from deathsdoor.table.mirror import Mirror
from deathsdoor.table.table import Table

T = TypeVar("T")

PATIENCE = 5
"""Seconds for which a table waits for a file that another program has locked."""
SHORT_PATIENCE = 0.1
"""The same, for a read that will soon be tried again anyway."""
GRACE = 2
"""Seconds that a file in trouble has to come right, as under a sync tool it will, before the copy is saved apart."""


class Trouble(NamedTuple):
    """Why the campaign's file can't be played on."""

    refusal: Refused
    renamed_to: Path | None = None


class Storage:
    """Its methods block, and one thread at a time may call them."""

    def __init__(self, path: Path, free_place: Callable[[str], Path]) -> None:
        """`free_place` gives an unused path for a name, for when the campaign's own folder can't be written to."""
        self.trouble: Trouble | None = None
        self._free_place = free_place
        self._version: int | None = None
        self._keep_at: float | None = None
        """When the present trouble's grace runs out."""
        self._spare: Path | None = None
        """The file that the copy was saved in, during the present trouble."""
        self._use(*_opened(path))

    @property
    def size(self) -> int:
        return self._status.st_size

    def needs_refresh(self) -> bool:
        """Takes microseconds. Trouble that is already known is no news, but a file that has come back is."""
        known = type(self.trouble.refusal) if self.trouble else None
        try:
            changed = self.table.database.data_version() != self._version or known in (Missing, Replaced)
        except Refused as refusal:
            changed = type(refusal) is not known
        return changed or self._grace_is_over()

    def refresh(self, read: Callable[[Table], object]) -> None:
        """Brings the copy up to date, then calls `read`. A failure of either is noted as `trouble`, and not raised."""
        self.table.database.patience = SHORT_PATIENCE
        try:
            self._version = self.table.database.data_version()
            self._mirror.take(self._mirror.update_from(self.table))
            read(self.table)
        except Locked:
            self._version = None
        except Refused as refusal:
            if isinstance(refusal, Replaced) and self._follow_going_back():
                self.refresh(read)
            else:
                self._note(refusal)
        else:
            self.trouble = self._keep_at = None
            self._delete_spare()
            with suppress(OSError):
                self._status = self.path.stat()

    def write(self, work: Callable[[Table], T], patience: float) -> T:
        """One transaction. What it adds is read back inside it, so the copy has it even if the file goes at once."""
        self.require_sound()
        self.table.database.patience = max(patience, SHORT_PATIENCE)
        with self.table.database.writing():
            result = work(self.table)
            update = self._mirror.update_from(self.table)
        self._mirror.take(update)
        return result

    def read(self, work: Callable[[Table], T]) -> T:
        """Any thread may call this, since it has a connection of its own."""
        self.require_sound()
        with Table.open(self.path, read_only=True, patience=PATIENCE) as table:
            return work(table)

    def require_sound(self) -> None:
        if self.trouble:
            raise FileTrouble(str(self.trouble.refusal))

    def to_bytes(self) -> bytes:
        """The table's copy, whatever has become of the file."""
        return self._mirror.table().database.to_bytes()

    def go_back(self, then: Table) -> None:
        self.table.database.release_file()
        nights.go_back(self.path, then)
        self._switch_to(self.path)

    def rescue(self) -> None:
        """Saves the copy in place of a file that has gone, been replaced or been damaged."""
        if not self.trouble:
            raise Refused("The table holds nothing that its file doesn't.")
        self.table.database.release_file()
        if self.path.parent.is_dir():
            nights.rescue(self.path, self._mirror.table())
            self._switch_to(self.path)
        else:
            self._switch_to(self.keep_copy())

    def reopen(self) -> None:
        """Opens what is at the campaign's path now, or follows its file to a new name."""
        before, renamed = self.path, self.trouble and self.trouble.renamed_to
        self._switch_to(renamed or before)
        if renamed:
            nights.follow(before, renamed)

    def keep_copy(self) -> Path:
        """A file that holds all of the copy. One is made if there is none, and if that can't be done it refuses."""
        held, renamed = self._mirror.table(), self.trouble and self.trouble.renamed_to
        for path in (self.path, renamed, self._spare, *self._set_aside_since_opening()):
            if path and nights.holds_all_of(path, held):
                return path
        self._spare = nights.keep_unsaved(self.path, held, self._free_place)
        return self._spare

    def close(self) -> None:
        self._discard_copy()

    def abandon(self) -> None:
        """Closes a campaign that is being deleted on purpose, and so saves it nowhere."""
        self._mirror.close()
        self.table.close()

    def _discard_copy(self) -> None:
        self.keep_copy()
        self.abandon()

    def _switch_to(self, path: Path) -> None:
        table, mirror = _opened(path)
        try:
            self._discard_copy()
        except Refused:
            mirror.close()
            table.close()
            raise
        self._use(table, mirror)

    def _use(self, table: Table, mirror: Mirror) -> None:
        assert table.database.path
        self.table, self._mirror, self.path = table, mirror, table.database.path.resolve()
        self.first_entry = mirror.table().journal.entry(1)
        """Tells this campaign from another that later takes its file."""
        self.trouble = self._keep_at = None
        self._version = None
        self._status = self.path.stat()
        self._earlier_backups = set(backups.all_of(self.path))

    def _set_aside_since_opening(self) -> list[Path]:
        """What the file held, each time that some program has taken it back to an earlier night."""
        new = (path for path in backups.all_of(self.path) if path not in self._earlier_backups)
        return [path for path in new if "before-going-back" in path.name]

    def _follow_going_back(self) -> bool:
        """A `go-back` from a terminal is followed, unless it left out moves of the table's. The GM settles that."""
        with suppress(Refused):
            if any(nights.holds_all_of(path, self._mirror.table()) for path in self._set_aside_since_opening()):
                self._switch_to(self.path)
                return True
        return False

    def _note(self, refusal: Refused) -> None:
        """Trouble that lasts has the copy saved unasked, since a process that is killed gets no chance to."""
        if not self.trouble:
            self._keep_at = time.monotonic() + GRACE
        renamed = nights.renamed_to(self.path, self._status) if isinstance(refusal, Missing) else None
        self.trouble = Trouble(refusal, renamed)
        if self._grace_is_over():
            self._keep_at = None
            with suppress(Refused):  # it is tried again, and the GM told, before the copy is discarded
                self.keep_copy()

    def _grace_is_over(self) -> bool:
        return self._keep_at is not None and time.monotonic() > self._keep_at

    def _delete_spare(self) -> None:
        """A spare is of no use once the campaign's own file is back, with all that the spare has."""
        spare, self._spare = self._spare, None
        if spare and spare.resolve() != self.path:
            with suppress(Refused, OSError):
                with Table.open(spare, read_only=True) as saved:
                    is_redundant = nights.holds_all_of(self.path, saved)
                if is_redundant:
                    spare.unlink()


def _opened(path: Path) -> tuple[Table, Mirror]:
    with ExitStack() as on_failure:
        table = on_failure.enter_context(Table.open(path, patience=PATIENCE))
        table.view()  # refuses damaged records
        mirror = Mirror(table)
        on_failure.pop_all()
    return table, mirror
