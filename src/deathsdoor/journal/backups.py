"""A few rolling copies of a campaign's file, in a folder beside it."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from uuid import uuid4

from deathsdoor.core.errors import Refused
from deathsdoor.journal.database import Database

KEPT = 5
_OURS = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-night-\d+\.deathsdoor")


def folder_for(campaign: Path) -> Path:
    return Path(f"{campaign.resolve()}.backups")


def keep(database: Database, night: int) -> None:
    """Copies the campaign as it stands before this night. Older copies go only once the new one is whole."""
    if database.path is None:
        return
    folder = folder_for(database.path)
    copy = folder / f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-night-{night:03}.deathsdoor"
    partial = folder / f"unfinished-{uuid4().hex}"
    try:
        folder.mkdir(exist_ok=True)
        partial.touch()
        partial.chmod(database.path.stat().st_mode)  # it holds the same secrets
        database.copy_to(partial)
        partial.replace(copy)
    except (OSError, Refused, UnicodeError) as error:
        with suppress(OSError):
            partial.unlink()
        cause = getattr(error, "strerror", None) or error.__cause__ or "its path isn't valid text"
        raise Refused(f"No backup could be made in {folder.name}: {cause}.") from error
    with suppress(OSError):  # one copy too many harms nobody
        older = sorted(path for path in folder.iterdir() if _OURS.fullmatch(path.name) and path != copy)
        for path in older[: 1 - KEPT]:
            path.unlink()
