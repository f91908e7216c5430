"""An arrival's gear and possessions, laid over ours. What they carry is the file's, and what they own only grows."""

from math import ceil

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold
from deathsdoor.games.stonetop.fights.weapons import AMMO
from deathsdoor.games.stonetop.followers.inserts import dogs
from deathsdoor.games.stonetop.gear import carrying, load
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, by_name, carried, listed_under, to_be_had
from deathsdoor.games.stonetop.gear.possessions import take_possession
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, Village


def take_inventory(play: Play, before: Character, arrival: Arrival, assumed: list[str]) -> Character:
    """A file's armor is final. Where it has none, armor that followed gear goes on doing so."""
    village = play.campaign.village
    who = _with_possessions(play.now(before), arrival)
    who = _with_weapons(who, arrival)
    if arrival.items is not None:
        who = _with_supplies(_with_items(who, arrival, village), arrival, village, assumed)
        if arrival.armor is None and before.armor == carrying.armor_due(before):
            who = replace(who, armor=carrying.armor_due(who))
            assumed.append(f"armor is {who.armor}, from what is carried")
    who = carrying.packed(who, armor_stated=who.inventory.keeps_load and who.armor != carrying.armor_due(who))
    fields = ("inventory", "weapons", "ammo", "supplies", "armor")
    return play.update(who, **{field: getattr(who, field) for field in fields})


def _with_possessions(who: Character, arrival: Arrival) -> Character:
    """A possession that is dogs waits for `take_dogs`, unless it is ours already."""
    ours = who.inventory.possessions
    kept = [id for id in ours if id in arrival.possessions or not arrival.lists_possessions]
    new = [id for id in arrival.possessions if id not in ours and id not in dogs()]
    brought = [listed_under()[name] for id in new if (name := POSSESSIONS[id].starts_with)]
    owned = by_name(brought, who.inventory.owned)
    return carrying.packed(who, possessions=(*kept, *new), owned=tuple(owned.values()))


def take_dogs(play: Play, who: Character, arrival: Arrival) -> None:
    """Dogs are made as the book has them only for someone with no followers, since any of those might be the dogs."""
    for id in arrival.possessions:
        who = play.now(who)
        if id in who.inventory.possessions:
            continue
        if not any(each.leader == who.id for each in play.party):
            take_possession(play, who, id)
            continue
        play.update(who, inventory=replace(who.inventory, possessions=(*who.inventory.possessions, id)))
        play.hint(f"Assumed for {who.name}: “{POSSESSIONS[id].title}” needs no sheet beyond their followers'.")


def _with_weapons(who: Character, arrival: Arrival) -> Character:
    if arrival.weapons is None:
        return who
    weapons, ammo = {fold(each.weapon.name): each for each in arrival.weapons}.values(), []
    for weapon, marked in weapons:
        if statuses := [status for status in AMMO if status in weapon.tags][:marked]:
            ammo.append((weapon.name, statuses[-1]))
    return replace(who, weapons=tuple(each.weapon for each in weapons), ammo=tuple(ammo))


def _with_items(who: Character, arrival: Arrival, village: Village) -> Character:
    items, common = by_name(arrival.items or ()).values(), to_be_had(who, village)
    owned = by_name(who.inventory.owned, (item for item in (*arrival.at_home, *items) if item not in common))
    if len(owned) > limits.ITEMS:
        raise Refused(f"{arrival.name} has over {limits.ITEMS} items in the file, the limit.")
    who = carrying.packed(
        who,
        owned=tuple(owned.values()),
        carried=tuple(item.name for item in items if not item.weapon),
        undefined=arrival.undefined,
        small_undefined=arrival.small_undefined,
    )
    is_outfitted = any(item.load for item in carried(who)) or arrival.undefined or arrival.supplies or arrival.bundles
    return carrying.packed(who, keeps_load=who.inventory.keeps_load or (who.leader is None and bool(is_outfitted)))


def _with_supplies(who: Character, arrival: Arrival, village: Village, assumed: list[str]) -> Character:
    uses = max(load.uses_in_a_bundle(village), arrival.fullest_bundle)
    if arrival.bundles is not None and arrival.bundles != ceil(who.supplies / uses):
        who = replace(who, supplies=arrival.bundles * uses)
        assumed.append(f"supplies are {who.supplies}, since the file has their load and not their uses")
    return carrying.packed(who, bundle=uses) if who.inventory.keeps_load else who
