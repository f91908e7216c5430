"""`deathsdoor odds`: the chances of a roll, the Door, a fight, a duel or an encounter. Nothing is saved."""

from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any, cast

import click

from deathsdoor.cli.encounter_odds import encounter
from deathsdoor.cli.parameters import Number, move_of, parameters_for
from deathsdoor.cli.session import Command, Session, print_json, shared_options
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import fold
from deathsdoor.games import all_games, commands_named
from deathsdoor.games.common import moves
from deathsdoor.games.common.state import foes_of
from deathsdoor.odds.duels import duel, duel_policy
from deathsdoor.odds.fight import forecasts, policy
from deathsdoor.odds.rolls import Odds, outcomes, what_would_help
from deathsdoor.odds.svg import chart
from deathsdoor.table.viewers import View


@click.group(params=shared_options())
def odds() -> None:
    """Tell the odds of a roll, the Door, a fight, a duel or an encounter."""


@odds.command(cls=Command, params=parameters_for(commands_named("roll")))
def roll(session: Session, /, **values: Any) -> None:
    """The chance of each tier of a roll."""
    _tell_tiers(session, "roll", values, values["stat"])


@odds.command(cls=Command, params=parameters_for(commands_named("make")))
def make(session: Session, /, **values: Any) -> None:
    """The same, for a move that is rolled by its name."""
    _tell_tiers(session, "make", values, values["move"])


def _tell_tiers(session: Session, command: str, values: dict[str, Any], what: str) -> None:
    view = session.view()
    chances = outcomes(view.game, view.campaign, move_of(view.game, command, values))
    if session.json:
        print_json({"outcomes": exact(chances)})
    else:
        from deathsdoor.cli.plots import Plots  # JSON needn't wait for rich

        Plots(session.program).roll(view, moves.Roll(values["name"], what), chances)


@odds.command(cls=Command, params=parameters_for(commands_named("door")))
def door(session: Session, /, **values: Any) -> None:
    """The odds at the Door, as if there now, and what would help."""
    view = session.view()
    move = cast(moves.Door, move_of(view.game, "door", values))
    if session.json:
        print_json({"outcomes": exact(outcomes(view.game, view.campaign, move))})
    else:
        from deathsdoor.cli.plots import Plots

        Plots(session.program).door(view, move, what_would_help(view.game, view.campaign, move))


@odds.command(cls=Command, params=parameters_for(commands_named("damage")))
@click.option("--hits", type=Number(), default=10, show_default=True, help="How many such blows, at most.")
@click.option("--plot", type=click.Path(path_type=Path), metavar="FILE.svg", help="Also draw it in this file.")
def fight(session: Session, /, hits: int, plot: Path | None, **values: Any) -> None:
    """The odds of being up, out or doomed, blow by blow."""
    if plot and plot.suffix.lower() != ".svg":
        raise click.BadParameter("The plot is an SVG, so its name must end in .svg.", param_hint="--plot")
    view = session.view()
    move = cast(moves.Damage, move_of(view.game, "damage", values))
    first, *others = found = forecasts(view.game, view.campaign, move, hits)
    if plot:
        try:
            plot.write_text(chart(found), encoding="utf-8")
        except OSError as error:
            raise Refused(f"Can't write the plot to {plot}: {error.strerror}. Give --plot another place.") from error
    if session.json:
        also = {"also": {each.name: exact(each.after(hits)) for each in others}} if others else {}
        print_json({"outcomes": exact(first.after(hits)), **also})
    else:
        from deathsdoor.cli.plots import Plots

        Plots(session.program).fight(move, found, policy(view.game), plot)


def _duel(melee: str, session: Session, /, rounds: int, **values: Any) -> None:
    view = session.view()
    found = duel(view.game, view.campaign, move_of(view.game, melee, values), rounds, _arriving(view, values["foe"]))
    if session.json:
        print_json({"outcomes": exact(found.after(rounds))})
    else:
        from deathsdoor.cli.plots import Plots

        Plots(session.program).duel(found, duel_policy(view.game))


def _duel_command(melee: str) -> Command:
    """A duel's question is named for the command that it repeats."""
    rounds = click.Option(
        ["--rounds"], type=Number(), default=10, show_default=True, help="How many exchanges, at most."
    )
    about = "The odds of a duel, with a foe in the scene or one that could be brought in by name."
    params = [*parameters_for(commands_named(melee), without=["also", "joined_by"]), rounds]
    return Command(melee, callback=partial(_duel, melee), params=params, help=about)


for _melee in filter(None, {game.forecasting.melee for game in all_games()}):
    odds.add_command(_duel_command(_melee))
odds.add_command(encounter)


def _arriving(view: View, name: str) -> moves.Foe | None:
    """A foe to bring in for the question, if the name fits none in the scene and is that of a known kind."""
    in_scene = any(fold(name) in fold(foe.name) for foe in foes_of(view.campaign))
    return moves.Foe(name) if not in_scene and view.game.fighting.known_foes(view.campaign, name) else None


def exact(chances: Odds) -> dict[str, str]:
    """A long fight's fractions pass the 4,300 digits that `str` will write of an int, but not of a Decimal."""
    written = {outcome: f"{Decimal(each.numerator)}/{Decimal(each.denominator)}" for outcome, each in chances.items()}
    return {outcome: fraction.removesuffix("/1") for outcome, fraction in written.items()}
