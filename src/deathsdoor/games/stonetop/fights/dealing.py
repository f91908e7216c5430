"""Dealing damage: a character's die, their weapon and their moves, against anyone."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.rolls import asked_for
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import Edge, Group
from deathsdoor.games.common.blows import Blow, blow_from, tagged
from deathsdoor.games.common.foe_blows import attack_ordered, blow_ordered, require_standing
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_foe, find_target, find_targets
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.foes import engaged
from deathsdoor.games.stonetop.fights.together import (
    Allies,
    Attacker,
    allies_of,
    front_of,
    is_a_group,
    outnumbering,
    pooled,
    spread,
)
from deathsdoor.games.stonetop.fights.weapons import (
    AMMO,
    MELEE,
    RANGES,
    in_melee,
    ready_weapon,
    require_ammo,
    weapon_named,
    wielded,
)
from deathsdoor.games.stonetop.followers.orders import apart_from_orders
from deathsdoor.games.stonetop.harm.damage import deal_blows, strike_each
from deathsdoor.games.stonetop.harm.hp import require_able
from deathsdoor.games.stonetop.invoking import invoke
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Hit, Trait
from deathsdoor.games.stonetop.traits.dispatch import InForce, in_force
from deathsdoor.games.stonetop.traits.values import Moment


class Swing(NamedTuple):
    """How a character deals their damage, this once."""

    move: str
    weapon: Attack
    uses: frozenset[str] = frozenset()
    tags: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()
    extras: tuple[tuple[str, str], ...] = ()
    """Dice or numbers that the move adds, each with its reason."""
    allies: Allies = Allies()
    ignores_armor: bool = False


def deal(play: Play, attacker: Attacker, targets: Sequence[Character | Foe], swing: Swing) -> None:
    """Rolls damage a target at a time: the main die, then the weapon's, the move's and their moves' dice.

    Where several strike one target, the best of their damage is rolled, with +1 for each past the first and the tags
    of all (Dangers: Multiple combatants).
    """
    for target, strikers in zip(targets, spread(_strikers(attacker, swing), len(targets)), strict=True):
        best = _best_of(strikers, swing)
        who, attack = play.now(best.who), tagged(best.attack, apart_from_orders(swing.tags))
        uses = swing.uses if best.rolls else frozenset()
        plain = blow_from(
            play.campaign, pooled(attack, (each.attack for each in strikers if each != best), play.campaign.x_piercing)
        )
        hit = Hit(
            swing.move,
            best.weapon,
            target,
            uses,
            own_die=not best.weapon.dice,
            tags=set(plain.tags),
            edges=[*plain.edges, *swing.edges],
            extras=list(swing.extras),
            ignores_armor=plain.ignores_armor or swing.ignores_armor,
            targets=len(targets),
        )
        force = in_force(play.campaign, who, uses)
        hit = _with_moves(force, hit)
        blow = plain._replace(source=attacker.name if best.rolls else who.name, attacker=who.id)
        if isinstance(target, Foe) and target.as_one and is_a_group(attacker, swing.allies):
            if more := outnumbering(len(strikers), target.members):
                hit.extras.append((str(more), "outnumbering them"))
            blow = blow._replace(more_armor=outnumbering(target.members, len(strikers)))
        else:
            blow = blow._replace(attackers=len(strikers))
        hit.blow = _blow_of(blow, hit)
        strike_each(play, [target], hit.blow)
        force.tell(Trait.on_hit, play, hit)


class _Striker(NamedTuple):
    who: Character
    weapon: Attack
    rolls: bool
    """Whether they make the attack, and don't just join in."""

    @property
    def attack(self) -> Attack:
        return wielded(self.who, self.weapon)


def _strikers(attacker: Attacker, swing: Swing) -> list[_Striker]:
    """One for each attacker. A group's members, and any who are unnamed, strike as the one who rolls does."""
    roller = _Striker(front_of(attacker), swing.weapon, rolls=True)
    own = {who.id for who in attacker.members} if isinstance(attacker, Group) else set()
    only_at_range = MELEE.isdisjoint(swing.weapon.tags) and not RANGES.isdisjoint(swing.weapon.tags)
    at_range = swing.move == "let-fly" or (swing.move == "strike" and only_at_range)
    others = (
        roller if who.id in own else _Striker(who, ready_weapon(who, at_range=at_range), rolls=False)
        for who in swing.allies.named
    )
    return [roller, *others, *[roller] * swing.allies.unnamed]


def _best_of(strikers: Sequence[_Striker], swing: Swing) -> _Striker:
    """Whoever's damage is highest on average. Ruling: it is the roller's if they have invoked a move on it."""
    if len(strikers) == 1 or (swing.uses and strikers[0].rolls):
        return strikers[0]
    return max(strikers, key=lambda each: _average(parse(each.attack.dice)))


def _average(dice: Notation) -> float:
    return dice.constant + sum(term.sign * term.count * (term.sides + 1) / 2 for term in dice.terms)


def take_aim(play: Play, who: Character, uses: Container[str], weapon: Attack) -> None:
    """Lets the attacker's moves see the weapon, before anything is rolled."""
    in_force(play.campaign, who, uses).tell(Trait.on_aim, play, weapon)


def _with_moves(force: InForce, hit: Hit) -> Hit:
    ways = [way for way, so in (("melee", in_melee(hit)), ("own die", hit.own_die)) if so]
    theirs = hit.target.kind.tags if isinstance(hit.target, Foe) else ()
    for trait, effects in force.effects(Moment(hit.move, frozenset([*hit.tags, *ways, *theirs]), (hit.target.id,))):
        hit.tags.update(effects.deals_tags)
        if effects.deals_edge:
            hit.edges.append(trait.edge(good=effects.deals_edge == "advantage"))
        if effects.deals:
            hit.extras.append((effects.deals, trait.told_as))
        elif effects.deals_tags:
            hit.notes.append(trait.told_as)
    return force.modify(Trait.modify_hit, hit)


def _blow_of(plain: Blow, hit: Hit) -> Blow:
    extras = [parse(dice) for dice, _ in hit.extras]
    terms = (*plain.dice.terms, *(term for extra in extras for term in extra.terms))
    told = [f"{dice if dice[0] in '+-' else '+' + dice} for {why}" for dice, why in hit.extras] + hit.notes
    tags = ", ".join(sorted(hit.tags - {*AMMO, *MELEE, *RANGES, "iron"}))
    weapon = ": ".join(filter(None, (hit.weapon.name, tags)))
    return plain._replace(
        dice=Notation(terms, plain.dice.constant + sum(extra.constant for extra in extras)),
        tags=frozenset(hit.tags),
        edges=tuple(hit.edges),
        ignores_armor=hit.ignores_armor,
        notes=(*told, weapon) if weapon else tuple(told),
    )


def against_a_group(blow: Blow, foes: int, members: int) -> Blow:
    """The blow of foes that are run as one, with what either side has for its numbers (Dangers: Abstracting groups)."""
    more = outnumbering(foes, members)
    return blow._replace(
        dice=Notation(blow.dice.terms, blow.dice.constant + more),
        notes=(*blow.notes, f"+{more} for outnumbering them") if more else blow.notes,
        more_armor=outnumbering(members, foes),
    )


def _foe_strikes(play: Play, foe: Foe, targets: Sequence[Character | Foe], move: moves.Strike) -> None:
    """Foes who join in add 1 each, and the tags of their first attacks."""
    if move.use:
        raise Refused(f"{foe.name} is a foe, and has no moves to use.")
    others = [each for each in dict.fromkeys(find_foe(play, name) for name in move.joined_by) if each.id != foe.id]
    require_standing(others)
    theirs = (attack for each in others for attack in each.kind.attacks[:1])
    attack = pooled(attack_ordered(foe, move), theirs, play.campaign.x_piercing)
    blow = blow_ordered(play, foe, attack, move)._replace(attackers=max(move.attackers, 1 + len(others)))
    sizes = {group.id: len(group.standing) for group in play.campaign.groups}

    def blow_on(target: Character | Foe) -> Blow:
        if foe.as_one and isinstance(target, Character) and target.group:
            return against_a_group(blow, foe.members, sizes[target.group.id])
        return blow

    deal_blows(play, ((target, blow_on(target)) for target in targets))


@rule(moves.Strike)
def strike(play: Play, move: moves.Strike) -> None:
    """Anyone deals their damage to anyone, where the story needs no roll to hit (Player Moves: Clash, Let Fly)."""
    attacker, targets = find_target(play, move.attacker), find_targets(play, [move.target, *move.also])
    require_standing(targets)
    attacking = {attacker.id, *(each.id for each in find_targets(play, move.joined_by))}
    if both := next((target for target in targets if target.id in attacking), None):
        raise Refused(f"{both.name} can't be both the attacker and a target.")
    if isinstance(attacker, Foe):
        _foe_strikes(play, attacker, targets, move)
        return
    who = front_of(attacker)
    require_able(who)
    require_ammo(who, weapon := weapon_named(who, move.weapon))
    allies = allies_of(play, attacker, move.joined_by, move.attackers if move.attackers > 1 else None)
    uses, edges = invoke(play, who, move.use, move), tuple(asked_for(move.adv, move.dis))
    take_aim(play, who, uses, weapon)
    if not is_a_group(attacker, allies):
        targets = [engaged(play, who, [each])[0] if isinstance(each, Foe) else each for each in targets]
    deal(play, attacker, targets, Swing("strike", weapon, uses, move.tags, edges, allies=allies))
