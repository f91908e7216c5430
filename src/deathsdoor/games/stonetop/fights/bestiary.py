"""The books' creatures: names, numbers and tags, with the chapter that describes each. NOTICE.md has the credit."""

import pkgutil
from functools import cache

import msgspec

from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.text import by_part, fold

_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))
"""How a plural ends, and how its singular does."""
_POISON = ("poison", "poisonous", "venom", "venomous")
"""A search takes any of these for the others."""


@cache
def creatures() -> tuple[StatBlock, ...]:
    """All of them, by name. The file is read on first use."""

    data = pkgutil.get_data("deathsdoor.games.stonetop", "fights/bestiary.json")
    return msgspec.json.decode(data or b"", type=tuple[StatBlock, ...])


def look_up(name: str) -> StatBlock:
    """The creature with this name, with or without its `The`, or else the only one whose name holds these words.

    Refuses with the nearest names.
    """
    exact = [creature for creature in creatures() if _bare(creature.name) == _bare(name)]
    words = set(_words(name))
    fitting = exact or [creature for creature in creatures() if words <= set(_words(creature.name))]
    if len(fitting) == 1:
        return fitting[0]
    return by_part(name, creatures(), lambda creature: creature.name, "creature in the bestiary")


def search(words: str = "") -> tuple[StatBlock, ...]:
    """The creatures that have every one of the words: first by name alone, then by tags, chapter and attacks too.

    A word in a name may be typed in the plural.
    """
    wanted = _words(words)
    by_name, by_more = [], []
    for creature in creatures():
        name = fold(creature.name)
        about = _words_about(creature)
        missing = [word for word in wanted if not _is_in(word, name)]
        if not missing:
            by_name.append(creature)
        elif all(any(known.startswith(word) for known in about) for word in missing):
            by_more.append(creature)
    return (*by_name, *by_more)


def _words_about(creature: StatBlock) -> list[str]:
    """Its tags and chapter, and its attacks' tags and afflictions."""
    said = [*creature.tags, creature.chapter]
    for attack in creature.attacks:
        said += attack.tags
        if riders := attack.carries:
            said += [riders.affliction, *riders.may_bring]
    words = _words(" ".join(said))
    return words if set(_POISON).isdisjoint(words) else [*words, *_POISON]


def _is_in(word: str, name: str) -> bool:
    singulars = {word.removesuffix(plural) + single for plural, single in _ENDINGS if word.endswith(plural)}
    return word in name or not singulars.isdisjoint(_words(name))


def _words(text: str) -> list[str]:
    return [word for part in fold(text).split() if (word := part.strip("(),:"))]


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")
