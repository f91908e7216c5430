"""The registry of games. Each is loaded only when it is needed."""

from functools import cache
from importlib import import_module
from typing import cast

from deathsdoor.core.text import one_of
from deathsdoor.games.interface.game import AnyGame

GAMES = {"stonetop": "deathsdoor.games.stonetop", "adventum": "deathsdoor.games.adventum"}
"""Each game's package, by its id. The first is the one that the demo plays."""


def game_named(name: str) -> AnyGame:
    return _game_in(GAMES[one_of(name, GAMES, "a game that deathsdoor plays")])


@cache
def _game_in(package: str) -> AnyGame:
    return cast(AnyGame, import_module(f"{package}.game").GAME)


def credits() -> str:
    return " ".join(game_named(game).credit for game in GAMES)
