"""Taking things up and putting them down, and the armor that follows. Source: Playing the Game (Gear terms & tags)."""

from msgspec.structs import replace

from deathsdoor.core.move import offer
from deathsdoor.core.text import fold, possessive
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.weapons import weapon_from
from deathsdoor.games.stonetop.gear import load
from deathsdoor.games.stonetop.gear.items import COMMON, as_item, by_name, carried, listed_under, to_be_had
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Item, Village
from deathsdoor.games.stonetop.traits import traits_of


def packed(who: Character, **changes: object) -> Character:
    """The same character, with these changes to their inventory."""
    return replace(who, inventory=replace(who.inventory, **changes))


def owning(who: Character, item: Item) -> Character:
    """A common item needn't be owned, since anybody can have one."""
    if item == listed_under(*COMMON).get(item.name):
        return who
    return packed(who, owned=tuple(by_name(who.inventory.owned, [item]).values()))


def disowning(who: Character, item: Item) -> Character:
    others = tuple(each for each in who.inventory.owned if fold(each.name) != fold(item.name))
    return with_used(packed(who, owned=others), item.name, 0)


def used(who: Character, name: str) -> int:
    return dict(who.inventory.used).get(name, 0)


def uses_left(who: Character, item: Item) -> int:
    return max(item.uses - used(who, item.name), 0)


def with_used(who: Character, name: str, uses: int) -> Character:
    marked = {**dict(who.inventory.used), name: uses}
    return packed(who, used=tuple(each for each in marked.items() if each[1]))


def taking_up(who: Character, item: Item) -> Character:
    if item.weapon:
        return replace(who, weapons=(*who.weapons, item.weapon))
    gear = tuple(dict.fromkeys((*who.gear, item.gear))) if item.gear else who.gear
    return packed(replace(who, gear=gear), carried=tuple(dict.fromkeys((*who.inventory.carried, item.name))))


def putting_down(who: Character, item: Item, village: Village) -> Character:
    """What couldn't be had afresh stays theirs, with its uses as they are."""
    if item in to_be_had(who, village) and item not in who.inventory.owned:
        who = with_used(who, item.name, 0)
    else:
        who = owning(who, item)
    kept = [each for each in carried(who) if fold(each.name) != fold(item.name)]
    who = replace(
        who,
        weapons=tuple(each.weapon for each in kept if each.weapon),
        ammo=tuple(marked for marked in who.ammo if marked[0] != item.name),
        gear=tuple(gear for gear in who.gear if any(each.gear == gear for each in kept)),
    )
    return packed(who, carried=tuple(each.name for each in kept if each.name in who.inventory.carried))


def with_bundles(who: Character, count: int, uses: int) -> Character:
    """With more supplies, of so many uses to a bundle."""
    bundle = max(uses, who.inventory.bundle) if who.supplies else uses
    who = replace(who, supplies=who.supplies + count * uses)
    return packed(who, bundle=bundle) if who.inventory.keeps_load else who


def _armor_worn(who: Character) -> int:
    """The best that is worn, and 1 for a shield. With no load kept, a shield that is only `gear` adds nothing."""
    items = [item for item in carried(who) if who.inventory.keeps_load or item.name in who.inventory.carried]
    return max((item.armor for item in items), default=0) + any(item.gear == "shield" for item in items)


def _armor_of_moves(who: Character) -> int:
    return sum(trait.armor for trait in traits_of(who))


def armor_due(who: Character) -> int:
    """What their gear and their moves come to."""
    return _armor_worn(who) + _armor_of_moves(who)


def _with_armor(before: Character, who: Character) -> Character:
    """Armor follows gear unless it was stated. Before a load is kept, any number that gear can't explain was."""
    if not before.inventory.keeps_load:
        if before.armor not in (armor_due(before), armor_due(who)):
            return packed(who, armor_stated=who.inventory.keeps_load)
    elif who.inventory.armor_stated or _armor_worn(before) == _armor_worn(who):
        return who
    return replace(who, armor=armor_due(who))


def write(play: Play, who: Character) -> Character:
    """Puts a change of gear on the sheet, with the armor that comes of it."""
    who = _with_armor(play.now(who), who)
    fields = ("inventory", "weapons", "ammo", "gear", "supplies", "armor")
    return play.update(who, **{field: getattr(who, field) for field in fields})


def tell_what_follows(play: Play, before: Character, name: str) -> None:
    """Says how their load and their armor stand, if either has changed."""
    who = play.now(before)
    if who.inventory.keeps_load and load.marks(who) != load.marks(before):
        play.say(f"{name}: {load.told(who)}.")
    tell_armor(play, before, name)


def tell_armor(play: Play, before: Character, name: str) -> None:
    who = play.now(before)
    due = armor_due(who)
    if who.armor != before.armor:
        play.say(f"{possessive(name)} armor: {before.armor} → {who.armor}.")
    elif who.armor != due and (due != armor_due(before) or who.inventory.keeps_load != before.inventory.keeps_load):
        follow = offer(f"Make it {due}, and follow the gear", moves.Set(name, armor=due))
        play.say(f"{possessive(name)} armor stays at the {who.armor} that was stated. Gear would give {due}.")
        play.hint("Armor follows gear once the two agree.", follow)


def after_correction(play: Play, before: Character, *, armor_given: bool) -> Character:
    """A correction may state armor, or change the gear that it follows."""
    who = play.now(before)
    if armor_given:
        stated = who.inventory.keeps_load and who.armor != armor_due(who)
        return play.update(who, inventory=replace(who.inventory, armor_stated=stated))
    return who if _armor_worn(before) == _armor_worn(who) else play.update(who, armor=_with_armor(before, who).armor)


def start_with(play: Play, who: Character, name: str) -> Character:
    """Gives someone a listed item or any weapon, to own and to carry. It starts no load."""
    item, who = listed_under().get(name) or as_item(weapon_from(name)), play.now(who)
    if fold(item.name) in by_name(carried(who)):
        return who
    return write(play, taking_up(owning(who, item), item))
