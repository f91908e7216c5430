"""Special qualities as people write them: `fireproof, flies; half damage from weapons unless they're forceful`.

A quality counts only if the whole of its phrase is understood. One with a condition, such as `while it sleeps`,
becomes a reminder instead.
"""

import re
from collections.abc import Iterator
from typing import Literal

from deathsdoor.core.blow_kinds import KNOWN_TAGS, tags_in
from deathsdoor.core.notation import parse
from deathsdoor.core.stat_blocks import Quality
from deathsdoor.reading.harm_words import OF_HARM, only_names_things
from deathsdoor.reading.pasted import masked

_SUBJECT = r"(?:(?:it|it[’']s|they|they[’']re|he|she|is|are|has|but|and|also|completely|utterly|totally) )*"
_HARMED = r"(?:harmed|hurt|damaged|wounded|injured|hit|vulnerable)"
_TAKES = r"(?:(?:takes?|suffers?) )"
_DAMAGE = r"(?:damage|dmg|harm)"
_DICE = r"(?P<dice>[1-9]?d[1-9][0-9]?(?:\+[0-9])?|[1-9])"
_HALF = r"(?:half|1[/\u2044]2)"
_WEAK_TO = r"(?:(?:burn(?:ed|t)|harmed|hurt) by|vulnerable to|weak(?:ness)?(?: to|:))"
_THINGS = r"(?P<things>.*)"
_FORMS: tuple[tuple[Literal["proof", "only", "half", "extra"], str], ...] = (
    ("only", rf"(?:can )?(?:be )?(?:{_HARMED} only|only (?:be )?{_HARMED}) (?:by|to|with) {_THINGS}"),
    ("only", rf"(?:only {_TAKES}{_DAMAGE}|{_TAKES}{_DAMAGE} only) from {_THINGS}"),
    ("only", r"only (?P<things>.{1,80}?) (?:can |will )?(?:harms?|hurts?|damages?|wounds?) (?:it|them|him|her)"),
    ("proof", rf"(?:immun(?:e|ity|ities)|impervious|invulnerab(?:le|ility))\b(?: to| against| vs\.?|:)?{_THINGS}"),
    ("proof", rf"(?:un(?:harmed|hurt|affected) by|proof against|{_TAKES}?no {_DAMAGE} from) {_THINGS}"),
    ("proof", rf"(?:can[’']?t|can ?not|not|isn[’']t) (?:be )?{_HARMED}(?: by| with| to)?{_THINGS}"),
    ("proof", r"(?P<things>fire|flame|heat|cold|frost|lightning|acid|poison|magic|arrow)[ -]?(?:proof|immun(?:e|ity))"),
    ("proof", r"ignores (?!piercing)(?P<things>.{1,60} (?:damage|weapons))"),
    (
        "half",
        rf"(?:only )?{_TAKES}?(?:only )?{_HALF} {_DAMAGE}(?: from| vs\.?| against|(?= except| unless)){_THINGS}",
    ),
    ("half", rf"resist(?:s|ant|ances?)\b(?: to| against| vs\.?|:)?{_THINGS}"),
    ("half", r"(?P<things>\w+)[ -]resistan(?:t|ce)"),
    ("extra", rf"{_TAKES}?(?:an? )?(?:\+ ?|(?:extra|additional) \+?){_DICE}(?: extra)?(?: {_DAMAGE})? from {_THINGS}"),
    ("extra", rf"{_TAKES}{_DICE} (?:extra|more|additional)(?: {_DAMAGE})? from {_THINGS}"),
    (
        "extra",
        rf"{_WEAK_TO} (?P<things>[^(]*) \((?:takes )?\+{_DICE}(?: {_DAMAGE})?\)",
    ),
)
_READERS = [(effect, re.compile(_SUBJECT + form, re.I)) for effect, form in _FORMS]
_BEGINNING = re.compile(
    rf"{_SUBJECT}(?:(?:can )?(?:only )?(?:be )?(?:un)?{_HARMED} (?:only|by|to)\b|immun|impervious|invulnerab|vulnerab"
    r"|resist(?:s|ant|ances?)\b|weak(?:ness(?:es)?)?(?::| to| against)|unaffected by|proof against|inured to"
    rf"|burn(?:ed|t) by|(?:can[’']?t|can ?not) be {_HARMED}|\w+[ -]?proof\b|\w+[ -](?:resistan|immunity)"
    r"|only [^,;.]{1,40} (?:harm|hurt)"
    rf"|(?:only )?{_TAKES}?(?:only )?(?:{_HALF}|no|double|\+ ?[0-9d+]+) {_DAMAGE} (?:from|except|unless)"
    rf"|(?:only )?{_TAKES}(?:an? )?(?:\+|extra|[0-9d]+ extra|{_DAMAGE} (?:only )?from))",
    re.I,
)
_EXCEPT = re.compile(r",? ?\(?\b(?:except|unless|save|but(?: not)?|other than)\b", re.I)
_CONDITION = re.compile(
    r"\b(?:while|when(?:ever)?|if|until|unless|during|after|before|once|at night|in|on|under|not|non(?!.?magic)"
    r"|anything|everything|but|except|only)\b"
)
_FILLER = re.compile(
    r"\b(?:by|from|to|for|with|other|all|any|the|an?|made of|(?:they|it|that|which)(?:[’']re|[’']s| are| is)"
    r"|kinds of|forms of|attacks?|blows?|damage|dmg|harm|effects?)\b"
)
_EVERYTHING = re.compile(r"(?:everything|anything|all|(?:all |any )?(?:harm|damage|attacks))?")
_MAY_TOUCH_A_BLOW = re.compile(
    r"harm|hurt|immun|vulnerab|resist|proof|impervious|unaffected|inured|weak|damage|armou?r|burn(?:s|ed|t)\b"
    r"|incorporeal|insubstantial|intangible|(?:killed|slain) (?:only|by)",
    re.I,
)


def begins_a_quality(text: str) -> bool:
    return bool(_BEGINNING.match(text))


def read_qualities(text: str) -> tuple[list[Quality], list[str]]:
    """The qualities in a list that bear on a blow, and the items that speak of harm and change no number."""
    qualities, unread = [], []
    for item in _items(text):
        if counted := read_quality(item):
            qualities.append(counted)
            continue
        if _MAY_TOUCH_A_BLOW.search(item) and not re.search(r"(?i)\b(?:deals?|inflicts?|harms? only)\b", item):
            qualities.append(Quality("reminder", tuple(sorted(tags_in(item) & KNOWN_TAGS)), words=item))
        if OF_HARM.search(item):
            unread.append(item)
    return qualities, unread


def read_quality(phrase: str) -> Quality | None:
    """Ruling: `resistant to` is half damage. To be proof against all but some things is to be harmed only by those."""
    for effect, reader in _READERS:
        found = reader.fullmatch(phrase.strip(" .!"))
        if not found:
            continue
        named, *excepted = _EXCEPT.split(found["things"].lower().strip(), maxsplit=1)
        if excepted and effect == "proof" and re.fullmatch(r"most (?:harm|damage|things|attacks)", named):
            named = ""
        against = () if _EVERYTHING.fullmatch(named) else _things(named, any_words=effect == "only")
        unless = _things(excepted[0].rstrip(")"), any_words=not against) if excepted else ()
        if against is None or unless is None or (effect == "only" and not against):
            return None
        if effect == "proof" and unless and not against:
            return Quality("only", unless)
        return Quality(effect, against, unless, str(parse(found["dice"])) if effect == "extra" else "")
    return None


def _things(words: str, any_words: bool) -> tuple[str, ...] | None:
    """What a list names, as tags, or None if a blow might be of such a kind and have no tag to say so.

    With `any_words` that is no matter, since a blow that is wrongly harmless says so, and can be overruled.
    """
    things = []
    for item in re.split(r"[,/&]|\b(?:or|and|nor)\b", words):
        item = re.sub(
            r"\bmost (?:harm|damage|attacks)|\bmost(?= weapon)|\b(?:standard|common)(?= weapon)", "ordinary", item
        )
        thing = " ".join(_FILLER.sub(" ", item).replace("weaponry", "weapons").split())
        if _CONDITION.search(item) or re.search(r"[()\[\]]", item) or not only_names_things(thing):
            return None
        is_known = tags_in(thing) <= KNOWN_TAGS
        is_own_tag = tags_in(thing).isdisjoint(KNOWN_TAGS) and not re.search("attack|blow|blade", item)
        if not (any_words or is_known or (is_own_tag and len(thing.split()) <= 3)):
            return None
        if tags_in(thing) != {"ordinary", "weapon"}:
            thing = re.sub(r" weapons?$|^weapons? (?:of )?", "", thing)
        things.append({"magical": "magic", "ordinary": "ordinary blows"}.get(thing, thing))
    return tuple(dict.fromkeys(filter(None, things))) or None


def _items(text: str) -> Iterator[str]:
    """The qualities in a list. A comma doesn't end one that is itself listing things, as in `silver, salt or lead`."""
    for sentence in _split(text, r"; ?|(?<!\bvs)[.!] "):
        parts = _split(sentence, r",? (?=(?:and|but) )|, ?", keep=True)
        while parts:
            count = 1
            while begins_a_quality(parts[0].lstrip(", ")) and _list_goes_on(parts[count:]):
                count += 1
            if len(parts) > count and parts[count].startswith(" ") and not begins_a_quality(parts[count].lstrip()):
                count += 1
            yield re.sub(r"^,? ?(?:and |but )?", "", "".join(parts[:count])).strip(" .")
            del parts[:count]


def _list_goes_on(parts: list[str]) -> bool:
    """Whether the first of these is a known tag or a condition, or one of some short items that lead up to an `or`."""
    for place, written in enumerate(parts[:8]):
        part = written.lstrip(", ").lower()
        if begins_a_quality(part) or (place and written.startswith(" and")):
            return False
        if re.match(r"(?:or|and)\b|\S+(?: \S+)? or\b", part):
            return True
        if not place and (
            _CONDITION.match(part) or _EXCEPT.match(part) or tags_in(_FILLER.sub("", part)) <= KNOWN_TAGS
        ):
            return True
        if len(part.split()) > 2:
            return False
    return False


def _split(text: str, separator: str, keep: bool = False) -> list[str]:
    """Cuts at separators outside brackets. With `keep`, each stays on the front of the part after it."""
    found = list(re.finditer(separator, masked(text)))
    starts = [0, *(each.start() if keep else each.end() for each in found)]
    ends = [*(each.start() for each in found), len(text)]
    return [text[start:end] for start, end in zip(starts, ends, strict=True) if text[start:end].strip(" ,")]
