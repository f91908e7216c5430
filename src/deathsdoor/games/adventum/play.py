"""The types that Adventum's rules are written with, and its house rules."""

from typing import TypeAlias

from deathsdoor.core import choices, play
from deathsdoor.core.state import HouseRule
from deathsdoor.games.adventum.state import AdventumState, Character

Play: TypeAlias = play.Play[AdventumState, Character]
Question: TypeAlias = choices.Question[AdventumState, Character]

WITHOUT_LEVERAGE = HouseRule("without-leverage", ("lost", "plain"))
UNLUCKY_NUMBER = HouseRule("unlucky-number", tuple(map(str, range(1, 21))))
HP_AFTER_LIE = HouseRule("hp-after-lie", ("keep", "one"))
