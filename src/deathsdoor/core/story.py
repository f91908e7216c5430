"""What a move has to tell: lines of story, and the rolls behind them."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from deathsdoor.core.move import Offer

LineKind = Literal["fact", "cost", "hint"]
WoundLink = tuple[int, int]
"""A character's id, and the id of one of their wounds."""


class Line(Struct, frozen=True, omit_defaults=True):
    """A `fact` happened, a `cost` was paid, and a `hint` is only advice. Secret lines are the GM's alone."""

    text: str
    kind: LineKind = "fact"
    secret: bool = False
    offers: tuple[Offer, ...] = ()
    wounds: tuple[WoundLink, ...] = ()
    """The wounds that it tells of. Players lose the line for as long as one of them is secret."""
    routine: bool = False
    """Whether it is only the blow by blow of a fight, which a chronicle leaves out."""
    about: int | None = None
    """The id of the character whose roll or harm it tells of."""
    fall: bool = False
    """Whether it tells what felled that character."""
    clue: bool = False
    """Whether players learn something of a foe's hidden numbers by this move. No undo would make them forget it."""
    summary: str = ""
    """One line for this and all others with the same summary, as for a blow on a crew. Pages fold them under it."""

    def tied_to(self, *wounds: WoundLink) -> Self:
        return replace(self, wounds=tuple(dict.fromkeys((*self.wounds, *wounds))))


class Rolled(Struct, frozen=True, omit_defaults=True):
    """One roll: every face thrown, the total with its modifiers, and the tier where it has one."""

    faces: tuple[int, ...]
    total: int
    tier: str | None = None
    by: int | None = None
    """The id of the character who rolled, on rolls that have a tier."""
    secret: bool = False
    """Whether players learn only its total, since its faces would give a foe's dice away."""
    dealer: int | None = None
    """The id of the character who rolled, on a roll of their own damage."""
