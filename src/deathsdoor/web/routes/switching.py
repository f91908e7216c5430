"""Setting up a character's next roll, and putting that on the roll, whichever button it comes from."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from starlette.responses import Response

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, is_roll, takes_switches
from deathsdoor.core.state import Character
from deathsdoor.games.common import moves
from deathsdoor.presenters.switches import NO_SWITCHES, Switches, owner_id, roller, switched
from deathsdoor.table.dry_run import dry_run
from deathsdoor.table.permissions import require_allowed
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import View, Viewer
from deathsdoor.web import switches as saved
from deathsdoor.web.forms import MALFORMED, read_json, sent
from deathsdoor.web.routes.context import Context


async def switch(context: Context) -> Response:
    """A toggle sends its `change`, and the box for a difficulty its number. Every screen with their buttons follows."""
    posted, view = await context.posted(), context.view
    who = context.own(posted.get("who"))
    change = {"difficulty": posted["difficulty"]} if "difficulty" in posted else read_json(sent(posted, "change"))

    def work(table: Table) -> None:
        was = saved.load(table.journal, view.campaign).get(owner_id(who), NO_SWITCHES)
        try:
            now = was.changed(change)
        except msgspec.ValidationError as error:
            raise Refused(MALFORMED) from error
        _require_usable(view, who, now)
        if now != was:
            saved.save(table.journal, view.campaign, who, now)

    await context.change(work)
    return Response(status_code=204)


def _require_usable(view: View, who: Character, switches: Switches) -> None:
    if len(msgspec.json.encode(switches)) > limits.TEXT:
        raise Refused("That is too many switches for one roll.")
    plain = moves.Roll(who.name, view.game.stats[0])
    refusal = dry_run(view, switched(view, plain, switches)[0]).refusal
    if refusal and not dry_run(view, plain).refusal:
        raise refusal


@contextmanager
def obeying_switches(table: Table, viewer: Viewer, move: Move) -> Iterator[Move]:
    """Gives the move to play. A roll's command spends them even if it needs no dice, as an easy shot doesn't."""
    if not takes_switches(type(move)):
        yield move
        return
    journal = table.journal
    with table.database.reading():
        view, entry = table.view(viewer), journal.next_id()
        require_allowed(view, move)
        who = roller(view, move)
        switches = saved.load(journal, view.campaign).get(owner_id(who), NO_SWITCHES)
    yield move if switches == NO_SWITCHES else switched(view, move, switches)[0]
    if switches == switches.after_a_roll() or journal.last_roll(who.id) == entry:  # their own roll spends them anyway
        return
    played = journal.entry(entry)
    if played and (is_roll(type(move)) or any(roll.tier for roll in played.rolls)):
        saved.save(journal, view.campaign, who, switches.after_a_roll())
