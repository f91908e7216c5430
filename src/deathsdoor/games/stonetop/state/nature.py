"""What a follower has in place of stats and a playbook."""

from deathsdoor.core.stat_blocks import ArmorException, Quality
from deathsdoor.core.state import Count, Record

FOLLOWERS_HP = 6
"""What a follower has unless the table says otherwise."""


class Nature(Record, frozen=True):
    """Their instinct and Loyalty are on the sheet itself. Each member of a group has a copy."""

    tags: tuple[str, ...] = ()
    """In lower case, and without `group` or `exceptional`."""
    exceptional: bool = False
    cost: str = ""
    moves: tuple[str, ...] = ()
    """What they can do, in words."""
    armor_exceptions: tuple[ArmorException, ...] = ()
    qualities: tuple[Quality, ...] = ()
    """Those of the creature that they were recruited from."""
    went_along: bool = False
    """Whether they are away only because their leader is."""
    origin: str = ""
    """Their entry on an insert: `crew`, a kind of companion or an initiate."""
    granted: str = ""
    """The tag that their leader's background gave them."""
    picks: tuple[str, ...] = ()
    """The tags and options that have been picked from their insert."""
    picks_counted: Count = 0
    """How many of the picks still to come are in their numbers already, as on a sheet that was copied by hand."""
