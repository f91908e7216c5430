"""Where campaigns are: the user's data folder, and a note there of each one that is kept elsewhere or put away."""

import os
import re
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import category

from platformdirs import user_data_path

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold
from deathsdoor.journal import backups
from deathsdoor.journal.keys import KeyStore

SUFFIX = ".deathsdoor"
_KNOWN, _PUT_AWAY = "known", "put-away"
"""Folders of notes. A note is a file that holds one path, so that two programs never write over each other's."""


def folder() -> Path:
    return user_data_path("deathsdoor", appauthor=False)


def key_store() -> KeyStore:
    """This user's keys to their tables. With no data folder, links last for this run."""
    keys = folder() / "keys"
    try:
        keys.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        keys = Path(_temporary_folder().name)
    return KeyStore(keys)


@cache
def _temporary_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="deathsdoor-")


def stem_for(name: str) -> str:
    """A campaign's name as part of a file's, on any system."""
    kept = "".join(letter if category(letter)[0] in "LMN" else " " for letter in fold(name))
    stem = "-".join(kept.split())[:50] or "campaign"
    is_windows_device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)
    return f"{stem}-campaign" if is_windows_device else stem


def place_for(name: str) -> Path:
    """The file for a new campaign of this name."""
    try:
        folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refused(f"Can't make the folder {folder()}: {error.strerror}. Name a file with --campaign.") from error
    return folder() / f"{stem_for(name)}{SUFFIX}"


def free_place(name: str) -> Path:
    """As `place_for`, but with a number added if a campaign of that name, or its backups, are there already."""
    first = place_for(name)
    places = (first if n == 1 else first.with_stem(f"{first.stem}-{n}") for n in count(1))
    return next(place for place in places if not os.path.lexists(place) and not _has_backups(place))


def campaigns() -> list[Path]:
    """Those in the data folder and those ever made or opened elsewhere, while the file or a backup of it is left."""
    noted = (_read(note) for note in [folder() / "current", *(folder() / _KNOWN).glob("*")])
    paths = {path.resolve() for path in (*folder().glob(f"*{SUFFIX}"), *noted) if path}
    return sorted(path for path in paths if os.path.isfile(path) or _has_backups(path))  # noqa: PTH113 - never raises


def _has_backups(path: Path) -> bool:
    return bool(backups.all_of(path))


def current() -> Path | None:
    """The campaign last made or opened."""
    return _read(folder() / "current")


def remember(path: Path) -> None:
    """Makes this the current campaign, and lists it from now on."""
    with suppress(OSError):  # a campaign that is named each time works without a data folder
        if last := current():
            _write(_note(_KNOWN, last), last)
        _write(_note(_KNOWN, path), path)
        _write(folder() / "current", path)
        _note(_PUT_AWAY, path).unlink(missing_ok=True)


def is_put_away(path: Path) -> bool:
    return _read(_note(_PUT_AWAY, path)) is not None


def put_away(path: Path, *, away: bool = True) -> None:
    """Takes a campaign off the everyday list, or brings it back. Its file stays where it is."""
    try:
        _write(_note(_KNOWN, path), path)
        if away:
            _write(_note(_PUT_AWAY, path), path)
        else:
            _note(_PUT_AWAY, path).unlink(missing_ok=True)
    except OSError as error:
        raise Refused(f"Can't write in {folder()}: {error.strerror}.") from error


def _note(kind: str, path: Path) -> Path:
    return folder() / kind / sha256(os.fsencode(path.resolve())).hexdigest()[:16]


def _read(note: Path) -> Path | None:
    try:
        return Path(os.fsdecode(note.read_bytes()))
    except OSError:
        return None


def _write(note: Path, path: Path) -> None:
    note.parent.mkdir(parents=True, exist_ok=True)
    draft = folder() / f"draft-{os.urandom(4).hex()}"  # so that no other command ever reads half a path
    try:
        draft.write_bytes(os.fsencode(path.resolve()))
        draft.replace(note)
    finally:
        draft.unlink(missing_ok=True)
