"""The latest thing that a player did, or that befell those whom they run, with whatever it now asks of them."""

from collections.abc import Sequence, Set
from typing import NamedTuple

import msgspec

from deathsdoor.core.move import name_of
from deathsdoor.core.state import Character
from deathsdoor.games.common import moves
from deathsdoor.presenters.actions import Action, subject
from deathsdoor.presenters.choices import ShownChoice, next_choice
from deathsdoor.presenters.reactions import BlowCard, OpenBlow, card
from deathsdoor.presenters.rolls import with_odds
from deathsdoor.presenters.sheet import run_by
from deathsdoor.presenters.story import SeenEntry, ShownEntry, shown_entry
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.viewers import View, Viewer

_CONCERNS_EVERYONE = (name_of(moves.Door), name_of(moves.Night))


class News(NamedTuple):
    entry: ShownEntry
    blows: BlowCard | None
    """Those of the entry's blows that they could react to."""
    choice: ShownChoice | None
    boosts: tuple[Action, ...] = ()


def latest_for(
    viewer: Viewer, story: Sequence[SeenEntry], seen: int, theirs: Set[int], struck: Set[int]
) -> SeenEntry | None:
    """The last entry that concerns a player, who runs `theirs` and could react for the `struck`.

    None once they have put away every such entry, `seen` being the last that they did.
    """

    def concerns_them(each: SeenEntry) -> bool:
        if each.entry.actor == viewer.actor or each.entry.kind in _CONCERNS_EVERYONE:
            return True
        return bool(each.about & theirs or each.hurt & struck)

    unseen = (each for each in reversed(story) if each.entry.id > seen and not each.undone)
    return next(filter(concerns_them, unseen), None)


def news(
    view: View, me: Character, latest: SeenEntry, blows: Sequence[OpenBlow], undoable: bool, switches: Switchboard
) -> News:
    entry = shown_entry(view, latest, undoable=undoable, offering=True)

    def with_its_odds(shown: Action) -> Action:
        who = subject(view, msgspec.json.decode(shown.move))
        return with_odds(view, shown, switches.of(who)) if who else shown

    lines = tuple(line._replace(actions=tuple(map(with_its_odds, line.actions))) for line in entry.lines)
    return News(
        entry=entry._replace(lines=lines, follow_ups=()),
        blows=card([blow for blow in blows if blow.target.id in latest.about]),
        choice=next(filter(None, (next_choice(view, who, switches.of(who)) for who in run_by(view, me))), None),
    )
