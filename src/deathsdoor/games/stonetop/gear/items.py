"""The books' items and special possessions, from `data/`, and which of them a character could bring."""

from collections.abc import Iterable, Mapping
from functools import cache

from msgspec import Struct, convert
from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.decks import data
from deathsdoor.core.text import fold
from deathsdoor.games.stonetop.fights.arms import common_arm
from deathsdoor.games.stonetop.state import Character, Item, Village

COMMON = ("stores", "arms", "tools", "small")
"""The lists of `items.toml` that anybody can pick from."""
SUPPLIES = tuple(map(Item, ("supplies", "more supplies", "even more supplies")))
"""Each stands for one mark's worth, where items are picked. What is carried is a count of uses."""


class SpecialPossession(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    reminder: str
    items: tuple[str, ...] = ()
    """What its owner can always bring."""
    starts_with: str = ""
    """The one item that it is, or comes with."""
    uses: int = 0
    stock: bool = False
    forages: int = 0
    """The uses that it adds to provisions from Forage."""


POSSESSIONS = convert(data(__package__, "possessions"), dict[str, SpecialPossession])


@cache
def listed_under(*lists: str) -> Mapping[str, Item]:
    """The items of these lists of `items.toml` by name, or with none given, of them all."""
    written = data(__package__, "items")
    rows = (row for each in lists or written for row in written[each].items())
    return {name: replace(convert({"name": name, **row}, Item), weapon=common_arm(name)) for name, row in rows}


def as_item(weapon: Attack) -> Item:
    """Any weapon weighs what the listed arm does whose name ends its own, or else 1."""
    ending = [item for item in listed_under().values() if f" {fold(weapon.name)}".endswith(f" {fold(item.name)}")]
    like = max(ending, key=lambda item: len(item.name), default=Item(""))
    if like.name == weapon.name:
        return replace(like, weapon=weapon)
    return Item(weapon.name, like.load, weapon=weapon)


def by_name(*lists: Iterable[Item]) -> dict[str, Item]:
    """One item to a name. A later list's takes the place of an earlier one's."""
    return {fold(item.name): item for items in lists for item in items}


def to_be_had(who: Character, village: Village) -> list[Item]:
    """What they can have afresh: common items, and those of their special possessions (Expeditions: Outfit)."""
    for_war = village.weapons_of_war and not who.inventory.elsewhere
    common = listed_under(*COMMON, "war") if for_war else listed_under(*COMMON)
    theirs = (listed_under()[name] for id in who.inventory.possessions for name in POSSESSIONS[id].items)
    return [*theirs, *common.values()]


def carried(who: Character) -> list[Item]:
    """Everything on them but their food. Weapons and gear count however they came to be on the sheet."""
    owned = by_name(who.inventory.owned)
    named = (owned.get(fold(name)) or listed_under().get(name) or Item(name) for name in who.inventory.carried)
    items = [item for item in named if not item.gear or item.gear in who.gear]
    unnamed = [gear for gear in who.gear if all(item.gear != gear for item in items)]
    weapons = (replace(owned.get(fold(each.name)) or as_item(each), weapon=each) for each in who.weapons)
    return list(by_name(items, (listed_under()[gear.replace("-", " ")] for gear in unnamed), weapons).values())


def to_pick_from(who: Character, village: Village) -> dict[str, Item]:
    """All that they could bring, by folded name."""
    return by_name(SUPPLIES, to_be_had(who, village), who.inventory.owned, carried(who))
