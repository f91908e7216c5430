"""The arcana, a front and a back to each. The pack runs them together, so they are cut apart by their print."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deathsdoor.core.book_text import Passage, name_key
from deathsdoor.core.text import clean
from deathsdoor.games.stonetop.arcana.cards import arcana
from deathsdoor.games.stonetop.arcana.sides import back_of, front_of
from deathsdoor.games.stonetop.book_pack.sections import Section, tidied, unquoted

_CARD = re.compile(r"^> \[!MINOR ARCANUM\]", re.M | re.I)
_BACK_HEADING = re.compile(r"Mysteries of (?:the )?([^*\n]{1,80})")
_SECRET_BOX = re.compile(r"^(?=.{0,9}\[!arcanum-secret\])", re.M)
UNHEADED_FRONT = re.compile(r"^(?=\*\*[^*\n]{1,80}\*\* ◇|\*implanted\*)", re.M)
"""The line of tags that opens a card whose heading the pack has lost, at the foot of the card before."""


class Side(NamedTuple):
    title: str
    parts: list[str]


def is_appendix(section: Section) -> bool:
    return section.chapter.endswith(("Minor Arcana", "Major Arcana")) and section.secret


def cards(sections: Sequence[Section]) -> Iterator[Passage]:
    for kind, cut in (("Minor Arcana", _minor), ("Major Arcana", _major)):
        appendix = [each for each in sections if is_appendix(each) and each.chapter.endswith(kind)]
        for front, back in cut(appendix):
            for side, needs in ((front, front_of(front.title)), (back, back_of(front.title))):
                text = tidied(unquoted("\n\n".join(side.parts)))
                yield Passage(side.title, appendix[0].chapter, text, True, name_key(front.title), needs)


def _minor(sections: Sequence[Section]) -> Iterator[tuple[Side, Side]]:
    """A box with a card's name is its front, and the next its back. A follower or a table after that is back too."""
    names = {name_key(card.title) for card in arcana().values()}
    runs: list[list[tuple[str, str]]] = []
    for box in (unquoted(box) for each in sections for box in _CARD.split(each.body)[1:]):
        heading, _, text = box.partition("\n")
        title = clean(heading.strip("#* "))
        if not runs or name_key(title) in names or (len(runs[-1]) > 1 and not _is_extra(title, text)):
            runs.append([])
        runs[-1].append((title, text))
    for (title, front), (back_title, back), *extras in (run for run in runs if len(run) > 1):
        yield Side(title, [front]), Side(back_title, [back, *(f"### {each}\n{text}" for each, text in extras)])


def _is_extra(title: str, text: str) -> bool:
    return bool(re.fullmatch(r"\d*d\d+", title)) or "Instinct" in text


def _major(sections: Sequence[Section]) -> Iterator[tuple[Side, Side]]:
    """A card is named by its back's heading, which may come anywhere after its front."""
    for front, back in _major_sides(sections):
        if heading := _BACK_HEADING.search("\n".join(back)):
            yield Side(clean(heading[1]), front), Side(clean(heading[0]), back)


def _major_sides(sections: Sequence[Section]) -> list[tuple[list[str], list[str]]]:
    """A front starts at the card's name, and has the moves in capitals that follow. Whatever is in doubt is back."""
    names = tuple(name_key(name) for each in sections for name in _BACK_HEADING.findall(f"{each.title}\n{each.body}"))
    sides: list[tuple[list[str], list[str]]] = []
    for section in sections:
        text, *unheaded = UNHEADED_FRONT.split(section.body)
        if not sides or name_key(section.title).startswith(names):
            front, *back = _SECRET_BOX.split(text)
            sides.append(([front], back))
        else:
            fronts, backs = sides[-1]
            (fronts if section.title.isupper() and not backs else backs).append(f"### {section.title}\n\n{text}")
        sides += (([front], []) for front in unheaded)
    return sides
