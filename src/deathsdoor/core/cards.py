"""What a game hands over to be shown on a sheet."""

from typing import Literal, NamedTuple

from deathsdoor.core.move import Offer

CardKind = Literal["debility", "wound", "mark", "held", "move", "insert", "bargain", "skill", "note", "gear", "self"]
"""A `self` card says who the character is, and changes nothing in play."""


class Card(NamedTuple):
    """Something that a character carries, with a short reminder of what it does, and a button for each trigger."""

    kind: CardKind
    title: str
    text: str = ""
    offers: tuple[Offer, ...] = ()
    secret: bool = False
    pressing: bool = False
    """Whether the GM should have it in sight although its kind is usually left on the sheet."""


class Switch(NamedTuple):
    """A fact of the story that would sway a roll, and the tag that states it."""

    tag: str
    label: str
    against: str = ""
    """The tag that a second tap states, where the fact can help or hinder."""
