"""Odds, found by playing the games' own moves in every way that the dice can fall."""

from deathsdoor.odds.drops import drop_chance
from deathsdoor.odds.duels import Duel, duel, duel_policy
from deathsdoor.odds.fight import forecast, policy
from deathsdoor.odds.forecasts import Forecast
from deathsdoor.odds.lineups import Setup
from deathsdoor.odds.party import Battle, PartyForecast
from deathsdoor.odds.rolls import outcomes, risks, what_would_help
from deathsdoor.odds.svg import chart
from deathsdoor.odds.wording import percent

__all__ = [
    "Battle",
    "Duel",
    "Forecast",
    "PartyForecast",
    "Setup",
    "chart",
    "drop_chance",
    "duel",
    "duel_policy",
    "forecast",
    "outcomes",
    "percent",
    "policy",
    "risks",
    "what_would_help",
]
