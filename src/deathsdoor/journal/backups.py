"""Copies of a campaign's file, in a folder beside it: one as each game night begins, and one before a big change."""

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from pathlib import Path
from typing import Literal, NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.journal.database import FORMAT, Database
from deathsdoor.journal.journal import Journal

LATEST_NIGHTS = 5
"""So many game nights keep their backups, however long ago they were."""
RECENT, RECENT_NIGHTS = timedelta(days=14), 30
"""Every backup this young is kept, of up to so many nights."""
WEEKLY = timedelta(days=91)
"""Up to this age one backup a week is kept, and after it one a month."""

Reason = Literal["before-going-back", "unsaved", "replaced"]
_STAMP = "%Y-%m-%d-%H%M%S"
_NIGHTLY = re.compile(r"(\d{4}-\d\d-\d\d-\d{6})-night-(\d+)\.deathsdoor")


class Nightly(NamedTuple):
    """A backup made as this night began. These are the only ones that are ever thinned out."""

    made: datetime
    night: int
    path: Path


def folder_for(campaign: Path) -> Path:
    return Path(f"{campaign.resolve()}.backups")


def all_of(campaign: Path) -> list[Path]:
    return sorted(folder_for(campaign).glob("*.deathsdoor"))


def nightly(campaign: Path) -> list[Nightly]:
    """Oldest first."""
    found = []
    for path in all_of(campaign):
        if named := _NIGHTLY.fullmatch(path.name):
            with suppress(ValueError):  # no date, so not a name of ours
                found.append(Nightly(datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC), int(named[2]), path))
    return found


def is_kept(journal: Journal, night: int) -> bool:
    """Whether this night was begun and at once undone, so that its backup still holds all the play."""
    kinds = [entry.kind for entry in islice(journal.newest(), 2)]
    latest = nightly(journal.database.path)[-1:] if journal.database.path else []
    was_undone = kinds == ["undo", "night"] and not journal.stands(journal.next_id() - 2)
    return was_undone and any(backup.night == night for backup in latest)


def keep(database: Database, night: int) -> None:
    """Copies a sound campaign as it stands before this night. Older copies go only once the new one is whole."""
    if database.path is None:
        return
    _copy(database, database.path, f"night-{night:03}")
    with suppress(OSError):  # one copy too many harms nobody
        for backup in surplus(nightly(database.path), datetime.now(UTC)):
            if _is_part_of(database, backup.path):
                backup.path.unlink()


def _is_part_of(campaign: Database, backup: Path) -> bool:
    """False if the backup has moves that the campaign lacks, as it does once it has been played on, or gone back past.

    An upgrade changes each entry's checksum, so a backup of an older format is known by its last entry's time.
    """
    with suppress(Refused), closing(Database.open(backup, read_only=True, patience=0)) as old, old.reading():
        mark = "checksum" if old.format == FORMAT else "json_extract(CAST(body AS TEXT), '$.at')"
        last = old.run(f"SELECT id, {mark} FROM entries ORDER BY id DESC LIMIT 1").fetchone()
        return bool(last and campaign.run(f"SELECT 1 FROM entries WHERE id = ? AND {mark} = ?", last).fetchall())
    return False


def keep_aside(database: Database, campaign: Path, reason: Reason) -> Path:
    """A copy among this campaign's backups that is never thinned out."""
    return _copy(database, campaign, reason)


def set_aside_damaged(campaign: Path) -> None:
    """Moves what is left of a campaign among its backups, with the side files that would spoil its successor."""
    campaign = campaign.resolve()
    try:
        place = place_for(campaign, "damaged").with_suffix("")  # with no ending, so that it isn't offered
        for side in ("", "-journal", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{campaign}{side}").rename(f"{place}{side}")
    except OSError as error:
        raise Refused(f"Can't move {campaign} out of the way: {error.strerror}.") from error


def place_for(campaign: Path, label: str) -> Path:
    """An unused name in the folder, which is made if need be. The names sort by when they were given."""
    folder, now = folder_for(campaign), datetime.now(UTC)
    folder.mkdir(exist_ok=True)
    places = (folder / f"{now + timedelta(seconds=late):{_STAMP}}-{label}.deathsdoor" for late in count())
    return next(place for place in places if not place.exists() and not place.with_suffix("").exists())


def surplus(backups: Sequence[Nightly], now: datetime) -> list[Nightly]:
    """Those that have had their time, of these backups in order of age.

    Nights are counted, and not files, so a night that is begun again and again pushes out no other. Of each week or
    month it is the first that stays, so a backup which has been spared isn't later dropped for a newer one.
    """
    nights = list(dict.fromkeys(backup.night for backup in reversed(backups)))
    periods: set[str] = set()
    found = []
    for backup in backups:
        age, rank = now - backup.made, nights.index(backup.night)
        month, week = f"{backup.made:%Y-%m}", f"{backup.made:%G week %V}"
        is_first = month not in periods or (age < WEEKLY and week not in periods)
        periods |= {month, week}
        if not (is_first or rank < LATEST_NIGHTS or (age < RECENT and rank < RECENT_NIGHTS)):
            found.append(backup)
    return found


def _copy(database: Database, campaign: Path, label: str) -> Path:
    try:
        place = place_for(campaign, label)
        database.copy_to(place)
    except (OSError, Refused) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise Refused(f"No backup could be made in {folder_for(campaign).name}: {cause}.") from error
    return place
