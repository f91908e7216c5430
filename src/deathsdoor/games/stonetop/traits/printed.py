"""What a playbook prints beside a move: who may take it, how it is rolled, and what it adds to other moves."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from deathsdoor.core.choices import Option
from deathsdoor.games.stonetop.state import NOTHING, Character, StonetopState, Tier, Upshot
from deathsdoor.games.stonetop.traits.values import FREE, Cost, Outcome

DEFYING = ("roll", "defy", "defy-danger")
"""A plain roll of a stat may be a Defy Danger."""
STRUGGLING = "struggle-as-one"
PERSUADING = ("persuade", "persuade-a-pc")

Advantage = Literal["", "self", "anyone"]
"""Who gains advantage on a later roll that acts on a move: nobody, its maker, or whomever they pick."""


class Requires(NamedTuple):
    """What a character needs, all of it, before a level can give them a move."""

    level: int = 1
    moves: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    """Moves of which any one will do."""
    replaces: str = ""
    """A move that they must have, and then lose."""
    own_playbook: bool = False
    """Whether it is closed to those who borrow from its playbook."""
    stat: tuple[str, int] | None = None
    """A stat, and the least that it may be."""
    boxes_of: str = ""
    """A move whose boxes must all be marked."""


class TierResult(NamedTuple):
    """What one tier of a roll brings."""

    told: str = ""
    picks: int = 0
    holds: int = 0
    gains: int = 0
    """With `holds`, how much of the move's pool they now hold, or add to what they held."""
    advantage: Advantage = ""
    brings: Upshot = NOTHING


class MoveRoll(NamedTuple):
    """How `make` rolls a move."""

    stats: tuple[str, ...]
    """With more than one, the player picks."""
    strong: TierResult
    weak: TierResult
    miss: TierResult = TierResult()
    options: tuple[Option, ...] = ()
    """What the picks are made from."""
    cost: Cost = FREE
    earns_xp: bool = True
    adds: Callable[[StonetopState, Character], tuple[int, str]] | None = None
    """A number that the campaign keeps, which is added in place of a stat, and its name."""
    bonus_is: str = ""
    """What the roll's bonus stands for, where it is a number that the table keeps on paper."""
    first: Upshot = NOTHING
    """What comes of it before the dice."""

    def result(self, tier: Tier) -> TierResult:
        return {"strong": self.strong, "weak": self.weak, "miss": self.miss}[tier]


class Rider(NamedTuple):
    """What one move adds to others.

    Its words and its advantage count while the move is in force. Its picks, options and stat always do.
    """

    on: tuple[str, ...]
    """The moves that it adds to. With none, it is for any roll."""
    told: str = ""
    tiers: tuple[Tier, ...] = ("strong", "weak", "miss")
    at_least: int | None = None
    """The total that it takes."""
    advantage: Advantage = ""
    picks: int = 0
    options: tuple[Option, ...] = ()
    stat: str = ""
    """Another stat that those moves may be rolled with."""
    given: str = ""
    """A stat or a circumstance that the roll must have."""
    double_ones: bool = False
    brings: Upshot = NOTHING

    def follows(self, outcome: Outcome) -> bool:
        return (
            (not self.on or outcome.check.made in self.on)
            and outcome.tier in self.tiers
            and (self.at_least is None or outcome.reaches(self.at_least))
            and (not self.given or self.given in outcome.check.moment.tags)
            and (not self.double_ones or outcome.kept == (1, 1))
        )
