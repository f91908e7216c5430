"""The parts of a sheet that every tool keeps in much the same way. Each notes on `who` what it assumes or omits."""

import re
from collections.abc import Iterable, Mapping
from typing import TypeVar

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import clean, fold, quoted, slug
from deathsdoor.games.stonetop.characters.fields import playbook_named
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.rolls import STATS
from deathsdoor.games.stonetop.state import DEBILITIES, Debility, Pool
from deathsdoor.reading.foreign import Part

T = TypeVar("T")


def key(name: str) -> str:
    """What a title and the tools' ids for it have in common: `Parry & Riposte` and `parry-and-riposte` are one."""
    return "".join(word for word in re.findall(r"\w+", fold(name)) if word not in ("a", "an", "the", "and"))


def spaced(id: str) -> str:
    """A tool's id as words for a preview."""
    return id.replace("-", " ")


def one_meaning(part: Part, meanings: Mapping[str, T]) -> T:
    if slug(part.text()) not in meanings:
        raise part.refusal(f"one of {', '.join(meanings)}")
    return meanings[slug(part.text())]


def playbook(who: Arrival, part: Part) -> str | None:
    name = part.text()
    try:
        return playbook_named(name) or None
    except Refused:
        who.left_out.append(f"the playbook {quoted(name)}, which isn't one of Stonetop's nine")
        return None


def amount(who: Arrival, part: Part, what: str, most: int | None = None) -> int | None:
    """A number that the other tool may let fall below 0, or rise past what the rules allow."""
    number = part.number()
    if number is None:
        return None
    allowed = max(number if most is None else min(number, most), 0)
    if allowed != number:
        who.assumed.append(f"{what} of {number} is {allowed}")
    return allowed


def side_amount(who: Arrival, part: Part, what: str, most: int | None = None) -> int | None:
    """As `amount`, for a number that isn't worth refusing a whole file over, such as XP typed as `3/8`."""
    try:
        return amount(who, part, what, most)
    except Refused:
        who.left_out.append(f"{what} of {quoted(clean(str(part.value)[:100]))}, which isn't a number")
        return None


def scores(parts: Iterable[Part]) -> dict[str, int]:
    numbers = zip(STATS, (part.number() for part in parts), strict=True)
    return {stat: score for stat, score in numbers if score is not None}


def debilities(parts: Iterable[Part]) -> tuple[Debility, ...]:
    return tuple(debility for debility, part in zip(DEBILITIES, parts, strict=True) if part.ticked())


def supplies(who: Arrival, bundles: Iterable[tuple[Part, bool]]) -> int:
    """The uses left in those bundles that are carried. Each comes as its count, and whether it is."""
    counts = [(amount(who, uses, "a count of supplies") or 0, carried) for uses, carried in bundles]
    if behind := sum(count for count, carried in counts if not carried):
        who.left_out.append(f"supplies that aren't carried ({behind})")
    who.fullest_bundle = max((count for count, carried in counts if carried), default=0)
    return sum(count for count, carried in counts if carried)


def take_pool(who: Arrival, pool: str, part: Part, most: int | None = None) -> None:
    """A pool is made only where the file has its count."""
    count = side_amount(who, part, pool, most)
    if count is not None:
        who.pools.append(Pool(pool, count, most))


def most_stock(who: Arrival) -> int:
    """A sacred pouch holds 3, with 1 more at each even level and 2 for each taking of Big Magic, which this marks."""
    big_magic = (*who.moves, *who.taken_again).count("big-magic")
    who.boxes += [("big-magic", "stock", who.level or 1)] * big_magic
    return 3 + (who.level or 1) // 2 + 2 * big_magic


def item_name(text: str) -> str:
    """What comes before any tags in brackets, at a length that a name may have."""
    return (text.partition("(")[0].strip() or text)[: limits.NAME].rstrip()


def leave_written(who: Arrival, what: str, *parts: Part) -> None:
    """Names something that a sheet here has no place for, if the file has any of it."""
    if any(_is_filled(part.value) for part in parts):
        who.left_out.append(f"their {what}")


def _is_filled(value: object) -> bool:
    unseen = [value]
    while unseen:
        match unseen.pop():
            case dict() as fields:
                unseen += fields.values()
            case list() as values:
                unseen += values
            case leaf if leaf and str(leaf).strip():
                return True
    return False
