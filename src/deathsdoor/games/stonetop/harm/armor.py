"""What a character's moves and armor make of a blow on them."""

from msgspec.structs import replace

from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.text import series
from deathsdoor.games.common.blows import Blow, Protection, soften
from deathsdoor.games.common.foe_blows import excepted
from deathsdoor.games.stonetop.followers.qualities import verdict_on
from deathsdoor.games.stonetop.state import Character, Effects, StonetopState
from deathsdoor.games.stonetop.traits import Trait, traits_of
from deathsdoor.games.stonetop.traits.dispatch import InForce, in_force
from deathsdoor.games.stonetop.traits.values import Moment


def _guarding(force: InForce, blow: Blow) -> list[tuple[Trait, Effects]]:
    attackers = () if blow.attacker is None else (blow.attacker,)
    found = force.effects(Moment(tags=blow.tags, foes=attackers, source=blow.source))
    return [(trait, effects) for trait, effects in found if effects.guards and effects.hold_against(blow.tags)]


def as_rolled(campaign: StonetopState, who: Character, blow: Blow) -> Blow:
    """A blow on them as it will be rolled, with any edge or dice that their moves add."""
    for trait, effects in _guarding(in_force(campaign, who, blow.uses), blow):
        if effects.takes_edge:
            blow = blow._replace(edges=(*blow.edges, trait.edge(good=effects.takes_edge == "advantage")))
        more = parse(effects.takes or "0")
        if more.terms or more.constant > 0:  # a plain reduction comes after any halving
            dice = Notation((*blow.dice.terms, *more.terms), blow.dice.constant + more.constant)
            blow = blow._replace(dice=dice, notes=(*blow.notes, trait.told_as))
    return verdict_on(who, blow).with_extra_dice(blow)


def gets_through(campaign: StonetopState, who: Character, blow: Blow, rolled: int, working: list[str]) -> int:
    """What is left of rolled damage after their moves and their armor. Each step is added to `working`."""
    force = in_force(campaign, who, blow.uses)
    guarding, softened = _guarding(force, blow), blow
    for trait, effects in guarding:
        less = parse(effects.takes or "0")
        reduce, halves = 0 if less.terms else max(-less.constant, 0), effects.takes_share == "half"
        if reduce or halves:
            softened = softened._replace(reduce=softened.reduce + reduce, halvings=softened.halvings + halves)
            working.append(trait.told_as)
    verdict = verdict_on(who, blow)
    working += verdict.reasons
    if verdict.harmless:
        return 0
    if verdict.halved:
        softened = softened._replace(halvings=softened.halvings + 1)
    protection = _protection(who, excepted(who.nature.armor_exceptions, blow) or Protection(who.armor), guarding)
    if blow.ignores_armor and (unignored := [each for each in guarding if each[1].unignored]):
        softened = softened._replace(ignores_armor=False)
        protection = _protection(_unarmored(who), Protection(0), unignored)
    amount = soften(rolled, softened, protection, working)
    for trait, effects in guarding:
        if amount and effects.takes_share == "none":
            harmless = series((tag for tag in effects.only_against if tag in blow.tags), "or")
            working.append((f"no harm from {harmless}" if harmless else "it does nothing") + f", for {trait.told_as}")
            amount = 0
    return force.modify(Trait.modify_damage, amount, blow, working)


def _unarmored(who: Character) -> Character:
    return replace(who, armor=0, gear=(), moves=(), insert=None)


def _protection(who: Character, worn: Protection, guarding: list[tuple[Trait, Effects]]) -> Protection:
    """Takes the higher of worn armor and any armor “of n”, and adds each +1 to that.

    A shield's +1 is part of the number on the sheet, as is that of a move that is always in force.
    Source: Playing the Game: Hit points (HP).
    """
    instead = [(effects.armor_of, trait.title, effects.holds_up) for trait, effects in guarding if effects.armor_of]
    more = [(effects.armor, trait.title, effects.holds_up) for trait, effects in guarding if effects.armor]
    if not (instead or more):
        return worn
    on_sheet = (1 if "shield" in who.gear else 0) + sum(trait.armor for trait in traits_of(who))
    better = [(armor + on_sheet, why) for armor, why, _ in instead if armor + on_sheet > worn.armor]
    base, base_why = max(better, default=(worn.armor, worn.why))
    proof = [(armor, why) for armor, why, unpierced in instead if unpierced]
    unpierced = max(proof, default=(0, ""))[0] + sum(armor for armor, _, unpierced in more if unpierced)
    whys = series(dict.fromkeys(filter(None, [base_why, *(why for _, why in proof), *(why for _, why, _ in more)])))
    return Protection(max(base + sum(armor for armor, _, _ in more), 0), unpierced, whys and f"with {whys}")


def standing_armor(campaign: StonetopState, who: Character) -> int:
    """Their armor against a plain blow."""
    return _protection(who, Protection(who.armor), _guarding(in_force(campaign, who), Blow(Notation()))).armor
