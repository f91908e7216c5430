"""Users' text: made safe on the way in, and matched as people really type it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import TypeVar

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused

T = TypeVar("T")
S = TypeVar("S", bound=str)

_UNSEEN = dict.fromkeys(
    [
        *(code for code in (*range(0x20), *range(0x7F, 0xA0)) if not chr(code).isspace()),
        *(0xAD, 0x61C, 0x200B, 0x200E, 0x200F, 0xFEFF),
        *(*range(0x202A, 0x202F), *range(0x2066, 0x2070), *range(0xFFF9, 0xFFFC)),
    ]
)
"""Control characters, and the invisible marks that turn a line around or say where it may break."""
_JOINERS = dict.fromkeys(range(0x2060, 0x2065))
"""Taken out of new text only, since a saved name may have nothing else in it."""
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Letters and symbols, to Unicode, that are drawn as nothing."""
_DASHES = str.maketrans("−–—\u2010\u2011", "-----")
_WORD_BREAKS = str.maketrans("-_", "  ", "'’‘")


def clean(text: str) -> str:
    """One line of well-formed text, with no control characters and nothing that turns a line around."""
    text = text.encode(errors="replace").decode().translate(_UNSEEN)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def checked_text(text: str, what: str) -> str:
    """Clean text that is within the limit, both as it came and as it will be saved."""
    return within_limit(_typed(within_limit(text, what, limits.TEXT)), what, limits.TEXT)


def checked_lines(text: str, what: str) -> str:
    """The same for pasted text whose line breaks mean something. Blank lines are left out."""
    lines = within_limit(text, what, limits.PASTED).replace("\xad\r\n", "").replace("\xad\n", "").splitlines()
    return within_limit("\n".join(filter(None, map(_typed, lines))), what, limits.PASTED)


def _typed(text: str) -> str:
    """Text that shows nothing is blank, so it can't become a name."""
    text = clean(text.translate(_JOINERS))
    return text if any(map(_is_visible, text)) else ""


def _is_visible(character: str) -> bool:
    """Joiners, accents and selectors can be part of a name, but show nothing by themselves."""
    kind = unicodedata.category(character)
    unassigned_blank = "\U000e0000" <= character <= "\U000e0fff" or "\ufff0" <= character <= "\ufff8"
    return kind[0] not in "MZ" and kind != "Cf" and character not in _BLANK_LETTERS and not unassigned_blank


def within_limit(text: str, what: str, limit: int) -> str:
    """Refuses text past the limit. Normalizing may split up to two marks off a letter, so marks count apart."""
    if len(text) <= limit:
        return text
    if len(text) > 3 * limit or sum(unicodedata.category(character)[0] != "M" for character in text) > limit:
        raise Refused(f"The {what} runs to {len(text)} characters; the limit is {limit}.")
    return text


def plain_signs(text: str) -> str:
    """Text with the minus signs, digits and spaces of typeset books turned into a keyboard's."""
    return unicodedata.normalize("NFKC", text).translate(_DASHES)


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """What is left of a name when case, normal form, hyphens and apostrophes are set aside."""
    return " ".join(plain_signs(text).casefold().translate(_WORD_BREAKS).split())


def slug(text: str) -> str:
    return fold(text).replace(" ", "-")


def listed(texts: Iterable[str]) -> list[str]:
    """The items of a repeated option, any of which may itself list several with commas."""
    return [item for text in texts for item in text.split(",") if item.strip()]


def whole_number(text: str) -> int | None:
    """The number in `3`, `+3` or `− 3`, or None if that is not what this is."""
    found = re.fullmatch(r"([+-]?) ?([0-9]{1,9})", plain_signs(text).strip())
    return int(found[1] + found[2]) if found else None


def proper_name(name: str, of: str) -> str:
    if not fold(name):
        raise Refused(f"A {of} needs a name.")
    if len(name) > limits.NAME:
        raise Refused(f"That name has {len(name)} characters; the limit is {limits.NAME}.")
    return name


def series(words: Iterable[str], last: str = "and") -> str:
    *most, final = list(words) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def roll_call(names: Iterable[str]) -> str:
    """A series in which three or more numbered names in a row are told as one: `Ana and Wolf 1 to 4`."""
    runs: list[list[str]] = []
    next_in_run = None
    for name in names:
        if name == next_in_run:
            runs[-1].append(name)
        else:
            runs.append([name])
        stem, _, number = name.rpartition(" ")
        next_in_run = f"{stem} {int(number) + 1}" if number.isdecimal() else None
    told = ([f"{run[0]} to {run[-1].split()[-1]}"] if len(run) > 2 else run for run in runs)
    return series(name for run in told for name in run)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def is_plural(name: str) -> bool:
    """Going by its last word, or the word before `of`: `The Wolves` and `Sons of Ash` are, and `Chorus` isn't."""
    noun = name.casefold().partition(" of ")[0]
    return noun.endswith(("s", "men")) and not noun.endswith(("ss", "us", "is"))


def possessive(name: str) -> str:
    """`Ana's`, `Chorus's` and `The Wolves'`."""
    return f"{name}'" if name.casefold().startswith("the ") and name.endswith("s") and is_plural(name) else f"{name}'s"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return text if text.rstrip('”"').endswith((".", "!", "?", "…")) else text + "."


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 80 else text[:79] + '…'}”"


def one_of(wanted: str, ids: Iterable[S], what: str, *, exact: bool = False) -> S:
    """The id that `wanted` spells out; saved data must spell it `exact`ly. Refuses with the list."""
    ids = list(ids)
    if wanted in ids:
        return wanted
    for known in ids:
        if not exact and _bare(wanted) == _bare(known):
            return known
    cause = f"{quoted(wanted)} isn't {what}" if wanted else f"Give {what}"
    raise Refused(f"{cause}. Pick from: {', '.join(ids)}.")


def _bare(text: str) -> str:
    return re.sub(r"^(the|a) ", "", fold(text)).replace(",", "")


def by_prefix(wanted: str, things: Sequence[T], text_of: Callable[[T], str], what: str) -> T:
    """The thing with exactly this name, or else the only one whose name begins so."""
    return _find(wanted, things, text_of, what, re.match)


def by_part(wanted: str, things: Sequence[T], text_of: Callable[[T], str], what: str) -> T:
    """The first thing with exactly this text, or else the only one whose text holds it."""
    return _find(wanted, things, text_of, what, re.search)


def _part(key: str) -> str:
    """A pattern for part of a name. A number in it matches whole, so `Grub 1` is no part of `Grub 10`."""
    return (r"(?<!\d)" if key[:1].isdecimal() else "") + re.escape(key) + (r"(?!\d)" if key[-1:].isdecimal() else "")


def _find(
    wanted: str, things: Sequence[T], text_of: Callable[[T], str], what: str, fits: Callable[[str, str], object]
) -> T:
    for thing in things:
        if text_of(thing) == wanted:
            return thing
    key = fold(wanted)
    by_text = {fold(text_of(thing)): thing for thing in reversed(things)}
    if key in by_text:
        return by_text[key]
    texts = list(reversed(by_text))
    matches = [text for text in texts if key and key in text and fits(_part(key), text)]
    if len(matches) == 1:
        return by_text[matches[0]]
    listed = series((quoted(text_of(by_text[text])) for text in (matches or nearest(key, texts))[:6]), "or")
    if matches:
        raise Refused(f"{quoted(wanted)} could be {listed}. Give more of it.")
    if not things:
        raise Refused(f"There is no {what} to match {quoted(wanted)}.")
    raise Refused(f"No {what} matches {quoted(wanted)}. Did you mean {listed}?")


def nearest(key: str, texts: list[str]) -> list[str]:
    """Those most like a mistaken word, or else all of them."""

    return get_close_matches(key[: limits.NAME], texts, cutoff=0.5) or texts
