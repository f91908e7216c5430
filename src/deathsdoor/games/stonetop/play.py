"""The types that Stonetop's rules are written with, and its house rule."""

from typing import TypeAlias

from deathsdoor.core import choices, play
from deathsdoor.core.state import HouseRule
from deathsdoor.games.stonetop.state import Character, StonetopState

Play: TypeAlias = play.Play[StonetopState, Character]
Question: TypeAlias = choices.Question[StonetopState, Character]

HALF_HP = HouseRule("half-hp", ("up", "down"))
