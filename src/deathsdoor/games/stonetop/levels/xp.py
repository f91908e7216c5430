"""A character's XP, and how much of it a level takes."""

from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.state import Character

XP = "XP"


def xp_of(who: Character) -> int | None:
    """None if it is kept on paper."""
    pool = pools.pool_of(who, XP)
    return pool.count if pool else None


def xp_for_level(who: Character) -> int:
    """What their next level costs (Homefront: Level Up)."""
    return 6 + 2 * who.level
