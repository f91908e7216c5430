"""`deathsdoor odds encounter`: the party's forecast."""

import click

from deathsdoor.cli.parameters import Number
from deathsdoor.cli.session import Command, Session, print_json
from deathsdoor.odds.lineups import Setup
from deathsdoor.odds.party import Battle, PartyForecast


@click.command(cls=Command)
@click.argument("name", default="")
@click.option("--back", multiple=True, metavar="NAME", help="Who hangs back, in place of those who usually would.")
@click.option("--all-in-front", is_flag=True, help="Nobody hangs back.")
@click.option("--without", multiple=True, metavar="NAME", help="Who is left out.")
@click.option("--attack", type=(str, str), multiple=True, metavar="FOE ATTACK", help="The attack that a kind uses.")
@click.option("--count", type=(str, Number()), multiple=True, metavar="FOE N", help="Try it with so many of a kind.")
@click.option("--what-if", is_flag=True, help="Also try one foe fewer, and the party at full HP.")
def encounter(
    session: Session,
    /,
    name: str,
    back: tuple[str, ...],
    all_in_front: bool,
    without: tuple[str, ...],
    attack: tuple[tuple[str, str], ...],
    count: tuple[tuple[str, int], ...],
    what_if: bool,
) -> None:
    """Is this too deadly? The whole party against an encounter, or with no NAME the foes in the scene."""
    if back and all_in_front:
        raise click.UsageError("Give --back or --all-in-front, not both.")
    view = session.view()
    setup = Setup(name, back=() if all_in_front else back or None, without=without, attacks=attack, counts=count)
    battle = Battle(view.game, view.campaign, setup)
    found, what_ifs = battle.forecast(), battle.what_ifs() if what_if else []
    if session.json:
        others = {"what_if": {label: _figures(each) for label, each in what_ifs}} if what_if else {}
        print_json(_figures(found) | others)
    else:
        from deathsdoor.cli.plots import Plots

        Plots(session.program).party(view, battle.lineup, found, what_ifs)


def _figures(found: PartyForecast) -> dict[str, object]:
    return found._asdict() | {
        "characters": {name: risk._asdict() for name, risk in found.characters.items()},
        "followers": {name: risk._asdict() for name, risk in found.followers.items()},
        "endings": found.endings._asdict(),
    }
