"""Gear as a sheet shows it. Someone with no load, items or possessions has only their weapons' cards."""

from collections.abc import Iterator

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.cards import Card
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.text import capital, counted, sentence, series
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.weapons import next_status, weapons_of, wielded, without_ammo
from deathsdoor.games.stonetop.gear import carrying, load
from deathsdoor.games.stonetop.gear.belongings import at_home, has_ammo, uses_of
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, SpecialPossession, carried
from deathsdoor.games.stonetop.gear.moves import Drop, Have, Item, Outfit, Replenish, Unpack, UseItem
from deathsdoor.games.stonetop.gear.possessions import stock_lacking
from deathsdoor.games.stonetop.state import Character, Inventory, StonetopState
from deathsdoor.games.stonetop.state import Item as Thing
from deathsdoor.sheets import InventoryNote, ItemNote

MEANS = {
    "light": "You are quick and quiet.",
    "normal": "It neither helps nor hinders you.",
    "heavy": "You are slow and noisy, and soon hot and tired.",
    load.OVERLOADED: "Worse than heavy: you risk wearing out, or getting hurt. The GM says how.",
}
MARK = "◇"


def label(who: Character, item: Thing) -> str:
    """Its name, with a diamond for each mark of load."""
    weight = load.weight(who, item)
    return f"{capital(item.name)} {MARK * weight if weight <= 3 else f'{weight} {MARK}'}".strip()


def to_outfit(who: Character) -> Offer:
    return offer(Outfit.info.title, Outfit(who.acting_name, load=BLANK))


def to_have(who: Character) -> list[Offer]:
    """The button for Have What You Need, while there is anything to draw on."""
    inventory = who.inventory
    can = inventory.keeps_load and (inventory.undefined or inventory.small_undefined or who.supplies)
    return [offer(Have.info.title, Have(who.acting_name, ""))] if can else []


def cards(campaign: StonetopState, who: Character) -> Iterator[Card]:
    listed = who.inventory != Inventory()
    if listed:
        yield _load_card(campaign, who)
        yield from _item_cards(who)
    for weapon in weapons_of(who):
        if not (listed and weapon in who.weapons):
            yield Card("gear", capital(weapon.name or "weapon"), _in_their_hands(who, weapon))
    for id in who.inventory.possessions:
        possession, uses = POSSESSIONS[id], uses_of(id)
        if any(_possession_that_is(who, item) is possession for item in carried(who)):
            continue  # the item's own card tells of it
        refill = [offer(Replenish.info.title, Replenish(who.name))] if possession.stock and stock_lacking(who) else []
        text = f"{possession.reminder} {_uses_left(who, uses)}".strip()
        yield Card("gear", possession.title, text, (*_use_offers(who, uses), *refill))


def _load_card(campaign: StonetopState, who: Character) -> Card:
    name, inventory = who.acting_name, who.inventory
    offers = [*to_have(who), to_outfit(who), offer(Item.info.title, Item(name, ""))]
    offers.append(offer(Drop.info.title, Drop(name, "")))
    if not inventory.keeps_load:
        return Card("gear", "No load marked", "Outfit before you set out, if your table counts load.", tuple(offers))
    said = [MEANS[load.load_of(who)]]
    if not load.bears_armor(who) and (cumbersome := [item.name for item in carried(who) if item.cumbersome]):
        said.append(f"The {series(cumbersome)} hampers you as a heavy load does.")
    said.append(f"Undefined: {inventory.undefined} {MARK} and {inventory.small_undefined} small.")
    if who.supplies:
        said.append(f"Supplies: {counted(who.supplies, 'use')}, in {load.bundles(who)} {MARK}.")
    if campaign.village.in_effect < 0:
        said.append("The village is so poor that its gear is crude.")
    if inventory.armor_stated and who.armor != (due := carrying.armor_due(who)):
        said.append(f"Your armor was stated as {who.armor}.")
        offers.append(offer(f"Make armor {due}, as gear gives", moves.Set(name, armor=due)))
    return Card("gear", capital(load.told(who)), " ".join(said), (*offers, offer(Unpack.info.title, Unpack(name))))


def _item_cards(who: Character) -> Iterator[Card]:
    """A card for each item of which there is something to say, and one for the rest."""
    plain = []
    for item in carried(who):
        if text := _about(who, item):
            yield Card("gear", label(who, item), text, _use_offers(who, item))
        else:
            plain.append(item)
    for title, items in (("Also carried", plain), ("Not carried", at_home(who))):
        if items:
            yield Card("gear", title, ", ".join(label(who, item) for item in items))


def _in_their_hands(who: Character, weapon: Attack) -> str:
    told = sentence(str(replace(without_ammo(wielded(who, weapon)), name="")))
    ammo = dict(who.ammo).get(weapon.name)
    return f"{told} Marked: {ammo}." if ammo else told


def _possession_that_is(who: Character, item: Thing) -> SpecialPossession | None:
    theirs = (POSSESSIONS[id] for id in who.inventory.possessions)
    return next((each for each in theirs if each.starts_with == item.name == each.title.lower()), None)


def _about(who: Character, item: Thing) -> str:
    possession = _possession_that_is(who, item)
    said = (
        _in_their_hands(who, item.weapon) if item.weapon else "",
        f"{item.armor} armor" if item.armor else "",
        possession.reminder if possession else item.note,
        _uses_left(who, item),
    )
    return " ".join(map(sentence, filter(None, said)))


def _uses_left(who: Character, item: Thing) -> str:
    return f"{carrying.uses_left(who, item)} of {counted(item.uses, item.unit)} left." if item.uses else ""


def _use_offers(who: Character, item: Thing) -> tuple[Offer, ...]:
    use, regain = (UseItem(who.acting_name, item.name, regain=back) for back in (False, True))
    offers, used = [], carrying.used(who, item.name)
    if used < item.uses:
        offers.append(offer(f"Mark 1 {item.unit}", use))
    if used and item.refills:
        offers.append(offer(f"Get 1 {item.unit} back", regain))
    if item.weapon and has_ammo(item) and not item.uses:
        offers += [offer("Mark ammo", use)] if next_status(who, item.weapon) else []
        offers += [offer("Ammo again", regain)] if item.name in dict(who.ammo) else []
    return tuple(offers)


def load_fact(who: Character) -> str:
    kind = load.load_of(who)
    return kind if kind == load.OVERLOADED else f"{kind} load"


def inventory_note(who: Character) -> InventoryNote | None:
    def note(item: Thing) -> ItemNote:
        return ItemNote(item.name, load.weight(who, item), carrying.uses_left(who, item) if item.uses else None)

    inventory = who.inventory
    if inventory == Inventory():
        return None
    return InventoryNote(
        load=load.load_of(who) or None,
        marks=load.marks(who) if inventory.keeps_load else None,
        undefined=inventory.undefined,
        small_undefined=inventory.small_undefined,
        carried=tuple(map(note, carried(who))),
        at_home=tuple(map(note, at_home(who))),
        possessions=inventory.possessions,
    )
