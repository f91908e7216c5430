"""What a camp eats, and who pays for it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deathsdoor.core.dice import Dice, Highest, Ones
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import aside, roll_amount
from deathsdoor.core.text import counted, roll_call, series
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Camping, Trait
from deathsdoor.games.stonetop.traits.dispatch import in_force

FED_BY_A_MESS_KIT = 4
FENDS_FOR_ITSELF = Trait("Fends for Itself", "A beast that grazes or hunts, and takes nothing from the packs.")
"""Source: Expeditions: Challenges, in the box on supplies."""


class Bill(NamedTuple):
    """What one meal costs, in uses."""

    shared: int
    """The cost of cooking for everyone with a mess kit."""
    shares: Mapping[int, int]
    """By id, what each eater owes besides."""

    @property
    def total(self) -> int:
        return self.shared + sum(self.shares.values())


def has_mess_kit(campers: Sequence[Character]) -> bool:
    return any("mess-kit" in who.gear for who in campers)


def _hunger(play: Play, who: Character) -> int:
    """The uses that someone eats beyond their share."""
    more = 0
    for trait, effects in in_force(play.campaign, who).effects():
        if effects.eats:
            uses, rolled = roll_amount(play, parse(effects.eats), f"{who.name}'s {trait.title} hunger")
            play.say(f"{who.name} is {trait.title}, and eats {uses} more{aside(rolled)}.", kind="cost")
            more += uses
    return more


def _fasts(play: Play, who: Character) -> bool:
    return any(effects.fasts for _, effects in in_force(play.campaign, who).effects())


def bill_for(play: Play, eaters: Sequence[Character], mess_kit: bool) -> Bill:
    """1 use for each eater, or with a mess kit 1 for every four, rounded up; and whatever more a hunger rolls."""
    fed = [who for who in eaters if FENDS_FOR_ITSELF.id not in who.moves and not _fasts(play, who)]
    shared, each = (-(-len(fed) // FED_BY_A_MESS_KIT), 0) if mess_kit else (0, 1)
    return Bill(shared, {who.id: each + _hunger(play, who) for who in fed})


def trial(play: Play, dice: Dice) -> Play:
    """A play on the same campaign, to see what these dice would come to."""
    return Play(play.campaign, dice, book=play.book, forecast=True)


def food_of(*eaters: Character) -> int:
    return sum(who.provisions + who.supplies for who in eaters)


def split(bill: Bill, eaters: Sequence[Character]) -> dict[int, int]:
    """Each eater pays their own share where they can; the best stocked cover the rest (ruling)."""
    paid = {who.id: min(bill.shares.get(who.id, 0), food_of(who)) for who in eaters}
    for who in sorted(eaters, key=lambda who: paid[who.id] - food_of(who)):
        paid[who.id] += min(bill.total - sum(paid.values()), food_of(who) - paid[who.id])
    return paid


def pay(play: Play, who: Character, uses: int) -> tuple[int, int]:
    """Provisions are eaten before supplies (ruling). Returns how many of each went."""
    provisions = min(uses, who.provisions)
    play.update(who, provisions=who.provisions - provisions, supplies=who.supplies - (uses - provisions))
    return provisions, uses - provisions


def tell_mouths(play: Play, bill: Bill, eaters: Sequence[Character]) -> None:
    """Says why a meal costs what it does, where that isn't a use from each player's own pack."""
    mouths = counted(len(bill.shares), "mouth")
    if bill.shared:
        play.say(f"With a mess kit, {counted(bill.shared, 'use')} will feed {mouths} for a day.", kind="cost")
    elif followers := sum(who.leader is not None for who in eaters if who.id in bill.shares):
        play.say(f"With {counted(followers, 'follower')}, that is {mouths} to feed, at 1 use a day each.", kind="cost")


def tell_paid(play: Play, eaters: Sequence[Character], paid: Mapping[int, tuple[int, int]]) -> None:
    """`paid` has each one's provisions and supplies, by id. Members of a group who pay alike share a line."""
    payers: dict[tuple[str, str], list[str]] = {}
    for who in map(play.now, eaters):
        stores = zip(("provisions", "supplies"), paid[who.id], (who.provisions, who.supplies), strict=True)
        if parts := [f"{counted(spent, 'use')} of {store} ({left} left)" for store, spent, left in stores if spent]:
            payers.setdefault((who.acting_name, series(parts)), []).append(who.name)
    for (_, what), names in payers.items():
        play.say(f"{roll_call(names)} {'each pay' if names[1:] else 'pays'} {what}.", kind="cost")


def eat(play: Play, night: Camping) -> None:
    """A camp's meal. If food is short on any dice it is refused, until the GM names who goes hungry (ruling).

    A hunger that rolls more than is left eats what there is, so that no refusal hands back the dice (ruling).
    """
    eaters = [who for who in play.party if who.id in night.eaters]
    mess_kit = night.fire and has_mess_kit([who for who in play.party if who.id in night.campers])
    least, most = (bill_for(trial(play, dice), eaters, mess_kit).total for dice in (Ones(), Highest()))
    if least > (food := food_of(*eaters)):
        at_least = "at least " if least < most else ""
        raise Refused(
            f"Food is short by {counted(least - food, 'use')}: the camp needs {at_least}{least}, and those who eat "
            f"carry {food or 'none'}. Name who goes hungry, or restock."
        )
    if least < most:
        play.say(f"The meal takes {least} to {most} uses, and those who eat carry {food}.", kind="cost")
    bill = bill_for(play, eaters, mess_kit)
    if bill.total > food:
        play.say(f"That is {counted(bill.total - food, 'use')} more than there is, so all the food goes.", kind="cost")
    tell_mouths(play, bill, eaters)
    shares = split(bill, eaters)
    tell_paid(play, eaters, {who.id: pay(play, who, shares[who.id]) for who in eaters})
