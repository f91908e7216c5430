"""One server for many tables, and looking after them. Each command loads the web stack only when it runs."""

from pathlib import Path

import click

from deathsdoor.cli.book import keep_in, pack_argument, remove_option
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.text import clean
from deathsdoor.games import GAMES
from deathsdoor.table import campaigns

_folder = click.option(
    "--folder", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where the tables are kept."
)


@click.group()
def host() -> None:
    """Serve many GMs' tables from one machine, all week."""


@host.command(cls=Command)
@_folder
@click.option("--port", type=click.IntRange(0, 65535), default=8337, metavar="N", help="The port; by default 8337.")
@click.option("--listen", default="127.0.0.1", metavar="ADDRESS", help="The IP address; by default loopback.")
@click.option("--public-url", metavar="URL", help="The address of your proxy, for links.")
@click.option("--max-tables", type=click.IntRange(0), default=100, metavar="N", help="For the start link; 100.")
@click.option("--table-mb", type=click.IntRange(1, 200), default=20, metavar="N", help="Each campaign's size; 20.")
def serve(
    session: Session, folder: Path, port: int, listen: str, public_url: str | None, max_tables: int, table_mb: int
) -> None:
    """Serve every table in a folder, and print the link with which tables are made."""
    from deathsdoor.web import server
    from deathsdoor.web.address import Address, public_origin
    from deathsdoor.web.host import MB, Host, Quotas
    from deathsdoor.web.hosted import HostFolder

    address = Address(public=public_origin(public_url) if public_url else "")

    def ready() -> None:
        if session.json:
            print_json({"start": site.start_link})
        else:
            click.echo(f"Start: {site.start_link}\nAnyone who has that link can make a table. Ctrl-C stops the server.")
        if address.for_players and not address.best.startswith("https:"):
            _warn("This is plain HTTP, so anyone on the way can read the links. On the internet, use an HTTPS proxy.")

    with server.listen(address, port, listen) as listener:
        site = Host(address, HostFolder(folder), Quotas(max_tables, table_mb * MB))
        server.run(site, listener, ready, _warn)


@host.command(cls=Command)
@click.argument("name")
@click.option("--game", required=True, type=click.Choice(list(GAMES), case_sensitive=False), help="Its game.")
@_folder
def add(session: Session, name: str, game: str, folder: Path) -> None:
    """Make a table, and print its links as paths on the site."""
    from deathsdoor.web.callers import link_to
    from deathsdoor.web.hosted import HostFolder

    table, keys = HostFolder(folder).add(name, game)
    gm, players = link_to(keys, "gm"), link_to(keys, "play")
    found = {"id": table.id, "file": click.format_filename(table.file), "gm": gm, "players": players}
    _tell(session, found, f"GM: {gm}", f"Players: {players}", "Put your site's address before each.")


@host.command("list", cls=Command)
@_folder
def list_tables(session: Session, folder: Path) -> None:
    """List the tables, with their size and when each was last played."""
    from deathsdoor.web.host import MB
    from deathsdoor.web.hosted import HostFolder

    rows, lines = [], []
    for table in HostFolder(folder).tables():
        summary, size = campaigns.summary_at(table.file), table.size
        name, played = summary and summary.name, summary and summary.played.isoformat()
        file = click.format_filename(table.file)
        rows.append({"id": table.id, "name": name, "file": file, "bytes": size, "last_played": played})
        about = f"{summary.name} · {summary.game} · last played {summary.date}" if summary else "Its file won't open."
        lines.append(f"{table.id} {size / MB:6.1f} MB  {about}")
    _tell(session, {"tables": rows}, *(lines or [f"There are no tables in {folder}."]))


@host.command(cls=Command)
@click.argument("table")
@_folder
def link(session: Session, table: str, folder: Path) -> None:
    """Give a table, by name or id, a new link for its GM. The old one stops working."""
    from deathsdoor.web import seats
    from deathsdoor.web.callers import Keys, link_to
    from deathsdoor.web.hosted import HostFolder

    found = HostFolder(folder).find(table)
    keys = Keys(seats.new_key(), seats.Seating(""), base=found.base)
    found.set_gm_key(keys.gm)
    gm = link_to(keys, "gm")
    _tell(session, {"id": found.id, "gm": gm}, f"GM: {gm}", "Put your site's address before it.")


@host.command(cls=Command)
@click.argument("table")
@_folder
def remove(session: Session, table: str, folder: Path) -> None:
    """Take a table, by name or id, off the site. It is kept whole, as a backup."""
    from deathsdoor.web.hosted import HostFolder

    tables = HostFolder(folder)
    found = tables.find(table)
    kept_in = tables.remove(found)
    backup = click.format_filename(kept_in / found.file.name)
    _tell(session, {"id": found.id, "backup": backup}, f"Removed. All of it is kept in {kept_in}.")


@host.command(cls=Command)
@pack_argument
@remove_option
@_folder
def book(session: Session, path: Path | None, remove: bool, folder: Path) -> None:
    """Take in a copy of the book for every table: a content pack's folder, or a zip that holds it."""
    keep_in(folder, session, path, remove)


def _tell(session: Session, found: object, *lines: str) -> None:
    session.saved = True
    if session.json:
        print_json(found)
    else:
        click.echo("\n".join(map(clean, lines)))


def _warn(text: str) -> None:
    click.echo(clean(text), err=True)
