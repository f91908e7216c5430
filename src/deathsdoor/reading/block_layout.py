"""A pasted stat block as plain lines, whatever Markdown or a PDF's narrow columns did to it."""

import re
from collections.abc import Iterator

from deathsdoor.reading.pasted import unmarked

WRAP = "\v"
"""Stands for a line break that may only be a column's edge. A break that surely ends a line stays a newline."""
BULLET = "•"

_LOST_BREAK = re.compile(r" (?=>|[•·](?![bw]\b)|ä )|<br ?/?>|</(?:p|li)>|(?=<li>)")
_MARGIN = re.compile(
    r"(?:[>#|] ?|\[![\w-]+\][+-]? ?)*"
    r"(?P<bullet>(?:(?:[-–*+ä]|[1-9][.)]|<sup>ä</sup>) |(?:[•·▪►▶▸‣➢»\ue000-\uf8ff]|<li>) ?)+)?"
)
_ENDS_MID_PHRASE = re.compile(
    r"(?:[,/&+-]|\b(?:or|and|the|of|to|an?|by|in|with|from|for|vs\.?|its|their|not|takes?|(?i:ignores|special)))$"
)
_BEGINS_MID_PHRASE = re.compile(r"[+&]|\((?![A-Z])|(?:or|and|but|with|w|plus|vs|except|unless)\b")
_HEADING = re.compile(r"name|hp|hit points|armou?r|damage|attacks?|tags|instinct|(?:special )?qualities", re.I)


def laid_out(text: str) -> str:
    """Lines with no marks but a `BULLET`, joined where a phrase plainly runs on and by a `WRAP` where it might."""
    laid: list[str] = []
    before, open_brackets = "", 0
    for bullet, line in _plain_lines(text):
        if bullet or not laid:
            gap, open_brackets = f"\n{BULLET}" if bullet else "", 0
        elif open_brackets or _ENDS_MID_PHRASE.search(before[-10:]) or _BEGINS_MID_PHRASE.match(line):
            gap = " "
        elif line.isdigit() and before.endswith((")", ".")):  # a page's number
            gap = "\n"
        else:
            gap = WRAP if line[0].islower() or line[0].isdigit() else "\n"
        laid += gap, line
        before, open_brackets = line, max(open_brackets + line.count("(") - line.count(")"), 0)
    return "".join(laid).lstrip("\n" + BULLET)


def _plain_lines(text: str) -> Iterator[tuple[bool, str]]:
    for row in _without_tables([line for line in text.split("\n") if re.search(r"[\w()\[\]]", line)]):
        for raw in _LOST_BREAK.split(row):
            margin = _MARGIN.match(raw.strip())
            assert margin, "every part of a margin is optional"
            line = unmarked(raw.strip()[margin.end() :].strip(" |").replace(" | ", "; "))
            if re.search(r"[\w()\[\]]", line):
                yield bool(margin["bullet"]), line


def _without_tables(lines: list[str]) -> Iterator[str]:
    """A table with labels for headings, and one row below them, becomes a line for each column."""
    while lines:
        line, *lines = lines
        headings, cells = (re.split(r" ?\| ?", row.strip("> |")) for row in (line, lines[0] if lines else ""))
        if 1 < len(headings) == len(cells) and all(_HEADING.fullmatch(each.strip("*_")) for each in headings):
            yield from (f"{heading.title()}: {cell}" for heading, cell in zip(headings, cells, strict=True))
            del lines[0]
        else:
            yield line
