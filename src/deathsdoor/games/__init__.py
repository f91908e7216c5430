"""The games' rules. Each game is loaded only when a campaign of it is opened."""

from importlib import import_module
from typing import Any, cast

from deathsdoor.core.text import one_of
from deathsdoor.games.common.game import Game

GAMES = ("stonetop", "adventum")


def game_named(name: str) -> Game[Any, Any]:
    module = import_module(f"{__name__}.{one_of(name, GAMES, 'a game that deathsdoor plays')}.game")
    return cast(Game[Any, Any], module.GAME)
