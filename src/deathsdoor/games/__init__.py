"""The registry of games."""

from functools import cache
from importlib import import_module
from typing import Any, cast

from deathsdoor.core.move import Move
from deathsdoor.core.state import CampaignState
from deathsdoor.core.text import one_of
from deathsdoor.games.interface.game import AnyGame

GAMES = {"stonetop": "deathsdoor.games.stonetop", "adventum": "deathsdoor.games.adventum"}
"""Each game's package, by its id. The first is the one that the demo plays."""


def game_named(name: str) -> AnyGame:
    return _game_in(GAMES[one_of(name, GAMES, "a game that deathsdoor plays")])


@cache
def _game_in(package: str) -> AnyGame:
    return cast(AnyGame, import_module(f"{package}.game").GAME)


def all_games() -> list[AnyGame]:
    return [game_named(game) for game in GAMES]


def commands_named(name: str) -> dict[str, type[Move]]:
    """Each game's command of this name, by the game's title."""
    return {game.book.title: game.commands[name] for game in all_games() if name in game.commands}


def every_command() -> dict[str, type[Move]]:
    """One command for each name that any game has: the first game's."""
    return {name: game.commands[name] for game in all_games()[::-1] for name in game.commands}


def game_of(campaign: CampaignState[Any]) -> AnyGame:
    return next(game for game in all_games() if isinstance(campaign, game.campaign_type))


def credits() -> str:
    return " ".join(game.credit for game in all_games())
