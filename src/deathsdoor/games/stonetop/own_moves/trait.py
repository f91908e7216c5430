"""A table's own move in play."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import BLANK, Offer, offer
from deathsdoor.core.notation import parse
from deathsdoor.core.rolls import roll_amount
from deathsdoor.core.text import capital, sentence, series, slug
from deathsdoor.games.common import moves
from deathsdoor.games.common.conditions import require_not_doomed
from deathsdoor.games.stonetop.door.roll import in_its_place
from deathsdoor.games.stonetop.effects import Declared
from deathsdoor.games.stonetop.fights.reactions import land_again
from deathsdoor.games.stonetop.harm.hp import regain_rolled
from deathsdoor.games.stonetop.harm.max_hp import change_max_hp
from deathsdoor.games.stonetop.invoking import can_pay, pay_cost
from deathsdoor.games.stonetop.own_moves.moves import OwnMove as WriteOwnMove
from deathsdoor.games.stonetop.playbooks.cards import Use
from deathsdoor.games.stonetop.rulebook import Play
from deathsdoor.games.stonetop.state import Character, OwnMove, Struck, Tier
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, FREE, Check, Cost, Reaction


@lru_cache(maxsize=256)
def trait_for(own: OwnMove) -> "Own":
    return Own(own)


class Own(Declared):
    def __init__(self, own: OwnMove) -> None:
        self.own = own
        self.id, self.title, self.when, self.effects = slug(own.title), own.title, own.when, own.effects
        self.cost = Cost(own.pool, own.amount, own.hp_cost) if own.pool or own.hp_cost else FREE
        self.reminder = _reminder(own, self.cost)
        self._needs_no_roll = own.when == "offered" and own.effects.door_only and own.effects.roll_tiers == 2
        super().__init__()
        if self._needs_no_roll:
            self.offered_on = tuple(command for command in self.offered_on if command != "door")
        if own.when == "reaction" and own.effects.sways_rolls:
            self.offered_on = ("boost",)

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        stands_alone = self.when == "offered" and not (self.offered_on or self._needs_no_roll)
        use = [offer(self.cost.added_to("Use it"), Use(who.name, self.id))] if stands_alone else []
        return [*use, offer("Change it", WriteOwnMove(who.name, self.title, text=BLANK))]

    @override
    def invoked(self, play: Play, who: Character) -> None:
        change_max_hp(play, who, self.own.max_hp)
        if self.own.heals:
            require_not_doomed(play.now(who))
            regain_rolled(play, who, parse(self.own.heals), self.title)

    @override
    def turned_off(self, play: Play, who: Character) -> None:
        change_max_hp(play, who, -self.own.max_hp)

    @override
    def boosts(self, play: Play, who: Character) -> tuple[int, int]:
        return self.effects.roll_bonus, self.effects.roll_tiers

    @override
    def require_boostable(self, check: Check) -> None:
        if self.effects.door_only and check.move != DEATHS_DOOR:
            raise Refused(f"{self.title} is for Death's Door alone.")

    @override
    def reactions(self, who: Character) -> Sequence[Reaction]:
        return [Guarding(self)] if self.when == "reaction" and (self.effects.guards or self.own.heals) else []

    @override
    def door_offers(self, who: Character) -> Sequence[Offer]:
        if self.when != "offered" or not self.effects.sways_rolls or in_its_place(who) or not can_pay(who, self.cost):
            return []
        label = f"{self.title}: a strong hit, no roll" if self._needs_no_roll else f"Roll with {self.title}"
        return [offer(self.cost.added_to(label), moves.Door(who.name, use=self.id))]

    @override
    def invoke_at_door(self, play: Play, who: Character) -> Tier:
        if not self._needs_no_roll:
            return super().invoke_at_door(play, who)
        play.say(f"{self.title}: {who.name} takes a strong hit at the Door, with no roll.")
        pay_cost(play, who, self.cost, self.title)
        return "strong"


class Guarding(Reaction):
    """An own move that is a reaction: the blow lands again, with the move in force."""

    def __init__(self, trait: Own) -> None:
        self.trait = trait
        self.id, self.title, self.cost = trait.id, trait.title, trait.cost
        self.rolls = any(parse(dice or "0").terms for dice in (trait.effects.takes, trait.own.heals, trait.cost.hp))

    @override
    def fits(self, play: Play, who: Character, target: Character, struck: Struck) -> bool:
        return self.trait.effects.hold_against(struck.tags)

    @override
    def react(self, play: Play, who: Character, target: Character, struck: Struck, option: str) -> None:
        takes = parse(self.trait.effects.takes or "0")
        if takes.terms or takes.constant > 0:  # a plain reduction is the trait's own, as the blow lands
            changed = replace(takes, constant=takes.constant + struck.rolled)
            struck = replace(struck, rolled=roll_amount(play, changed, f"{who.name}'s {self.title}").total)
        land_again(play, target, replace(struck, uses=(*struck.uses, self.id)))
        self.trait.invoked(play, play.now(who))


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
