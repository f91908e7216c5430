"""The ways in which a player could better a roll that they have just seen."""

from collections.abc import Iterable, Iterator, Sequence

from deathsdoor.core.move import Offer
from deathsdoor.core.state import Character
from deathsdoor.journal.journal import Entry
from deathsdoor.presenters.actions import Action, actions
from deathsdoor.presenters.story import SeenEntry
from deathsdoor.table.viewers import View


def boosts(view: View, mine: Iterable[Character], story: Sequence[SeenEntry], id: int) -> tuple[Action, ...]:
    """For the rolls that these characters made in one entry, less any move that has already counted on them.

    Only the GM's `story` keeps which moves those were. Nothing of it is shown.
    """
    standing = [seen.entry for seen in story if not seen.undone]
    entry = next((each for each in standing if each.id == id), None)
    if not entry:
        return ()
    used = {each.move.get("use") for each in standing if entry.target and each.target == entry.target}
    return actions(view, (each for each in _offers(view, mine, entry) if each.move.get("use") not in used))


def _offers(view: View, mine: Iterable[Character], entry: Entry) -> Iterator[Offer]:
    rolled = {roll.by: roll for roll in entry.rolls if roll.tier}
    for who in mine:
        if who.id in rolled:
            yield from view.game.fighting.likely_boosts(view.reading(), who, rolled[who.id])
