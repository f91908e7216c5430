"""Every move as a command: read its fields, find its dice, play it, and tell the result."""

import sys
from collections.abc import Container
from contextlib import suppress
from functools import partial
from typing import Any

import click

from deathsdoor.api import brief_result
from deathsdoor.cli.parameters import move_of, parameters_for
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.dice import Faces, RandomDice, TypedDice, read_faces
from deathsdoor.core.errors import DiceNeeded, Refused
from deathsdoor.core.move import Move, fields_of, help_of
from deathsdoor.core.text import clean, counted
from deathsdoor.games import commands_named
from deathsdoor.journal.journal import Entry
from deathsdoor.table.table import Table


def command_for(name: str, session: Session) -> click.Command:
    """It takes every game's options. Where games differ in its arguments too, it is the campaign's game's alone."""
    kinds = commands_named(name)
    if len({tuple(field.name for field in fields_of(kind) if field.info.argument) for kind in kinds.values()}) > 1:
        with suppress(Refused), session.open() as table:
            kinds = {table.game.book.title: table.game.command(name)}
    hidden = not any(kind.info.rolls for kind in kinds.values())  # all take them, so a script can always pass a seed
    dice = [
        click.Option(["--faces"], metavar="3,4", hidden=hidden, help="Real dice, in the order that they are rolled."),
        click.Option(["--ask"], is_flag=True, hidden=hidden, help="Ask for real dice as they are needed."),
        click.Option(["--seed"], type=int, metavar="N", hidden=hidden, help="Make deathsdoor's own dice repeatable."),
    ]
    help = help_of(next(iter(kinds.values())))
    return Command(name, callback=partial(_run, name), params=[*parameters_for(kinds), *dice], help=help)


def _run(command: str, session: Session, /, faces: str | None, ask: bool, seed: int | None, **values: Any) -> None:
    if seed is not None and (ask or faces is not None):
        raise click.UsageError("--seed is for deathsdoor's own dice, so it can't go with --faces or --ask.")
    with session.open() as table:
        move = move_of(table.game, command, values)
        if move.info.looks and faces is None:
            from deathsdoor.cli.queries import look_instead

            if look_instead(session, table, move):
                return
        told = () if session.json else first_choices(table)
        if ask:
            entry = play_asking(table, move, read_faces(faces or ""))
        else:
            entry = table.play(move, RandomDice(seed) if faces is None else TypedDice(read_faces(faces)))
        report(session, table, entry, told)


def play_asking(table: Table, move: Move, faces: Faces) -> Entry:
    """Plays the move afresh as each throw is typed, so that the file isn't locked while someone hunts for dice."""
    while True:
        try:
            return table.play(move, TypedDice(faces))
        except DiceNeeded as needed:
            faces += _ask_for(needed)


def _ask_for(needed: DiceNeeded) -> Faces:
    dice = f"{needed.count}d{needed.sides}"
    while True:
        click.echo(f"Roll {dice} for {clean(needed.why)}: ", nl=False, err=True)
        typed = sys.stdin and sys.stdin.readline()
        if not typed:
            raise Refused(f"No dice were typed, so nothing happened. It needs {dice} for {needed.why}.")
        try:
            faces = read_faces(typed)
            if len(faces) == needed.count and all(1 <= face <= needed.sides for face in faces):
                return faces
            click.echo(f"Type {counted(needed.count, 'number')} from 1 to {needed.sides}.", err=True)
        except Refused as refusal:
            click.echo(clean(str(refusal)), err=True)


def first_choices(table: Table) -> set[str]:
    """The keys of the choices that have been set out in full already."""
    view = table.view()
    firsts = (next(view.game.book.choices(view.campaign, who), None) for who in view.campaign.characters)
    return {choice.key for choice in firsts if choice}


def report(session: Session, table: Table, entry: Entry, told: Container[str] = ()) -> None:
    session.saved = True
    if session.json:
        print_json(brief_result(entry))
    else:
        from deathsdoor.cli.screen import Screen

        screen, view = Screen(session.program), table.view()
        screen.entry(view, entry)
        screen.owed(view, told=told)
