"""Taking a campaign out, and bringing a campaign or characters in."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from deathsdoor import transfer
from deathsdoor.cli.party import print_party
from deathsdoor.cli.playing import report
from deathsdoor.cli.progress import progress
from deathsdoor.cli.screen import Screen
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.table import locations
from deathsdoor.table.viewers import GM, GUEST
from deathsdoor.transfer.documents import SQLITE


class _File(click.Path):
    """Windows's shells leave a `~` for the program to expand."""

    @override
    def convert(self, value: str | os.PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return super().convert(os.path.expanduser(value), param, ctx)  # noqa: PTH111 - Path's raises on a strange user


FILE = _File(path_type=Path, readable=False)


@click.command(cls=Command)
@click.argument("file", type=FILE)
def export(session: Session, file: Path) -> None:
    """Save the whole campaign as one JSON file, with its journal and its secrets."""
    with session.open() as table, progress("Exporting") as report_progress:
        data = transfer.export(table, report_progress)
    _write(session, file, data)


@click.command("import", cls=Command)
@click.argument("file", type=FILE, nargs=-1, required=True)
@click.option("--preview", is_flag=True, help="Say what it would take, assume and leave out, and change nothing.")
def import_file(session: Session, file: tuple[Path, ...], preview: bool) -> None:
    """Bring in a campaign, or characters from Foundry VTT, Hearthfire or Splatbook.

    An export or a backup becomes a new campaign, and overwrites none. Characters join the campaign that is open,
    from as many files as are given, as one entry.
    """
    if len(file) == 1:
        with progress("Reading") as report_progress:
            found = transfer.read(transfer.load(file[0]), report_progress)
    else:
        found = transfer.read_together((path.name, transfer.load(path)) for path in file)
    if isinstance(found, transfer.Arrivals):
        with session.open() as table:
            if preview:
                _show_preview(session, transfer.preview(table, found))
            else:
                report(session, table, transfer.bring_in(table, found))
    elif preview:
        _show_preview(session, found.preview())
    else:
        _restore(session, found)


@click.command(cls=Command)
@click.argument("file", type=FILE, required=False)
@click.option("--gm", is_flag=True, help="The GM's copy, with the secrets.")
def chronicle(session: Session, file: Path | None, gm: bool) -> None:
    """Write the story as Markdown, for the players to read. With no file, print it."""
    with session.open() as table:
        markdown = transfer.chronicle(table, GM if gm else GUEST)
    if file:
        _write(session, file, markdown.encode())
    elif session.json:
        print_json({"chronicle": markdown})
    else:
        click.echo(markdown.encode(), nl=False)


def _show_preview(session: Session, lines: Iterable[str]) -> None:
    if session.json:
        print_json({"preview": list(lines)})
        return
    screen = Screen(session.program)
    for line in lines:
        screen.say(line)
    screen.say("That was a preview, and nothing has changed.", "dim")


def _restore(session: Session, found: transfer.Export) -> None:
    path = session.given or locations.free_place(found.name)
    with transfer.restore(found, path) as table:
        locations.remember(path)
        if session.json:
            print_json({"file": click.format_filename(path)})
            return
        screen = Screen(session.program)
        screen.say(f"Imported, with its journal, into {path}", "dim")
        print_party(screen, table.view())


def _write(session: Session, file: Path, data: bytes) -> None:
    """Replaces a file whole or not at all, and never a campaign's own."""
    target = Path(os.path.realpath(file))
    partial = target.parent / f".deathsdoor-{os.getpid()}.part"
    try:
        _require_replaceable(file, target)
        with partial.open("wb") as out:
            if target.exists():
                shutil.copymode(target, partial)
            out.write(data)
            out.flush()
            os.fsync(out.fileno())
        partial.replace(target)
    except OSError as error:
        raise Refused(f"Can't write {file}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()
    if session.json:
        print_json({"file": click.format_filename(file)})
    else:
        Screen(session.program).say(f"Saved in {file}")


def _require_replaceable(file: Path, target: Path) -> None:
    stem, _, ending = target.name.rpartition("-")
    if _is_database(target) or (ending in ("wal", "shm", "journal") and _is_database(target.parent / stem)):
        raise Refused(f"{file} holds a campaign or another database, and is never overwritten. Pick another name.")
    if file.exists() and not file.is_file():
        raise Refused(f"{file} is a folder or a device. Name a file to write.")
    if file.exists() and not os.access(file, os.W_OK):
        raise Refused(f"{file} is read-only. Pick another name.")


def _is_database(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE)) == SQLITE
