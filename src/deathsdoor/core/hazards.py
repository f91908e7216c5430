"""A danger that can't be fought, such as hail or a pit."""

from deathsdoor.core.attack import Attack
from deathsdoor.core.state import Record


class Hazard(Record, frozen=True):
    name: str
    attack: Attack
    """Its damage and all that comes with it."""
    note: str = ""
    chapter: str = ""
    """Where the books describe it. Blank for a campaign's own."""
    id: int = 0
    pinned: bool = False
    """Whether the GM's page always has it to hand, and not only while it is in the scene."""
