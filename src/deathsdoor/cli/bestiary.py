"""`deathsdoor bestiary`: the foes that can be brought in by name."""

import click

from deathsdoor.cli.screen import Screen
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.move import offer
from deathsdoor.core.text import checked_text
from deathsdoor.games.common import moves
from deathsdoor.games.common.foes import numbers
from deathsdoor.games.common.notes import kind_note
from deathsdoor.presenters.prep import affliction_line, hazard_line


@click.command(cls=Command)
@click.argument("words", nargs=-1)
def bestiary(session: Session, words: tuple[str, ...]) -> None:
    """List the foes, hazards and afflictions that are known by name, or those that match some words."""
    view = session.view()
    wanted = checked_text(" ".join(words), "search")
    found = view.game.fighting.known_foes(view.campaign, wanted)
    hazards, afflictions = view.game.dangers.search(view.campaign, wanted)
    if session.json:
        print_json({"foes": [kind_note(kind) for kind in found], "hazards": hazards, "afflictions": afflictions})
        return
    screen = Screen(session.program)
    screen.rows(((kind.name, numbers(kind), kind.chapter or "this campaign's own") for kind in found), 0)
    screen.rows(((each.name, hazard_line(each), "a hazard") for each in hazards), 0)
    screen.rows(((each.name, affliction_line(each), "an affliction") for each in afflictions), 0)
    if not found and (hazards or afflictions):
        return
    if not found:
        screen.say("No foe matches. To make one up:")
    screen.offers([offer("", moves.Foe(found[0].name) if found else moves.Foe("", hp=6, attacks=("",)))])
