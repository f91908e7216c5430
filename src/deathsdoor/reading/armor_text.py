"""Armor as a stat block gives it: `2`, `1 to 3`, `4 (resilience), 0 vs. bronze or fire`."""

import re

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.stat_blocks import Armor, ArmorException
from deathsdoor.core.text import checked_text, quoted
from deathsdoor.reading.harm_words import only_names_things
from deathsdoor.reading.pasted import split_brackets, unmarked

_EXAMPLE = "Write it like 2, or “4 (thick hide), 0 vs. bronze”."
_USUAL = re.compile(
    r"(?:(?:none|-)$|none\b|no armou?r\b|([0-9]+)(?: ?(?:-|to) ?([0-9]+))?(?: ?armou?r)?(?!\w|\.[0-9]))"
)
_NUMBER = re.compile(r"(?<![\w+./-])(?=[0-9])")
_EXCEPTION = re.compile(
    r"([0-9]+) ?(?:armou?r )?(?:(?:vs?\b\.?|versus |against |if |when |while )"
    r"|(?=(?:above|below|under|underwater|in|on|out|from|without) ?\b))(.*)"
)
_DESCRIPTION_INSIDE_AN_EXCEPTION = re.compile(r"(?<=[0-9]) \([^()0-9]*\)(?= (?:vs|versus|against)\b)")
_WITH_GEAR = re.compile(r"([0-9]+)(?: (?:with |w/)[^0-9]*)?")
_JOINING_WORDS = re.compile(r"\b(?:or|and|but|up to|to|armou?r)\b|[,;:.]")


def read_armor(text: str) -> Armor:
    """Armor and its exceptions. Refuses any part that might change the number and can't be read."""
    armor, unread = read_armor_loosely(text)
    if unread:
        raise Refused(f"Can't read {quoted(unread[0])} as armor. {_EXAMPLE}")
    return armor


def read_armor_loosely(text: str) -> tuple[Armor, list[str]]:
    """As much of the armor as can be read, and the parts that can't. Words in brackets only describe it."""
    text = unmarked(checked_text(text, "armor")).lower().rstrip(" .,;")
    text = re.sub(r"^armou?r(?![a-z]) ?[:=]? ?(?:- )?", "", text)
    text = re.sub(r"^up to ", "0 to ", _DESCRIPTION_INSIDE_AN_EXCEPTION.sub("", text))
    usual = _USUAL.match(text)
    if not usual:
        return Armor(), [text] if text else []
    value, up_to = _number(usual[1] or "0"), _number(usual[2] or "0")
    exceptions: dict[str, int] = {}
    unread = []
    for place, part in enumerate(split_brackets(text[usual.end() :])):
        words, *numbered = _NUMBER.split(part)
        describes_it = place % 2 and not re.search(r"[0-9]|\b(?:vs|versus|against|except)\b", words)
        if not describes_it and _JOINING_WORDS.sub("", words).strip():
            unread.append(words.strip(" ,;"))
        for phrase in (re.sub(r"(?: or| and| but)?(?: armou?r)?$", "", one.strip()).strip(" ,;") for one in numbered):
            listed = phrase if place % 2 else phrase.replace(",", " or ")  # in brackets, a description may follow
            exception = _EXCEPTION.fullmatch(listed)
            things = things_named(exception[2]) if exception and not re.search("[0-9]", exception[2]) else []
            if exception and things and all(map(only_names_things, things)):
                exceptions |= dict.fromkeys(things, _number(exception[1]))
            elif (gear := _WITH_GEAR.fullmatch(phrase)) and _number(gear[1]) > value:
                up_to = max(up_to, _number(gear[1]))
            else:
                unread.append(phrase)
    found = tuple(ArmorException(against, armor) for against, armor in exceptions.items())
    return Armor(value, found, up_to if up_to > value else None), unread


def things_named(words: str) -> list[str]:
    """What a list such as `silver weapons, salt or magical attacks` names, in the words that tags would use.

    A list ends with the item after its `or`. With no `or`, a comma ends it.
    """
    items = [item.strip() for item in re.split(r"[;(]", words.lower())[0].split(",")]
    last = next((place for place, item in enumerate(items) if re.search(r"\b(?:or|and)\b", item)), 0)
    things = (thing.strip() for item in items[: last + 1] for thing in re.split(r"\b(?:or|and)\b|[/&]", item))
    bare = (re.sub(r"^(?:by )?(?:other )?| (?:attacks?|weapons?|damage)$", "", thing) for thing in things)
    return ["magic" if thing == "magical" else thing for thing in bare if thing]


def _number(digits: str) -> int:
    if len(digits) > 9 or int(digits) > limits.NUMBER:
        raise Refused(f"Armor must be from 0 to {limits.NUMBER}.")
    return int(digits)
