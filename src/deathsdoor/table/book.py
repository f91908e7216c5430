"""The GM's own copy of a game's book: where it is kept, and what of it each viewer may read.

It is kept once for the machine, apart from every campaign, and isn't read until some of it is to be shown.
"""

import os
import re
from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from deathsdoor.core.book_text import BookText, Lore, Passage, name_key, paragraphs
from deathsdoor.core.errors import Refused
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.text import fold
from deathsdoor.games.common.notes import foe_note
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.journal.files import write_over
from deathsdoor.sheets import Party
from deathsdoor.table.viewers import View

_WORD = re.compile(r"\w+")


class Book:
    def __init__(self, text: BookText) -> None:
        self._text, self.credit = text, text.credit

    def readable(self, view: View) -> Iterator[tuple[int, Passage]]:
        """All that this viewer may read, each with its number. Every way to a passage starts here."""
        me = view.campaign.by_id(view.viewer.character)
        earned = view.game.citations.earned_by(me) if me else ()
        for number, passage in enumerate(self._text.passages):
            if view.viewer.gm or not passage.secret or passage.needs in earned:
                yield number, passage

    def named(self, view: View, name: str) -> list[Passage]:
        key = name_key(name)
        return [passage for _, passage in self.readable(view) if key and passage.name == key]

    def search(self, view: View, words: str) -> list[tuple[int, Passage]]:
        """The passages that have every word: first in their titles, then in their chapters', then as a phrase."""
        wanted = _words_of(words).split()
        phrase, ranked = " " + " ".join(wanted), []
        for number, passage in self.readable(view) if wanted else ():
            title, place, text = self._searched[number]
            if not passage.repeats and all(f" {word}" in title or f" {word}" in text for word in wanted):
                in_title = all(f" {word}" in title for word in wanted)
                rank = (title != phrase, not in_title, phrase not in place, -text.count(phrase))
                ranked.append((rank, number, passage))
        return [(number, passage) for _, number, passage in sorted(ranked)]

    def lore(self, view: View, kind: StatBlock) -> Lore | None:
        """For the GM alone, and only of a creature from the bestiary."""
        return self._text.creatures.get(kind.name) if view.viewer.gm and kind.chapter else None

    @cached_property
    def _searched(self) -> list[tuple[str, str, str]]:
        return [(_words_of(each.title), _words_of(each.place), _words_of(each.text)) for each in self._text.passages]


def _words_of(text: str) -> str:
    """Each word with a space before it, so that a search can ask for a word's start."""
    return " " + " ".join(_WORD.findall(fold(text)))


def _file(folder: Path, game: AnyGame) -> Path:
    return folder / "book-text" / f"{game.book.id}.json"


def is_kept(folder: Path, game: AnyGame) -> bool:
    return os.path.isfile(_file(folder, game))  # noqa: PTH113 - never raises


def kept(folder: Path, game: AnyGame) -> Book | None:
    """None if there is no copy, or none that can be read, since play goes on without one."""
    file = _file(folder, game)
    try:
        return _read(file, file.stat().st_mtime_ns)
    except (OSError, ValueError, msgspec.MsgspecError):
        return None


@lru_cache(maxsize=2)
def _read(file: Path, written: int) -> Book:
    return Book(msgspec.json.decode(file.read_bytes(), type=BookText))


def keep(folder: Path, game: AnyGame, text: BookText) -> None:
    """Takes the place of any earlier copy, whole or not at all."""
    file = _file(folder, game)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_over(file, msgspec.json.encode(text))
    except OSError as error:
        raise Refused(f"Can't keep the book in {file.parent}: {error.strerror}.") from error
    _read.cache_clear()


def forget(folder: Path, game: AnyGame) -> None:
    _file(folder, game).unlink(missing_ok=True)


def with_lore(kind: StatBlock, lore: Lore) -> StatBlock:
    """To be shown, and never saved. What the GM has written for it stands."""
    return replace(
        kind,
        instinct=kind.instinct or lore.instinct,
        moves=kind.moves or lore.moves,
        special=kind.special or lore.special,
        description=kind.description or paragraphs(lore.description),
    )


def looked_up(folder: Path, view: View, foe: Foe) -> tuple[Foe, str]:
    """A foe with what the book says of it, and the credit for that. Without the book, the foe as it is."""
    book = kept(folder, view.game)
    if book and (lore := book.lore(view, foe.kind)):
        return replace(foe, kind=with_lore(foe.kind, lore)), book.credit
    return foe, ""


def party(folder: Path, view: View) -> Party:
    """The state of play, with the foes looked up."""
    foes = (looked_up(folder, view, foe) for foe in foes_of(view.campaign))
    notes = tuple(replace(foe_note(foe), credit=credit) for foe, credit in foes)
    return replace(view.game.party(view.campaign), foes=notes)
