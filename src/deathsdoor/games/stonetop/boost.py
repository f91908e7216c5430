"""Boosting a roll after it is seen: Burn Brightly, a playbook's move, or the GM's say."""

from collections.abc import Callable, Iterator

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.play import RollBoost
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.invoking import can_pay, pay_cost
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import TIER_NAMES
from deathsdoor.games.stonetop.state import Character, Effects
from deathsdoor.games.stonetop.traits import Cost, Trait, traits_of

BURN_BRIGHTLY = Trait(
    "Burn Brightly",
    "With XP enough to level up, spend 2 for +1 on a roll just made.",
    sort="state",
    when="offered",
    offered_on=("boost",),
    cost=Cost("XP", 2),
    effects=(Effects(roll_bonus=1),),
)
"""Source: Player Moves, Burn Brightly."""


def _added_by(trait: Trait) -> tuple[int, int]:
    """The bonus and the tiers that a move adds to a roll."""
    return sum(each.roll_bonus for each in trait.effects), sum(each.roll_tiers for each in trait.effects)


def boosters(who: Character) -> list[Trait]:
    """The moves by which a player can boost this character's roll. A follower has no XP to burn."""
    own = [trait for trait in traits_of(who) if "boost" in trait.offered_on]
    return [BURN_BRIGHTLY, *own] if who.leader is None else own


def boost_offers(who: Character, raises_to: Callable[[moves.Boost], str | None]) -> Iterator[Offer]:
    """Each move that would raise their latest roll's tier, with the tier that it would reach."""
    for trait in boosters(who):
        move = moves.Boost(who.name, use=trait.id)
        if can_pay(who, trait.cost) and (tier := raises_to(move)):
            yield offer(f"{trait.cost.added_to(trait.title)}: make it {TIER_NAMES[tier]}", move)


@rule(moves.Boost, permits=lambda play, move: bool(move.use))
def boost(play: Play, move: moves.Boost) -> None:
    """Adds to a roll that the table is about to play again on its own faces. The GM's boost is free (ruling).

    A move has its cost, and counts once on a roll.
    """
    who = play.find(move.name)
    so_far = play.boosted or RollBoost(who.id)
    if not move.use:
        bonus, tiers = (0, 1) if move.tier else (1, 0)
        if move.by is not None:
            bonus = move.by
        _tell(play, who, bonus, tiers, move.why)
        play.boosted = so_far._replace(bonus=so_far.bonus + bonus, tiers=so_far.tiers + tiers)
        return
    trait = next((each for each in boosters(who) if each.id == move.use), None) or by_prefix(
        move.use, boosters(who), lambda each: each.title, f"move that bends {who.name}'s roll"
    )
    if move.by is not None or move.tier:
        raise Refused(f"{trait.title} says what it adds, so give no bonus or tier with it.")
    if trait.id in so_far.uses:
        raise Refused(f"{trait.title} counts only once on a roll.")
    if not can_pay(who, trait.cost):
        raise Refused(
            f"{trait.title} costs {trait.cost}, and {who.name} had {pools.held(who, trait.cost.pool)} to spend when "
            "the dice fell. What the roll itself earned can't pay for it."
        )
    bonus, tiers = _added_by(trait)
    _tell(play, who, bonus, tiers, trait.title)
    pay_cost(play, who, trait.cost, trait.title)
    trait.invoked(play, play.now(who))
    play.hint(trait.reminder)
    play.boosted = RollBoost(who.id, so_far.bonus + bonus, so_far.tiers + tiers, (*so_far.uses, trait.id))


def _tell(play: Play, who: Character, bonus: int, tiers: int, why: str) -> None:
    parts = [f"{bonus:+}"] if bonus or not tiers else []
    if tiers:
        parts.append("one tier up" if tiers == 1 else f"{tiers} tiers up")
    if why:
        parts.append(f"for {why}")
    play.say(f"{who.name}'s roll is boosted ({', '.join(parts)}), on the same dice.")
