"""A game's own text, as it is kept from the GM's copy of the book. It is never part of a campaign."""

from collections.abc import Mapping

from msgspec import Struct

from deathsdoor.core.text import clean, fold


class Passage(Struct, frozen=True, omit_defaults=True):
    title: str
    place: str
    """Where in the books it is."""
    text: str
    """Someone else's Markdown."""
    secret: bool
    """Whether it is the GM's."""
    name: str = ""
    """The `name_key` of the move or the card whose own text it is."""
    needs: str = ""
    """What a character must have for their player to read it, although it is secret."""
    repeats: bool = False
    """Whether another passage says the same, so that a search leaves this one out."""


class Lore(Struct, frozen=True, omit_defaults=True):
    """What the book says of a creature, beyond its numbers."""

    instinct: str = ""
    moves: tuple[str, ...] = ()
    special: str = ""
    description: str = ""
    """Markdown. The rest is plain text."""


class BookText(Struct, frozen=True):
    credit: str
    passages: tuple[Passage, ...]
    creatures: Mapping[str, Lore]
    """By their names in the game's bestiary."""


def name_key(name: str) -> str:
    """What is left of a name when case, signs, spaces and an article before it are set aside."""
    words = "".join(letter for letter in fold(name).replace("&", "and") if letter.isalnum() or letter == " ").split()
    return "".join(words[1:] if words[:1] in (["a"], ["an"], ["the"]) else words)


def paragraphs(markdown: str) -> tuple[str, ...]:
    """For where nothing is rendered: its lines, without the marks of emphasis, headings and quotes."""
    lines = (line.replace("*", "").replace("\\", "").lstrip("#> ") for line in markdown.splitlines())
    return tuple(filter(None, map(clean, lines)))
