"""Reading a content pack of a game's book from a folder, a zip or dropped files. Nothing is unpacked to disk."""

import json
import posixpath
import zlib
from collections.abc import Callable, Iterable, Mapping
from io import BytesIO
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from deathsdoor.core.book_text import BookText
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean, counted, quoted, series
from deathsdoor.games import all_games
from deathsdoor.games.interface.game import AnyGame

MB = 1_000_000
MOST_ZIPPED = 50 * MB
"""Splatbook's whole repository is under 20."""
MOST_TEXT = 10 * MB
"""In all the files that are read. A real pack has under 4."""
MOST_FILES = 200
MOST_CREDIT = 1000
MANIFEST = "manifest.json"
WITHIN = ("", "*/", "*/*/", "static/content-packs/*/", "*/static/content-packs/*/")
"""Where a folder may have a manifest: it is a pack or a repository, or holds one."""


class Manifest(msgspec.Struct):
    id: str
    files: list[str]
    attribution: str = ""


class Pack(NamedTuple):
    game: AnyGame
    text: BookText

    def told(self) -> str:
        sections = counted(sum(not each.repeats for each in self.text.passages), "section")
        return f"{self.game.book.title}'s text is kept: {sections} and {counted(len(self.text.creatures), 'creature')}."


class _Files:
    """Reads JSON by name, and no more than `MOST_TEXT` of it, whatever size a zip claims for it."""

    def __init__(self, open_file: Callable[[str], IO[bytes]]) -> None:
        self._open, self._left = open_file, MOST_TEXT

    def json(self, name: str) -> object:
        """Raises ValueError if it isn't JSON."""
        try:
            with self._open(name) as file:
                data = file.read(self._left + 1)
        except (KeyError, FileNotFoundError) as error:
            raise Refused(f"The pack lacks {quoted(clean(name))}. Download it again, and give it whole.") from error
        self._left -= len(data)
        if self._left < 0:
            raise Refused(f"That is too large for a content pack: it holds over {MOST_TEXT // MB} MB of text.")
        try:
            document = json.loads(data)
            msgspec.json.encode(document)  # which fails on half a character, as keeping it would
        except RecursionError as error:
            raise ValueError("it is nested too deeply") from error
        return document


def from_path(path: Path) -> Pack:
    """A pack's folder or manifest, or a repository's folder or zip."""
    folder = path.parent if path.name == MANIFEST else path
    try:
        if folder.is_dir():
            found = (each for within in WITHIN for each in folder.glob(within + MANIFEST) if each.is_file())
            return _pack((each.relative_to(folder).as_posix() for each in found), lambda name: _plain(folder / name))
        with _plain(path) as file:
            return from_zip(file.read(MOST_ZIPPED + 1))
    except OSError as error:
        raise Refused(f"Can't read {error.filename or path}: {error.strerror or 'there is no such file'}.") from error


def _plain(path: Path) -> IO[bytes]:
    """Not a pipe or a device, which could be waited on for ever."""
    if not path.is_file():
        raise FileNotFoundError
    return path.open("rb")


def from_zip(data: bytes) -> Pack:
    if len(data) > MOST_ZIPPED:
        raise Refused(f"That is too large for a content pack: the limit is {MOST_ZIPPED // MB} MB.")

    def member(name: str) -> IO[bytes]:
        if zipped.getinfo(name).compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack with no bound
            raise Refused("That zip is packed in an unusual way. Unzip it, and give the folder.")
        return zipped.open(name)

    try:
        with ZipFile(BytesIO(data)) as zipped:
            return _pack(zipped.namelist(), member)
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise Refused("That isn't a zip, or is damaged or locked. Download it again, or give its folder.") from error


def from_files(files: Mapping[str, bytes]) -> Pack:
    """The files of a folder, by their paths within it."""
    return _pack(files, lambda name: BytesIO(files[name]))


def _pack(names: Iterable[str], open_file: Callable[[str], IO[bytes]]) -> Pack:
    games = {game.citations.pack_id: game for game in all_games() if game.citations.pack_id}
    files = _Files(open_file)
    for name in islice((name for name in names if posixpath.basename(name) == MANIFEST), MOST_FILES):
        try:
            manifest = msgspec.convert(files.json(name), Manifest)
        except (ValueError, msgspec.ValidationError):
            continue  # a repository has others, some of them broken on purpose for its tests
        if game := games.get(manifest.id):
            documents = _documents(files, posixpath.dirname(name), manifest)
            credit = clean(manifest.attribution)[:MOST_CREDIT] or game.credit
            return Pack(game, game.citations.read(credit, documents))
    titles = series((game.book.title for game in games.values()), "or")
    raise Refused(
        f"That holds no sound {MANIFEST} of a content pack for {titles}. "
        "Give the pack's folder, or the zip of Splatbook's repository."
    )


def _documents(files: _Files, folder: str, manifest: Manifest) -> dict[str, object]:
    if len(manifest.files) > MOST_FILES:
        raise Refused(f"That is too large for a content pack: it lists over {MOST_FILES} files.")
    documents = {}
    for name in manifest.files:
        if ".." in name or name.startswith("/") or {"\\", ":"} & set(name):
            raise Refused(f"The pack's manifest names {quoted(clean(name))}, which is outside it.")
        try:
            documents[name] = files.json(posixpath.join(folder, name))
        except ValueError as error:
            raise Refused(f"The pack's {quoted(clean(name))} is damaged. Download it again.") from error
    return documents
