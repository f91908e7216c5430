"""Exact odds, found by playing the games' own moves in every way that the dice can fall."""

from deathsdoor.odds.fight import Forecast, forecast, policy
from deathsdoor.odds.rolls import outcomes, risks, what_would_help
from deathsdoor.odds.svg import chart
from deathsdoor.odds.wording import percent

__all__ = ["Forecast", "chart", "forecast", "outcomes", "percent", "policy", "risks", "what_would_help"]
