"""Finding what a blow is aimed at: a character, a group or a foe."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import find, ref
from deathsdoor.core.state import C, Group
from deathsdoor.core.text import fold
from deathsdoor.games.common.state import Foe, foes_of


def find_target(play: Play[K, C], name: str) -> C | Group[C] | Foe:
    foes = foes_of(play.campaign)
    found: C | Group[C] | Foe = play.campaign.named(name, foes, "character or foe" if foes else "character")
    return found


def find_foe(play: Play[K, C], name: str) -> Foe:
    for foe in foes_of(play.campaign):
        if name in (ref(foe), foe.name):  # pages and rules give ids and whole names, which need no search
            return foe
    everyone: list[C | Group[C]] = [*play.party, *play.campaign.groups]
    for friend in everyone:
        if name == ref(friend) or fold(name) == fold(friend.name):
            raise Refused(f"{friend.name} is one of the party, and this move is made against a foe.")
    return find(name, foes_of(play.campaign), "foe in the scene")


def each_of(target: C | Group[C] | Foe) -> tuple[C | Foe, ...]:
    """When a group is struck, every member still standing gets a roll of their own (Stonetop: NPCs and Followers)."""
    return (target.standing or (target.front,)) if isinstance(target, Group) else (target,)


def find_targets(play: Play[K, C], names: Iterable[str]) -> list[C | Foe]:
    """Everyone named, once, in the order given."""
    return list({each.id: each for name in names for each in each_of(find_target(play, name))}.values())


def foe_by_id(play: Play[K, C], id: int | None) -> Foe | None:
    return next((foe for foe in foes_of(play.campaign) if foe.id == id), None)


def update_foe(play: Play[K, C], foe: Foe, **changes: Any) -> Foe:
    """A foe whose size follows its HP takes the armor and attacks of its new size (Stonetop: Tempest Lords)."""
    was = foe_by_id(play, foe.id) or foe
    changed = replace(was, **changes)
    if was.kind.sizes and (size := was.kind.size_at(changed.hp)) and size != was.kind.size_at(was.hp):
        changed = replace(changed, kind=was.kind.resized(size), armor=size.armor)
    play.change(foes=tuple(changed if other.id == foe.id else other for other in foes_of(play.campaign)))
    return changed
