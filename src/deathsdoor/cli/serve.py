"""Starting the live table."""

import threading
import webbrowser

import click

from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.core.text import clean


@click.command(cls=Command)
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port; by default 8337, or the next free.")
@click.option("--lan", is_flag=True, help="Let phones on this network join.")
@click.option("--tunnel", is_flag=True, help="Let players join over the internet, through cloudflared.")
@click.option("--public-url", metavar="URL", help="The address of a tunnel or proxy that you run.")
@click.option("--no-open", is_flag=True, help="Don't open the GM's page in a browser.")
def serve(session: Session, port: int | None, lan: bool, tunnel: bool, public_url: str | None, no_open: bool) -> None:
    """Start the live table, for the GM's laptop and the players' phones."""
    from deathsdoor.web import instances, server
    from deathsdoor.web.address import Address, public_origin
    from deathsdoor.web.callers import link_to
    from deathsdoor.web.laptop import Laptop

    address = Address(public=public_origin(public_url) if public_url else "", lan=lan)
    if port is None and (running := instances.find(session.given)):
        advice = "That table was already running. Quit is on the GM's page."
        if lan or tunnel or public_url:
            advice += " Its settings are unchanged: use Invite there, or quit it and start again."
        _announce(session, running.gm, running.players, advice)
        if not no_open:
            webbrowser.open(running.gm)
        return

    def ready() -> None:
        gm = address.for_gm + link_to(laptop.keys, "gm")
        _announce(session, gm, address.best + link_to(laptop.keys, "play"), _advice(bool(address.for_players), tunnel))
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[gm], daemon=True).start()

    with server.listen(address, port) as listener, instances.registered(address.port):
        laptop = Laptop(address, session.given)
        laptop.wants_tunnel = tunnel
        if trouble := laptop.gms_desk.trouble:
            _warn(f"{trouble.refusal} The GM's page offers the ways on.")
        server.run(laptop, listener, ready, _warn)


def _warn(text: str) -> None:
    click.echo(clean(text), err=True)


def _advice(reachable: bool, tunnel: bool) -> str:
    stopping = "Ctrl-C stops the table; every move is already saved."
    if tunnel:
        return f"Anyone on the internet who has the players' link can join. The GM's page isn't online. {stopping}"
    if not reachable:
        return f"Phones can't join yet: let them in from the GM's page, or use --lan or --tunnel. {stopping}"
    return stopping


def _announce(session: Session, gm: str, players: str, advice: str) -> None:
    if session.json:
        print_json({"gm": gm, "players": players})
    else:
        click.echo(f"GM: {gm}\nPlayers: {players}\n{advice}")
