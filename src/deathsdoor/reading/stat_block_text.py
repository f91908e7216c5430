"""A stat block pasted from a PDF, a web page or Markdown notes, or typed on one line.

`block_pieces` cuts the whole text into pieces. Each piece is then either read into numbers, by a reader that hands
back what it couldn't use, or kept as words, in which case any of its sentences that speaks of harm is listed as
unread. So no die, number or word of harm can be passed over in silence.
"""

import re

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.stat_blocks import Armor, Quality, StatBlock
from deathsdoor.core.text import checked_lines, quoted, within_limit
from deathsdoor.reading.armor_text import read_armor_loosely
from deathsdoor.reading.attack_tags import with_tags
from deathsdoor.reading.attack_text import read_line
from deathsdoor.reading.block_pieces import Piece, pieces_of
from deathsdoor.reading.harm_words import OF_HARM
from deathsdoor.reading.pasted import masked, split_list
from deathsdoor.reading.quality_text import begins_a_quality, read_qualities


def read_block(text: str) -> StatBlock:
    """The creature in a pasted stat block. Its name is empty if the block gives none.

    Refuses a block with no HP, several blocks at once, and a Damage line that can't be read. Any other part that
    might change a number, and doesn't, is listed in `unread`.
    """
    reading = _Reading()
    for piece in pieces_of(checked_lines(text, "stat block")):
        within_limit(piece.text, "longest part of that stat block", limits.TEXT)  # an import holds it to this
        if piece.text:
            reading.add(piece)
    return reading.block()


class _Reading:
    def __init__(self) -> None:
        self.name, self.hp, self.armor = "", 0, Armor()
        self.attack_lines: list[tuple[Attack, ...]] = []
        self.qualities: list[Quality] = []
        self.tags: list[str] = []
        self.special: list[str] = []
        self.instincts: list[str] = []
        self.moves: list[str] = []
        self.description: list[str] = []
        self.unread: list[str] = []

    def add(self, piece: Piece) -> None:
        text = piece.text
        match piece.role:
            case "label":
                pass
            case "name":
                self._name(text)
            case "hp":
                self._hp(text)
            case "armor":
                self._armor(text)
            case "tags":
                self._tags(text)
            case "attack":
                self._attacks(text)
            case "attack move":
                self._attacks(text)
                self.moves.append(text)
            case "attack tags":
                self._attack_tags(text)
            case "special":
                self.special.append(text)
                self._qualities(text)
            case "instinct":
                instinct, *moves = re.split(r" - (?=[A-Z])", self._words(text))
                self.instincts.append(instinct)
                self.moves += moves
            case "move":
                self.moves += re.split(r"; | - (?=[A-Z])", self._words(text))
            case "description" | "note":
                self.description.append(self._words(text))

    def block(self) -> StatBlock:
        attacks = [attack for line in self.attack_lines for attack in line]
        without_dice = [f"Damage {each}" for each in attacks if not each.dice and each.name.lower() != "none"]
        unused = [part for attack in attacks if attack.dice for part in attack.unused]
        unread = tuple(dict.fromkeys((*self.unread, *without_dice, *unused)))
        special, instinct = "; ".join(self.special), "; ".join(self.instincts)
        for part in (special, instinct, *unread):
            within_limit(part, "longest part of that stat block", limits.TEXT)
        return StatBlock(
            self.name,
            self.hp,
            self.armor,
            tags=tuple(dict.fromkeys(self.tags)),
            qualities=tuple(dict.fromkeys(self.qualities)),
            attacks=tuple(attack for attack in attacks if attack.dice),
            special=special,
            description=tuple(self.description),
            instinct=instinct,
            moves=tuple(self.moves),
            unread=unread,
        )

    def _name(self, text: str) -> None:
        """`Rat 2` and `Empty Armor` are only names. One that is too long, or a second one, is a description."""
        if self.name or len(text) > limits.NAME:
            self.description.append(self._words(text))
        elif OF_HARM.search(re.sub(r"\b(?:[A-Z][a-z]+|[A-Z]+)\b| [0-9]+$", "", text)):
            self.unread.append(text)
        self.name = self.name or text[: limits.NAME].strip(" :;-.")

    def _hp(self, text: str) -> None:
        """In `4/6` it is the larger number."""
        found = re.search(r"(?:[0-9]+ ?/ ?)?([0-9]+)([.,][0-9])?", text)
        if not found or found[2] or len(found[1]) > 9 or not 1 <= int(found[1]) <= limits.NUMBER:
            raise Refused(f"Can't read {quoted(text)} as HP. Give a whole number from 1 to {limits.NUMBER}.")
        self.hp = int(found[1])
        if len(OF_HARM.findall(text)) > 2:  # more than the word HP and its number
            self.unread.append(text)

    def _armor(self, text: str) -> None:
        self.armor, unread = read_armor_loosely(text)
        self.unread += (f"Armor {part}" for part in unread)
        for aside in re.findall(r"[(\[]([^()\[\]]*)", text):
            for words in split_list(aside):
                if not re.search("[0-9]", words) and OF_HARM.search(re.sub("(?i)armou?r", "", words)):
                    self._qualities(words)

    def _tags(self, text: str) -> None:
        for item in split_list(text[1:-1] if re.fullmatch(r"[(\[]_*[)\]]", masked(text)) else text):
            if begins_a_quality(item):
                self._qualities(item)
            elif tag := self._words(item).partition("(")[0].strip(" :.").lower():
                self.tags.append(tag)

    def _attacks(self, text: str) -> None:
        attacks = read_line(text)
        match self.attack_lines[-1:], attacks:
            case [[Attack(dice="", tags=(), bonus="") as named]], [Attack(name="") as nameless] if named == Attack(
                named.name
            ):  # `Attack: bite`, and then `Damage: d8`
                self.attack_lines[-1] = (replace(nameless, name=named.name),)
            case _:
                self.attack_lines.append(attacks)

    def _attack_tags(self, text: str) -> None:
        """A line of tags belongs to the attack line above it."""
        if self.attack_lines and self.attack_lines[-1]:
            tags = split_list(re.sub(r"^[(\[](.*)[)\]]$", r"\1", text))
            self.attack_lines[-1] = tuple(with_tags(attack, tags) for attack in self.attack_lines[-1])
        else:
            self.description.append(self._words(text))

    def _qualities(self, text: str) -> None:
        qualities, unread = read_qualities(text)
        self.qualities += qualities
        self.unread += unread

    def _words(self, text: str) -> str:
        """Text that is kept as written. A sentence of it may be a quality, as may the form that a spirit manifests."""
        for sentence in re.split(r"(?<=[.!?])(?<!\bvs\.) ", text):
            if begins_a_quality(sentence):
                self._qualities(sentence)
            elif (form := re.fullmatch(r"(Manifest[^()]*)\(([^()]*)\)\.?", sentence)) and not OF_HARM.search(form[1]):
                self._qualities(form[2])
            elif OF_HARM.search(sentence):
                self.unread.append(sentence)
        return text
