"""The private store for what lets people in: each campaign's links and seats, and its Discord webhook.

They belong to the machine, so no campaign file, backup or export holds them. They are kept in the store's folder under
`CAMPAIGN/FILE/NAME`, so that a copy of a campaign has keys of its own, and a file that has moved takes its keys along.
"""

import os
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from deathsdoor.journal import backups
from deathsdoor.journal.database import Database
from deathsdoor.journal.files import PRIVATE, write_over
from deathsdoor.journal.journal import Journal
from deathsdoor.journal.troubles import FileTrouble, Missing

_IMPORT_ID = "import-id"
_PATH = "path"
"""Beside a file's keys, this says where that file was."""


class _FirstEntry(msgspec.Struct):
    at: str
    move: dict[str, object]


def campaign_id(database: Database) -> str:
    """The same for every copy and backup of a campaign, in any format, and new for an import."""
    with database.reading():
        (body,) = database.run("SELECT CAST(ifnull((SELECT body FROM entries WHERE id = 1), '') AS BLOB)").fetchone()
        first = msgspec.json.decode(body, type=_FirstEntry)
        return _digest(f"{first.at} {first.move.get('name')} {Journal(database).setting(_IMPORT_ID)}".encode())


def mark_imported(journal: Journal) -> None:
    """Makes it another campaign than the one that it came from, so that it can never take over that one's keys."""
    journal.keep_setting(_IMPORT_ID, os.urandom(16).hex())


class SavedKeys(NamedTuple):
    """One campaign file's keys: a text for each name. To read and then change one, hold the campaign's write lock."""

    folder: Path
    campaign: Path

    def get(self, name: str) -> str | None:
        try:
            return (self.folder / name).read_text(encoding="utf-8", errors="replace") or None
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise FileTrouble(f"The table's keys can't be read: {error.strerror}.") from error

    def keep(self, name: str, text: str) -> None:
        """Saves it whole or not at all. An empty text is as good as none."""
        try:
            if not (self.folder / _PATH).exists():
                for folder in (self.folder.parent.parent, self.folder.parent, self.folder):
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                write_over(self.folder / _PATH, os.fsencode(self.campaign), PRIVATE)
            write_over(self.folder / name, text.encode(), PRIVATE)
        except OSError as error:
            raise FileTrouble(f"The table's keys can't be saved: {error.strerror}.") from error


class KeyStore(NamedTuple):
    folder: Path

    def of(self, database: Database) -> SavedKeys:
        """The keys of a campaign's file. If it has none, it takes those that it had before it was moved or renamed."""
        assert database.path, "a campaign in memory is never served"
        id, campaign = campaign_id(database), database.path.resolve()
        keys = SavedKeys(self.folder / id / _digest(os.fsencode(campaign)), campaign)
        with suppress(OSError):  # it is given new keys instead
            if not keys.folder.exists() and not is_backup(campaign) and (earlier := self._left_behind(id, campaign)):
                write_over(earlier.folder / _PATH, os.fsencode(campaign), PRIVATE)
                earlier.folder.rename(keys.folder)
        return keys

    def knows(self, database: Database) -> bool:
        """Whether any file of this campaign has keys here, saved in full."""
        return any(self.folder.glob(f"{campaign_id(database)}/*/seating"))

    def all(self, id: str = "*") -> list[SavedKeys]:
        """The keys of every file, or of every file of one campaign."""
        found = []
        for note in self.folder.glob(f"{id}/*/{_PATH}"):
            with suppress(OSError):
                found.append(SavedKeys(note.parent, Path(os.fsdecode(note.read_bytes()))))
        return found

    def _left_behind(self, id: str, campaign: Path) -> SavedKeys | None:
        """Keys whose file has gone. Of several, those of a file of the same name, or else the last used."""
        known = self.all(id)
        left = [keys for keys in known if not is_backup(keys.campaign) and _has_left(keys.campaign, id, campaign)]
        return max(
            left, key=lambda keys: (keys.campaign.name == campaign.name, keys.folder.stat().st_mtime_ns), default=None
        )


def is_backup(campaign: Path) -> bool:
    return backups.folder_for(campaign.parent.with_suffix("")) == campaign.parent if campaign.parent.name else False


def _has_left(place: Path, id: str, campaign: Path) -> bool:
    """Whether `place` no longer holds a separate file of this campaign. One that can't be read may yet be mended."""
    if place.exists() and place.samefile(campaign):  # only the name's capitals have changed
        return True
    try:
        with closing(Database.open(place, read_only=True, patience=0.5)) as there:
            return campaign_id(there) != id
    except FileTrouble as trouble:
        return isinstance(trouble, Missing)


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:24]
