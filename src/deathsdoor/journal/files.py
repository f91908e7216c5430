"""A campaign's file as the operating system sees it: its address, its permissions, and writing it whole."""

import errno
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from deathsdoor.journal.troubles import FileTrouble, trouble

PRIVATE = 0o600
"""The permissions of a file that is for this user alone."""
_DRAFT = ".deathsdoor-draft-"
_JOURNAL_MODE = slice(18, 20)
"""Where SQLite's header says whether a file has a rollback journal or a write-ahead log."""
_ROLLBACK, _WAL = b"\1\1", b"\2\2"


def address(path: PurePath, options: str) -> str:
    """SQLite's URI for a file. The separators are escaped too, or it would take a network path's server for a host."""
    return f"file:{quote(os.fsencode(path), safe='')}?{options}"


def identity(path: Path) -> tuple[int, int] | None:
    """What tells a file from another that takes its name. None if nothing has the name."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def is_writable(path: Path, *, windows: bool = os.name == "nt") -> bool:
    """SQLite needs the folder too, for its journal. Windows wrongly calls Documents and the Desktop read-only."""
    places = (path,) if windows else (path, path.parent)
    return all(place.stat().st_mode & 0o222 and os.access(place, os.W_OK) for place in places)


def refuse_folder(path: Path) -> None:
    if os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, this never raises
        example = path / "spring.deathsdoor"
        raise FileTrouble(f"{path} is a folder, and a campaign is a file. Name one such as {example}.")


def write_new(path: Path, content: bytes, permissions: int = 0o666) -> None:
    """Makes a file that is whole from the moment that it has its name. Only an empty file is ever overwritten."""
    refuse_folder(path)
    try:
        real = Path(os.path.realpath(path))
        with suppress(FileNotFoundError):
            _beside(real, "journal").stat()  # raises if the name leaves no room for SQLite's journal
        _require_vacant(real)
        _sweep_drafts(real.parent)
        while not _write_by_draft(real, content, permissions):
            continue
    except FileExistsError:
        raise FileTrouble(
            f"{path} already exists, and a campaign never overwrites a file. Pick another name."
        ) from None
    except (OSError, ValueError) as error:
        is_full = getattr(error, "errno", None) in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)
        raise trouble(sqlite3.SQLITE_FULL if is_full else sqlite3.SQLITE_CANTOPEN, path) from error
    with suppress(OSError):  # the name must outlast a power cut too; Windows can't open a folder, and needn't
        folder = os.open(real.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def write_over(path: Path, content: bytes, permissions: int = 0o666, *, as_it_was: bool = False) -> None:
    """Replaces any file of that name, whole or not at all. With `as_it_was`, it keeps its permissions and its time."""
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        _write_to_disk(draft, content, permissions)
        if as_it_was:
            shutil.copystat(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _write_to_disk(path: Path, content: bytes, permissions: int) -> None:
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, permissions)) as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _write_by_draft(path: Path, content: bytes, permissions: int) -> bool:
    """False if another process swept the draft away before it had its name."""
    draft = path.with_name(_DRAFT + os.urandom(8).hex())
    try:
        _write_to_disk(draft, content, permissions)
        with suppress(FileNotFoundError):
            _give_name(draft, path)
            return True
        return False
    finally:
        with suppress(OSError):
            draft.unlink()


def _require_vacant(path: Path) -> None:
    if path.exists() and (path.stat().st_size or not path.is_file()):
        raise FileExistsError(path)


def _give_name(draft: Path, path: Path) -> None:
    _require_vacant(path)
    for ending in ("journal", "wal"):
        _set_aside(_beside(path, ending))
    try:
        os.link(draft, path)  # unlike a rename, this fails if another process got there first
    except OSError:  # or the name is an empty file's, or the disk has no links, like most memory sticks
        _require_vacant(path)
        draft.replace(path)


def _sweep_drafts(folder: Path) -> None:
    """Clears up after any process that was killed in the middle of a write."""
    for draft in folder.glob(f"{_DRAFT}*"):
        with suppress(OSError):
            draft.unlink()


def _beside(path: Path, ending: str) -> Path:
    return Path(f"{path}-{ending}")


def _set_aside(side_file: Path) -> None:
    """SQLite would play an earlier file's leftovers onto the one that has taken its name."""
    with suppress(FileNotFoundError):
        side_file.replace(f"{side_file}.unused")


# Format 1 kept its latest moves in a write-ahead log beside the file.


def _read(path: Path) -> bytes:
    """Goes through SQLite. To open and close a file any other way drops every lock that this process has on it."""
    with closing(sqlite3.connect(address(path, "mode=ro&immutable=1"), uri=True)) as connection:
        return connection.serialize()


def has_stale_log(path: Path) -> bool:
    """Whether the log beside a file was left by another, as when a backup is put over a campaign."""
    with suppress(sqlite3.DatabaseError):  # whatever is wrong is explained on opening it
        return os.path.isfile(_beside(path, "wal")) and _read(path)[_JOURNAL_MODE] != _WAL  # noqa: PTH113
    return False


def set_aside_stale_log(path: Path) -> None:
    if has_stale_log(path):
        _set_aside(_beside(path, "wal"))
        _beside(path, "shm").unlink(missing_ok=True)


def without_log(content: bytes) -> bytes:
    """A database's bytes, marked as standing alone."""
    if content[_JOURNAL_MODE] != _WAL:
        return content
    return content[: _JOURNAL_MODE.start] + _ROLLBACK + content[_JOURNAL_MODE.stop :]


def read_with_log(path: Path) -> bytes:
    """A database with its log folded in. SQLite can't do that without writing, so it is given a copy."""
    log = _beside(path, "wal")
    if not log.exists() or has_stale_log(path):
        return _read(path)
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        copy.write_bytes(path.read_bytes())
        _beside(copy, "wal").write_bytes(log.read_bytes())
        with closing(sqlite3.connect(copy)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
        return copy.read_bytes()
