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
from deathsdoor.games.common.foe_blows import blow_ordered
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target, find_targets
from deathsdoor.games.stonetop import moves
from deathsdoor.games.stonetop.fights.foes import engaged, outnumbering
from deathsdoor.games.stonetop.fights.weapons import AMMO, in_melee, require_ammo, weapon_named, wielded
from deathsdoor.games.stonetop.harm.damage import strike_each
from deathsdoor.games.stonetop.harm.hp import require_able
from deathsdoor.games.stonetop.invoking import invoke
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character
from deathsdoor.games.stonetop.traits import Hit, Trait
from deathsdoor.games.stonetop.traits.dispatch import InForce, in_force
from deathsdoor.games.stonetop.traits.values import Moment

Attacker = Character | Group[Character]


class Swing(NamedTuple):
    """How a character deals their damage, this once."""

    move: str
    weapon: Attack
    uses: frozenset[str] = frozenset()
    tags: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()
    extras: tuple[tuple[str, str], ...] = ()
    """Dice or numbers that the move adds, each with its reason."""
    attackers: int = 1
    ignores_armor: bool = False


def front_of(attacker: Attacker) -> Character:
    return attacker.front if isinstance(attacker, Group) else attacker


def deal(play: Play, attacker: Attacker, targets: Sequence[Character | Foe], swing: Swing) -> None:
    """Rolls damage a target at a time: the main die, then the weapon's, the move's and their moves' dice."""
    weapon = tagged(wielded(front_of(attacker), swing.weapon), swing.tags)
    plain = blow_from(play.campaign, weapon)
    for target in targets:
        who = play.now(front_of(attacker))
        hit = Hit(
            swing.move,
            swing.weapon,
            target,
            swing.uses,
            own_die=not swing.weapon.dice,
            tags=set(plain.tags),
            edges=[*plain.edges, *swing.edges],
            extras=list(swing.extras),
            ignores_armor=plain.ignores_armor or swing.ignores_armor,
            targets=len(targets),
        )
        force = in_force(play.campaign, who, swing.uses)
        hit = _with_moves(force, hit)
        blow = plain._replace(source=attacker.name, attacker=who.id, attackers=swing.attackers)
        if isinstance(attacker, Group):
            blow = _in_numbers(blow, hit, len(attacker.standing), single=len(targets) == 1)
        hit.blow = _blow_of(blow, hit)
        strike_each(play, [target], hit.blow)
        force.tell(Trait.on_hit, play, hit)


def take_aim(play: Play, who: Character, uses: Container[str], weapon: Attack) -> None:
    """Lets the attacker's moves see the weapon, before anything is rolled."""
    in_force(play.campaign, who, uses).tell(Trait.on_aim, play, weapon)


def _with_moves(force: InForce, hit: Hit) -> Hit:
    ways = [way for way, so in (("melee", in_melee(hit)), ("own die", hit.own_die)) if so]
    for trait, effects in force.effects(Moment(hit.move, frozenset([*hit.tags, *ways]), (hit.target.id,))):
        hit.tags.update(effects.deals_tags)
        if effects.deals_edge:
            hit.edges.append(trait.edge(good=effects.deals_edge == "advantage"))
        if effects.deals:
            hit.extras.append((effects.deals, trait.told_as))
        elif effects.deals_tags:
            hit.notes.append(trait.told_as)
    return force.modify(Trait.modify_hit, hit)


def _in_numbers(blow: Blow, hit: Hit, members: int, single: bool) -> Blow:
    """A group has +1 for each member past the first against a single foe, and its multiples against many as one."""
    target = hit.target
    if isinstance(target, Foe) and target.as_one:
        if more := outnumbering(members, target.members):
            hit.extras.append((str(more), "outnumbering them"))
        return blow._replace(more_armor=outnumbering(target.members, members))
    return blow._replace(attackers=max(blow.attackers, members)) if single else blow


def _blow_of(plain: Blow, hit: Hit) -> Blow:
    extras = [parse(dice) for dice, _ in hit.extras]
    terms = (*plain.dice.terms, *(term for extra in extras for term in extra.terms))
    told = [f"{dice if dice[0] in '+-' else '+' + dice} for {why}" for dice, why in hit.extras] + hit.notes
    tags = ", ".join(sorted(hit.tags - {*AMMO, "iron"}))
    weapon = ": ".join(filter(None, (hit.weapon.name, tags)))
    return plain._replace(
        dice=Notation(terms, plain.dice.constant + sum(extra.constant for extra in extras)),
        tags=frozenset(hit.tags),
        edges=tuple(hit.edges),
        ignores_armor=hit.ignores_armor,
        notes=(*told, weapon) if weapon else tuple(told),
    )


def foe_strikes(play: Play, foe: Foe, targets: Sequence[Character | Foe], blow: Blow) -> None:
    """Foes that are run as one count their multiples against each group that they strike."""
    sizes = {group.id: len(group.standing) for group in play.campaign.groups}
    for target in targets:
        if foe.as_one and isinstance(target, Character) and target.group:
            members, more = sizes[target.group.id], outnumbering(foe.members, sizes[target.group.id])
            dice = Notation(blow.dice.terms, blow.dice.constant + more)
            notes = (*blow.notes, f"+{more} for outnumbering them") if more else blow.notes
            against = blow._replace(dice=dice, notes=notes, more_armor=outnumbering(members, foe.members))
            strike_each(play, [target], against)
        else:
            strike_each(play, [target], blow)


@rule(moves.Strike)
def strike(play: Play, move: moves.Strike) -> None:
    """Anyone deals their damage to anyone, where the story needs no roll to hit (Player Moves: Deal Damage)."""
    attacker, targets = find_target(play, move.attacker), find_targets(play, [move.target, *move.also])
    if any(target.id == attacker.id for target in targets):
        raise Refused(f"{attacker.name} can't be both the attacker and a target.")
    if isinstance(attacker, Foe):
        if move.use:
            raise Refused(f"{attacker.name} is a foe, and has no moves to use.")
        foe_strikes(play, attacker, targets, blow_ordered(play, attacker, move)._replace(attackers=move.attackers))
        return
    who = front_of(attacker)
    require_able(who)
    require_ammo(who, weapon := weapon_named(who, move.weapon))
    uses, edges = invoke(play, who, move.use, move), tuple(asked_for(move.adv, move.dis))
    take_aim(play, who, uses, weapon)
    targets = [engaged(play, attacker, [each])[0] if isinstance(each, Foe) else each for each in targets]
    deal(play, attacker, targets, Swing("strike", weapon, uses, move.tags, edges, attackers=move.attackers))
