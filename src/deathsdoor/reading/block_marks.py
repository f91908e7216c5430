"""Where the parts of a stat block begin: its HP, its armor, and labels such as Damage and Instinct.

The text is cut into tokens, and each word that could be a label is judged by the tokens around it. That is how
`12 HP 1 Armor` is told from `HP 12 Armor 1`, and the label Damage from the word in `d8 damage`.
"""

import re
from typing import Literal, NamedTuple

from deathsdoor.core.errors import Refused
from deathsdoor.core.text import quoted
from deathsdoor.reading.block_layout import WRAP
from deathsdoor.reading.pasted import masked

Label = Literal["hp", "armor", "name", "tags", "attack", "special", "instinct", "move", "description", "note"]

_LABELS: dict[Label, str] = {
    "hp": r"(?:max\s)?hp|hit\s?points?|health",
    "armor": r"armou?r",
    "name": r"name",
    "tags": r"(?:(?:attack|weapon|monster)\s)?tags|range",
    "attack": r"damage|dmg|(?:(?:special|melee|ranged)\s)?(?:attack|weapon)s?",
    "special": r"(?:special\s)?(?:qualit|abilit)(?:y|ies)|special|traits|sq",
    "instinct": r"(?-i:(?:(?<=\n)|(?<=; ))(?:[A-Z][\w-]{0,20} ){1,3}instinct)(?=:? to )|instincts?",
    "move": r"(?:(?:gm|monster)\s)?moves",
    "description": r"description",
    "note": r"cost|notes?|loyalty|treasure",
}
_NEEDS_NO_COLON = re.compile(r"damage|dmg|(?:special\s)?qualit\w+|.*instinct|cost", re.I)
_TOKEN = re.compile(
    r"(?P<dice>(?<![^\W\d])[0-9]*d[0-9]+(?:(?:-| ?\+ ?)[0-9]+)?)"
    r"|(?P<signed>[+-][0-9]+)"
    r"|(?P<number>[0-9]+(?:(?:[.,/-]| to | / (?![0-9]+ ?arm))[0-9]+)?)"
    + "".join(rf"|(?P<{label}>(?:{words})(?![^\W\d]))" for label, words in _LABELS.items())
    + r"|(?P<word>[^\W\d]+)|(?P<sign>[^\s•])",
    re.I,
)
_BEFORE_A_PLAIN_WORD = {"ignores", "ignore", "ignoring", "half", "no", "double", "extra", "full"}
_AFTER_A_PLAIN_WORD = {"from", "is", "are", "taken", "against", "of", "piercing", "class", "reduction"}


class Mark(NamedTuple):
    """A label. For HP and armor it takes in the number, whichever side that stands on."""

    label: Label
    start: int
    end: int


class _Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int
    opens_line: bool
    in_brackets: bool


class _Tokens(list[_Token]):
    def __init__(self, text: str) -> None:
        mask, last = masked(text), 0
        for found in _TOKEN.finditer(text):
            start, gap = found.start(), text[last : found.start()]
            opens_line = not last or "\n" in gap or WRAP in gap
            self.append(_Token(found.lastgroup or "", found[0], start, found.end(), opens_line, mask[start] == "_"))
            last = found.end()

    def at(self, place: int) -> _Token:
        return self[place] if 0 <= place < len(self) else _Token("", "", 0, 0, True, False)

    def places(self, kind: str) -> list[int]:
        return [place for place, token in enumerate(self) if token.kind == kind]

    def has_colon(self, place: int) -> bool:
        return self.at(place + 1).text in (":", "=")

    def opens_clause(self, place: int) -> bool:
        return self.at(place).opens_line or self.at(place - 1).kind == "sign"

    def is_plain_word(self, place: int) -> bool:
        """Whether a label's word is only part of a phrase, such as `ignores armor` or `damage from fire`."""
        before, after = self.at(place - 1), self.at(place + 1)
        return before.text.lower() in _BEFORE_A_PLAIN_WORD or after.text.lower() in _AFTER_A_PLAIN_WORD

    def number_before(self, place: int) -> int | None:
        return place - 1 if self.at(place - 1).kind == "number" else None

    def number_after(self, place: int) -> int | None:
        after = place + 1 + (self.at(place + 1).text in (":", "=", "-"))
        return after if self.at(after).kind == "number" else None


def marked(text: str) -> tuple[str, list[Mark]]:
    """The marks in order, and the text that they point into, which has lost any brackets round its HP.

    Refuses a block with no HP, and several blocks at once.
    """
    tokens = _Tokens(text)
    hp, number = _hp(tokens)
    if tokens[hp].in_brackets:
        mask, inside = masked(text), tokens[hp].start
        start, end = len(mask[:inside].rstrip("_")) - 1, len(mask) - len(mask[inside:].lstrip("_"))
        text = f"{text[:start]}; {text[start + 1 : end]}; {text[end + 1 :]}"
        tokens = _Tokens(text)
        hp, number = _hp(tokens)
    marks = [Mark("hp", tokens[min(hp, number)].start, tokens[max(hp, number)].end), *_armor(tokens, hp, number)]
    typed_small = tokens[hp].text.islower() and number > hp
    for place, token in enumerate(tokens):
        for label in _LABELS:
            if token.kind == label and label not in ("hp", "armor") and _is_label(tokens, place, typed_small):
                marks.append(Mark(label, token.start, tokens[place + tokens.has_colon(place)].end))
    return text, sorted(marks, key=lambda mark: mark.start)


def _hp(tokens: _Tokens) -> tuple[int, int]:
    """The places of the word HP and its number. One that has armor or damage beside it beats one in a sentence."""
    found = [(place, number) for place in tokens.places("hp") if (number := _number_of_hp(tokens, place)) is not None]
    heading_a_block = [each for each in found if _has_stats_beside_it(tokens, *each)]
    if len(heading_a_block) > 1:
        raise Refused("That is more than one stat block. Paste one at a time.")
    if found:
        return min(heading_a_block or found, key=lambda each: _how_unlikely(tokens, *each))
    for place in tokens.places("hp"):
        for beside in (tokens.at(place + 1 + tokens.has_colon(place)), tokens.at(place - 1)):
            if beside.kind in ("dice", "signed"):
                raise Refused(f"Can't read {quoted(beside.text)} as HP. Give a whole number.")
    raise Refused("That stat block has no HP. It needs a part like “HP 6; Armor 1; Damage bite d8 (hand)”.")


def _how_unlikely(tokens: _Tokens, place: int, number: int) -> tuple[bool, bool]:
    return tokens[place].in_brackets, not tokens.opens_clause(min(place, number))


def _has_stats_beside_it(tokens: _Tokens, place: int, number: int) -> bool:
    after = max(place, number) + 1
    after += tokens.at(after).kind == "sign"
    after += tokens.at(after).kind == "number"
    return not tokens[place].in_brackets and tokens.at(after).kind in ("armor", "attack")


def _number_of_hp(tokens: _Tokens, place: int) -> int | None:
    """With a number on each side, the one after is the HP unless it belongs to what follows."""
    before, after = tokens.number_before(place), tokens.number_after(place)
    if tokens[place].text.lower() == "health" and not tokens.opens_clause(place if before is None else before):
        return None
    if before is None or after is None or tokens.has_colon(place):
        return before if after is None else after
    if tokens[after].opens_line and not tokens[place].opens_line:
        return before
    following = tokens.at(after + 1)
    if following.kind == "armor":
        has_its_own = tokens.number_after(after + 1) is not None and not tokens.at(after + 2).opens_line
        has_its_own |= tokens.has_colon(after + 1) or (tokens[place].opens_line and tokens.at(after + 2).text.islower())
        stands_alone = tokens.opens_clause(before) and not tokens[place].opens_line
        return before if stands_alone or not has_its_own else after
    return before if following.text in ("damage", "dmg") and tokens.at(before - 1).kind != "armor" else after


def _armor(tokens: _Tokens, hp: int, hp_number: int) -> list[Mark]:
    """The word Armor that is nearest the HP and reads as a label. Its number is on the same side, given the choice."""
    for place in sorted(tokens.places("armor"), key=lambda place: abs(place - hp)):
        token = tokens[place]
        if token.in_brackets or (tokens.is_plain_word(place) and tokens.at(place - 1).text.lower() != "no"):
            continue
        sides = [tokens.number_before(place), tokens.number_after(place)]
        if hp_number > hp or tokens.has_colon(place):
            sides.reverse()
        number = next((side for side in sides if side not in (None, hp_number)), None)
        if tokens.at(place - 1).text.lower() == "no":
            number = place - 1
        first, last = (place, place) if number is None else sorted((place, number))
        set_apart = tokens.opens_clause(first) or tokens.at(first - 1).kind == "dice" or abs(place - hp) <= 3
        if number is None:
            heads_a_line = place > 0 and token.opens_line and not tokens.at(place + 1).opens_line
            is_label = tokens.has_colon(place) or (token.text[0] == "A" and set_apart and (place > hp or heads_a_line))
        else:
            is_label = set_apart or token.text[0] == "A"
        if is_label:
            return [Mark("armor", tokens[first].start, tokens[last].end)]
    return []


def _is_label(tokens: _Tokens, place: int, typed_small: bool) -> bool:
    """A label has a colon or a line to itself. The books' own labels need only a capital."""
    token, before, after = tokens[place], tokens.at(place - 1), tokens.at(place + 1)
    if token.in_brackets:
        return False
    capital, needs_no_colon = token.text[0].isupper(), bool(_NEEDS_NO_COLON.fullmatch(token.text))
    if tokens.has_colon(place):
        return capital or needs_no_colon or typed_small or tokens.opens_clause(place)
    if capital and token.opens_line and after.opens_line:
        return True
    if not needs_no_colon or tokens.is_plain_word(place):
        return False
    if token.kind == "attack":
        if before.kind in ("dice", "signed") or before.text == "]":
            return capital and token.opens_line
        if after.kind in ("", "sign") and after.text != "-" and before.kind == "number":
            return False
        if not capital:
            return (typed_small or tokens.opens_clause(place)) and _has_amount(tokens, place + 1)
    return capital or typed_small or (tokens.opens_clause(place) and after.text == "to")


def _has_amount(tokens: _Tokens, place: int) -> bool:
    return tokens.at(place).kind == "number" or any(token.kind == "dice" for token in tokens[place : place + 5])
