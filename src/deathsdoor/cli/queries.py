"""Commands that only look: they add no entry to the journal."""

from functools import partial

import click
import msgspec

from deathsdoor.api import brief_result
from deathsdoor.cli.parameters import complete
from deathsdoor.cli.party import print_foe, print_party, print_sheet
from deathsdoor.cli.screen import Screen
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move, Offer, fields_of, name_of
from deathsdoor.core.text import by_part, counted, one_of
from deathsdoor.games.common import moves
from deathsdoor.games.common.choosing import pending_for
from deathsdoor.games.common.notes import foe_note
from deathsdoor.games.common.state import Foe
from deathsdoor.games.common.targets import find_target
from deathsdoor.games.interface.display import Topic
from deathsdoor.presenters import rulings
from deathsdoor.presenters.actions import as_typed, filled, settled
from deathsdoor.presenters.threads import shown_threat
from deathsdoor.sheets import ThreatNote
from deathsdoor.table import book, locations
from deathsdoor.table.commands import checked
from deathsdoor.table.fields import current_values
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import View

LOG_TAIL = 40


@click.command(cls=Command)
@click.argument("name", required=False, shell_complete=partial(complete, "character"))
def show(session: Session, name: str | None) -> None:
    """Show the party, or one character or foe, with what is owed next."""
    view = session.view()
    if name is not None and isinstance(foe := find_target(view.reading(), name), Foe):
        _foe(session, view, foe)
        return
    who = None if name is None else view.find(name)
    if session.json:
        party = book.party(locations.folder(), view)
        print_json(msgspec.structs.replace(party, characters=(party.character(who.name),)) if who else party)
        return
    screen = Screen(session.program)
    if who:
        print_sheet(screen, view, who)
    else:
        print_party(screen, view)
    screen.owed(view, by=who)


def _foe(session: Session, view: View, foe: Foe) -> None:
    foe, credit = book.looked_up(locations.folder(), view, foe)
    if session.json:
        note = msgspec.structs.replace(foe_note(foe), credit=credit)
        print_json(msgspec.structs.replace(view.game.party(view.campaign), characters=(), foes=(note,)))
        return
    screen = Screen(session.program)
    print_foe(screen, foe)
    if credit:
        screen.say(credit, "dim")


@click.command(cls=Command)
@click.option(
    "--last",
    metavar="N",
    type=click.IntRange(1, 10**9),
    default=LOG_TAIL,
    help=f"How many entries; {LOG_TAIL} if not said.",
)
@click.option("--all", "everything", is_flag=True, help="Every entry.")
def log(session: Session, last: int, everything: bool) -> None:
    """Tell the story so far."""
    with session.open() as table:
        story, view = table.story(last=None if everything else last), table.view()
    if session.json:
        entries = [
            msgspec.to_builtins(brief_result(entry)) | {"command": entry.kind, "at": entry.at, "undone": undone}
            for entry, undone in story
        ]
        print_json({"entries": entries})
        return
    screen = Screen(session.program)
    if story and story[0].entry.id > 1:
        screen.say(f"({counted(story[0].entry.id - 1, 'earlier entry', 'earlier entries')}: add --all)", "dim")
    for entry, undone in story:
        screen.say(f"{entry.id}. {entry.kind}" + (" (undone)" if undone else ""), "dim strike" if undone else "dim")
        facts = tuple(line for line in entry.story if line.kind != "hint")
        screen.entry(view, msgspec.structs.replace(entry, story=facts), commands=False, indent=4)


@click.command(cls=Command)
def threads(session: Session) -> None:
    """List the threads to pick up again, starting with the one left longest."""
    view = session.view()
    _require(view, "suggestions", "threads")
    found = view.game.threads(view.campaign)
    if session.json:
        print_json({"threads": found})
        return
    screen = Screen(session.program)
    screen.rows(((t.about, t.kind, t.text, f"idle {counted(t.idle, 'scene')}") for t in found), 0)
    if found:
        press = view.game.display.press(found[0])
        screen.offers([Offer("", settled(press.move))] if press else [])
    else:
        screen.say("There are no threads: nobody carries a wound, or anything else to bring up.")


@click.command(cls=Command)
def threats(session: Session) -> None:
    """List the GM's threats."""
    view = session.view()
    _require(view, "threat", "threats")
    _threats(session, view, list(view.game.threats(view.campaign)))


def _require(view: View, topic: Topic, what: str) -> None:
    if topic not in view.game.display.topics.values():
        raise Refused(f"This is a campaign of {view.game.book.title}, which has no {what}.")


def _threats(session: Session, view: View, found: list[ThreatNote]) -> None:
    if session.json:
        print_json({"threats": found})
        return
    screen = Screen(session.program)
    if not found:
        screen.say("There are no threats.")
    for threat in (shown_threat(view, each) for each in found):
        facts = [
            threat.type,
            threat.distance,
            threat.about and f"about {threat.about}",
            "a stub" if threat.stub else "",
        ]
        screen.say(f"{threat.name} ({', '.join(filter(None, facts))})", "bold")
        portents = (("[x]" if met else "[ ]", text) for text, met in threat.portents)
        rows = [("Instinct", threat.instinct), ("What it is", threat.description), *portents, ("Doom", threat.doom)]
        screen.rows(row for row in (*rows, *(("Stakes", stake) for stake in threat.stakes)) if row[1])
        if threat.stub:
            screen.offers(as_typed(view, each) for each in threat.actions[:1])


def look_instead(session: Session, table: Table, move: Move) -> bool:
    """Shows what a move that was given nothing to do is asking for. False if it does have something to do."""
    move, view = checked(table.game, move), table.view()
    fields = fields_of(type(move))
    named = [getattr(move, field.name) for field in fields if field.required]
    idle = all(getattr(move, field.name) == field.default for field in fields if not field.required)
    match move, view.game.display.topics.get(name_of(move)) if idle else None:
        case moves.Choose(options=(), text="") as choose, _:
            _choices(session, view, choose)
        case moves.Rule(value="") as rule, _:
            _rulings(session, view, rule.name)
        case _, "suggestions":
            _suggestions(session, table, view, *named)
        case _, "questions":
            _questions(session, table, view, *named)
        case _, "village":
            _village(session, view)
        case _, "threat":
            known = view.game.threats(view.campaign)
            _threats(session, view, [by_part(named[0], known, lambda threat: threat.name, "threat")])
        case _:
            return False
    return True


def _choices(session: Session, view: View, move: moves.Choose) -> None:
    who = view.find(move.name)
    choices = list(view.game.book.choices(view.campaign, who))
    if move.choice or move.key:
        choices = [choices[who.pending.index(pending_for(view.game.book, view.campaign, who, move))]]
    if session.json:
        print_json({"choices": choices})
        return
    screen = Screen(session.program)
    for choice in choices:
        screen.choice(view, choice, by_id=len(who.pending) > 1)
    if not choices:
        screen.say(f"{who.name} has no choice to make.")


def _suggestions(session: Session, table: Table, view: View, name: str, thread: str) -> None:
    who = view.find(name)
    ways = table.deal(lambda decks: view.game.suggestions(decks, who, thread, 1), turn=True)
    if session.json:
        print_json({"suggestions": {title: [each.move for each in offers] for title, offers in ways.items()}})
        return
    screen = Screen(session.program)
    for title, offers in ways.items():
        screen.say(title, "bold")
        for each in offers:
            screen.say(each.label, "italic", 2)
            screen.offers([each])
        screen.say()
    screen.say("Change any of the words, or run this again for other suggestions.", "dim")


def _questions(session: Session, table: Table, view: View, name: str) -> None:
    who = view.find(name)
    questions = table.deal(lambda decks: view.game.questions(decks, who), turn=True)
    describe = view.game.display.describe(who)
    assert describe, "a game that asks questions has a move to keep the answers"
    if session.json:
        print_json({"questions": questions, **current_values(view, filled(view, settled(describe.move)))})
        return
    screen = Screen(session.program)
    screen.rows(((note.title, note.text) for note in view.game.at_the_door(view.campaign, who).notes), 0)
    for question in questions:
        screen.say(question)
    screen.offers([describe])


def _rulings(session: Session, view: View, name: str) -> None:
    name = name and one_of(name, view.candidates("rule"), "a house rule")
    if session.json:
        written = (ruling for ruling in view.game.rulings(view.campaign) if name in ("", ruling.name))
        print_json({"rulings": [ruling._asdict() for ruling in written]})
        return
    screen, shown = Screen(session.program), rulings.rulings(view)
    screen.say(f"These rulings are deathsdoor's, not {shown.game}'s. Those with a name can be changed.", "bold")
    for rule in (rule for rule in shown.house if name in ("", rule.name)):
        screen.rows([("-", f"{rule.name} = {rule.value}: {rule.text}")], 0)
        screen.offers((as_typed(view, each) for each in rule.changes), 3)
    screen.rows((("-", text) for text in (() if name else shown.fixed)), 0)


def _village(session: Session, view: View) -> None:
    if session.json:
        print_json({"village": view.game.party(view.campaign).village})
    else:
        Screen(session.program).say(view.game.standing(view.campaign)[-1])
