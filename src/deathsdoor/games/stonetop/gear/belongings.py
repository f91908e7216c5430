"""Gaining things, using them up and parting with them. Source: Playing the Game (Load; Possessions gained in play)."""

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_part, counted, fold, proper_name
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.roster import given
from deathsdoor.games.stonetop.fights.arms import common_arm
from deathsdoor.games.stonetop.fights.weapons import AMMO, mark_ammo
from deathsdoor.games.stonetop.gear import carrying
from deathsdoor.games.stonetop.gear import moves as gear
from deathsdoor.games.stonetop.gear.carrying import packed
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, SUPPLIES, as_item, by_name, carried, listed_under
from deathsdoor.games.stonetop.gear.outfit import bearers
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.recovery.moves import Restock
from deathsdoor.games.stonetop.state import Character, Item
from deathsdoor.reading.attack_text import read_weapon

UNDEFINED = Item("undefined mark")


def _named(text: str, items: list[Item], what: str) -> Item:
    return by_part(text, items, lambda item: item.name, what)


@rule(gear.Item)
def gain(play: Play, move: gear.Item) -> None:
    """What is gained in the field adds to a load, and is theirs (Expeditions). Ruling: an unlisted item is 1 load."""
    everyone, name = bearers(play, move.name)
    if fold(move.item) in by_name(SUPPLIES):
        raise Refused("Supplies are counted in uses. Restock to take more.", Restock(name))
    for who in everyone:
        item = _described(who, move)
        ammo, used = who.ammo, carrying.used(who, item.name) if move.uses is None else 0
        if was := by_name(carried(who)).get(fold(item.name)):
            who = carrying.putting_down(who, was, play.campaign.village)
        who = carrying.with_used(carrying.owning(carrying.disowning(who, item), item), item.name, used)
        carrying.write(play, who if move.at_home else replace(carrying.taking_up(who, item), ammo=ammo))
    play.say(f"{name} {'owns' if move.at_home else 'carries'} the {item.name}.")
    carrying.tell_what_follows(play, everyone[0], name)


def _described(who: Character, move: gear.Item) -> Item:
    name = proper_name(move.item, "item")
    item = by_name(listed_under().values(), who.inventory.owned, carried(who)).get(fold(name))
    if not item:
        arm = common_arm(name) or (read_weapon(name) if name.endswith(")") and not move.weapon else None)
        item = as_item(arm) if arm else Item(name)
    item = replace(item, **given(move, "load", "uses", "armor"), note=move.note or item.note)
    if move.weapon:
        item = replace(item, weapon=replace(read_weapon(f"it ({move.weapon.strip('()')})"), name=item.name))
    if move.shield:
        item = replace(item, gear="shield", load=2 if move.load is None else move.load)
    if item.weapon and (item.armor or item.gear):
        raise Refused("Write a weapon as one item, and what it guards with as another.")
    return item


def droppable(who: Character) -> list[Item]:
    return list(by_name(carried(who), [UNDEFINED] if who.inventory.undefined else [], at_home(who)).values())


def at_home(who: Character) -> list[Item]:
    """What they own and don't carry."""
    on_them = by_name(carried(who))
    return [item for item in who.inventory.owned if fold(item.name) not in on_them]


@rule(gear.Drop)
def drop(play: Play, move: gear.Drop) -> None:
    """What is put down or given away no longer counts to a load. An undefined mark can go too (Expeditions)."""
    everyone, name = bearers(play, move.name)
    taker = play.find(move.to) if move.to else None
    if taker and (taker in everyone or len(everyone) > 1):
        raise Refused("One character gives a thing to another. Name them both.")
    for who in everyone:
        item = _named(move.item, droppable(who), f"item of {who.name}'s")
        if taker:
            _receive(play, taker, item, who)
        if item == UNDEFINED:
            carrying.write(play, packed(who, undefined=who.inventory.undefined - 1))
            continue
        gone = bool(taker) or move.for_good or item in at_home(who)
        without = carrying.putting_down(who, item, play.campaign.village)
        carrying.write(play, carrying.disowning(without, item) if gone else without)
    if taker:
        play.say(f"{name} gives {taker.name} the {item.name}.")
        carrying.tell_what_follows(play, taker, taker.name)
    else:
        still_theirs = item in play.now(everyone[0]).inventory.owned
        what = f"an {item.name}" if item == UNDEFINED else f"the {item.name}"
        play.say(f"{name} {'puts down' if still_theirs else 'parts with'} {what}.")
    carrying.tell_what_follows(play, everyone[0], name)


def _receive(play: Play, who: Character, item: Item, giver: Character) -> None:
    """It comes with its uses and its ammo as they are."""
    require_in_play(who)
    if item == UNDEFINED:
        if not who.inventory.keeps_load:
            raise Refused(f"{who.name} keeps no load. Have What You Need first, and give the thing itself.")
        carrying.write(play, packed(who, undefined=who.inventory.undefined + 1))
        return
    if fold(item.name) in by_name(carried(who), who.inventory.owned):
        raise Refused(f"{who.name} has the {item.name} already, and a sheet lists one of each name.")
    who = carrying.with_used(carrying.owning(who, item), item.name, carrying.used(giver, item.name))
    ammo = (*who.ammo, *(marked for marked in giver.ammo if marked[0] == item.name))
    carrying.write(play, replace(carrying.taking_up(who, item), ammo=ammo))


def has_ammo(item: Item) -> bool:
    return bool(item.weapon and set(item.weapon.tags) & set(AMMO))


def uses_of(id: str) -> Item:
    """A special possession's uses, as an item that outlasts them."""
    return Item(POSSESSIONS[id].title.lower(), 0, uses=POSSESSIONS[id].uses, refills=True)


def usable(who: Character) -> list[Item]:
    items = (*carried(who), *map(uses_of, who.inventory.possessions))
    return [item for item in items if item.uses or has_ammo(item)]


@rule(gear.UseItem)
def use_item(play: Play, move: gear.UseItem) -> None:
    """Marks uses, or an ammo status. A thing is gone with its last use, unless it can be refilled.

    Source: Playing the Game (Gear terms & tags; Ammo).
    """
    everyone, name = bearers(play, move.name)
    item = _named(move.item, usable(everyone[0]), f"item of {name}'s with uses or ammo")
    if item.uses:
        _mark_uses(play, everyone, name, item, -move.uses if move.regain else move.uses)
    elif move.regain:
        for who in play.campaign.with_their_group(everyone[0]):
            play.update(who, ammo=tuple(marked for marked in who.ammo if marked[0] != item.name))
        play.say(f"{name} has ammo again for the {item.name}.")
    elif item.weapon:
        for _ in range(move.uses):
            mark_ammo(play, everyone[0], item.weapon)


def _mark_uses(play: Play, everyone: list[Character], name: str, item: Item, uses: int) -> None:
    had = carrying.uses_left(everyone[0], item)
    left = min(had - uses, item.uses)
    if left < 0 or left == had:
        raise Refused(f"{name} has {had} of {counted(item.uses, item.unit)} of the {item.name}.")
    gone = not left and not item.refills
    for who in everyone:
        who = carrying.with_used(who, item.name, item.uses - left)
        if gone:
            who = carrying.disowning(carrying.putting_down(who, item, play.campaign.village), item)
        carrying.write(play, who)
    if gone:
        play.say(f"{name} uses up the {item.name}.")
    else:
        play.say(f"{name}'s {item.name}: {had} → {counted(left, item.unit)} left.")
    carrying.tell_what_follows(play, everyone[0], name)
