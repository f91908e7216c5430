"""An attack's tags: which ones change its numbers, and how each may be spelt."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.attack import USUAL_TAGS, Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.core.text import quoted
from deathsdoor.reading.harm_words import OF_HARM
from deathsdoor.reading.pasted import unmarked

TERM = r"(?:(?:[0-9]+ ?)?d[0-9]+|[0-9]+)"
"""A pattern for one term of a sum: `2d6`, `d8` or `3`."""

_USUAL_TAGS = "|".join((*USUAL_TAGS, "magical", "magic", "non[ -]?lethal"))
_AILMENT = r"venom|poison|disease|infect|bleed|burn|rot|paraly|curse|fever"
"""After a `+`, only these begin a wound. Any other word may be meant as a number."""
_SCORE = r"(?:str|dex|int|wis|con|cha|strength|dexterity|wisdom|level|luck|prosperity|favor|bonus)\b"
_PLAIN_WORD = rf"(?!(?:{_USUAL_TAGS}|with|w|x|and|one|two|three)\b|{OF_HARM.pattern})[a-z][a-z'’-]*\b"
_WITH = r"(?:w/ ?|w |with |at |has )?"
_NUMBER_TAGS = (
    rf"(?P<disadvantage>{_WITH}dis(?:[ -]?adv(?:antage)?)?)"
    rf"|(?P<advantage>{_WITH}adv(?:antage)?)"
    r"|(?P<ignores_armor>(?:ignor(?:es?|ing)|bypass(?:es|ing)?)[ -](?:all |any )?armou?r)"
    rf"|{_WITH}(?P<piercing>(?:\+ ?)?(?:[0-9]+|x)[ -]?(?:armou?r[ -])?pierc(?:ing|e)"
    r"|(?:armou?r[ -])?pierc(?:ing|es?):? ?\+?(?:[0-9]+|x))"
    rf"|(?:damage )?(?P<bonus>(?: ?[+-] ?{TERM})+)(?: ?(?:damage|dmg))?"
    rf"|(?:plus (?!{_SCORE})|\+ (?={_AILMENT}))(?P<wound>{_PLAIN_WORD}(?: {_PLAIN_WORD}){{0,3}})"
)
_NUMBER_TAG = re.compile(rf"(?:{_NUMBER_TAGS})(?!\w)")
_KNOWN_TAG = re.compile(rf"(?:{_NUMBER_TAGS}|\+?(?:{_USUAL_TAGS}))(?!\w)")
_BETWEEN_TAGS = re.compile(r"(?:[ /&:.]|-(?= ?[a-z]{2})|(?:and|that|which|(?:points )?of damage|damage|dmg)\b)*")
_SOUNDS_LIKE_A_NUMBER = re.compile(
    r"\d|armou?r|ignor|pierc|advan|vantage|\b(?:adv|dis|half|halved?|doubled?|twice|triple|max|maximum|reroll|damage|dmg"
    r"|one|two|three|four|five|best|worst|highest|lowest)\b"
)
_LONG_WORDS = "advantage disadvantage ignores ignoring armor armour piercing damage messy forceful grabby magical"
_BROKEN_WORD = re.compile(rf"\b(?:{'|'.join('[ -]?'.join(word) for word in _LONG_WORDS.split())})\b", re.I)
_BEFORE_A_TAG = re.compile(
    r"^(?:\+(?=[a-z]{2})|(?:\+|plus) (?=mess|forc|grab|ignor)|w/ ?|with |o (?=low|all|out|plenty))"
)
"""`+forceful`, `with fire`, or the letter that a PDF gives for an ammo box."""
_SPELLINGS = {"magical": "magic", "non-lethal": "nonlethal", "non lethal": "nonlethal", "out": "all out"}


def mend_words(text: str) -> str:
    """Joins a tag's word that a line's end broke, even where only the hyphen or only the break survived copying."""
    return _BROKEN_WORD.sub(lambda word: re.sub("[ -]", "", word[0]), text)


def known_tags(words: str) -> tuple[list[str], str]:
    """The known tags that `words` begins with, though no commas part them, and whatever is left after those."""
    words, position = words.lower(), 0
    tags: list[str] = []
    while True:
        gap = _BETWEEN_TAGS.match(words, position)
        position = gap.end() if gap else position
        found = _KNOWN_TAG.match(words, position)
        if not found:
            return tags, words[position:]
        tags.append(found[0])
        position = found.end()


def changes_a_number(tag: str) -> bool:
    tags, rest = known_tags(tag)
    return not rest and any(_NUMBER_TAG.fullmatch(known) for known in tags)


def with_tags(attack: Attack, written: Iterable[str]) -> Attack:
    """The attack with more tags. Those that change a number go into its numbers, and the rest are kept.

    The highest `n piercing` counts, and each `+n piercing` adds to it. Advantage and disadvantage together
    leave no edge, and both stay among the tags.
    """
    tags, edges, bonuses = list(attack.tags), {attack.edge} - {None}, ""
    piercing, more_piercing, x_piercing, ignores_armor = attack.piercing, 0, attack.x_piercing, attack.ignores_armor
    wounds = [attack.wound] if attack.wound else []
    for tag in (tag for item in written for tag in _separated(item)):
        found = _NUMBER_TAG.fullmatch(tag)
        if not found:
            tags.append(_spelt(tag))
        elif found["bonus"]:
            bonuses += found["bonus"]
        elif found["wound"]:
            wounds.append(found["wound"])
        elif found["ignores_armor"]:
            ignores_armor = True
        elif not found["piercing"]:
            edges.add("advantage" if found["advantage"] else "disadvantage")
        elif "x" in tag:
            x_piercing = True
        elif "+" in tag:
            more_piercing += _amount(tag)
        else:
            piercing = max(piercing, _amount(tag))
    if piercing + more_piercing > limits.NUMBER:
        raise Refused(f"Piercing must be from 0 to {limits.NUMBER}.")
    if len(edges) > 1 or "advantage" in tags:
        tags += ["advantage", "disadvantage"]
        edges.clear()
    kept = tuple(dict.fromkeys(tag for tag in tags if tag))
    return replace(
        _with_bonus(attack, bonuses),
        edge=edges.pop() if edges else None,
        piercing=piercing + more_piercing,
        x_piercing=x_piercing,
        ignores_armor=ignores_armor,
        tags=kept,
        unused=tuple(dict.fromkeys((*attack.unused, *filter(_changes_nothing, kept)))),
        wound=", plus ".join(wounds),
    )


def _changes_nothing(tag: str) -> bool:
    """Whether a tag speaks of numbers or of harm, and yet is none that counts."""
    return bool(_SOUNDS_LIKE_A_NUMBER.search(tag) or OF_HARM.search(tag)) and not _KNOWN_TAG.fullmatch(tag)


def _separated(item: str) -> list[str]:
    """One item of a list as tags: `messy and forceful` is two, and so is `hand or close`."""
    item = _BEFORE_A_TAG.sub("", mend_words(unmarked(item)).lower().strip(" ."))
    tags, rest = known_tags(item)
    if not rest:
        return tags
    tags, rest = known_tags(item.replace(" or ", " "))
    return [item] if rest or any(_NUMBER_TAG.fullmatch(tag) for tag in tags) else tags


def _spelt(tag: str) -> str:
    if re.search(r"\bpiercing$", tag) and not re.search(r"[0-9]|\bx\b|armou?r", tag):
        raise Refused(f"Can't tell how much {quoted(tag)} pierces. Write it like “1 piercing”.")
    tag = tag.lstrip("+") if tag[1:].isalpha() else tag
    return _SPELLINGS.get(tag, tag)


def _amount(tag: str) -> int:
    return int(re.sub("[^0-9]", "", tag))


def _with_bonus(attack: Attack, bonuses: str) -> Attack:
    if not bonuses:
        return attack
    total = str(parse(attack.dice + attack.bonus + bonuses))
    parse(total)  # the sum must be within the limits too
    if attack.dice:
        return replace(attack, dice=total)
    return replace(attack, bonus="" if total == "0" else total if total.startswith("-") else f"+{total}")
