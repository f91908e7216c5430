"""Several who attack at once: who takes part, how they are spread over their targets, and what they pool.

Source: Dangers (Multiple combatants; Abstracting groups); NPCs and Followers (Group followers).
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from deathsdoor.core.attack import Attack
from deathsdoor.core.blow_kinds import KNOWN_TAGS, kinds_of
from deathsdoor.core.errors import Refused
from deathsdoor.core.state import Group
from deathsdoor.games.stonetop.fights.weapons import AMMO, MELEE, RANGES
from deathsdoor.games.stonetop.harm.hp import require_able
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character

T = TypeVar("T")
Attacker = Character | Group[Character]

_NOT_POOLED = frozenset({*MELEE, *RANGES, *AMMO, "area", "awkward", "reload", "nonlethal", "advantage", "disadvantage"})
"""The tags that say how one weapon is used, and not what the damage is like."""
_IMPLIED = frozenset({"ordinary", "weapon", "element"})
"""The kinds of blow that follow from its other tags."""


class Allies(NamedTuple):
    """Those who attack beside the one who rolls."""

    named: tuple[Character, ...] = ()
    unnamed: int = 0
    """How many more there are, such as villagers with no sheet."""

    @property
    def attackers(self) -> int:
        """Their number, with the one who rolls."""
        return 1 + len(self.named) + self.unnamed


def front_of(attacker: Attacker) -> Character:
    return attacker.front if isinstance(attacker, Group) else attacker


def allies_of(play: Play, attacker: Attacker, joined_by: Iterable[str] = (), attackers: int | None = None) -> Allies:
    """Whoever is named takes part, and so does all of a group that is up, unless a number of attackers is given."""
    sides: list[Attacker] = [attacker, *(play.campaign.named(name) for name in joined_by)]
    fronts = {who.id: who for who in map(front_of, sides)}
    for who in list(fronts.values())[1:]:
        require_able(who)
    if attackers is not None and attackers < len(fronts):
        raise Refused(f"{len(fronts)} are named in this attack, so it can't have fewer attackers than that.")
    members = {who.id: who for side in sides if isinstance(side, Group) for who in side.standing}
    everyone = list((fronts | members).values())[:attackers]
    return Allies(tuple(everyone[1:]), (attackers or len(everyone)) - len(everyone))


def is_a_group(attacker: Attacker, allies: Allies) -> bool:
    """Whether a group of followers makes the attack, or several of one join in."""
    return isinstance(attacker, Group) or sum(bool(who.group) for who in allies.named) > 1


def spread(attackers: Sequence[T], targets: int) -> list[Sequence[T]]:
    """For each target, those who attack it. Ruling: they are dealt round in order.

    If there are too few to go round, the first takes on the extra targets.
    """
    enough = [*[attackers[0]] * (targets - len(attackers)), *attackers]
    return [enough[place::targets] for place in range(targets)]


def pooled(main: Attack, others: Iterable[Attack], x_piercing: int) -> Attack:
    """One attack's dice, with the tags and the best piercing of all who strike the same target."""
    attacks = list(dict.fromkeys((main, *others)))
    if len(attacks) == 1:
        return main
    tags = [tag for attack in attacks for tag in (*attack.tags, *_said_by_name(attack)) if tag not in _NOT_POOLED]
    return replace(
        main,
        tags=tuple(dict.fromkeys((*main.tags, *tags))),
        piercing=max(attack.piercing_with(x_piercing) for attack in attacks),
        x_piercing=False,
        ignores_armor=any(attack.ignores_armor for attack in attacks),
        wound=next((attack.wound for attack in attacks if attack.wound), ""),
    )


def _said_by_name(attack: Attack) -> list[str]:
    """Such as `bronze` and `stabbing` for a bronze spear, since a pooled blow keeps only one weapon's name."""
    kinds = kinds_of(frozenset(attack.tags), attack.name)
    return sorted((frozenset().union(*kinds) & KNOWN_TAGS) - _IMPLIED)


def outnumbering(ours: int, theirs: int) -> int:
    """What outnumbering adds to damage and armor: 1 at two to one, 2 at three to one, and so on."""
    return max(ours // max(theirs, 1) - 1, 0)
