"""A table's own move or an arcanum's, as a trait. It is data alone, in the same effects as the playbooks' moves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from msgspec.structs import replace

from deathsdoor.core.cards import Switch
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import roll_amount
from deathsdoor.core.text import capital, fold, slug
from deathsdoor.games.stonetop.fights.moves import LetFly, React
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import (
    NOTHING,
    SHARES_OF_MAX,
    AfterRoll,
    Character,
    OwnMove,
    Stats,
    StonetopState,
    Struck,
    Tier,
    Upshot,
)
from deathsdoor.games.stonetop.traits.own_words import cost_of, reminder_of
from deathsdoor.games.stonetop.traits.printed import MoveRoll, Rider, TierResult
from deathsdoor.games.stonetop.traits.reaction import Reaction
from deathsdoor.games.stonetop.traits.trait import Trait
from deathsdoor.games.stonetop.traits.values import FREE, Cost, Moment
from deathsdoor.reading.attack_text import read_weapon

_KNOWN_TO_THE_RULES = (*Stats.__struct_fields__, "melee", "own die")


class Written(Trait):
    """The few hooks that an own move's data can ask for."""

    own: OwnMove = OwnMove("")

    @override
    def applies(self, campaign: StonetopState, who: Character, moment: Moment) -> bool:
        wanted = fold(self.own.while_holding)
        return not wanted or any(pool.count for pool in who.pools if fold(pool.name) == wanted)

    @override
    def switches(self, who: Character) -> Sequence[Switch]:
        """Those that its effects turn on, where only the table can say that they hold."""
        effects = () if self.when == "state" and self.id not in who.states else self.effects
        tags = (tag.removeprefix("not ") for each in effects for tag in each.given)
        return [Switch(slug(tag), capital(tag.replace("-", " "))) for tag in tags if tag not in _KNOWN_TO_THE_RULES]

    @override
    def modify_readiness(self, who: Character, held: int, tier: Tier, working: list[str]) -> int:
        if tier == "miss" or not self.own.readiness:
            return held
        working.append(f"+{self.own.readiness} for {self.title}")
        return held + self.own.readiness

    @override
    def attacks(self, who: Character) -> Sequence[Offer]:
        """A shot that comes with a weapon of its own is one button, which picks that weapon and pays."""
        shots = self.weapons if self.offered_on == ("let-fly",) else ()
        label = self.cost.added_to(self.title)
        return [offer(label, LetFly(who.name, "", weapon=each.name, use=(self.id,))) for each in shots]


@lru_cache(maxsize=512)
def trait_for(own: OwnMove, arcanum: str = "") -> Trait:
    """A move with a roll of its own is paid for, and does its thing, as it is rolled."""
    effects, reacts, cost = (own.effects, *own.more_effects), own.when == "reaction", cost_of(own, arcanum)
    by_share = own.heals in SHARES_OF_MAX or bool(own.stat and own.heals)
    does = _with_options(replace(own.does, heals=own.heals) if by_share else own.does, own)
    return Written(
        own.title,
        reminder_of(own),
        sort="arcanum" if arcanum else "own",
        when=own.when,
        offered_on=("boost",) if reacts and own.effects.sways_rolls else (),
        boosts=("others",) if own.for_others else ("self",),
        cost=FREE if own.stat else cost,
        roll=_roll(own, cost, does) if own.stat else None,
        riders=tuple(map(_rider, own.after_rolls)),
        effects=effects,
        max_hp=own.max_hp,
        heals="" if by_share else own.heals,
        does=NOTHING if own.stat else does,
        ends=own.ends,
        arcanum=arcanum,
        while_dying=own.while_dying,
        weapons=tuple(map(read_weapon, own.weapons)),
        reactions=(Guarding(own, cost),) if reacts and (own.effects.guards or own.heals) else (),
        skips_door="at will" if own.when == "offered" and own.effects.door_only and own.effects.roll_tiers == 2 else "",
        own=own,
    )


def _with_options(upshot: Upshot, own: OwnMove) -> Upshot:
    return replace(upshot, options=upshot.options or own.options) if upshot.picks or upshot.gm_picks else upshot


def _roll(own: OwnMove, cost: Cost, first: Upshot) -> MoveRoll:
    strong, weak, miss = (TierResult(brings=_with_options(tier, own)) for tier in (own.strong, own.weak, own.miss))
    return MoveRoll(
        (own.stat,), strong, weak, miss, cost=cost, earns_xp=own.earns_xp, bonus_is=own.bonus_is, first=first
    )


def _rider(after: AfterRoll) -> Rider:
    tiers = after.tiers or get_args(Tier)
    return Rider(
        tuple(map(slug, after.on)),
        tiers=tiers,
        at_least=after.at_least,
        given=after.given,
        double_ones=after.double_ones,
        brings=after.does,
    )


class Guarding(Reaction):
    """An own move that is a reaction: the blow lands again, with the move in force."""

    def __init__(self, own: OwnMove, cost: Cost) -> None:
        self.id, self.title, self.cost, self.effects = slug(own.title), own.title, cost, own.effects
        heals = "" if own.heals in SHARES_OF_MAX else own.heals
        self.rolls = any(parse(dice or "0").terms for dice in (own.effects.takes, heals, cost.hp))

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
