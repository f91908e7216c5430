"""The ways in which a player could better a roll that they have just seen."""

from collections.abc import Iterable

from deathsdoor.core.state import Character
from deathsdoor.presenters.actions import Action, actions
from deathsdoor.table.boosts import OpenBoosts
from deathsdoor.table.viewers import View


def boosts(
    view: View, mine: Iterable[Character], still_open: Iterable[OpenBoosts], entry: int | None = None
) -> tuple[Action, ...]:
    """For these characters' latest rolls. With an `entry`, only for a roll that it made, boosted or answered."""
    ids = {who.id for who in mine}
    theirs = (each for each in still_open if each.who in ids and (entry is None or entry in each.entries))
    return actions(view, (offer for each in theirs for offer in each.offers))
