"""Moves that are only a few typed effects and a cost. The playbooks' and a table's own are made of the same ones."""

from collections.abc import Sequence

from deathsdoor.core.hooks import override
from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.state import Edge
from deathsdoor.games.common.blows import Blow
from deathsdoor.games.stonetop.rulebook import Play
from deathsdoor.games.stonetop.state import Character, Effects
from deathsdoor.games.stonetop.traits import DEATHS_DOOR, Check, Guard, Hit, Trait

ATTACKS = ("strike", "clash", "let-fly")


class Declared(Trait):
    """A move whose `effects` hold whenever it counts. It may override other hooks too."""

    effects: Effects = Effects()

    def __init__(self) -> None:
        if self.when == "offered" and not self.offered_on:
            self.offered_on = self._bears_on()

    def _bears_on(self) -> tuple[str, ...]:
        effects = self.effects
        deals = effects.deals or effects.deals_edge or effects.deals_tags
        commands = [*(ATTACKS if deals else ()), *(("damage",) if effects.guards else ())]
        if effects.sways_rolls:
            commands += ["door"] if effects.door_only else ["roll", "clash", "let-fly", "defend", "door"]
        return tuple(dict.fromkeys(commands))

    def _meets(self, who: Character, blow: Blow) -> bool:
        return self.counts(who, blow.uses) and self.effects.hold_against(blow.tags)

    def _edges(self, side: str) -> Sequence[Edge]:
        return [Edge(self.id, self.title, side == "advantage")] if side else []

    @override
    def before_roll(self, who: Character, check: Check) -> None:
        effects = self.effects
        if self.counts(who, check.uses) and (check.move == DEATHS_DOOR or not effects.door_only):
            check.edges += self._edges(effects.roll_edge)
            check.raised_by += [self.title] * effects.roll_tiers
            if effects.roll_bonus:
                check.bonuses.append((effects.roll_bonus, self.title))

    @override
    def before_hit(self, play: Play, who: Character, hit: Hit) -> None:
        if self.counts(who, hit.uses):
            hit.edges += self._edges(self.effects.deals_edge)
            hit.tags.update(self.effects.deals_tags)
            if self.effects.deals:
                hit.extras.append((self.effects.deals, self.title))

    @override
    def before_blow(self, play: Play, who: Character, blow: Blow) -> Blow:
        if not (self.effects.takes or self.effects.takes_edge) or not self._meets(who, blow):
            return blow
        blow = blow._replace(edges=(*blow.edges, *self._edges(self.effects.takes_edge)))
        more = parse(self.effects.takes or "0")
        if not more.terms and more.constant <= 0:  # a plain reduction comes after any halving
            return blow
        dice = Notation((*blow.dice.terms, *more.terms), blow.dice.constant + more.constant)
        return blow._replace(dice=dice, notes=(*blow.notes, self.title))

    @override
    def softens(self, who: Character, blow: Blow) -> Blow:
        less = parse(self.effects.takes or "0")
        reduce = 0 if less.terms else max(-less.constant, 0)
        halves = 1 if self.effects.takes_share == "half" else 0
        if not (reduce or halves) or not self._meets(who, blow):
            return blow
        return blow._replace(
            reduce=blow.reduce + reduce, halvings=blow.halvings + halves, notes=(*blow.notes, self.title)
        )

    @override
    def guards(self, who: Character, blow: Blow, guard: Guard) -> None:
        effects = self.effects
        if (effects.armor_of or effects.armor) and self._meets(who, blow):
            if effects.armor_of:
                guard.instead.append((effects.armor_of, self.title))
            if effects.armor:
                guard.more.append((effects.armor, self.title))
            if effects.unpierced:
                guard.unpierced.append(self.title)

    @override
    def after_armor(self, who: Character, blow: Blow, amount: int) -> tuple[int, str] | None:
        immune = self.effects.takes_share == "none" and self._meets(who, blow)
        return (0, f"it does nothing, for {self.title}") if immune else None

    @override
    def forbids_recover(self, who: Character) -> bool:
        return self.effects.no_recover and self.counts(who)
