"""How each target would fare under the same blow, again and again."""

from fractions import Fraction
from typing import NamedTuple

from deathsdoor import odds
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import Move
from deathsdoor.games.common import moves
from deathsdoor.odds.aiming import aimed_at, first_target
from deathsdoor.odds.fight import forecasts
from deathsdoor.odds.forecasts import OUTCOMES, Forecast
from deathsdoor.odds.wording import milestones
from deathsdoor.presenters.blows import described
from deathsdoor.table.viewers import View

COLUMNS = 8


class TargetForecast(NamedTuple):
    name: str
    chart: str
    """As SVG."""
    rows: tuple[tuple[str, tuple[str, ...]], ...]
    """Each condition that they could be in, with its chance after each count of blows."""
    caveat: str


class ShownForecast(NamedTuple):
    attack: str
    blows: tuple[int, ...]
    targets: tuple[TargetForecast, ...]
    policy: str


def forecast(view: View, attack: Move, hits: int = COLUMNS) -> ShownForecast:
    """An attack that names no target is forecast for everyone who is up. This can take a while."""
    if not isinstance(attack, moves.Damage | moves.Strike):
        raise Refused("Only an attack has a forecast.")
    if not first_target(attack):
        standing = [who.name for who in view.campaign.characters if who.condition == "up"]
        if not standing:
            raise Refused("Nobody is up, so there is no fight to forecast.")
        attack = aimed_at(attack, *standing)
    found = forecasts(view.game, view.campaign, attack, hits)
    blows = tuple(milestones(hits, COLUMNS))
    return ShownForecast(
        described(view, attack), blows, tuple(_target(each, blows) for each in found), odds.policy(view.game)
    )


def _target(found: Forecast, blows: tuple[int, ...]) -> TargetForecast:
    columns = [found.after(count) for count in blows]
    rows = tuple(
        (condition, tuple(odds.percent(column.get(condition, Fraction(0))) for column in columns))
        for condition in OUTCOMES
        if any(condition in column for column in columns)
    )
    return TargetForecast(found.name, odds.chart([found]), rows, found.caveat)
