"""A blow, and the sums that take it from the dice to HP lost."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from deathsdoor.core.attack import USUAL_TAGS, Attack, Riders
from deathsdoor.core.notation import Notation, parse
from deathsdoor.core.play import K, Play
from deathsdoor.core.rolls import aside, asked_for, lean, reasons, roll_amount
from deathsdoor.core.state import C, CampaignState, Edge, Target
from deathsdoor.core.text import fold, listed, quoted, series
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import foes_of
from deathsdoor.reading.attack_tags import with_tags
from deathsdoor.reading.attack_text import read_attack


class Blow(NamedTuple):
    dice: Notation
    tags: frozenset[str] = frozenset()
    piercing: int = 0
    ignores_armor: bool = False
    lethal: bool = True
    attackers: int = 1
    edges: tuple[Edge, ...] = ()
    halvings: int = 0
    reduce: int = 0
    armor: int | None = None
    """Armor to use in place of the target's own."""
    more_armor: int = 0
    source: str = ""
    weapon: str = ""
    attacker: int | None = None
    """The id of the foe or character who deals it, if that is known."""
    notes: tuple[str, ...] = ()
    """What went into its dice, and its tags, for the story."""
    unused: tuple[str, ...] = ()
    """Tags that look as if they should change a number, and don't."""
    secret: bool = False
    """Whether its dice and tags are the GM's alone, so that players learn only what was rolled."""
    unexplained: bool = False
    """Whether players learn only the HP that it costs, since what softened it would give a secret away."""
    wound: str = ""
    wound_is_the_attacks: bool = False
    """Whether its wound comes with the attack, as in `plus venom`, and so passes a foe by."""
    carries: Riders | None = None
    uses: frozenset[str] = frozenset()
    """The moves of the target's that are invoked against it."""
    harms_anyway: bool = False
    """Whether the GM has set a foe's special qualities aside for it."""


class Protection(NamedTuple):
    """The armor that a blow meets."""

    armor: int
    unpierced: int = 0
    """How much of it still counts whatever the piercing."""
    why: str = ""


class DamageRoll(NamedTuple):
    """A blow's damage before anything softens it, with the working for the story and for the GM alone."""

    amount: int
    working: list[str]
    secret: str = ""


def blow_from(campaign: CampaignState[Any], attack: Attack) -> Blow:
    tags = frozenset(map(fold, attack.tags))
    unusual = ", ".join(tag for tag in attack.tags if tag not in USUAL_TAGS)
    return Blow(
        parse(attack.dice),
        tags=tags,
        piercing=attack.piercing_with(campaign.x_piercing),
        ignores_armor=attack.ignores_armor,
        lethal="nonlethal" not in tags,
        edges=tuple(asked_for(*(side == attack.edge or side in tags for side in ("advantage", "disadvantage")))),
        source=attack.name,
        weapon=attack.name,
        notes=(unusual,) if unusual else (),
        unused=attack.unused,
        wound=attack.wound,
        carries=attack.carries,
        wound_is_the_attacks=bool(attack.wound),
    )


def tagged(attack: Attack, tags: tuple[str, ...]) -> Attack:
    """An attack with the tags that a command adds, which count just as a stat block's do."""
    if not tags:
        return attack

    return with_tags(attack, listed(tags))


def blow_of(move: moves.Damage, campaign: CampaignState[Any]) -> Blow:
    """The blow that a command describes. A foe's whole name as its source makes that foe the attacker.

    A source that names nobody is the weapon, unless the dice name one.
    """
    blow = blow_from(campaign, tagged(read_attack(move.dice, move.attack), move.tags))
    source = fold(move.source) if move.source else ""
    someone = source and any(fold(each.name) == source for each in (*campaign.characters, *foes_of(campaign)))
    return blow._replace(
        weapon=blow.weapon or ("" if someone else move.source),
        piercing=max(blow.piercing, move.piercing),
        ignores_armor=blow.ignores_armor or move.ignores_armor,
        edges=(*blow.edges, *asked_for(move.adv, move.dis)),
        halvings=int(move.half),
        reduce=move.reduce,
        armor=move.armor,
        source=move.source or blow.source,
        attacker=next((foe.id for foe in foes_of(campaign) if fold(foe.name) == source), None),
        wound=move.wound or blow.wound,
        harms_anyway=move.harms_anyway,
    )


def roll_blow(play: Play[K, C], who: Target, blow: Blow) -> DamageRoll:
    """Several attackers make one roll, with +1 for each past the first (Stonetop: Harm and Healing)."""
    bonus, boost = blow.attackers - 1, _boost_to(play, blow)
    amount, rolled = roll_amount(play, blow.dice, f"the damage to {who.name}", lean(blow.edges), bonus + boost)
    if play.skips_story:
        return DamageRoll(amount, [])
    if rolled and play.by_id(blow.attacker):
        play.rolls[-1] = replace(play.rolls[-1], dealer=blow.attacker)
    working = [rolled or f"{blow.dice} damage"]
    if blow.edges and blow.dice.terms:
        working.append(reasons(blow.edges, "advantage", "disadvantage"))
    if bonus:
        working.append(f"+{bonus} for {blow.attackers} attackers")
    if boost:
        working.append(f"{boost:+} boost")
    working += blow.notes
    if blow.secret:
        if rolled:
            play.rolls[-1] = replace(play.rolls[-1], secret=True)
        return DamageRoll(
            amount, [f"rolled {amount}"], f"{blow.source}, with {blow.weapon or 'a blow'}: {'; '.join(working)}."
        )
    return DamageRoll(amount, working)


def _boost_to(play: Play[K, C], blow: Blow) -> int:
    """An attack on several targets has a roll for each, and a boost goes to the first (ruling)."""
    if not play.boost or play.boost.who != blow.attacker or not blow.dice.terms:
        return 0
    return 0 if any(roll.dealer == blow.attacker for roll in play.rolls) else play.boost.damage


def soften(amount: int, blow: Blow, protection: Protection, working: list[str]) -> int:
    """Halves, rounding up, then reduces, then takes off armor less piercing. Each step is added to `working`."""
    for _ in range(blow.halvings):
        amount = (amount + 1) // 2
        working.append(f"halved to {amount}")
    if blow.reduce:
        amount = max(amount - blow.reduce, 0)
        working.append(f"reduced by {blow.reduce}")
    armor, unpierced, why = protection if blow.armor is None else Protection(blow.armor)
    armor += blow.more_armor
    if not armor:
        working += [f"no armor {why}"] if why else []
    elif blow.ignores_armor:
        working.append("ignores armor")
    else:
        counts = max(armor - blow.piercing, unpierced, 0)
        amount = max(amount - counts, 0)
        told = f"{armor} armor {why}".strip()
        if counts == armor:
            working.append(told)
        elif counts > max(unpierced, 0):
            working.append(f"{told} less {blow.piercing} piercing")
        else:  # the piercing may be more than this shows, and a foe's is a secret
            working.append(f"{told}, pierced down to {counts}" if counts else f"{told}, pierced")
    return amount


def takes(who: Target, amount: int, blow: Blow, working: list[str]) -> str:
    """The start of the line that reports a blow. A plain number that nothing changed needs no working."""
    source = f" from {blow.source}" if blow.source else ""
    plain = working[:1] == [f"{amount} damage"]
    return f"{who.name} takes {amount or 'no damage'}{source}{aside(*working[1:] if plain else working)}"


def regains(who: Target, hp: int, rolled: str) -> str:
    """The line that reports healing which leaves them with `hp`."""
    if hp == who.hp:
        return f"{who.name} regains no HP{aside(rolled)}, and stays at {hp}."
    return f"{who.name} regains {hp - who.hp} HP{aside(rolled)}: {who.hp} → {hp} HP."


def tell_the_rest(play: Play[K, C], blow: Blow, roll: DamageRoll) -> None:
    """What follows a blow's own line: a foe's secret working, and any tag that was read and did nothing."""
    if roll.secret:
        play.say(roll.secret, secret=True, kind="cost", clue=True)
    if blow.unused:
        play.hint(f"{series(map(quoted, blow.unused))} changed nothing in this blow.", secret=blow.secret)
