"""Adventum's rulebook: the list of its modules of rules."""

from deathsdoor.core.rulebook import Rulebook
from deathsdoor.games.adventum.hooks import BARGAINS, Bargain
from deathsdoor.games.adventum.play import HP_AFTER_LIE, UNLUCKY_NUMBER, WITHOUT_LEVERAGE
from deathsdoor.games.adventum.state import AdventumState, Character
from deathsdoor.games.common.prep import PREP_RULES
from deathsdoor.games.common.rulebook import SHARED_RULES
from deathsdoor.games.common.state import FOE_STATS

MODULES = ("characters", "rolls", "hp", "foes", "door", "clock", "bargains")
BOOK = Rulebook[AdventumState, Character](
    "adventum",
    "Adventum",
    [*SHARED_RULES, *PREP_RULES, *(f"{__package__}.{name}" for name in MODULES)],
    [WITHOUT_LEVERAGE, UNLUCKY_NUMBER, HP_AFTER_LIE, FOE_STATS],
)
BARGAINS.update(BOOK.declared(Bargain))
