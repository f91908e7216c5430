"""Outfit and Have What You Need: marking a load, and saying later what it was."""

from collections.abc import Mapping

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import BLANK
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix, counted, fold, listed, one_of, proper_name, quoted, series
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop.gear import carrying, load
from deathsdoor.games.stonetop.gear import moves as gear
from deathsdoor.games.stonetop.gear.carrying import packed
from deathsdoor.games.stonetop.gear.items import SUPPLIES, by_name, carried, listed_under, to_pick_from
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.recovery.supplies import spend_supplies
from deathsdoor.games.stonetop.state import Character, Item, Village


def bearers(play: Play, name: str) -> tuple[list[Character], str]:
    """One character, or each member of a group, who all carry alike (the Crew insert); and what to call them."""
    found = play.find_all([name])
    for who in found:
        require_in_play(who)
    return found, play.campaign.named(name).name


def _exactly(text: str, known: Mapping[str, Item]) -> Item | None:
    """A `sword` is the village's, for someone with none of their own."""
    name = fold(text).removeprefix("a ").removeprefix("the ")
    return known.get(fold(text)) or known.get(name) or known.get(f"village {name}") or known.get(name.removesuffix("s"))


def _picked(who: Character, text: str, known: Mapping[str, Item]) -> Item:
    if item := _exactly(text, known):
        return item
    if special := _exactly(text, by_name(listed_under().values())):
        gain = gear.Item(who.name, special.name, at_home=True)
        raise Refused(f"{who.name} owns no {special.name}, and it isn't common. Add it to their items first.", gain)
    return by_prefix(text, list(known.values()), lambda item: item.name, "item")


def as_packed(who: Character) -> dict[str, object]:
    """What a form for Outfit opens with."""
    items = (*SUPPLIES[: load.bundles(who)], *carried(who))
    kind = load.load_of(who) or "normal"
    return {"items": tuple(item.name for item in items), "load": kind if kind in load.LOADS else ""}


@rule(gear.Outfit)
def outfit(play: Play, move: gear.Outfit) -> None:
    """Marks a load, on items or as undefined, and 4 + Prosperity small items (Expeditions: Outfit).

    Ammo is made good, and so are the uses of whatever can be had afresh. Rulings: provisions stay, and more than
    the move allows gets a warning.
    """
    everyone, name = bearers(play, move.name)
    for each in everyone:
        carrying.write(play, _outfitted(each, move, play.campaign.village))
    who = play.now(everyone[0])
    things = [item.name for item in carried(who) if item.load]
    things += [f"{counted(who.supplies, 'use')} of supplies"] if who.supplies else []
    small = [item.name for item in carried(who) if not item.load]
    marks, small_left = who.inventory.undefined, who.inventory.small_undefined
    outfits = who.acts("Outfits") if name == who.acting_name else f"{name} Outfits"
    play.say(f"{outfits} with {series(things)}." if things else f"{outfits}, with nothing named yet.")
    play.say(load.told(who).capitalize() + (f", with {marks} undefined." if marks else "."))
    if small_ones := [*small, *([f"{small_left} undefined"] if small_left else [])]:
        play.say(f"Small items: {series(small_ones)}.")
    if len(small) > (allowed := small_items(play.campaign.village)):
        play.hint(f"Warning: Outfit gives only {counted(allowed, 'small item')}. It stands as given.")
    carrying.tell_armor(play, everyone[0], name)


def small_items(village: Village) -> int:
    return 4 + village.in_effect


def _outfitted(who: Character, move: gear.Outfit, village: Village) -> Character:
    who = packed(who, keeps_load=True, elsewhere=move.elsewhere, undefined=0)
    known = to_pick_from(who, village)
    texts = (part for text in move.items for part in ([text] if fold(text) in known else listed([text])))
    picked = [_picked(who, text, known) for text in texts]
    for item in carried(who):
        who = carrying.putting_down(who, item, village)
    for item in by_name(item for item in picked if item not in SUPPLIES).values():
        who = carrying.taking_up(carrying.with_used(who, item.name, 0) if item.refills else who, item)
    uses = load.uses_in_a_bundle(village, elsewhere=move.elsewhere)
    who = carrying.with_bundles(replace(who, supplies=0, ammo=()), sum(item in SUPPLIES for item in picked), uses)
    room = load.most_for(who, one_of(move.load, load.LOADS, "a load")) - load.marks(who) if move.load else 0
    small = small_items(village) - sum(not item.load for item in carried(who))
    undefined = max(room, 0) if move.undefined is None else move.undefined
    return packed(who, undefined=undefined, small_undefined=max(small, 0))


def could_have(who: Character, village: Village) -> list[Item]:
    """What Have What You Need could give them, with the marks that they have left."""
    on_them, inventory = by_name(carried(who), SUPPLIES[1:]), who.inventory
    return [
        item
        for key, item in to_pick_from(who, village).items()
        if key not in on_them
        and (load.weight(who, item) <= inventory.undefined if item.load else inventory.small_undefined or who.supplies)
    ]


@rule(gear.Have)
def have_what_you_need(play: Play, move: gear.Have) -> None:
    """Moves undefined marks to a common item, or one of their own (Expeditions: Have What You Need).

    A small item takes an undefined small mark, or failing that a use of supplies.
    """
    everyone, name = bearers(play, move.name)
    for who in everyone:
        if not who.inventory.keeps_load:
            raise Refused(f"{name} has marked no load to draw on. Outfit first.", gear.Outfit(name, load=BLANK))
        item = _needed(who, move, play.campaign.village)
        carrying.write(play, _having(play, who, item))
    first = play.now(everyone[0])
    marks, small = first.inventory.undefined, first.inventory.small_undefined
    left = counted(marks, "mark") if item.load else counted(small, "small item")
    in_all = f", which makes {counted(first.supplies, 'use')}" if item in SUPPLIES else ""
    play.say(f"{name} had the {item.name} all along{in_all}. Still undefined: {left}.")
    carrying.tell_what_follows(play, everyone[0], name)


def _needed(who: Character, move: gear.Have, village: Village) -> Item:
    known = to_pick_from(who, village)
    if move.load is not None and not _exactly(move.item, known | by_name(listed_under().values())):
        return Item(proper_name(move.item, "item"), move.load)
    try:
        return _picked(who, move.item, known)
    except Refused as unknown:
        raise Refused(f"{unknown} Any other everyday thing needs its load given.", unknown.way) from None


def _having(play: Play, who: Character, item: Item) -> Character:
    village, inventory, weight = play.campaign.village, who.inventory, load.weight(who, item)
    if fold(item.name) in by_name(carried(who)):
        raise Refused(f"{who.name} carries the {item.name} already. Call another {quoted(f'second {item.name}')}.")
    if weight > inventory.undefined:
        raise Refused(f"That takes {counted(weight, 'undefined mark')}, and {who.name} has {inventory.undefined}.")
    if weight:
        who = packed(who, undefined=inventory.undefined - weight)
    elif inventory.small_undefined:
        who = packed(who, small_undefined=inventory.small_undefined - 1)
    elif who.supplies:
        spend_supplies(play, who, 1)
        who = play.now(who)
    else:
        raise Refused(f"{who.name} has no undefined small item left, and no supplies to find one in.")
    if item in SUPPLIES:
        return carrying.with_bundles(who, 1, load.uses_in_a_bundle(village, elsewhere=inventory.elsewhere))
    is_new = fold(item.name) not in to_pick_from(who, village)
    return carrying.taking_up(carrying.owning(who, item) if is_new else who, item)


@rule(gear.Unpack)
def unpack(play: Play, move: gear.Unpack) -> None:
    """At home a load is no longer counted (Playing the Game: Back home). Ruling: what was named stays to hand."""
    everyone, name = bearers(play, move.name)
    if not any(who.inventory.keeps_load for who in everyone):
        raise Refused(f"{name} keeps no load.")
    for who in everyone:
        named = tuple(item.name for item in carried(who) if not item.weapon)
        cleared = {"keeps_load": False, "elsewhere": False, "armor_stated": False, "undefined": 0, "small_undefined": 0}
        play.update(who, inventory=replace(who.inventory, carried=named, **cleared))
    play.say(f"{name} unpacks, and keeps no load until the next Outfit.")
