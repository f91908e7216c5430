"""A table's own move, as a trait. It is data alone, in the same effects as the playbooks' moves."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from deathsdoor.core.hooks import override
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import roll_amount
from deathsdoor.core.text import capital, sentence, series, slug
from deathsdoor.games.stonetop.fights.moves import React
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, OwnMove, Struck
from deathsdoor.games.stonetop.traits.reaction import Reaction
from deathsdoor.games.stonetop.traits.trait import Trait
from deathsdoor.games.stonetop.traits.values import FREE, Cost


@lru_cache(maxsize=256)
def trait_for(own: OwnMove) -> Trait:
    effects, reacts = own.effects, own.when == "reaction"
    cost = Cost(own.pool, own.amount, own.hp_cost) if own.pool or own.hp_cost else FREE
    return Trait(
        own.title,
        _reminder(own, cost),
        sort="own",
        when=own.when,
        offered_on=("boost",) if reacts and effects.sways_rolls else (),
        cost=cost,
        effects=(effects,),
        max_hp=own.max_hp,
        heals=own.heals,
        reactions=(Guarding(own, cost),) if reacts and (effects.guards or own.heals) else (),
        skips_door="at will" if own.when == "offered" and effects.door_only and effects.roll_tiers == 2 else "",
    )


class Guarding(Reaction):
    """An own move that is a reaction: the blow lands again, with the move in force."""

    def __init__(self, own: OwnMove, cost: Cost) -> None:
        self.id, self.title, self.cost, self.effects = slug(own.title), own.title, cost, own.effects
        self.rolls = any(parse(dice or "0").terms for dice in (own.effects.takes, own.heals, cost.hp))

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return self.effects.hold_against(struck.tags)

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, move: React) -> Struck:
        takes = parse(self.effects.takes or "0")
        if takes.terms or takes.constant > 0:  # a plain reduction is taken off as the blow lands
            changed = replace(takes, constant=takes.constant + struck.rolled)
            struck = replace(struck, rolled=roll_amount(play, changed, f"{who.name}'s {self.title}").total)
        return replace(struck, uses=(*struck.uses, self.id))


def _reminder(own: OwnMove, cost: Cost) -> str:
    does = "; ".join(_in_words(own))
    when = {"always": "", "offered": "when you use it, ", "state": "while it is on, ", "reaction": "after the dice, "}
    parts = (own.text, does and when[own.when] + does, f"it costs {cost}" if cost != FREE else "")
    return " ".join(sentence(capital(part)) for part in parts if part)


def _in_words(own: OwnMove) -> Iterator[str]:
    effects = own.effects
    but = f" but {series(effects.never_against, 'or')}" if effects.never_against else ""
    against = f" against {series(effects.only_against, 'or') or 'anything'}{but}" if effects.against else ""
    proof = " that nothing pierces" if effects.unpierced else ""
    rolls = "at Death's Door" if effects.door_only else "on rolls"
    tiers = {1: "one tier better", 2: "a strong hit"}
    told = (
        (effects.armor_of, f"armor of {effects.armor_of}{proof}{against}"),
        (effects.armor, f"{effects.armor:+} armor{proof}{against}"),
        (own.max_hp, f"{own.max_hp:+} max HP"),
        (effects.deals, f"{_signed(effects.deals)} damage dealt"),
        (effects.deals_edge, f"{effects.deals_edge} on damage dealt"),
        (effects.takes, f"{_signed(effects.takes)} damage taken{against}"),
        (effects.takes_edge, f"{effects.takes_edge} on damage taken{against}"),
        (effects.takes_share, f"{'half' if effects.takes_share == 'half' else 'no'} damage taken{against}"),
        (effects.roll_bonus, f"{effects.roll_bonus:+} {rolls}"),
        (effects.roll_edge, f"{effects.roll_edge} {rolls}"),
        (effects.roll_tiers, f"{tiers.get(effects.roll_tiers)} {rolls}"),
        (own.heals, f"regain {own.heals} HP"),
        (effects.no_recover, "no Recover"),
    )
    return (words for effect, words in told if effect)


def _signed(dice: str) -> str:
    return dice if dice.startswith("-") else f"+{dice}"
