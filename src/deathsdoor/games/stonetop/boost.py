"""Boosting a roll after it is seen: Burn Brightly, a playbook's move, or the GM's say."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.play import RollBoost
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import by_prefix
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.invoking import can_pay, pay_cost, play_upshot
from deathsdoor.games.stonetop.levels.xp import xp_for_level, xp_of
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rolls import TIER_NAMES, TIERS
from deathsdoor.games.stonetop.state import Character, Effects, StonetopState
from deathsdoor.games.stonetop.traits import TRAITS, Cost, Trait, traits_of
from deathsdoor.games.stonetop.traits.held import trait_among
from deathsdoor.games.stonetop.traits.own import trait_for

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
BURNS_AT_WILL = "driven"
"""The background whose holder needs only the 2 XP (the Would-be Hero's playbook)."""


def _lacks_xp_to_burn(who: Character) -> bool:
    """XP that is kept on paper is the player's to count."""
    xp = xp_of(who)
    return xp is not None and xp < xp_for_level(who) and BURNS_AT_WILL not in who.moves


def boosters(who: Character) -> list[Trait]:
    """The moves by which a player can boost this character's roll. A follower has no XP to burn."""
    own = [trait for trait in traits_of(who) if "boost" in trait.offered_on and "self" in trait.boosts]
    return [BURN_BRIGHTLY, *own] if who.leader is None else own


def boost_offers(
    who: Character, totals: Sequence[int], raises_to: Callable[[moves.Boost], str | None]
) -> Iterator[Offer]:
    """Each move that would raise their latest roll's tier, with the tier that it would reach."""
    for trait in boosters(who):
        move = moves.Boost(who.name, use=trait.id)
        if can_pay(who, trait.cost) and _could_raise(trait, totals) and (tier := raises_to(move)):
            yield offer(f"{trait.cost.added_to(trait.title)}: make it {TIER_NAMES[tier]}", move)


def _could_raise(trait: Trait, totals: Sequence[int]) -> bool:
    """A plain bonus that leaves each total in its tier isn't worth playing the roll again for."""
    if any(each.roll_tiers or each.roll_raises for each in trait.effects):
        return True
    bonus = sum(each.roll_bonus for each in trait.effects)
    return any(TIERS.of(total + bonus) != TIERS.of(total) for total in totals)


def damage_boost_offers(who: Character) -> Iterator[Offer]:
    """Burn Brightly, where XP is counted. Otherwise it would stand under every blow."""
    if xp_of(who) is not None and not _lacks_xp_to_burn(who):
        move = moves.Boost(who.name, use=BURN_BRIGHTLY.id, damage=True)
        yield offer(f"{BURN_BRIGHTLY.cost.added_to(BURN_BRIGHTLY.title)}: +1 damage", move)


def _booster(campaign: StonetopState, who: Character, move: moves.Boost) -> Trait:
    written = (trait_for(own) for each in campaign.characters for own in each.own_moves)
    friends = [trait for trait in dict.fromkeys((*TRAITS.values(), *written)) if "others" in trait.boosts]
    trait = trait_among(boosters(who), move.use) or trait_among(friends, move.use)
    trait = trait or by_prefix(move.use, boosters(who), lambda each: each.title, f"move that bends {who.name}'s roll")
    if move.by is not None or move.tier:
        raise Refused(f"{trait.title} says what it adds, so give no bonus or tier with it.")
    return trait


def _payer(campaign: StonetopState, who: Character, trait: Trait) -> Character:
    """Whoever rolled, or else the friend whose move it is."""
    if trait in boosters(who):
        return who
    holders = [each for each in campaign.characters if trait in traits_of(each) and each.id != who.id and each.in_play]
    if not holders:
        raise Refused(f"Nobody else in the party has {trait.title}.")
    return max(holders, key=lambda each: can_pay(each, trait.cost))


def _is_theirs_to_use(play: Play, move: moves.Boost) -> bool:
    if not (move.use and move.name):
        return bool(move.use)
    who = play.find(move.name)
    return play.runs(_payer(play.campaign, who, _booster(play.campaign, who, replace(move, by=None, tier=False))))


def _added_by(campaign: StonetopState, who: Character, move: moves.Boost) -> tuple[int, int]:
    """The bonus and the tiers that one boost adds to a roll."""
    if move.use:
        effects = _booster(campaign, who, move).effects
        return sum(each.roll_bonus for each in effects), sum(each.roll_tiers for each in effects)
    bonus, tiers = (0, 1) if move.tier else (1, 0)
    return bonus if move.by is None else move.by, tiers


def added_up(campaign: StonetopState, who: Character, boosts: Sequence[moves.Boost]) -> RollBoost:
    """All that these boosts add to a 2d6 roll and to its damage. A move counts once on each."""
    used = [(_booster(campaign, who, move), move.damage) for move in boosts if move.use]
    if twice := next((trait for trait, damage in used if used.count((trait, damage)) > 1), None):
        raise Refused(f"{twice.title} counts only once on a roll.")
    to_check = [_added_by(campaign, who, move) for move in boosts if not move.damage]
    to_damage = [_added_by(campaign, who, move) for move in boosts if move.damage]
    if any(tiers for _, tiers in to_damage):
        raise Refused(f"{who.name}'s latest roll is for damage, which has no tier to raise.")
    return RollBoost(
        who.id,
        bonus=sum(bonus for bonus, _ in to_check),
        tiers=sum(tiers for _, tiers in to_check),
        uses=tuple(trait.id for trait, damage in used if not damage),
        damage=sum(bonus for bonus, _ in to_damage),
    )


@rule(moves.Boost, permits=_is_theirs_to_use)
def boost(play: Play, move: moves.Boost) -> None:
    """Pays for a boost to a roll that the table is about to play again. The GM's boost is free (ruling)."""
    who = play.find(move.name)
    if not move.use:
        _tell(play, who, move, move.why)
        return
    trait = _booster(play.campaign, who, move)
    if trait is BURN_BRIGHTLY and _lacks_xp_to_burn(who):
        raise Refused(
            f"{trait.title} needs the {xp_for_level(who)} XP for a level, and {who.name} had {xp_of(who)} when the "
            "dice fell. What the roll itself earned doesn't count."
        )
    payer = _payer(play.campaign, who, trait)
    if not can_pay(payer, trait.cost):
        raise Refused(
            f"{trait.title} costs {trait.cost}, and {payer.name} had {pools.held(payer, trait.cost.pool)} to spend "
            "when the dice fell. What the roll itself earned can't pay for it."
        )
    _tell(play, who, move, trait.title)
    pay_cost(play, payer, trait.cost.pool_only, trait.title)
    trait.invoked(play, play.now(who))
    play.hint(trait.reminder)


def suffer_for_boost(play: Play, move: moves.Boost) -> None:
    """HP or a debility is paid once the roll is made, so that it can neither stop nor hamper that roll."""
    if move.use:
        who = play.began.character(move.name)
        trait = _booster(play.began, who, move)
        payer = _payer(play.began, who, trait)
        pay_cost(play, play.now(payer), trait.cost.without_pool, trait.title)
        play_upshot(play, play.now(payer), trait, trait.does)


def _tell(play: Play, who: Character, move: moves.Boost, why: str) -> None:
    bonus, tiers = _added_by(play.campaign, who, move)
    parts = [f"{bonus:+}"] if bonus or not (tiers or move.use) else []
    if tiers:
        parts.append("one tier up" if tiers == 1 else f"{tiers} tiers up")
    if why:
        parts.append(f"for {why}")
    play.say(f"{who.name}'s {'damage' if move.damage else 'roll'} is boosted ({', '.join(parts)}), on the same dice.")
