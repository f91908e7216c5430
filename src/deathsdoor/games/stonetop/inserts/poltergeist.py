"""Poltergeist: a Ghost whose Fury moves things."""

from collections.abc import Sequence

from deathsdoor.core.attack import Attack
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rulebook import rule
from deathsdoor.games.stonetop import boons
from deathsdoor.games.stonetop.fights.attacks import Attacking, aimed_with, roll_to_hit
from deathsdoor.games.stonetop.harm.hp import acting_with, pay_hp
from deathsdoor.games.stonetop.harm.moves import Lose, Spend
from deathsdoor.games.stonetop.inserts.base import change_insert, insert_of
from deathsdoor.games.stonetop.inserts.ghost import OfTheSpirit
from deathsdoor.games.stonetop.inserts.moves import Fury, Hurl, Pin
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.playbooks.buttons import ends_it
from deathsdoor.games.stonetop.state import MOST_FURY, Boon, Character, Tier
from deathsdoor.games.stonetop.traits import Cost, Trait

FURY = Cost("Fury")
HURLED = Attack("hurled object", tags=("forceful",))


class Poltergeist(OfTheSpirit):
    @override
    def status(self, who: Character) -> str:
        return f"Fury: {insert_of(who).fury}."

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        spend = [offer("Spend Fury", Spend(who.name, "fury"))] if insert_of(who).fury else []
        return [offer("Gather Fury", Fury(who.name)), *spend]

    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        ways = offer(f"Hurl ({FURY})", Hurl(who.name, "")), offer(f"Pin ({FURY})", Pin(who.name, ""))
        return ways if insert_of(who).fury else ()


POLTERGEIST = Poltergeist(
    "Poltergeist", "Lose 1d4 HP to hold that much Fury, 4 at most. Spend it to smash, hurl or pin.", keeps=("fury",)
)


@rule(Fury)
def fury(play: Play, move: Fury) -> None:
    """Turns 1d4 HP into Fury, up to 4 (the Ghost insert: Poltergeist). It adds to what is held (ruling)."""
    who = acting_with(play, move.name, POLTERGEIST.id)
    held = min(insert_of(who).fury + pay_hp(play, who, parse("d4"), "Poltergeist"), MOST_FURY)
    if play.now(who).in_play:
        change_insert(play, who, fury=held)
        play.say(f"{who.name} holds {held} Fury, of {MOST_FURY} at most.")


def _roll(play: Play, move: Hurl | Pin, title: str, stat: str) -> tuple[Attacking, Tier]:
    acting_with(play, move.name, POLTERGEIST.id)
    attack = aimed_with(play, move, title.lower(), HURLED)
    return roll_to_hit(play, attack, title, stat, move, FURY)


@rule(Hurl)
def hurl(play: Play, move: Hurl) -> None:
    """1 Fury, +DEX. A hit deals their damage, forceful, and weak costs 1d4 HP (the Ghost insert: Poltergeist)."""
    attack, tier = _roll(play, move, "Hurl", "dex")
    if tier != "miss":
        attack.deal(play)
    if tier == "weak":
        pay_hp(play, attack.who, parse("d4"), POLTERGEIST.title)


@rule(Pin)
def pin(play: Play, move: Pin) -> None:
    """1 Fury, +INT. A hit pins, at 1 HP for each struggle, and weak costs 1d4 HP (the Ghost insert: Poltergeist)."""
    attack, tier = _roll(play, move, "Pin", "int")
    if tier != "miss":
        boons.give(play, attack.who, Boon(PINNING.id, for_scene=True))
        play.say(f"{attack.who.name} pins {attack.foe_names}. Each struggle costs 1 HP.")
    if tier == "weak":
        pay_hp(play, attack.who, parse("d4"), POLTERGEIST.title)


class Pinning(Trait):
    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        return [offer("It struggles (1 HP)", Lose(who.name, "1", "holding the pin"))]


PINNING = Pinning(
    "Pinning a foe",
    "Lose 1 HP each time that it struggles hard to break free.",
    id="pinning",
    sort="state",
    button=ends_it("Let go", "{who} lets go."),
)
