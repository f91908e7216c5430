"""A whole pack, sorted into what deathsdoor keeps of it."""

from collections.abc import Iterable, Mapping

import msgspec

from deathsdoor.core.book_text import BookText, name_key
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean, quoted
from deathsdoor.games.stonetop.book_pack import arcana, creatures, moves
from deathsdoor.games.stonetop.book_pack.sections import PackBook, Section, sections_of


def read(credit: str, documents: Mapping[str, object], cited: Iterable[str]) -> BookText:
    """`cited` has every name under which a card or a result may ask for a move."""
    sections = [
        section for name, each in documents.items() if name.startswith("rules/") for section in _book(name, each)
    ]
    if not sections:
        raise Refused("That pack has none of the book's sections.")
    sheets = [each for name, each in documents.items() if name.startswith("data/")]
    printed = list({(each.name, each.text): each for each in moves.from_sheets(sheets, sections)}.values())
    lacking = sorted(set(map(name_key, cited)) - {each.name for each in printed})
    passages = (
        *printed,
        *moves.from_sections(sections, lacking),
        *arcana.cards(sections),
        *(each.passage() for each in sections if each.body.strip() and not arcana.is_appendix(each)),
    )
    return BookText(credit, passages, creatures.lore(sections))


def _book(name: str, document: object) -> Iterable[Section]:
    try:
        return sections_of(msgspec.convert(document, PackBook))
    except msgspec.ValidationError as error:
        raise Refused(f"The pack's {quoted(clean(name))} isn't a book as deathsdoor knows them: {error}.") from error
