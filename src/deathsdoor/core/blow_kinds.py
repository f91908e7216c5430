"""What kind of blow a weapon deals, going by its name and tags. Qualities and armor exceptions are matched by it."""

import re
from collections.abc import Iterable
from functools import lru_cache

from deathsdoor.core.text import fold

_SYNONYMS = {
    "iron": "steel",
    "silver": "silvered silvery",
    "magic": "magical enchanted spell sorcery",
    "fire": "fiery flame flaming heat burning",
    "cold": "ice icy frost freezing",
    "lightning": "electric electrical electricity",
    "acid": "acidic caustic corrosive",
    "poison": "poisoned poisonous venom venomous toxin toxic",
    "stabbing": "stab piercing thrusting impaling",
    "cutting": "cut slashing slicing chopping edged",
    "blunt": "crushing smashing bludgeoning bashing",
    "ordinary": "mundane normal nonmagical",
    "weapon": "physical",
}
"""Each tag, and the other words for it."""

_ARMS = {
    "stabbing": "spear javelin pike lance harpoon trident pitchfork dagger knife rapier bow longbow crossbow "
    "arrow bolt dart mattock pick pickaxe",
    "cutting": "sword shortsword longsword greatsword blade saber sabre scimitar axe ax battleaxe hatchet cleaver "
    "sickle scythe glaive machete",
    "blunt": "club cudgel mace maul hammer warhammer flail staff quarterstaff sling rock fist",
}
"""How each weapon hurts, unless its tags say otherwise."""

_ELEMENTS = frozenset({"fire", "cold", "lightning"})
_BY_WEAPON = frozenset(_ARMS)
_WAYS_TO_HURT = _BY_WEAPON | _ELEMENTS | {"acid", "poison"}
_SAME = {word: tag for tag, words in _SYNONYMS.items() for word in words.split()}
_HURTS_BY = {arm: way for way, arms in _ARMS.items() for arm in arms.split()}
_ONE_THING = {"cold iron": "iron", "non magic": "ordinary", "non magical": "ordinary", "lightning bolt": "lightning"}

_MATERIALS = "bronze copper gold lead orichalcum salt water wood black holy sunlight daylight"
KNOWN_TAGS = frozenset((*_SYNONYMS, *_MATERIALS.split(), "element", "spirit", "forceful", "messy", "area", "arrow"))
"""The tags that qualities often name. Any other word works as a tag too, if a blow is given it."""

Kind = frozenset[str]


@lru_cache(maxsize=1024)
def tags_in(text: str) -> frozenset[str]:
    """Its words as tags, so that `steel spears` and `iron spear` are the same."""
    text = re.sub(rf"\b(?:{'|'.join(_ONE_THING)})\b", lambda found: _ONE_THING[found[0]], fold(text))
    singulars = (word.removesuffix("s") for word in re.findall(r"\w+", text))
    return frozenset(_SAME.get(word, word) for word in singulars if word != "blow")


@lru_cache(maxsize=256)
def kinds_of(tags: frozenset[str], weapon: str) -> tuple[Kind, ...]:
    """The tags of a blow, once for each way that it hurts: a flaming sword both cuts and burns.

    Fire, cold and lightning are `elements`. Whatever stabs, cuts, is blunt or doesn't say is a `weapon`.
    A blow is `ordinary` unless it is tagged `magic` or `spirit`.
    """
    said = frozenset(word for text in (*tags, weapon) for word in tags_in(text))
    ways = said & _WAYS_TO_HURT
    if not ways & _BY_WEAPON:
        ways |= {_HURTS_BY[word] for word in said if word in _HURTS_BY}
    shared = said - _WAYS_TO_HURT
    if not shared & {"magic", "spirit"}:
        shared |= {"ordinary"}
    return tuple(shared | _with_class(way) for way in sorted(ways)) or (shared | {"weapon"},)


def _with_class(way: str) -> set[str]:
    if way in _BY_WEAPON:
        return {way, "weapon"}
    return {way, "element"} if way in _ELEMENTS else {way}


def is_any(kind: Kind, things: Iterable[str]) -> bool:
    """Whether a blow is one of these things. It is `forceful blunt` only if it is both."""
    return any(tags_in(thing) <= kind for thing in things)


def tags_to_deal(things: Iterable[str]) -> tuple[str, ...]:
    """The tags that a blow would need in order to be each of these things, with none twice.

    `forceful blunt` needs two tags, `black iron` one, and `ordinary weapons` none.
    """
    found: dict[frozenset[str], str] = {}
    for thing in things:
        needed = _ELEMENTS if tags_in(thing) == {"element"} else tags_in(thing) - {"ordinary", "weapon"}
        for tag in sorted(needed) if needed <= {*_SYNONYMS, "forceful"} else [thing]:
            found.setdefault(tags_in(tag), tag)
    return tuple(found.values())
