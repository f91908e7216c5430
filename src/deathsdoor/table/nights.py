"""The way back: a campaign's earlier game nights, returning to one, and saving a table whose file has gone.

Nothing here destroys anything. Whatever a campaign's file held is among its backups before it holds something else.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.journal import backups
from deathsdoor.journal.troubles import FileTrouble, Locked
from deathsdoor.table import mirror
from deathsdoor.table.campaigns import Summary, summary_at
from deathsdoor.table.table import Table

_PATIENCE = 5
"""Seconds for which a locked file is waited for."""
_CHECKSUMS = "SELECT id, checksum FROM entries"
_OCCASIONS = {
    "-night-": "as it ended",
    "before-going-back": "as it was before you went back",
    "unsaved": "as the table had it when its file went",
    "replaced": "from the file that took the table's place",
    "format-": "as it was before an upgrade",
}
"""What a backup's file name says of when it was made."""


class Backup(NamedTuple):
    """A backup that can be gone back to."""

    path: Path
    summary: Summary

    @property
    def is_nightly(self) -> bool:
        return "-night-" in self.path.name

    @property
    def title(self) -> str:
        night = f"Game night {self.summary.night}" if self.summary.night else "Before the first game night"
        occasion = next((words for part, words in _OCCASIONS.items() if part in self.path.name), "")
        if not occasion or (self.is_nightly and not self.summary.night):
            return night
        return f"{night}, {occasion}"


def earlier(campaign: Path) -> list[Backup]:
    """Each of its backups that can be read, the last played first."""
    found = [Backup(path, summary) for path in backups.all_of(campaign) if (summary := summary_at(path))]
    return sorted(found, key=lambda night: (night.summary.played, night.summary.night, night.path), reverse=True)


def load(backup: Path) -> Table:
    """A backup in memory, found sound. Its file is left as it is."""
    with Table.open(backup, read_only=True) as table:
        table.check()
        return table.copy()


def go_back(campaign: Path, then: Table) -> None:
    """Makes the campaign's file hold `then`. The links and seats stay today's, so no phone is shut out or let back."""
    _put_in_place(campaign, then, "before-going-back")


def holds_all_of(path: Path, held: Table) -> bool:
    """Whether the file is a sound campaign, with every entry that the table has."""
    with suppress(Refused), Table.open(path, read_only=True, patience=_PATIENCE) as file, file.copy() as found:
        if set(held.database.run(_CHECKSUMS)) <= set(found.database.run(_CHECKSUMS)):
            found.check()
            return True
    return False


def rescue(campaign: Path, held: Table) -> None:
    """Makes the campaign's file hold what a table does."""
    _put_in_place(campaign, held, "replaced")


def keep_unsaved(campaign: Path, held: Table, free_place: Callable[[str], Path]) -> Path:
    """Saves what a table holds among the campaign's backups, or failing that as a campaign of its own."""
    with suppress(Refused):
        return backups.keep_aside(held.database, campaign, "unsaved")
    try:
        place = free_place(campaign.stem)
        held.database.copy_to(place)
    except Refused as failure:
        raise FileTrouble(f"The table has moves that are in no file, and it can't save them. {failure}") from failure
    return place


def renamed_to(campaign: Path, was: os.stat_result) -> Path | None:
    """The file's new name, if it is still in its folder."""
    with suppress(OSError):
        for entry in os.scandir(campaign.resolve().parent):
            if entry.inode() == was.st_ino and entry.is_file():
                return Path(entry.path)
    return None


def follow(campaign: Path, renamed: Path) -> None:
    """Takes a campaign's backups after its file."""
    with suppress(OSError):  # they stay listed under the old name
        backups.folder_for(campaign).rename(backups.folder_for(renamed))


def _put_in_place(campaign: Path, wanted: Table, reason: backups.Reason) -> None:
    if present := _opened(campaign):
        with present, present.database.writing():
            settings = mirror.settings_of(present) if reason == "before-going-back" else {}
            backups.keep_aside(present.database, campaign, reason)
            present.database.replace_with(wanted.database)
            for name, value in settings.items():
                present.journal.keep_setting(name, value)
        return
    if campaign.is_file():
        backups.set_aside_damaged(campaign)
    wanted.database.copy_to(campaign)


def _opened(campaign: Path) -> Table | None:
    """None if there is no sound campaign there."""
    try:
        with Table.open(campaign) as table:
            table.check()
    except Locked:
        raise
    except FileTrouble:
        return None
    return Table.open(campaign)
