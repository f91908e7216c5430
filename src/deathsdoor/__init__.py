"""Harm, dying and recovery for Stonetop and Adventum.

The names in `__all__`, and those of `moves` and `sheets`, are the public API. Every other module is private.
"""

from deathsdoor import moves, sheets
from deathsdoor.api import Campaign, Due, Result, StoryLine, Throw, Way
from deathsdoor.core.choices import Choice, Option
from deathsdoor.core.errors import DiceNeeded, Refused
from deathsdoor.core.move import Move
from deathsdoor.sheets import AdventumSheet, Party, Sheet, StonetopSheet

__all__ = [
    "AdventumSheet",
    "Campaign",
    "Choice",
    "DiceNeeded",
    "Due",
    "Move",
    "Option",
    "Party",
    "Refused",
    "Result",
    "Sheet",
    "StonetopSheet",
    "StoryLine",
    "Throw",
    "Way",
    "moves",
    "sheets",
]
