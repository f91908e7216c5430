"""The prompts and reminders in `data/`, which the rules draw on."""

from typing import Any

from deathsdoor.core.choices import Option
from deathsdoor.core.decks import Decks, data
from deathsdoor.games.stonetop.play import Play


def written(name: str) -> dict[str, Any]:
    """One of the data files."""
    return data(__package__, name)


def prompts(deck: str) -> list[Any]:
    return list(written("prompts")[deck])


def deal(decks: Decks, deck: str, count: int = 3) -> tuple[Any, ...]:
    return decks.deal(deck, prompts(deck), count)


def suggest(play: Play, deck: str, count: int = 3) -> tuple[Any, ...]:
    return () if play.skips_aftermath else deal(play.decks, deck, count)


def reminders(of: str) -> dict[str, Any]:
    return dict(written("reminders")[of])


def options_from(table: str) -> list[Option]:
    """A choice's options, from a table of ids and what each means."""
    return [Option(id, id.capitalize(), effect) for id, effect in reminders(table).items()]
