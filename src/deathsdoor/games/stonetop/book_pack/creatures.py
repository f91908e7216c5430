"""Finding each creature of the bestiary in its chapter: in a stat block, a row of a table, or a passing line."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import dropwhile, takewhile

from deathsdoor.core.book_text import Lore, name_key, paragraphs
from deathsdoor.core.text import fold
from deathsdoor.games.stonetop.book_pack.arcana import UNHEADED_FRONT, is_appendix
from deathsdoor.games.stonetop.book_pack.sections import Section, tidied, unquoted
from deathsdoor.games.stonetop.fights.bestiary import creatures

_PRINTED_AS = {
    "Elemental matrix": "matrix",
    "Potted vine": "vine",
    "Thraulgwyn champion": "champion",
    "Vermin": "Home to Vermin",
    **{f"Servant of Daagon ({sort})": "Servants of Daagon" for sort in ("group", "horde", "solitary")},
}
"""Where the book's name for one isn't the bestiary's."""
_INSTINCT = re.compile(r"(?:^\**instinct\b[*: ]{1,6}|\binstinct[*: ]{1,6}(?=to ))([^;|\n]*)", re.I | re.M)
_QUALITIES = re.compile(r"(?:\bspecial |^\*\*)qualit(?:y|ies)[*: ]{1,6}([^|\n]*)", re.I | re.M)
_NUMBERS = re.compile(r"-? ?\**(HP|Armor|Damage|(Special )?qualit(y|ies)|Instinct)\b", re.I)
_MOVES_IN_A_LINE = re.compile(r"^Moves: (.*)", re.M)
_HP = re.compile(r"\bHP\b")


def lore(sections: Sequence[Section]) -> dict[str, Lore]:
    chapters: dict[str, list[Section]] = defaultdict(list)
    for section in sections:
        body = unquoted(tidied(UNHEADED_FRONT.split(section.body)[0] if is_appendix(section) else section.body))
        chapters[name_key(section.chapter)].append(section._replace(body=body))
    found = ((each.name, next(_texts(each.name, chapters[name_key(each.chapter)]), "")) for each in creatures())
    return {name: _read(text) for name, text in found if text}


def _texts(name: str, chapter: Sequence[Section]) -> Iterator[str]:
    """What may be about a creature, the likeliest first."""
    stem, _, sort = _PRINTED_AS.get(name, name).removeprefix("The ").removesuffix(")").partition(" (")
    blocks = [each for each in chapter if _HP.search(each.body) or _INSTINCT.search(each.body)]
    yield from (each.body for each in blocks if name_key(each.title) == name_key(name))
    if stem == "Animal companion":  # its kinds are items of a list
        yield from (entry for each in blocks for entry in _entries(sort, each.body))
    yield from (each.body for each in blocks if name_key(each.title) == name_key(stem))
    yield from (each.body for each in blocks if _words(each.title)[: len(_words(stem))] == _words(stem))
    yield from (entry for each in blocks for entry in _entries(stem, each.body))
    yield from (each.body for each in blocks if set(_words(stem)) <= set(_words(each.title)))
    by_length = sorted(blocks, key=lambda each: -len(each.title))
    yield from (each.body for each in by_length if each.title and set(_words(each.title)) <= set(_words(stem)))
    for each in (*blocks, *chapter):
        yield from (line for line in each.body.splitlines() if fold(stem) in fold(line))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text).removeprefix("the "))


def _entries(name: str, body: str) -> Iterator[str]:
    """Rows of tables, items of lists and headed parts that open with the name, and have numbers."""
    opening = re.compile(rf"[-|#*☐☑ ]{{0,12}}(?:[\w'-]{{1,20}}[ &]{{1,3}})??{re.escape(name)}s?\b", re.I)
    lines = body.splitlines()
    for at, line in enumerate(lines):
        if not opening.match(line):
            continue
        rest = lines[at + 1 : at + 40]
        if line.startswith("|"):
            runs_on = takewhile(lambda each: each.startswith("| ") and not each.split("|")[-2].strip(), rest)
            entry = [" ".join(each.split("|")[1].strip() for each in (line, *runs_on))]
        elif line.startswith("-"):
            entry = [line.lstrip("-☐☑ "), *map(str.strip, takewhile(lambda each: each.startswith(" "), rest))]
        else:
            entry = [line, *takewhile(lambda each: not each.startswith("#"), rest)]
        text = "\n".join(entry)
        if (_HP.search(text) or _INSTINCT.search(text)) and not any(each.startswith("#") for each in rest[:1]):
            yield text


def _read(text: str) -> Lore:
    """Its moves are the list that follows its numbers. What comes after them describes it, or else all the rest."""
    instinct, qualities, lines = _INSTINCT.search(text), _QUALITIES.search(text), text.splitlines()
    after = list(dropwhile(lambda line: not _NUMBERS.match(line), lines))
    listed = list(dropwhile(lambda line: not line.strip() or _NUMBERS.match(line), after))
    moves = list(takewhile(lambda line: line.startswith("- "), map(str.lstrip, listed)))
    described = listed[len(moves) :] if moves else lines
    if not moves and (in_a_line := _MOVES_IN_A_LINE.search(text)):
        moves, described = in_a_line[1].split("·"), [line for line in lines if line != in_a_line[0]]
    return Lore(
        instinct=_plain(instinct[1]).partition(" Cost ")[0].rstrip(". ") if instinct else "",
        moves=tuple(_plain(move.removeprefix("- ")) for move in moves),
        special=_plain(qualities[1]) if qualities else "",
        description="\n".join(line for line in described if not _NUMBERS.match(line)).strip(),
    )


def _plain(markdown: str) -> str:
    return " ".join(paragraphs(markdown))
