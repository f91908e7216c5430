"""Text copied from a book, a PDF or Markdown notes: its marks taken off, and its brackets paired up."""

import re

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean, plain_signs, quoted

_RAISED = "[¹²³⁰⁴-⁹]"
_RAISED_IN_A_SUM = re.compile(f"[0-9+−-]{_RAISED}|{_RAISED} ?[dD]?[0-9]")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\\(?=[^\w\s])", ""),  # Markdown's escapes
        (r"\[\[(?:/r(?:oll)? |[^\[\]|]*\|)?([^\[\]|]*)\]\]", r"\1"),  # [[page|words]] and [[/r d6]]
        (r"\[([^\[\]]*)\]\((?:https?:|#|\.{0,2}/)[^()\[\] ]*\)", r"\1"),  # [words](address)
        (r"</?(?:b|i|em|strong|p|br|ul|li|h[1-6]) ?/?>", " "),
        (r"(?<=[0-9])(?:\*| \* )(?=[dD]?[0-9])", "×"),  # a product, which mustn't pass for emphasis
        (r"[*_`○◯●◇◆□☐☑☒■]+", " "),  # emphasis, and boxes to tick
        (r" {2,}", " "),
        (r"(?<=[(\[]) | (?=[,;:)\]]|\.(?![0-9]))", ""),
        (r"(?<=[^\W\d])- (?!or |and |[dD][0-9])(?=[a-z])", ""),  # a word broken at a line's end
    )
]
_CLOSERS = {"(": ")", "[": "]"}


def unmarked(text: str) -> str:
    """One line of plain words, with a keyboard's signs and no footnote marks."""
    if footnote := _RAISED_IN_A_SUM.search(text):
        raise Refused(f"{quoted(footnote[0])} has a raised digit in it. If that is a footnote's mark, take it out.")
    text = clean(plain_signs(re.sub(_RAISED, "", text)))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    return text.strip()


def split_brackets(text: str) -> list[str]:
    """Text outside brackets at the even places, and what stands in each outermost pair at the odd places."""
    parts, start = [], 0
    expected: list[str] = []
    for found in re.finditer(r"[()\[\]]", text):
        opens = found[0] in _CLOSERS
        if not opens and (not expected or expected.pop() != found[0]):
            raise _unpaired(text)
        if not expected:
            parts.append(text[start : found.start()])
            start = found.end()
        if opens:
            expected.append(_CLOSERS[found[0]])
    if expected:
        raise _unpaired(text)
    return [*parts, text[start:]]


def masked(text: str) -> str:
    """The text with an underscore for each character inside brackets, so that a search finds only what is outside.

    A bracket with no partner hides nothing.
    """
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for found in re.finditer(r"[()\[\]]", text):
        if found[0] in _CLOSERS:
            opened.append(found.end())
        elif opened:
            start = opened.pop()
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, found.start()))
    letters = list(text)
    for start, end in pairs:
        letters[start:end] = "_" * (end - start)
    return "".join(letters)


def split_list(text: str) -> list[str]:
    """The items between commas and semicolons. Those inside brackets separate nothing."""
    items, start, depth = [], 0, 0
    for found in re.finditer(r"[()\[\],;]", text):
        if found[0] not in ",;":
            depth += 1 if found[0] in _CLOSERS else -1
        elif depth <= 0:
            items.append(text[start : found.start()])
            start = found.end()
    return [item.strip() for item in (*items, text[start:]) if item.strip()]


def _unpaired(text: str) -> Refused:
    return Refused(f"The brackets in {quoted(text)} don't pair up. Close each one that is opened.")
