"""What a game hands over to be shown on a sheet."""

from typing import Literal, NamedTuple

from deathsdoor.core.move import Offer

CardKind = Literal["debility", "wound", "mark", "held", "move", "insert", "bargain", "skill", "note", "gear", "self"]
"""A `self` card says who the character is, and changes nothing in play."""


class Stage(NamedTuple):
    """One step of a wound that runs a course."""

    text: str
    costs: str
    when: Literal["past", "now", "ahead"]


class Track(NamedTuple):
    """How far a wound has run its course, as far as the viewer knows it."""

    stages: tuple[Stage, ...]
    holds: tuple[str, ...]
    """What is true for as long as it lasts."""
    outlook: str
    """When it gets worse. Blank if it won't."""
    treatment: str
    care: str
    """How its tending stands."""


class Card(NamedTuple):
    """Something that a character carries, with a short reminder of what it does, and a button for each trigger."""

    kind: CardKind
    title: str
    text: str = ""
    offers: tuple[Offer, ...] = ()
    secret: bool = False
    pressing: bool = False
    """Whether the GM should have it in sight although its kind is usually left on the sheet."""
    track: Track | None = None
    """What its text says, in parts that a page can draw."""
    part_of: str = ""
    """Where several cards are one thing, such as an arcanum, the title of the first of them."""


class Switch(NamedTuple):
    """A fact of the story that would sway a roll, and the tag that states it."""

    tag: str
    label: str
    against: str = ""
    """The tag that a second tap states, where the fact can help or hinder."""
