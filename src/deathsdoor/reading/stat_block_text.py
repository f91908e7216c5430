"""A stat block pasted from a PDF, from Markdown notes or typed on one line.

The text is first put back into whole lines, then cut at its labels: HP, Armor, Damage and the rest. What stands
before the first label is the name and the tags, and the lines that no label owns are the creature's moves.
"""

import re
from collections import defaultdict

from deathsdoor.core import limits
from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.stat_blocks import Quality, StatBlock
from deathsdoor.core.text import checked_lines, quoted, within_limit
from deathsdoor.reading.armor_text import read_armor_loosely, things_named
from deathsdoor.reading.attack_text import read_line
from deathsdoor.reading.pasted import split_list, unmarked

_MARGIN = re.compile(r"(?:[>#|] ?|\[![\w-]+\][+-]? ?)*(?P<bullet>[-*+ä] |[•·▪►▶‣➢»\ue000-\uf8ff] ?)?")
_ENDS_MID_PHRASE = re.compile(r"(?:[,/&+-]|\b(?:or|and|the|of|to|an?|by|in|with|from|for|vs\.?|its|their))$")
_NUMBER_FIRST = re.compile(r"\b([0-9]+) ?(HP|hp|Hp)\b(?:[,;]?\s([0-9]+) (?i:armou?r)\b(?!:? ?[0-9])|(?!:? ?[0-9]))")
_LABEL = re.compile(
    r"\b(?:(?P<hp>(?:max\s)?HP|hit\spoints)(?=[:=]?\s?[0-9])"
    r"|(?<!ignores\s)(?<!ignoring\s)(?P<armor>armou?r)\b|(?P<damage>damage)\b"
    r"|(?P<qualities>(?:special\s)?qualit(?:y|ies))\b"
    r"|(?P<instinct>(?-i:(?:[A-Z][\w-]{0,20} ){1,3}instinct)(?=:? to )|instinct\b)"
    r"|(?P<moves>moves)(?=:|\n)|(?P<tags>tags)(?=:)|(?P<other>cost|notes?(?=:)|loyalty(?=:))\b)[:=]?\s?",
    re.I,
)
_NUMBERS = ("hp", "armor", "damage")
_DIE = re.compile(r"(?<![^\W\d])d[0-9]", re.I)
_HARMED = r"(?:harmed|hurt|damaged|wounded|injured|vulnerable)"
_HARMED_ONLY_BY = re.compile(
    rf"(?:{_HARMED} only|only (?:be )?{_HARMED}) (?:by|to|with) ([^;.]+)"
    r"|immune to (?:all|most) (?:harm|damage),? (?:except|but|save)(?: for| from)? ([^;.]+)"
    r"|\bonly ([^;.]{1,60}?) (?:can )?(?:harms?|hurts?) (?:it|them|him|her)\b",
    re.I,
)
_SPEAKS_OF_HARM = re.compile(r"\b(?:damage|armou?r|piercing|hp|immune|vulnerable|hurt|harmed)\b|proof\b|\bd[0-9]", re.I)


def read_block(text: str) -> StatBlock:
    """The creature in a pasted stat block. Its name is empty if the block gives none.

    Refuses a block with no HP, several blocks at once, and attacks that can't be read. Any other part that
    might change a number, and doesn't, is listed in `unread`.
    """
    head, fields, moves = _fields("\n".join(_whole_lines(checked_lines(text, "stat block"))))
    hp, unread = _hp(fields["hp"])
    armor, unread_armor = read_armor_loosely(fields["armor"])
    unread += (f"Armor {part}" for part in unread_armor)
    damage = [fields["damage"]]
    loose: list[str] = []
    for line in head[1:]:
        (damage if _is_attack(line) else loose).append(line)
    while moves and _is_attack(moves[0]):
        damage.append(moves.pop(0))
    attacks = [attack for line in damage for attack in _attacks(line, moves)]
    unread += (f"Damage {attack}" for attack in attacks if not attack.dice and attack.name.lower() != "none")
    unread += (tag for attack in attacks if attack.dice for tag in attack.unused)
    name, tags = _name_and_tags(head[:1] + loose)
    only = _HARMED_ONLY_BY.search(f"{fields['qualities']}; {fields['armor']}")
    unread += (
        quality
        for quality in split_list(fields["qualities"])
        if _SPEAKS_OF_HARM.search(quality) and not _HARMED_ONLY_BY.search(quality)
    )
    for part in (*head, *fields.values(), *damage, *moves, *unread):  # each is saved, and an import holds it to this
        within_limit(part, "longest part of that stat block", limits.TEXT)
    return StatBlock(
        name,
        hp,
        armor,
        tags=tuple(dict.fromkeys(tags + _tags(fields["tags"]))),
        qualities=(Quality("only", tuple(things_named(only[only.lastindex or 0]))),) if only else (),
        attacks=tuple(attack for attack in attacks if attack.dice),
        special=fields["qualities"],
        instinct=fields["instinct"],
        moves=tuple(moves),
        unread=tuple(unread),
    )


def _whole_lines(text: str) -> list[str]:
    """Plain lines, with those that a narrow column broke joined up again."""
    lines: list[list[str]] = []
    depth = 0
    for raw in re.split(r"\n| (?=[>•]|ä )", text):  # where line breaks were lost, these marks still show them
        margin = _MARGIN.match(raw)
        line = raw[margin.end() if margin else 0 :].strip(" |").replace(" | ", "; ")
        bare, before = line.strip("*_"), lines[-1][-1].rstrip("*_") if lines else ""
        if not re.search(r"[\w()]", bare) or (bare.isdigit() and before.endswith((")", "."))):
            continue  # a rule across the page, or a page number
        if lines and not (margin and margin["bullet"]) and (depth or _carries_on(before, bare)):
            lines[-1].append(line)
        else:
            lines.append([line])
            depth = 0
        depth = max(depth + line.count("(") - line.count(")"), 0)
    return [line for parts in lines if (line := unmarked(" ".join(parts)))]


def _carries_on(before: str, line: str) -> bool:
    if _ENDS_MID_PHRASE.search(before[-8:]) or line[0] in "0123456789(+&":
        return True
    return bool(re.match(r"(?:or|and|but|with|w)\b", line)) if before.endswith(")") else line[0].islower()


def _fields(text: str) -> tuple[list[str], dict[str, str], list[str]]:
    """The lines before the first label, the text of each label, and the lines that no label owns."""
    text = _NUMBER_FIRST.sub(_label_first, text, count=1) if _hp_comes_last(text) else text
    labels = _labels(text)
    fields: dict[str, str] = defaultdict(str)
    moves: list[str] = []
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), len(text)], strict=True):
        kind = label.lastgroup or ""
        own, *later = (line.strip(" ;,") for line in text[label.end() : end].split("\n"))
        fields[kind] = f"{fields[kind]}; {own}" if fields[kind] else own
        moves += filter(None, [*own.split("; "), *later] if kind == "moves" else later)
    return text[: labels[0].start()].strip().split("\n"), fields, moves


def _hp_comes_last(text: str) -> bool:
    """Whether the block has `6 HP, 1 armor` for `HP 6; Armor 1`."""
    first = re.search(r"hp\b", text, re.I)
    found = _NUMBER_FIRST.search(text)
    return bool(first and found and found.start(2) == first.start())


def _label_first(found: re.Match[str]) -> str:
    return f"{found[2]} {found[1]}" + (f"; Armor {found[3]}" if found[3] else "")


def _labels(text: str) -> list[re.Match[str]]:
    """The words that are labels. They begin with a capital, unless the block was typed with a small `hp`."""
    found = list(_LABEL.finditer(text))
    hp = next((label for label in found if label["hp"]), None)
    if not hp:
        raise Refused("That stat block has no HP. It needs a part like “HP 6; Armor 1; Damage bite d8 (hand)”.")
    if re.search(r"\bHP:? ?[0-9]+[;,]?\s(?:armou?r|damage)\b", text[hp.end() :], re.I):
        raise Refused("That is more than one stat block. Paste one at a time.")
    labels, seen = [], set()
    depth = position = 0
    for label in found:
        depth = max(depth + text.count("(", position, label.start()) - text.count(")", position, label.start()), 0)
        position, kind = label.start(), label.lastgroup
        numbered = text[label.end() : label.end() + 1].isdigit()
        if kind in _NUMBERS and kind in seen:
            continue
        if kind == "armor" and not numbered and position < hp.start():
            continue  # part of a name
        plain_armor = kind == "armor" and numbered and "qualities" not in seen
        if label is hp or label[0][0].isupper() or (not depth and (hp[0].islower() or plain_armor)):
            labels.append(label)
            seen.add(kind)
    return labels


def _hp(text: str) -> tuple[int, list[str]]:
    """The HP, which is the larger number in `4/6`, and the text again if it holds any other number."""
    found = re.match(r"(?:[0-9]+ ?/ ?)?([0-9]+)(?!\w|[.,][0-9])", text)
    if not found or len(found[1]) > 9 or not 1 <= int(found[1]) <= limits.NUMBER:
        raise Refused(f"Can't read {quoted(text)} as HP. Give a whole number from 1 to {limits.NUMBER}.")
    return int(found[1]), [f"HP {text}"] if re.search("[0-9]", text[found.end() :]) else []


def _attacks(line: str, moves: list[str]) -> tuple[Attack, ...]:
    """The attacks in a Damage line. Where line breaks were lost, what follows the last one goes to `moves`."""
    cut = re.search(r"(?<=\))\.? (?=[A-Z][a-z]+ |- )", line)
    if cut and not _DIE.search(line, cut.end()) and not _SPEAKS_OF_HARM.search(line, cut.end()):
        moves[:0] = filter(None, re.split(r"(?:^| )- ", line[cut.end() :]))
        line = line[: cut.start()]
    return () if line in ("", "-") else read_line(line)


def _is_attack(line: str) -> bool:
    """Whether a line with no label is an attack as stat blocks write them, with dice and tags in brackets."""
    try:
        return "(" in line and any(_DIE.search(attack.dice) for attack in read_line(line))
    except Refused:
        return False


def _name_and_tags(head: list[str]) -> tuple[str, list[str]]:
    """Tags have a line of their own, or follow the name: in brackets, after a dash, or from `Solitary` on."""
    title, *lines = head
    if start := re.search(r"\(|(?<= )- |\b(?:Solitary|Group|Horde)\b(?=,| \(|$)|\b(?:solitary|group|horde),", title):
        title, lines = title[: start.start()], [title[start.start() :].strip("(-):; "), *lines]
    name = title.partition(",")[0].strip(" :;-")[: limits.NAME].strip()
    return name, [tag for line in lines for tag in _tags(line)]


def _tags(line: str) -> list[str]:
    """The items of a list of tags. A sentence of description has none."""
    tags = [tag.partition("(")[0].strip(" ):.").lower() for tag in split_list(line)]
    return [tag for tag in tags if tag] if all(len(tag.split()) <= 4 for tag in tags) else []
