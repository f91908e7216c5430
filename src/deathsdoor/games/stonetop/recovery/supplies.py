"""The village's Prosperity, and the supplies that come of it."""

from msgspec.structs import asdict, replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import counted, series
from deathsdoor.games.common.conditions import require_in_play
from deathsdoor.games.common.roster import given
from deathsdoor.games.stonetop.gear import carrying
from deathsdoor.games.stonetop.gear.load import uses_in_a_bundle
from deathsdoor.games.stonetop.harm.hp import is_able
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.recovery.moves import AskForHelp, Recover, Restock, Tick, Village
from deathsdoor.games.stonetop.state import Character

PROSPERITIES = range(-1, 4)
IMPROVEMENTS = {"mill": "a Mill", "weapons_of_war": "Weapons of War"}


def can_give(who: Character) -> bool:
    return is_able(who) and not who.away


def require_supplies(play: Play, payer: Character, uses: int, move: Recover | Tick | None) -> None:
    """A refusal names who could pay instead."""
    if payer.supplies < uses:
        stocked = [who for who in play.party if who.supplies >= uses and who.in_play]
        others = series(f"{who.name} has {who.supplies}" for who in stocked)
        has = f"only {counted(payer.supplies, 'use')} of supplies" if payer.supplies else "no supplies"
        has += " (provisions won't do)" if payer.provisions else ""
        message = f"{payer.name} has {has}, and this takes {uses}. {others or 'Nobody has enough'}."
        raise Refused(message, _another_way_to_pay(play, payer, stocked, move))


def _another_way_to_pay(play: Play, payer: Character, stocked: list[Character], move: Recover | Tick | None) -> Move:
    """The same move at the cost of someone whom the same player runs, or else asking the others."""
    if not (move and stocked):
        return Restock(payer.name)
    nearest = min(stocked, key=lambda who: (who.run_by != payer.run_by, who.away))
    for_themselves = isinstance(move, Recover) and [payer] == play.find_all(move.names)
    if for_themselves and not play.runs(nearest) and any(map(can_give, stocked)):
        return AskForHelp(payer.name)
    return replace(move, paid_by=nearest.name)


def spend_supplies(play: Play, payer: Character, uses: int, move: Recover | Tick | None = None) -> None:
    payer = play.now(payer)
    require_supplies(play, payer, uses, move)
    play.update(payer, supplies=payer.supplies - uses)
    play.say(f"{payer.name} spends {counted(uses, 'use')} of supplies: {payer.supplies - uses} left.", kind="cost")


@rule(Village, current=lambda play, move: asdict(play.campaign.village))
def village(play: Play, move: Village) -> None:
    """Prosperity runs from -1 to +3, and counts as one lower while the village is lacking (the steading's playbook).

    That holds even below -1 (ruling).
    """
    if move.prosperity is not None and move.prosperity not in PROSPERITIES:
        raise Refused("Prosperity runs from -1 to +3.")
    village = replace(play.campaign.village, **given(move, "prosperity", "lacking", "mill", "weapons_of_war"))
    play.change(village=village)
    lacking = f", and it is lacking, so that counts as {village.in_effect:+}" if village.lacking else ""
    play.say(f"The village's Prosperity is {village.prosperity:+}{lacking}.")
    for field, built in given(move, "mill", "weapons_of_war").items():
        play.say(f"The village {'has' if built else 'is without'} {IMPROVEMENTS[field]}.")


@rule(Restock)
def restock(play: Play, move: Restock) -> None:
    """Adds 4 + Prosperity uses for each bundle taken, and replenishes ammo (Playing the Game: Supplies).

    Each member of a group takes their own (the Crew insert).
    """
    each = uses_in_a_bundle(play.campaign.village)
    working = "4 + Prosperity, and 1 for the Mill" if play.campaign.village.mill else "4 + Prosperity"
    for who in play.find_all([move.name]):
        require_in_play(who)
        stocked = carrying.write(play, replace(carrying.with_bundles(who, move.bundles, each), ammo=()))
        play.say(
            f"{who.name} takes {counted(move.bundles, 'bundle')} of {each} uses ({working}): "
            f"{who.supplies} → {stocked.supplies} uses of supplies."
        )
        if who.ammo:
            play.say(f"{who.name} has ammo again for {series(weapon for weapon, _ in who.ammo)}.")
        carrying.tell_what_follows(play, who, who.name)
