"""A stat block cut into pieces, each with the part that it plays: an attack, its tags, a move, a description.

The cutter only ever moves forward, by taking a piece or by passing punctuation, so no word is in two pieces or in
none. A label claims as much of what follows as fits it. Text that no label claims is known by its shape.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.reading.attack_tags import known_tags
from deathsdoor.reading.attack_text import read_line
from deathsdoor.reading.block_layout import BULLET, WRAP, laid_out
from deathsdoor.reading.block_marks import Label, Mark, marked
from deathsdoor.reading.harm_words import DIE, OF_HARM
from deathsdoor.reading.pasted import masked, split_list, unmarked
from deathsdoor.reading.quality_text import begins_a_quality

Role = Label | Literal["label", "attack tags", "attack move"]

_NUMBERS_TAG = r"(?:Solitary|Group|Horde)"
_CREATURE_TAG = (
    r"(?i:solitary|group|horde|tiny|small|large|huge|amorphous|cautious|construct|corrupted|cunning|devious|divine|fae"
    r"|hoarder|intelligent|magical|organi[sz]ed|planar|primordial|spirit|stealthy|terrifying|undead)\b"
)
_CREATURE_TAGS = re.compile(rf"{_CREATURE_TAG}(?:(?:, ?{_CREATURE_TAG})+|(?=[,.;]| \(|$))|{_NUMBERS_TAG}(?= )")
_END_OF_NAME = re.compile(
    rf"[(\[:,;\n{WRAP}]| - |(?<=\w{{3}})\. |\b{_CREATURE_TAG}, ?(?!{_NUMBERS_TAG}){_CREATURE_TAG}"
    rf"|\b{_NUMBERS_TAG}\b(?=[,.]| [(A-Z]|\n|\s*$)(?![\s\S]*\b{_NUMBERS_TAG}\b)|\b(?:solitary|group|horde),"
)
_FULL_STOP = r"(?<!\bvs)(?<!\bv)(?<=\S)[.!?]+[\"”’]?(?=\s(?!\()|$)"
_END_OF_SENTENCE = re.compile(rf"{_FULL_STOP}|[;{WRAP}]")
_END_OF_CLAUSE = re.compile(rf"{_FULL_STOP}|[,;{WRAP}]|(?<=[)\]]) (?=[A-Z]|- )")
_PUNCTUATION = re.compile(rf"(?:[\s,;:.|/{BULLET}]|-(?!\w))*")
_FLAT_DAMAGE = re.compile(r"\b[0-9]+ (?:damage|dmg)\b", re.I)
_MORE_ARMOR = re.compile(
    r"(?:(?:or|but|and|up to|to) )*(?:[0-9]|(?:vs?|versus|against|if|when|while|except|unless|only|with)\b)", re.I
)
_NOT_AN_ATTACK = re.compile(
    r"\b(?:takes?|suffers?|heals?|regains?|loses?|summons?)\b(?: \w+)?[ (]*(?:[0-9]*d?[0-9]|$)"
    r"|\b(?:burn(?:ed|t) by|harmed|hurt by|vulnerable|weak(?:ness| to)|appearing|number|loot|hd)\b",
    re.I,
)
_RUN_ON_DESCRIPTION = re.compile(
    r"(?<=[\w)])(?<!\bto)(?<!\bby)(?<!\bof)(?<!\bor)(?<!\bthe)(?<!\band)(?<!\bfrom)(?: |\. )"
    r"(?=(?:An?|The|This|These|They|It)\b(?: \S+){3}|[A-Z][a-z’']+,? [a-z]\S* \S)"
)
_MOST_CLAUSES = 24
"""How far an attack line or an armor line is followed."""


class Piece(NamedTuple):
    role: Role
    text: str


class _Clause(NamedTuple):
    after: str
    """The punctuation before it."""
    text: str
    end: int


def pieces_of(text: str) -> list[Piece]:
    """Every word of a block, in order. Refuses a block with no HP, and several blocks at once."""
    if len(DIE.findall(text)) + len(_FLAT_DAMAGE.findall(text)) > limits.DICE:
        raise Refused(f"That stat block has more than {limits.DICE} rolls in it. Paste one creature at a time.")
    text, marks = marked(laid_out(text))
    cutter = _Cutter(text, marks)
    cutter.title(marks[0].start)
    for mark, limit in zip(marks, [*(mark.start for mark in marks[1:]), len(text)], strict=True):
        cutter.unlabelled(mark.start)
        cutter.labelled(mark, limit)
    cutter.unlabelled(len(text))
    return [Piece(role, _one_line(text[start:end], role)) for role, start, end in cutter.spans]


def _one_line(text: str, role: Role | None = None) -> str:
    if role == "special":  # qualities that were typed one to a line
        first, *rest = text.split(WRAP)
        for line in rest:
            first += "; " if begins_a_quality(line) and not first.endswith((";", ".")) else " "
            first += line
        text = first
    return unmarked(re.sub(rf"\s{BULLET}|\s", " ", text)).strip(" ,;")


def _has_damage(text: str) -> bool:
    return bool(DIE.search(text) or _FLAT_DAMAGE.search(text))


def _only_attack_tags(text: str) -> bool:
    tags, rest = known_tags(re.sub(r"[,()\[\]]|\bor\b", " ", _one_line(text)))
    return not rest and bool(set(tags) - {"magical", "magic"})


def _reads(text: str) -> bool:
    try:
        read_line(_one_line(text))
    except Refused:
        return False
    return True


class _Cutter:
    def __init__(self, text: str, marks: list[Mark]) -> None:
        self.text, self.mask = text, masked(text)
        starts = {mark.label: mark.start for mark in marks}
        self.hp_at, self.instinct_at = starts["hp"], starts.get("instinct", 0)
        self.at = 0
        self.spans: list[tuple[Role, int, int]] = []
        self.seen: set[Role] = set()
        self.heading: Role | None = None
        """A label that had its line to itself, and so heads the lines below."""

    def title(self, limit: int) -> None:
        """The name. Words between it and its tags, such as `the Unlucky`, describe it."""
        end = self._find(_END_OF_NAME, limit)
        if die := re.search(r"(?<=\S)(?: [a-z]+)? (?:[bw]\[)?[0-9]*d[0-9]|^(?:[bw]\[)?[0-9]*d[0-9]", self.text[:limit]):
            end = min(end, die.start())
        spaces = (found.start() for found in re.finditer(" (?=[a-z])", self.text[: min(end, limits.NAME)]))
        end = next((space for space in spaces if begins_a_quality(self.text[space + 1 : limit])), end)
        self._take("name", end)
        if self.text.startswith(", ", end) and self._pass(limit) and not _CREATURE_TAGS.match(self.text, self.at):
            end = self._find(re.compile(rf"[(\[;\n]| - |\b{_NUMBERS_TAG}\b"), limit)
            if not _has_damage(self.text[self.at : end]):
                self._take("description", end)

    def labelled(self, mark: Mark, limit: int) -> None:
        self.heading = None
        if mark.label in ("hp", "armor"):
            self._take(mark.label, self._hp_end(mark, limit) if mark.label == "hp" else self._armor_end(mark, limit))
        elif mark.label == "note":
            self._take("note", max(self._sentence_end(self._line_end(limit)), mark.end))
        else:
            self._take("label", mark.end)
            self.seen.add(mark.label)
            if not self._pass(limit):
                return
            if mark.label in ("special", "move", "description") and "\n" in self.text[mark.end : self.at]:
                self.heading = mark.label
            else:
                self._field(mark.label, self._line_end(limit))

    def _field(self, label: Label, line_end: int) -> None:
        if label == "attack":
            self._take("attack", self._attack_end(line_end, labelled=True) or line_end)
        elif label == "special":
            self._take("special", self._special_end(line_end))
        elif label == "description":
            self._take("description", line_end)
        else:
            end = self._sentence_end(line_end)
            for_attack = label == "tags" and "attack" in self.seen and self._attack_tags_end(end)
            self._take("attack tags" if for_attack else label, end)

    def unlabelled(self, limit: int) -> None:
        while self._pass(limit):
            line_end = self._line_end(limit)
            among_moves = bool(self.seen & {"instinct", "move"}) and self.at > self.hp_at
            follows_stats = self._last() in ("attack", "attack tags", "hp", "armor")
            if self.heading == "move":
                self._move(line_end)
            elif self.heading:
                self._take(self.heading, line_end)
            elif (
                "attack" in self.seen
                and (follows_stats or not among_moves)
                and (end := self._attack_tags_end(line_end))
            ):
                self._take("attack tags", end)
            elif among_moves and not follows_stats:
                self._move(line_end)
            elif end := self._creature_tags_end(line_end):
                self._take("tags", end)
            elif not self._continues("description") and begins_a_quality(self.text[self.at : line_end]):
                self._take("special", self._sentence_end(line_end))
            elif end := self._unlabelled_attack_end(line_end):
                self._take("attack", end)
            else:
                self._words(line_end, self._find(_END_OF_SENTENCE, line_end, past=True))

    def _move(self, line_end: int) -> None:
        """A move that gives its damage is an attack as well."""
        is_attack = self._unlabelled_attack_end(line_end, doubtful=True)
        if is_attack and not self.text[is_attack:line_end].strip(" ."):
            self._take("attack move", line_end)
        else:
            self._words(line_end, line_end)

    def _words(self, line_end: int, end: int) -> None:
        if self._continues("description") or self._continues("move"):
            role, self.at, _ = self.spans.pop()
        else:
            role = "description" if self._is_description(line_end) else "move"
        self._take(role, end)

    def _is_description(self, line_end: int) -> bool:
        """Moves come after the numbers and the instinct, and are bulleted or short."""
        line, bulleted = self.text[self.at : line_end].strip(), self.text[self.at - 1 : self.at] == BULLET
        if self.at < max(self.hp_at, 0 if bulleted else self.instinct_at) and not self.seen & {"instinct", "move"}:
            return True
        length, stops = len(line.split()), len(re.findall(_FULL_STOP, line))
        longest_move = 20 if not stops else 10 if "instinct" in self.seen else 0
        return not bulleted and (line.isdigit() or stops > 1 or length > longest_move)

    def _continues(self, role: Role) -> bool:
        """Whether the last piece had this role, and its line or its sentence isn't over."""
        if self._last() != role:
            return False
        _, start, end = self.spans[-1]
        gap = self.text[end : self.at]
        mid_sentence = role == "description" and end - start > 40 and self.text[end - 1].isalpha()
        return BULLET not in gap and ("\n" not in gap or mid_sentence)

    def _hp_end(self, mark: Mark, limit: int) -> int:
        aside = re.compile(r"(?: each\b| apiece\b)?(?: \(_*\))?").match(self.mask, mark.end, limit)
        tail = self.text[mark.end : aside.end()] if aside else ""
        return mark.end if _has_damage(tail) or _only_attack_tags(tail) else mark.end + len(tail)

    def _armor_end(self, mark: Mark, limit: int) -> int:
        """Takes in what describes the armor, and its exceptions, such as `(bark), 0 vs. fire or axes`."""
        end, in_exception = mark.end, False
        needs_words = not re.search(r"[0-9]|^no\b", self.text[mark.start : mark.end], re.I)
        for clause in self._clauses(mark.end, self._line_end(limit, mark.end)):
            bare, *brackets = re.split(r"(?=[(\[])", clause.text)
            if _has_damage(clause.text) or any(map(_only_attack_tags, [clause.text, *brackets])):
                break
            names_a_thing = clause.after in (",", WRAP) and len(bare.split()) <= 4 and bare.islower()
            if needs_words or _MORE_ARMOR.match(bare) or not bare.strip():
                in_exception = in_exception or bool(re.search(r"\b(?:vs?|versus|against)\b", bare))
            elif not (in_exception and names_a_thing and not OF_HARM.search(bare)):
                break
            end, needs_words = clause.end, False
        return end

    def _special_end(self, line_end: int) -> int:
        """Where line breaks were lost, a description or an attack may follow on the same line."""
        if not re.search(r"[.!?]", self.mask[self.at : line_end]):
            return line_end
        for found in _RUN_ON_DESCRIPTION.finditer(self.mask, self.at, line_end):
            if not begins_a_quality(self.text[found.end() : line_end]):
                return found.start()
        clauses = self._clauses(self.at, line_end)
        attacks = (each for each in clauses if each.after == "." and DIE.search(each.text))
        return next((each.end - len(each.text) for each in attacks if not begins_a_quality(each.text)), line_end)

    def _creature_tags_end(self, line_end: int) -> int | None:
        """A list of short items under the name, or anywhere if it begins with a tag that creatures often have."""
        bracket = re.compile(r"[(\[]_*[)\]]").match(self.mask, self.at, line_end)
        end = bracket.end() if bracket else self._sentence_end(line_end)
        text = self.text[self.at : end]
        known = _CREATURE_TAGS.match(self.text, self.at, end)
        if _has_damage(re.sub(rf"(?i)\b{_NUMBERS_TAG} \([0-9d+]+\)", "", text)):  # Horde (3d6) is how many come
            return known.end() if known else None
        under_the_name = self.at < self.hp_at and not self.seen & {"attack", "instinct", "tags"}
        items = split_list(masked(text[1:-1] if bracket else text))
        is_list = all(len(item.split()) <= 4 for item in items) and (len(items) > 1 or not text.endswith("."))
        if is_list and (known or (under_the_name and not begins_a_quality(text))):
            quality = (clause for clause in self._clauses(self.at, end) if begins_a_quality(clause.text))
            return next((clause.end - len(clause.text) for clause in quality), end)
        return known.end() if known and under_the_name else None

    def _attack_tags_end(self, line_end: int) -> int | None:
        """A list such as `Close, Ignores Armor`, which may run straight into a description."""
        end = None
        for clause in self._clauses(self.at, line_end):
            if end and clause.after not in (",", WRAP):
                break
            start, words = clause.end - len(clause.text), re.finditer(r"(?= [A-Z“\"‘])|$", clause.text)
            ends = [word.start() for word in islice(words, 4) if _only_attack_tags(clause.text[: word.start()])]
            if ends and ends[-1] < len(clause.text):
                return start + ends[-1]
            is_own_tag = end and clause.after == "," and len(clause.text.split()) <= 2
            if not (ends or (is_own_tag and not _has_damage(clause.text) and not begins_a_quality(clause.text))):
                break
            end = clause.end
        return end

    def _unlabelled_attack_end(self, line_end: int, doubtful: bool = False) -> int | None:
        """Dice are damage if they say so, have an attack's tags, or follow a short name among the stats."""
        stop = line_end if doubtful else self._find(_END_OF_SENTENCE, line_end)
        if not _has_damage(self.text[self.at : stop]) or not (end := self._attack_end(line_end, labelled=False)):
            return None
        text = _one_line(self.text[self.at : end])
        attack = next((attack for attack in read_line(text) if attack.dice), None)
        before_dice = re.split(r"[0-9]*d[0-9]|[0-9]+ d", text)[0]
        if not attack or _NOT_AN_ATTACK.search(before_dice):
            return None
        says_so = re.search(r"(?i)\b(?:damage|dmg|piercing|ignores)\b", text) or _only_attack_tags(
            ",".join(attack.tags[:1])
        )
        in_prose = self._continues("description") and not self.text.startswith(")", end - 1)
        if says_so:
            return None if in_prose else end
        return end if not doubtful and not in_prose and len(attack.name.split()) <= 4 else None

    def _attack_end(self, line_end: int, labelled: bool) -> int | None:
        """The longest run of clauses that are attacks or their tags, and that reads as an attack line."""
        ends: list[int] = []
        has_dice = False
        for clause in self._clauses(self.at, line_end):
            stopped = clause.after not in ("", ",", ";", WRAP)
            if begins_a_quality(clause.text) or (stopped and _NOT_AN_ATTACK.search(clause.text)):
                break
            is_tag = clause.after == "," and (labelled or len(clause.text.split()) <= 3)
            carries_on = re.match(r"(?:or|plus)\b|damage\b", clause.text) or _only_attack_tags(clause.text)
            if _has_damage(clause.text) or (has_dice and carries_on and not stopped):
                ends.append(clause.end)
                has_dice = True
            elif stopped:
                break
            elif not clause.after or (is_tag and ends and ends[-1] >= clause.end - len(clause.text) - 2):
                ends.append(clause.end)
        with_dice = [end for end in ends if _has_damage(self.text[self.at : end])]
        return next((end for end in reversed(with_dice or ends) if _reads(self.text[self.at : end])), None)

    def _clauses(self, start: int, limit: int) -> Iterator[_Clause]:
        after = ""
        for _ in range(_MOST_CLAUSES):
            found = _END_OF_CLAUSE.search(self.mask, start, limit)
            end = found.start() if found else limit
            if text := self.text[start:end].strip():
                yield _Clause(after, text, start + len(self.text[start:end].rstrip()))
                after = ""
            if not found:
                return
            start, after = found.end(), after or found[0][0]

    def _sentence_end(self, line_end: int) -> int:
        """Runs on past a semicolon or a column's edge, unless an attack or a quality begins there."""
        for found in _END_OF_SENTENCE.finditer(self.mask, self.at, line_end):
            following = _END_OF_SENTENCE.search(self.mask, found.end(), line_end)
            clause = self.text[found.end() : following.start() if following else line_end].strip()
            if found[0] not in (";", WRAP) or DIE.search(clause) or begins_a_quality(clause):
                return found.start()
        return line_end

    def _line_end(self, limit: int, start: int | None = None) -> int:
        end = self.text.find("\n", self.at if start is None else start, limit)
        return limit if end < 0 else end

    def _find(self, pattern: re.Pattern[str], limit: int, past: bool = False) -> int:
        found = pattern.search(self.mask, self.at, limit)
        return limit if not found else found.end() - (found[0] == WRAP) if past else found.start()

    def _last(self) -> Role | None:
        return self.spans[-1][0] if self.spans else None

    def _pass(self, limit: int) -> bool:
        """Moves past punctuation, and says whether any text is left before the limit."""
        if found := _PUNCTUATION.match(self.text, self.at, limit):
            self.at = found.end()
        return self.at < limit

    def _take(self, role: Role, end: int) -> None:
        self.spans.append((role, self.at, end))
        self.seen.add(role)
        self.at = end
