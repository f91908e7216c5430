"""The types that Stonetop's rules are written with, and its house rule."""

from typing import TypeAlias

from deathsdoor.core import choices, play
from deathsdoor.core.state import HouseRule
from deathsdoor.games.stonetop.state import Character, State

Play: TypeAlias = play.Play[State, Character]
Question: TypeAlias = choices.Question[State, Character]

HALF_HP = HouseRule("half-hp", ("up", "down"))
