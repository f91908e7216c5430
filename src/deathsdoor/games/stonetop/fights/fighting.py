"""Stonetop's fights, as front ends need them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from deathsdoor.core.dice import Ones
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.core.play import RollBoost
from deathsdoor.core.references import ref
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.text import capital, fold
from deathsdoor.games.common.foes import Bestiary
from deathsdoor.games.common.state import Foe, in_a_fight
from deathsdoor.games.interface.fighting import Choosable, Fighting, OpenReaction, PoolPips, WayToFight
from deathsdoor.games.stonetop import moves, pools
from deathsdoor.games.stonetop.boost import added_up, boost_offers, damage_boost_offers, suffer_for_boost
from deathsdoor.games.stonetop.fights import bestiary
from deathsdoor.games.stonetop.fights.moves import Clash, Defend, LetFly, React
from deathsdoor.games.stonetop.fights.reactions import still_open
from deathsdoor.games.stonetop.fights.together import allies_of
from deathsdoor.games.stonetop.fights.weapons import first_melee, first_ranged, no_weapon, weapons_of, wielded
from deathsdoor.games.stonetop.harm.hp import is_able
from deathsdoor.games.stonetop.harm.moves import Pool, Spend
from deathsdoor.games.stonetop.invoking import can_pay
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.rulebook import BOOK
from deathsdoor.games.stonetop.state import Character, StonetopState
from deathsdoor.games.stonetop.traits import FREE, Reaction, traits_of, traits_over


class StonetopFighting(Fighting[StonetopState, Character]):
    @override
    def bestiary(self, words: str = "") -> Sequence[StatBlock]:
        return bestiary.search(words)

    @override
    def look_up(self) -> Bestiary:
        return bestiary.look_up

    @override
    def actions(self, campaign: StonetopState, who: Character) -> Iterable[WayToFight]:
        """Each attack is offered with the first weapon that suits it. A member offers those of their group."""
        if not is_able(who):
            return
        name = who.acting_name
        if not in_a_fight(campaign):
            yield WayToFight(offer("Defend", Defend(name)))
            return
        yield WayToFight(offer("Clash", Clash(name, "", weapon=first_melee(who))), "foe")
        yield WayToFight(
            offer("Let Fly", LetFly(name, "", weapon=first_ranged(who) or no_weapon(who, at_range=True))), "foe"
        )
        yield WayToFight(offer("Defend", Defend(name)))
        for trait in traits_of(who):
            yield from (WayToFight(attack, attack.blanks[0]) for attack in trait.attacks(who))

    @override
    def weapons(self, campaign: StonetopState, who: Character) -> Sequence[Choosable]:
        ammo = dict(who.ammo)
        return [
            Choosable(
                each.name,
                f"{capital(each.name)} {wielded(who, each).dice}"
                + (f", {ammo[each.name]}" if each.name in ammo else ""),
            )
            for each in weapons_of(who)
        ]

    @override
    def joiners(self, campaign: StonetopState, attacker: Character | Foe) -> Sequence[Choosable]:
        if isinstance(attacker, Foe):
            return [Choosable(ref(foe), foe.name) for foe in campaign.foes if foe.hp and foe.id != attacker.id]
        able = (who for who in campaign.characters if is_able(who) and not who.away)
        others = (who for who in able if who.acting_name != attacker.acting_name)
        return list(dict.fromkeys(Choosable(ref(who.group or who), who.acting_name) for who in others))

    @override
    def headcounts(self, play: Play, who: Character, joined_by: Sequence[str]) -> range:
        everyone = allies_of(play, play.campaign.named(ref(who.group or who)), joined_by).attackers
        fewest = 1 + len(joined_by)
        return range(fewest, everyone + 1) if everyone > fewest else range(0)

    @override
    def offered(self, campaign: StonetopState, who: Character, command: str) -> Sequence[Choosable]:
        return [
            Choosable(trait.id, trait.cost.added_to(trait.title), trait.cost == FREE)
            for trait in traits_over(campaign, who)
            if trait.goes_with(BOOK.rules[command].kind) and can_pay(who, trait.cost)
        ]

    @override
    def could_react(self, play: Play, who: Character, target: Character) -> bool:
        return any(still_open(play, who, target))

    @override
    def reactions(self, play: Play, who: Character, target: Character | None = None) -> Iterable[OpenReaction]:
        for struck in [target] if target else play.party:
            for reaction in still_open(play, who, struck):
                options = [(each.label, each.id) for each in reaction.options(play, who)] or [("", "")]
                for picked, option in options:
                    move = React(who.name, reaction.id, option, "" if struck.id == who.id else struck.name)
                    with suppress(Refused):
                        yield _tried(play, move, who, struck, reaction, picked)

    @override
    def is_same_scene(self, then: StonetopState, now: StonetopState) -> bool:
        """A camp, travel or Convalescing ends the chance too (ruling)."""
        return super().is_same_scene(then, now) and then.day == now.day

    @override
    def added_by(self, campaign: StonetopState, who: Character, boosts: Sequence[moves.Boost]) -> RollBoost:
        return added_up(campaign, who, boosts)

    @override
    def boosts(
        self, who: Character, totals: Sequence[int], raises_to: Callable[[moves.Boost], str | None]
    ) -> Iterable[Offer]:
        return boost_offers(who, totals, raises_to)

    @override
    def after_boosted_roll(self, play: Play, boost: moves.Boost) -> None:
        suffer_for_boost(play, boost)

    @override
    def damage_boosts(self, who: Character) -> Iterable[Offer]:
        return damage_boost_offers(who)

    @override
    def pools(self, who: Character) -> Iterable[PoolPips]:
        for pool in pools.pools_of(who):
            if pool.count or pool.most or pool.name == "XP" or fold(pool.name) not in pools.KNOWN:
                room = pool.most is None or pool.count < pool.most
                more = offer(f"Add 1 {pool.name}", Pool(who.name, pool.name, add=1)) if room else None
                less = offer(f"Spend 1 {pool.name}", Spend(who.name, pool.name)) if pool.count else None
                yield PoolPips(pool.name, pool.count, pool.most, more, less)


def _concerned(play: Play, who: Character, target: Character) -> tuple[Character, ...]:
    """The two of them, their leaders, whoever gave them a boon, and the attacker."""
    ids = {id for each in (who, target) for id in (each.id, each.leader, *(boon.by for boon in each.boons))}
    ids.add(target.struck.attacker if target.struck else None)
    return tuple(each for each in play.party if each.id in ids)


def _tried(play: Play, move: React, who: Character, target: Character, reaction: Reaction, picked: str) -> OpenReaction:
    """Tries a reaction, to tell what it would leave. Bystanders are left out, so a big party costs no more."""
    party = _concerned(play, who, target)
    trial = Play(replace(play.campaign, characters=party), Ones(), book=play.book)
    play.book.play(trial, move)
    changed = [now for was, now in zip(party, trial.party, strict=False) if was.hp != now.hp]
    stands = target.condition != "up" and trial.now(target).condition == "up"
    label = reaction.title + (f" for {target.name}" if move.target else "") + (f": {picked}" if picked else "")
    return OpenReaction(
        offer(reaction.cost.added_to(label), move),
        target.id,
        () if reaction.rolls else tuple((each.name, each.hp) for each in changed),
        stands and not reaction.rolls,
        reaction.title,
        ", ".join(filter(None, (picked, str(reaction.cost)))),
    )


FIGHTING = StonetopFighting()
