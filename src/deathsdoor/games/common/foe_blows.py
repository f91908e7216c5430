"""Blows on foes and by them (Stonetop: Dangers; Harm and Healing. In any other game, a ruling)."""

from collections.abc import Iterable, Sequence

from deathsdoor.core.attack import Attack
from deathsdoor.core.attack_picking import pick
from deathsdoor.core.blow_kinds import is_any, kinds_of
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import offer
from deathsdoor.core.notation import Notation
from deathsdoor.core.play import K, Play
from deathsdoor.core.rolls import aside, asked_for, roll_amount
from deathsdoor.core.stat_blocks import ArmorException
from deathsdoor.core.state import C
from deathsdoor.core.text import counted
from deathsdoor.games.common import moves
from deathsdoor.games.common.blows import (
    Blow,
    DamageRoll,
    Protection,
    blow_from,
    regains,
    roll_blow,
    soften,
    tagged,
    takes,
    tell_the_rest,
)
from deathsdoor.games.common.foe_qualities import judge
from deathsdoor.games.common.state import Foe, foes_are_hidden
from deathsdoor.games.common.targets import foe_by_id, update_foe


def blow_by(play: Play[K, C], foe: Foe, attack: Attack) -> Blow:
    hidden = foes_are_hidden(play.campaign)
    source = foe.name if hidden or not attack.name else f"{foe.name}'s {attack.name}"
    return blow_from(play.campaign, attack)._replace(source=source, attacker=foe.id, secret=hidden)


def attack_ordered(foe: Foe, move: moves.Strike) -> Attack:
    """The attack that a foe's `strike` names. Its first is the default."""
    if not foe.kind.attacks:
        raise Refused(f"{foe.name} has no attack. Give the damage yourself.", moves.Damage(move.target, ""))
    return pick(foe.kind.attacks, move.weapon) if move.weapon else foe.kind.attacks[0]


def blow_ordered(play: Play[K, C], foe: Foe, attack: Attack, move: moves.Strike) -> Blow:
    """A foe's attack, with all that its `strike` adds."""
    blow = blow_by(play, foe, tagged(attack, move.tags))
    return blow._replace(edges=(*blow.edges, *asked_for(move.adv, move.dis)))


def protection(foe: Foe, blow: Blow) -> Protection:
    return excepted(foe.kind.armor.exceptions, blow) or Protection(foe.armor)


def excepted(exceptions: Sequence[ArmorException], blow: Blow) -> Protection | None:
    """An exception holds against the blows that it names. Where several hold, the lowest counts (ruling)."""
    kinds = kinds_of(blow.tags, blow.weapon) if exceptions else ()
    holding = [each for each in exceptions if any(is_any(kind, [each.against]) for kind in kinds)]
    lowest = min(holding, key=lambda each: each.armor, default=None)
    return Protection(lowest.armor, why=f"against {lowest.against}") if lowest else None


def casualties(foe: Foe, lost: int) -> int:
    """Foes run as one lose members × HP lost ÷ HP before. A half goes up, and one is left while HP is (rulings)."""
    if not foe.as_one or not foe.hp:
        return 0
    if lost == foe.hp:
        return foe.members
    return min((2 * foe.members * lost + foe.hp) // (2 * foe.hp), foe.members - 1)


def require_standing(targets: Iterable[object]) -> None:
    """Nobody aims a blow at a foe that is down."""
    for target in targets:
        if isinstance(target, Foe) and target.condition == "down":
            raise Refused(f"{target.name} is down already.")


def hurt_foe(play: Play[K, C], foe: Foe, blow: Blow, *, adds_to_last: bool = False) -> int:
    """Damage less armor comes off its HP, and at 0 it is down. Returns the damage that got through.

    Its special qualities count. A blow that they make harmless is still rolled. Dice that only add to the last
    blow bring no extra die, since that blow had it.
    """
    foe = foe_by_id(play, foe.id) or foe
    if not foe.hp:  # it fell while this blow waited on a choice, or earlier in the same move
        play.say(f"{foe.name} is down already.")
        return 0
    if blow.wound and not blow.wound_is_the_attacks:
        raise Refused(f"{foe.name} is a foe, and foes keep no wounds. Leave the wound out.")
    verdict = judge(foe.kind, blow)
    if adds_to_last:
        verdict = verdict._replace(weaknesses=(), reminders=())
    roll = roll_blow(play, foe, verdict.with_extra_dice(blow))
    armor = protection(foe, blow)
    softening: list[str] = []
    halved = blow._replace(halvings=blow.halvings + 1) if verdict.halved else blow
    amount = 0 if verdict.harmless else soften(roll.amount, halved, armor, softening)
    lost = min(amount, foe.hp)
    now = update_foe(play, foe, hp=foe.hp - lost, members=foe.members - casualties(foe, lost)) if lost else foe
    if not play.skips_story:
        plainly = soften(max(roll.amount - verdict.extra_rolled(play), 0), blow, armor, [])
        _tell(play, foe, now, blow, roll, amount, [*verdict.reasons, *softening])
        _offer_to_overrule(play, foe, blow, min(plainly, foe.hp) - lost)
        for reminder in verdict.reminders:
            play.hint(f"Keep in mind, for {foe.name}: {reminder}.", secret=True)
    return amount


def _offer_to_overrule(play: Play[K, C], foe: Foe, blow: Blow, spared: int) -> None:
    """One step that leaves a foe as the blow would have without its qualities. `spared` is the HP that they saved."""
    if spared > 0:
        anyway = moves.Damage(foe.name, str(spared), ignores_armor=True, source=blow.source, harms_anyway=True)
        more = " more" if foe != foe_by_id(play, foe.id) else ""
        play.hint("If this blow should count in full:", offer(f"Let it deal {spared}{more}", anyway), secret=True)
    elif spared < 0:
        back = offer(f"Give back {-spared} HP", moves.Heal(foe.name, str(-spared)))
        play.hint("If this blow should have had no extra damage:", back, secret=True)


def _tell(
    play: Play[K, C], was: Foe, now: Foe, blow: Blow, roll: DamageRoll, amount: int, softening: list[str]
) -> None:
    """Where a foe's numbers are secret, players get the damage rolled and its health, and the GM the sums."""
    change = f": {was.hp} → {now.hp} HP." if amount else "."
    fall = counted(was.members - now.members, "falls", "fall")
    fallen = f" {fall}, leaving {now.members}." if 0 < now.members < was.members else ""
    if foes_are_hidden(play.campaign):
        source = f" from {blow.source}" if blow.source else ""
        working = aside(*roll.working) if roll.working != [f"{roll.amount} damage"] else ""
        struck = f"{was.name} is struck for {roll.amount}{source}{working}, and"
        if blow.harms_anyway:  # its damage is what got past the foe's armor, so it would give that away
            struck = f"The blow counts after all, and {was.name}"
        play.say(f"{struck} is {now.health}.{fallen}", clue=True)
        play.say(f"{was.name} takes {amount or 'no damage'}{aside(*softening)}{change}", secret=True)
    else:
        down = " It is down." if was.hp and not now.hp else ""
        play.say(takes(was, amount, blow, [*roll.working, *softening]) + change + down + fallen)
    tell_the_rest(play, blow, roll)


def heal_foe(play: Play[K, C], foe: Foe, dice: Notation) -> None:
    """Healing stops at max, and brings a foe that is down back up."""
    amount, rolled = roll_amount(play, dice, f"{foe.name}'s healing")
    hp = min(foe.hp + amount, foe.max_hp)
    now = update_foe(play, foe, hp=hp, members=max(foe.members, min(hp, 1)))
    hidden = foes_are_hidden(play.campaign)
    if hidden:
        play.say(f"{foe.name} is healed, and is {now.health}.")
    play.say(regains(foe, hp, rolled), secret=hidden)
