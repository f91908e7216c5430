"""`deathsdoor book`: taking in the GM's own copy of the book."""

from pathlib import Path

import click

from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.games import all_games
from deathsdoor.table import book as books
from deathsdoor.table import locations

pack_argument = click.argument("path", required=False, type=click.Path(path_type=Path))
remove_option = click.option("--remove", is_flag=True, help="Forget the copy that is kept.")


@click.command(cls=Command)
@pack_argument
@remove_option
def book(session: Session, path: Path | None, remove: bool) -> None:
    """Take in your copy of the book: a content pack's folder, or a zip that holds it."""
    keep_in(locations.folder(), session, path, remove)


def keep_in(folder: Path, session: Session, path: Path | None, remove: bool) -> None:
    from deathsdoor.transfer import packs

    if remove == bool(path):
        raise click.UsageError("Give the PATH of a content pack, or else --remove.")
    found: dict[str, object] = {"kept": not remove}
    if path:
        pack = packs.from_path(path)
        books.keep(folder, pack.game, pack.text)
        found |= {"game": pack.game.book.id, "credit": pack.text.credit}
        told = f"{pack.told()}\n{pack.text.credit}"
    else:
        for game in all_games():
            books.forget(folder, game)
        told = "No copy of the book is kept now."
    session.saved = True
    if session.json:
        print_json(found)
    else:
        click.echo(told)
