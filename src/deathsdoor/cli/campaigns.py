"""Starting a campaign, picking the one that commands play on, and going back to an earlier game night."""

import os
from pathlib import Path

import click

from deathsdoor.api import brief_result
from deathsdoor.cli.command_text import quote
from deathsdoor.cli.party import print_party
from deathsdoor.cli.playing import report
from deathsdoor.cli.screen import Screen
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import by_prefix, fold, quoted, series
from deathsdoor.games import GAMES
from deathsdoor.table import campaigns, locations, nights
from deathsdoor.table.table import Table


@click.command(cls=Command)
@click.argument("name")
@click.option("--game", type=click.Choice(GAMES, case_sensitive=False), required=True, help="Which game.")
def new(session: Session, name: str, game: str) -> None:
    """Start a campaign. This never overwrites one."""
    path = session.given or locations.place_for(name)
    with Table.create(path, name, game) as table:
        locations.remember(path)
        session.saved = True
        if session.json:
            print_json(brief_result(table.story()[0].entry))
            return
        screen = Screen(session.program)
        screen.say(f"Saved, as every move will be, in {path}", "dim")
        print_party(screen, table.view())


@click.command("open", cls=Command)
@click.argument("which", metavar="[NAME|FILE]", required=False)
def open_campaign(session: Session, which: str | None) -> None:
    """Play on another campaign from now on, even one that was put away. With no name, list them."""
    if which is not None:
        path = _campaign_called(which)
        Table.open(path).close()
        locations.remember(path)
    _list_campaigns(session)


@click.command("rename-campaign", cls=Command)
@click.argument("name")
def rename_campaign(session: Session, name: str) -> None:
    """Give the campaign a new name. Its file keeps the old one."""
    with session.open() as table:
        report(session, table, campaigns.rename(table, name))


@click.command("put-away", cls=Command)
@click.argument("which", metavar="NAME|FILE")
def put_away(session: Session, which: str) -> None:
    """Take a campaign off the list. Its file stays, and opening it brings it back."""
    locations.put_away(_campaign_called(which))
    _list_campaigns(session)


@click.command(cls=Command)
def backups(session: Session) -> None:
    """List the campaign's earlier game nights."""
    earlier = nights.earlier(session.path)
    if session.json:
        print_json({"backups": [_described(night.path, night.summary) | {"title": night.title} for night in earlier]})
        return
    screen = Screen(session.program)
    for night in reversed(earlier):
        screen.say(f"{night.summary.date} · {night.title}", "bold")
        for line in filter(None, (night.summary.party, night.summary.latest)):
            screen.say(line, "dim", 2)
        screen.command(f"{session.program} go-back {quote(_handle(night, earlier))}")
    if not earlier:
        screen.say("There are no backups yet. One is made as each game night begins.")


@click.command("go-back", cls=Command)
@click.argument("which", metavar="NIGHT|FILE")
def go_back(session: Session, which: str) -> None:
    """Put the campaign back as a game night ended, or as a backup has it. The present is kept as a backup too."""
    path = session.path
    with nights.load(_file(which) or _backup_called(session, which, nights.earlier(path))) as then:
        nights.go_back(path, then)
    session.saved = True
    if session.json:
        print_json({"file": click.format_filename(path)})
        return
    screen = Screen(session.program)
    screen.say("The campaign has gone back. What it held until now is among its backups.", "dim")
    with session.open() as table:
        print_party(screen, table.view())


def _file(typed: str) -> Path | None:
    path = os.path.expanduser(typed)  # noqa: PTH111 - unlike Path's methods, these never raise
    return Path(path) if os.path.isfile(path) else None  # noqa: PTH113


def _campaign_called(which: str) -> Path:
    """By its file, its file's name or its own. Two campaigns may share either name, and then neither is guessed."""
    if file := _file(which):
        return file
    names = [(name, each.path) for each in campaigns.listed() for name in (each.path.stem, each.name)]
    fitting = {path for name, path in names if fold(which) and fold(name).startswith(fold(which))}
    if len(fitting) == 1:
        return fitting.pop()
    name, _ = by_prefix(which, names, lambda named: named[0], "campaign")
    by_stem = {path for _, path in names if path.stem == which}
    found = by_stem or {path for other, path in names if fold(other) == fold(name)}
    if len(found) > 1:
        raise Refused(f"{quoted(which)} could be {series(map(str, sorted(found)), 'or')}. Give its file.")
    return found.pop()


def _handle(night: nights.Backup, earlier: list[nights.Backup]) -> str:
    """What to call a backup: the night's number, if it is the latest to hold that night's end."""
    same = (other for other in earlier if other.is_nightly and other.summary.night == night.summary.night)
    return str(night.summary.night) if next(same, None) is night else night.path.stem


def _backup_called(session: Session, which: str, earlier: list[nights.Backup]) -> Path:
    for night in earlier:
        if which.strip() in (_handle(night, earlier), night.path.stem, night.path.name):
            return night.path
    raise Refused(f"{quoted(which)} isn't a file, or a game night with a backup. See: {session.program} backups")


def _described(path: Path, summary: campaigns.Summary | None) -> dict[str, object]:
    known = summary and {"name": summary.name, "game": summary.game, "night": summary.night, "played": summary.played}
    return {"file": click.format_filename(path), **(known or {})}


def _list_campaigns(session: Session) -> None:
    listed, current = campaigns.listed(), locations.current()
    if session.json:
        print_json(
            {
                "campaigns": [click.format_filename(path) for path in locations.campaigns() if path.is_file()],
                "current": current and click.format_filename(current),
                "details": [_described(each.path, each.summary) | {"put_away": each.put_away} for each in listed],
            }
        )
        return
    screen = Screen(session.program)
    for each in (each for each in listed if not each.put_away):
        about = f"{each.summary.game}, last played {each.summary.date}" if each.summary else "missing or unreadable"
        screen.say(f"{each.name} (open)" if each.path == current else each.name, "bold")
        screen.say(about, indent=2)
        screen.say(str(each.path), "dim", 2)
    if away := [each.name for each in listed if each.put_away]:
        screen.say(f"Put away: {series(away)}.", "dim")
    if os.environ.get("DEATHSDOOR_CAMPAIGN"):
        screen.say(f"While DEATHSDOOR_CAMPAIGN is set, commands play on {os.environ['DEATHSDOOR_CAMPAIGN']}.", "yellow")
    elif not listed:
        screen.say("There are no campaigns yet.")
        screen.command(f"{session.program} new NAME --game {next(iter(GAMES))}")
