"""The sections of the two books, and their Markdown without what only the pack's own site understands."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from deathsdoor.core.book_text import Passage
from deathsdoor.core.text import clean

PLAYERS_BOOK = "book-i"
Title = Annotated[str, Meta(max_length=300)]

_WIKI_LINK = re.compile(r"!?\[\[([^\[\]\n]*)\]\]")
_SECRET_BOX = re.compile(r"\[![\w -]{0,40}(secret|gm)\]", re.IGNORECASE)
_BOX_LABEL, _ANCHOR = r"\[![\w -]{1,40}\][+-]? *", r"^[> ]*\^[\w-]+ *$"
_DRAWING = r"<sup>.{0,9}</sup> *|</?(svg|circle|rect|line)\b[^<>]*>"
_LEFT_OUT = re.compile("|".join((_BOX_LABEL, _ANCHOR, _DRAWING)), re.M)
_BOXES = {"- [ ] ": "- ☐ ", "- [x] ": "- ☑ ", r"$\Box$": "☐"}


class PackSection(Struct):
    title: Title
    body: Annotated[str, Meta(max_length=200_000)]
    id: str = ""
    path: Annotated[list[Title], Meta(max_length=9)] = []
    chapter: str = ""
    kind: str = ""
    visibility: str = "player"


class PackChapter(Struct):
    id: str
    title: Title


class PackBook(Struct):
    id: str
    title: Title
    sections: Annotated[list[PackSection], Meta(max_length=10_000)]
    chapters: list[PackChapter] = []
    visibility: str = "player"


class Section(NamedTuple):
    id: str
    title: str
    body: str
    """As the pack has it."""
    kind: str
    chapter: str
    """As the bestiary names one, such as `Book II: Fae`."""
    secret: bool

    def passage(self, name: str = "") -> Passage:
        return Passage(self.title, self.chapter, tidied(self.body), self.secret, name)


def sections_of(book: PackBook) -> Iterator[Section]:
    """Only Book I is for players, less what it marks for the GM and any section that shows the back of an arcanum."""
    chapters, volume = {each.id: each.title for each in book.chapters}, book.title.partition(":")[0]
    is_the_gms = book.id != PLAYERS_BOOK or book.visibility != "player"
    marked = {(*each.path, each.title) for each in book.sections if each.visibility != "player"}
    for each in book.sections:
        path = (*each.path, each.title)
        is_marked = any(path[:depth] in marked for depth in range(1, len(path) + 1))
        secret = is_the_gms or is_marked or bool(_SECRET_BOX.search(each.body))
        chapter = clean(f"{volume}: {chapters.get(each.chapter, path[0])}")
        yield Section(each.id, clean(each.title), each.body.replace("\r\n", "\n"), each.kind, chapter, secret)


def tidied(markdown: str) -> str:
    """A link within the pack leaves its words, and boxes' labels, anchors and drawings leave nothing."""
    text = _WIKI_LINK.sub(lambda link: re.split(r"[|#^]", link[1])[-1], markdown)
    for typed, box in _BOXES.items():
        text = text.replace(typed, box)
    return _LEFT_OUT.sub("", text).strip()


def unquoted(markdown: str) -> str:
    """The pack puts cards and stat blocks in quotations."""
    return re.sub(r"(?m)^(?:> ?)+", "", markdown).strip()
