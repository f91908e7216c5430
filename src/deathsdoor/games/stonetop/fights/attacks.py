"""What Clash, Let Fly and moves like them share: an attack that may have to wait for a choice."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol, cast

from deathsdoor.core.attack import Attack
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.move import Move
from deathsdoor.core.state import NOT_DOOMED, Edge, Pending
from deathsdoor.core.text import series
from deathsdoor.games.common.foe_blows import require_standing
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_foe
from deathsdoor.games.stonetop.door.roll import LastMove, go_through
from deathsdoor.games.stonetop.fights.dealing import Swing, deal, take_aim
from deathsdoor.games.stonetop.fights.foes import engaged
from deathsdoor.games.stonetop.fights.together import Allies, Attacker, allies_of, front_of, is_a_group
from deathsdoor.games.stonetop.fights.weapons import UNARMED, require_ammo, usual_weapon, weapon_named
from deathsdoor.games.stonetop.harm.hp import require_able
from deathsdoor.games.stonetop.invoking import invoke, pay_cost
from deathsdoor.games.stonetop.play import Play, Question
from deathsdoor.games.stonetop.rolls import Rolling, check_for, roll_check
from deathsdoor.games.stonetop.state import Character, StonetopState, Tier
from deathsdoor.games.stonetop.state.questions import HeldAttack
from deathsdoor.games.stonetop.traits import FREE, Cost

SHOTS = ("let-fly", "call-the-shot")
"""The commands that attack from afar."""


class AtFoes(Rolling, Protocol):
    """A command that rolls against foes."""

    @property
    def foe(self) -> str: ...

    @property
    def also(self) -> tuple[str, ...]: ...


class Aimed(AtFoes, Protocol):
    """A command that attacks foes with a weapon."""

    @property
    def weapon(self) -> str: ...


class Attacking(NamedTuple):
    attacker: Attacker
    foes: tuple[Foe, ...]
    swing: Swing

    @property
    def who(self) -> Character:
        return front_of(self.attacker)

    @property
    def foe_names(self) -> str:
        return series(foe.name for foe in self.foes)

    def using(self, uses: frozenset[str]) -> "Attacking":
        """The same attack, with these moves invoked on it."""
        return self._replace(swing=self.swing._replace(uses=uses))

    def wielding(self, weapon: Attack) -> "Attacking":
        return self._replace(swing=self.swing._replace(weapon=weapon))

    def deal(self, play: Play, *extras: tuple[str, str]) -> None:
        deal(play, self.attacker, self.foes, self.swing._replace(extras=(*self.swing.extras, *extras)))

    def held(self, tier: str = "") -> HeldAttack:
        """As a choice keeps it until it is answered. `resumed` gives it back."""
        swing, foes = self.swing, tuple(foe.id for foe in self.foes)
        return HeldAttack(
            self.attacker.id,
            foes,
            swing.weapon.name,
            tuple(sorted(swing.uses)),
            swing.tags,
            tier,
            allies=tuple(who.id for who in swing.allies.named),
            unnamed=swing.allies.unnamed,
            numbers=tuple((foe.id, foe.members) for foe in self.foes if foe.as_one),
        )


def aimed(
    play: Play, move: Aimed, command: str, joined_by: Iterable[str] = (), attackers: int | None = None
) -> Attacking:
    """The attack that a command describes, before any move is invoked on it. Its weapon is one that suits it."""
    who = play.find(move.name)
    if not makes_last_move(who, command):
        require_able(who)
    weapon = weapon_named(who, move.weapon) if move.weapon else usual_weapon(who, at_range=command in SHOTS)
    require_ammo(who, weapon)
    return aimed_with(play, move, command, weapon, joined_by, attackers)


def aimed_with(
    play: Play, move: AtFoes, command: str, weapon: Attack, joined_by: Iterable[str] = (), attackers: int | None = None
) -> Attacking:
    """The same, for a move that brings its own way to deal damage."""
    attacker: Attacker = play.campaign.named(move.name)
    allies = allies_of(play, attacker, joined_by, attackers)
    foes = list({foe.id: foe for foe in (find_foe(play, name) for name in (move.foe, *move.also))}.values())
    require_standing(foes)
    if not is_a_group(attacker, allies):
        foes = engaged(play, front_of(attacker), foes)
    return Attacking(attacker, tuple(foes), Swing(command, weapon, tags=move.tags, allies=allies))


def makes_last_move(who: Character, command: str) -> bool:
    return command in ("clash", "let-fly") and who.condition == "doomed" and who.owes(LastMove.id)


def unrolled(play: Play, attack: Attacking, move: Aimed) -> Attacking:
    """Gives an attack that needs no roll, with the moves that were invoked on it."""
    uses = invoke(play, attack.who, move.use, cast(Move, move))
    take_aim(play, attack.who, uses, attack.swing.weapon)
    return attack.using(uses)


def as_last_move(play: Play, attack: Attacking, move: Aimed, title: str, *extras: tuple[str, str]) -> None:
    """The doomed make their last move as a 12+, with no roll, and then die (Harm and Healing: Death's Door)."""
    unrolled(play, attack, move).deal(play, *extras)
    go_through(play, play.dismiss_all(attack.who, LastMove.id), title)


def roll_attack(
    play: Play, attack: Attacking, title: str, stat: str, move: AtFoes, cost: Cost = FREE, *, favor: int = 0
) -> tuple[Attacking, Tier]:
    """Rolls once, however many the targets. Gives the attack with the moves that were invoked on it.

    Several who attack a single foe, or far fewer than themselves, Aid the roll (Dangers: Multiple combatants).
    Ruling: far fewer is half or less, and the Aid is advantage.
    """
    check = check_for(play, attack.who, title, stat, move)
    check.attack, check.foes, check.weapon = attack.swing.move, attack.foes, attack.swing.weapon
    if favor:
        check.bonuses.insert(0, (favor, "Favor"))
    if attack.swing.allies.attackers >= 2 * sum(foe.members for foe in attack.foes):
        check.edges.append(Edge("together", "attacking together", True))
    pay_cost(play, attack.who, cost, title, check.uses)
    take_aim(play, attack.who, check.uses, attack.swing.weapon)
    tier = roll_check(play, attack.who, check, move)
    return attack.using(check.uses), tier


def roll_to_hit(
    play: Play, attack: Attacking, title: str, stat: str, move: AtFoes, cost: Cost = FREE, *, favor: int = 0
) -> tuple[Attacking, Tier]:
    """As `roll_attack`, for a move whose miss does nothing but leave the next move to the GM."""
    attack, tier = roll_attack(play, attack, f"{title} against {attack.foe_names}", stat, move, cost, favor=favor)
    if tier == "miss":
        play.hint(f"The attack by {attack.attacker.name} fails, and the move is yours.", secret=True)
    return attack, tier


def resumed(campaign: StonetopState, who: Character, pending: Pending, command: str) -> Attacking:
    """The attack that a choice holds, with those of its foes that are still in the scene."""
    held = pending.about_as(HeldAttack)
    group = next((group for group in campaign.groups if group.id == held.attacker), None)
    foes = tuple(foe for id in held.foes for foe in campaign.foes if foe.id == id)
    weapon: Attack = UNARMED
    with suppress(Refused):  # it may have been taken off their sheet since
        weapon = weapon_named(who, held.weapon) if held.weapon else UNARMED
    named = tuple(each for id in held.allies for each in campaign.characters if each.id == id)
    swing = Swing(command, weapon, frozenset(held.uses), held.tags, allies=Allies(named, held.unnamed))
    return Attacking(group or who, foes, swing)


class FightQuestion(Question):
    """A choice in a fight. It is dropped when the scene ends, or its first foe is taken out of it."""

    holds_while = NOT_DOOMED
    ends_with_scene = True
    lapses = "{who}'s foe has gone, so what was still open between them is dropped."

    @override
    def prompt(self, campaign: StonetopState, who: Character, pending: Pending) -> str:
        """In `asks`, `{who}` is the attacker, `{foes}` all of their foes, and `{foe}` the first."""
        attack = resumed(campaign, who, pending, self.id)
        first = series(foe.name for foe in attack.foes[:1])
        return self.asks.format(who=attack.attacker.name, foes=attack.foe_names, foe=first)

    @override
    def has_run_out(self, campaign: StonetopState, who: Character, pending: Pending) -> bool:
        return not any(foe.id in pending.about_as(HeldAttack).foes[:1] for foe in campaign.foes)
