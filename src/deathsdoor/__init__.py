"""Harm, dying and recovery for Stonetop and Adventum.

The names in `__all__`, and those in `moves.__all__`, are the public API. Every other module is private.
"""

from deathsdoor import moves
from deathsdoor.api import Campaign, Result
from deathsdoor.core.choices import Choice
from deathsdoor.core.errors import DiceNeeded, Refused
from deathsdoor.core.move import Move
from deathsdoor.sheets import AdventumSheet, Party, Sheet, StonetopSheet

__all__ = [
    "AdventumSheet",
    "Campaign",
    "Choice",
    "DiceNeeded",
    "Move",
    "Party",
    "Refused",
    "Result",
    "Sheet",
    "StonetopSheet",
    "moves",
]
