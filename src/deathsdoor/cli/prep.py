"""`deathsdoor encounters`: the GM's prep."""

import click

from deathsdoor.cli.screen import Screen
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.move import offer
from deathsdoor.games.common.foes import numbers
from deathsdoor.games.common.prep.moves import Begin, Encounter
from deathsdoor.games.common.state import own_foes_of
from deathsdoor.presenters.prep import affliction_line, hazard_line


@click.command(cls=Command)
def encounters(session: Session) -> None:
    """List the encounters, and the campaign's own foes, hazards and afflictions."""
    view = session.view()
    prep = view.game.dangers.prep(view.campaign)
    if session.json:
        print_json(prep)
        return
    screen = Screen(session.program)
    lists = {
        "Encounters": [(each.name, ", ".join((*each.foes, *each.hazards)), each.note) for each in prep.encounters],
        "Kept foes": [(each.name, numbers(each.kind), "") for each in own_foes_of(view.campaign)],
        "Hazards": [(each.name, hazard_line(each), each.note) for each in prep.hazards],
        "Afflictions": [(each.name, affliction_line(each), "") for each in prep.afflictions],
    }
    for heading, rows in lists.items():
        if rows:
            screen.say(heading, "bold")
            screen.rows(rows)
    if not prep.encounters:
        screen.say("There are no encounters yet. To write one:")
    screen.offers([offer("", Begin(prep.encounters[0].name) if prep.encounters else Encounter("", foes=("",)))])
