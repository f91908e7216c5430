"""Everyone in the scene as a tile on the GM's page. A group is one tile, and so are foes who are alike."""

from functools import lru_cache
from typing import NamedTuple

from deathsdoor.core.state import Character
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.presenters import blows
from deathsdoor.presenters.actions import Action
from deathsdoor.presenters.blows import ShownAttack
from deathsdoor.presenters.foes import ShownFoe, shown_foe
from deathsdoor.presenters.like_foes import alike_together, number_of, stem_of
from deathsdoor.presenters.party import LASTING, Borne, Vitals, borne, facts, group_facts, short_name, vitals
from deathsdoor.table.viewers import View


class CharacterTile(NamedTuple):
    vitals: Vitals
    facts: tuple[str, ...]
    borne: tuple[Borne, ...]
    attacks: tuple[ShownAttack, ...]
    actions: tuple[Action, ...]


class GroupTile(NamedTuple):
    id: int
    name: str
    front: CharacterTile
    """The member who stands for them all."""
    members: tuple[tuple[str, Vitals], ...]
    """Each with their `short_name`."""
    borne: tuple[Borne, ...]


class FoeTile(NamedTuple):
    name: str
    foes: tuple[tuple[str, ShownFoe], ...]
    """One foe, or several who are alike, each with its number."""
    attacks: tuple[ShownAttack, ...]
    """As the first who is standing would make them."""


def foe_tiles(view: View) -> tuple[FoeTile, ...]:
    return tuple(map(_foe_tile, alike_together(foes_of(view.campaign))))


@lru_cache(maxsize=256)
def _foe_tile(foes: tuple[Foe, ...]) -> FoeTile:
    front = next((foe for foe in foes if foe.hp), foes[0])
    name = stem_of(front) if len(foes) > 1 else front.name
    return FoeTile(name, tuple((number_of(foe), shown_foe(foe)) for foe in foes), blows.of_foe(front))


def character_tile(view: View, who: Character, cards: tuple[Borne, ...], has_phone: bool) -> CharacterTile:
    """Whoever is played from a phone attacks from there."""
    pools = (f"{pool.label} {pool.held}" for pool in view.game.fighting.pools(who) if pool.held)
    told = group_facts(view, who) if who.group else facts(view, who)
    about = (*pools, *told, *(["on a phone"] if has_phone and who.run_by == who.id else []))
    attacks, actions = ((), ()) if has_phone else blows.of_character(view, who)
    return CharacterTile(vitals(view, who), about, cards, attacks, actions)


def group_tile(view: View, id: int, has_phone: bool) -> GroupTile:
    group = view.campaign.group(id)
    members = [who for who in group.members if who.in_play]
    return GroupTile(
        id=group.id,
        name=group.name,
        front=character_tile(view, group.front, borne(view, group.front), has_phone),
        members=tuple((short_name(who), vitals(view, who)) for who in members),
        borne=tuple(
            each._replace(title=f"{who.name}: {each.title}")
            for who in members
            for each in borne(view, who)
            if each.kind in LASTING
        ),
    )
