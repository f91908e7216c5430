"""Attacks as books print them and players type them: `hook d8+1 w/advantage (close), or kick d6 (hand)`.

A line is cut into clauses at each comma, semicolon and `or` outside brackets. A clause with dice is an attack.
One without is a tag of the attack before it, or the start of the next one's name.
"""

import re
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.attack import Attack
from deathsdoor.core.attack_picking import pick
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.core.text import fold, quoted
from deathsdoor.reading.attack_tags import TERM, changes_a_number, known_tags, mend_words, with_tags
from deathsdoor.reading.harm_words import DIE, OF_HARM
from deathsdoor.reading.pasted import split_brackets, split_list, unmarked

_EXAMPLE = "Write it like 7, 2d6+1 or “bite d8+2 (messy, 1 piercing)”."
_LABEL = re.compile(r"(?:[>#•] ?)*(?:(?:damage|dmg)\b ?[:=-]? ?)?", re.I)
_DICE_AND_BONUS = rf"(?P<count>[0-9]*)(?P<die>d[0-9]+)(?P<more>(?: ?[+-] ?{TERM})*)"
_BEST_OR_WORST = [
    re.compile(form, re.I)
    for form in (
        rf"\b(?P<which>[bw]) ?[\[(] ?{_DICE_AND_BONUS} ?[\])]",
        rf"\b(?P<which>best|better|worst|worse) of (?=[0-9]){_DICE_AND_BONUS}",
        rf"\b(?=[0-9]){_DICE_AND_BONUS}(?: ?[•·∙⋅] ?|[.*]?)(?P<which>[bw])\b(?!/)",
        rf"\b(?=[0-9]){_DICE_AND_BONUS} ?\((?P<which>best|worst)\)",
    )
]
"""Ways to keep one of two dice: `b[2d8+2]`, `best of 2d8`, `2d8•b`."""
_SEPARATOR = re.compile(r"((?:[,;] ?|(?<!\S))or(?: |$)|[,;] ?|(?<!\bvs)\. )", re.I)
_SUM = re.compile(
    rf"(?<!\w)(?P<first>{TERM})(?P<keep>k[hl]?[0-9]*)?(?P<more>(?: ?[+-] ?{TERM})*)",
    re.I,
)
_KIND_OF_DAMAGE = re.compile(r" ?(?!of |points )([a-z]+(?: [a-z]+)?) damage\b", re.I)
_AROUND_A_NAME = re.compile(
    r"^(?:and |or |[/&•] ?)|(?:^| )(?:deal(?:s|ing)?|does|takes?|suffers?|inflicts?|for|damage|dmg)$", re.I
)
_NUMBERS_IN_A_NAME = re.compile(
    r"(?<!\w)[+-] ?d?[0-9]+|(?:[0-9]|\bx)[ -]?pierc\w*|\bpierc\w* [0-9]+|\bignor\w* armou?r|\b(?:dis)?adv(?:antage)?\b"
    r"|(?:\b(?:half|double|twice|triple|max|plus|minus)(?: of)?|[0-9] ?[x×/.]|[0-9]|\+)$",
    re.I,
)


class _Clause(Struct):
    separator: str
    words: str
    """What stands before its first bracket."""
    tags: list[str]
    """What stands in its brackets."""
    after: str = ""
    """What stands outside its brackets, after the first."""
    bracketed: bool = False

    @property
    def is_alternative(self) -> bool:
        return "or" in self.separator.lower()


class _Draft(Struct):
    """An attack whose tags are still being gathered."""

    name: str
    dice: str
    tags: list[str]
    bracketed: bool


def read_attacks(line: str) -> tuple[Attack, ...]:
    """Every attack in a line that has dice or a number. Refuses a line with none, and whatever it can't read.

    Whatever else the line names, such as `or grab (no damage)`, is among the `unused` of each.
    """
    named = read_line(line)
    without_dice = tuple(str(attack) for attack in named if not attack.dice)
    if len(without_dice) == len(named):
        raise Refused(f"Can't read {quoted(line)} as damage: it has no dice. {_EXAMPLE}")
    return tuple(replace(attack, unused=attack.unused + without_dice) for attack in named if attack.dice)


def read_attack(line: str, which: str = "") -> Attack:
    """The only attack in a line, or the one that `which` picks."""
    return pick(read_attacks(line), which)


def read_weapon(text: str) -> Attack:
    """A weapon, such as `sword (close, +1 damage)`. It needs a name, and may have dice of its own."""
    weapon, *others = read_line(text) or (Attack(),)
    if others:
        raise Refused(f"{quoted(text)} is more than one weapon. Give each by itself.")
    if not fold(weapon.name):
        raise Refused("A weapon needs a name. Write it like “sword (close, +1 damage)”.")
    return weapon


@lru_cache(maxsize=256)
def read_line(line: str) -> tuple[Attack, ...]:
    """Everything that a line names, with dice or without."""
    if len(line) > limits.TEXT:
        raise Refused(f"That attack runs to {len(line)} characters; the limit is {limits.TEXT}.")
    text = mend_words(unmarked(line))
    for form in _BEST_OR_WORST:
        text = form.sub(_keeping_one, text)
    label = _LABEL.match(text)
    clauses = _clauses(text[label.end() if label else 0 :].rstrip(" .;,!"))
    try:
        drafts = _drafts(clauses)
    except _LeftOver as left:
        raise Refused(f"Can't read {quoted(line)} as damage: {left}. {_EXAMPLE}") from None
    return tuple(with_tags(_bare(draft), draft.tags) for draft in drafts)


def _keeping_one(found: re.Match[str]) -> str:
    count = found["count"] if found["count"] not in ("", "1") else "2"
    return f"{count}{found['die']}k{'h' if found['which'][0] in 'bB' else 'l'}1{found['more']}"


def _bare(draft: _Draft) -> Attack:
    """A number or a word of harm in a name changes nothing, as in `2 claws` or `armor-piercing bolt`."""
    return Attack(draft.name, draft.dice, unused=(draft.name,) if draft.dice and OF_HARM.search(draft.name) else ())


class _LeftOver(Exception):
    def __init__(self, part: str, fault: str = "is left over") -> None:
        super().__init__(f"{quoted(part.strip())} {fault}")


def _clauses(text: str) -> list[_Clause]:
    clauses = [_Clause("", "", [])]
    for place, part in enumerate(split_brackets(text)):
        last = clauses[-1]
        if place % 2:
            last.tags += split_list(part)
            last.bracketed = True
            continue
        first, *rest = _SEPARATOR.split(part)
        if not place:
            last.words = first
        elif DIE.search(first) and DIE.search(last.words) and not changes_a_number(first):
            clauses.append(_Clause(" or ", first.strip(), []))  # the next attack, with no comma before it
        else:
            last.after += " " + first
        clauses += (_Clause(mark, words.strip(), []) for mark, words in zip(rest[::2], rest[1::2], strict=True))
    return [clause for clause in clauses if clause.words.strip() or clause.bracketed]


def _drafts(clauses: list[_Clause]) -> list[_Draft]:
    drafts: list[_Draft] = []
    waiting: list[_Clause] = []
    for clause in clauses:
        last = drafts[-1] if drafts else None
        draft = _with_dice(clause, first=clause is clauses[0], follows_attack=bool(drafts)) or _without_dice(
            clause, last
        )
        if not draft:
            waiting.append(clause)
            continue
        count = _count_of_tags(waiting, clause, last) if last else 0
        if last:
            _add_tags(last, waiting[:count])
        _complete_name(draft, waiting[count:], clause.separator)
        drafts.append(draft)
        waiting = []
    if waiting and not drafts:  # a weapon with no brackets: its name runs to the first comma
        count = next((n for n, clause in enumerate(waiting) if n and not clause.is_alternative), len(waiting))
        drafts.append(_named_only(waiting[count - 1]))
        _complete_name(drafts[0], waiting[: count - 1], " or ")
        waiting = waiting[count:]
    if waiting and waiting[0].is_alternative:
        if not drafts[-1].bracketed or any(re.search("[0-9]", clause.words) for clause in waiting):
            raise _LeftOver(f"or {waiting[0].words}")
        drafts.append(_Draft(waiting.pop(0).words, "", [], False))
    if waiting:
        _add_tags(drafts[-1], waiting)
    return drafts


def _with_dice(clause: _Clause, first: bool, follows_attack: bool) -> _Draft | None:
    """The attack in a clause that has dice, or a plain number that can only be damage."""
    words = f"{clause.words} {clause.after}".strip()
    sums = list(_SUM.finditer(words))
    found = next((found for found in sums if DIE.search(found[0])), sums[0] if sums else None)
    opens_attack = first or clause.is_alternative
    if not found or (not opens_attack and changes_a_number(words)):
        return _with_dice_in_brackets(clause)
    name, (tags, rest) = words[: found.start()], _tags_after_dice(words[found.end() :])
    sign = name.strip() if name.strip() in ("+", "-") else ""
    if (sign and not first) or (not sign and name.rstrip().endswith("+")):
        return None  # a bonus, and not the attack's own dice
    if not DIE.search(found[0]):
        if any(map(DIE.search, clause.tags)) and (in_brackets := _with_dice_in_brackets(clause)):
            return in_brackets
        named_damage = (name or not follows_attack) and (clause.bracketed or "damage" in words.lower())
        part_of_a_tag = not sign and (name.endswith("-") or changes_a_number(name + found[0]))
        if rest or part_of_a_tag or not (opens_attack or named_damage):
            return _with_dice_in_brackets(clause)
    elif rest and follows_attack and not opens_attack and not name:
        return None  # a remark, such as `1d4 uses`
    if rest:
        raise _LeftOver(rest)
    if name and not sign and " " in found["first"]:
        raise _LeftOver(found["first"], "could be one die or several")
    dice, edge = _dice_and_edge(found)
    return _Draft("" if sign else name, str(parse(sign + dice)), [*edge, *tags, *clause.tags], clause.bracketed)


def _with_dice_in_brackets(clause: _Clause) -> _Draft | None:
    """An attack written like `bite (d8 damage, messy)`."""
    for place, tag in enumerate(clause.tags):
        found = _SUM.match(tag)
        if found and (DIE.search(found[0]) or tag.lower().endswith("damage")):
            tags, rest = _tags_after_dice(tag[found.end() :])
            if not rest:
                dice, edge = _dice_and_edge(found)
                draft = _named_only(clause)
                del draft.tags[place]
                return _Draft(draft.name, str(parse(dice)), [*edge, *tags, *draft.tags], True)
    return None


def _without_dice(clause: _Clause, last: _Draft | None) -> _Draft | None:
    """A name with brackets and no dice, such as `net (thrown)`, unless it is one more tag of the last attack."""
    if not clause.bracketed:
        return None
    if last and not clause.is_alternative:
        could_be_a_name = known_tags(clause.words)[1] and not re.search("[0-9]", clause.words)
        if not (last.bracketed and could_be_a_name):
            return None
    return _named_only(clause)


def _named_only(clause: _Clause) -> _Draft:
    name, tags = clause.words, [*clause.tags]
    bonus = re.search(r" (?=[+-]d?[0-9]|\+ d?[0-9]|w/|with (?:dis)?adv)", name, re.I)
    more, rest = known_tags(f"{name[bonus.end() :] if bonus else ''} {clause.after}")
    if rest:
        raise _LeftOver(rest)
    return _Draft(name[: bonus.start()] if bonus else name, "", tags + more, clause.bracketed)


def _tags_after_dice(words: str) -> tuple[list[str], str]:
    """The tags that follow dice with no bracket or comma, and what is left over."""
    tags, rest = known_tags(words)
    if rest and not tags and (kind := _KIND_OF_DAMAGE.match(words)):
        tags, rest = known_tags(words[kind.end() :])
        return [kind[1], *tags], rest
    return tags, rest


def _dice_and_edge(found: re.Match[str]) -> tuple[str, list[str]]:
    """`2d8kh1` is d8 with advantage, and `2d8kl1` with disadvantage."""
    first, keep = found["first"].lower(), (found["keep"] or "").lower()
    if not keep:
        return found[0], []
    if not re.fullmatch("2 ?d[0-9]+", first) or keep not in ("k1", "kh", "kh1", "kl", "kl1"):
        raise _LeftOver(first + keep, "must keep one of two dice, as 2d8kh1 does")
    return first[1:] + found["more"], ["disadvantage" if "l" in keep else "advantage"]


def _count_of_tags(between: list[_Clause], following: _Clause, last: _Draft) -> int:
    """How many of the clauses between two attacks are tags of the first. The others begin the second's name."""
    count = 0
    for place, clause in enumerate([*between, following]):
        if not last.bracketed and clause.separator.strip() != ",":
            return place
        if clause is not following:
            is_tag = changes_a_number(clause.words) or not (last.bracketed or known_tags(clause.words)[1])
            if is_tag or clause.bracketed:
                count = place + 1
    return count


def _add_tags(draft: _Draft, clauses: list[_Clause]) -> None:
    for clause in clauses:
        words = f"{clause.words} {clause.after}".strip()
        if words.isdigit():
            raise _LeftOver(words)
        if clause.is_alternative and draft.tags:
            draft.tags[-1] += f" or {words}"
        else:
            draft.tags.append(words)
        draft.tags += clause.tags


def _complete_name(draft: _Draft, earlier: list[_Clause], separator: str) -> None:
    """Puts the clauses before an attack in front of its name, and refuses a name that hides a number."""
    separators = [*(clause.separator for clause in earlier[1:]), separator]
    name = "".join(
        clause.words.strip() + (" or " if mark.strip().lower() == "or" else mark)
        for clause, mark in zip(earlier, separators, strict=False)
    )
    name = (name + draft.name).strip(" ,;:=-")
    name = _AROUND_A_NAME.sub("", name).strip(" ,;:")
    if changes_a_number(name) or name.lower() in ("messy", "forceful"):
        draft.tags.append(name)
        name = ""
    if hidden := _NUMBERS_IN_A_NAME.search(name):
        raise _LeftOver(name if hidden.end() == len(name) else hidden[0], "can't be part of a name")
    if name and not re.search(r"[^\W\d]", name):
        raise _LeftOver(name)
    draft.name = name
