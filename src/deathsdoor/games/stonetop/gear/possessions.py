"""The playbooks' special possessions, and the Stock in a sacred pouch."""

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix, fold
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.followers import inserts
from deathsdoor.games.stonetop.followers.enlisting import enlist
from deathsdoor.games.stonetop.gear import carrying
from deathsdoor.games.stonetop.gear.items import POSSESSIONS, by_name, carried
from deathsdoor.games.stonetop.gear.moves import Possession, Replenish
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character

STOCK = pools.KNOWN["stock"]


def take_possession(play: Play, who: Character, id: str) -> None:
    """Writes it on the sheet, with the item, the Stock or the dogs that it brings. It starts no load."""
    who, taken = play.now(who), POSSESSIONS[id]
    if id in who.inventory.possessions:
        return
    carrying.write(play, carrying.packed(who, possessions=(*who.inventory.possessions, id)))
    play.say(f"{who.name} has a special possession: {taken.title}.")
    if taken.starts_with:
        carrying.start_with(play, who, taken.starts_with)
        carrying.tell_what_follows(play, who, who.name)
    if taken.stock and not pools.pool_of(who, STOCK.name):
        pools.keep(play, who, replace(STOCK, count=STOCK.most))
    if (dogs := inserts.dogs().get(id)) and who.leader is None:
        called = f"{who.name}'s {dogs.name}"
        if all(fold(each.acting_name) != fold(called) for each in play.party):
            enlist(play, who, called, dogs, id)


def _give_up(play: Play, who: Character, id: str) -> None:
    """Its one item goes with it. Its dogs and its Stock are for the table to settle."""
    if id not in who.inventory.possessions:
        raise Refused(f"“{POSSESSIONS[id].title}” isn't one of {who.name}'s special possessions.")
    without = carrying.packed(who, possessions=tuple(each for each in who.inventory.possessions if each != id))
    without = carrying.with_used(without, POSSESSIONS[id].title.lower(), 0)
    if item := by_name(who.inventory.owned, carried(who)).get(POSSESSIONS[id].starts_with):
        without = carrying.disowning(carrying.putting_down(without, item, play.campaign.village), item)
    carrying.write(play, without)
    play.say(f"“{POSSESSIONS[id].title}” is taken off {who.name}'s sheet.")
    carrying.tell_what_follows(play, who, who.name)


@rule(Possession)
def possession(play: Play, move: Possession) -> None:
    """Any playbook's possession can be taken, since the GM may allow it (the playbooks: Special possessions)."""
    who = play.find(move.name)
    require_in_play(who)
    titled = (id for id, each in POSSESSIONS.items() if fold(each.title) == fold(move.which))
    id = next(titled, None) or by_prefix(move.which, list(POSSESSIONS), str, "special possession")
    if move.remove:
        _give_up(play, who, id)
    elif id in who.inventory.possessions:
        raise Refused(f"{who.name} has that already.")
    else:
        take_possession(play, who, id)


def stock_lacking(who: Character) -> int:
    """How much more their pouch would hold."""
    pouch = pools.pool_of(who, STOCK.name)
    return max((pouch.most or 0) - pouch.count, 0) if pouch else 0


@rule(Replenish)
def replenish(play: Play, move: Replenish) -> None:
    """A few days of downtime in familiar terrain fill the pouch (the Blessed's playbook: Sacred pouch)."""
    who = play.find(move.name)
    require_in_play(who)
    if not stock_lacking(who):
        raise Refused(f"{who.name} has no pouch that is short of Stock.")
    had, held = pools.held(who, STOCK.name), pools.gain(play, who, STOCK.name, stock_lacking(who))
    play.say(f"{who.name} replenishes the pouch: {had} → {held} Stock.")
