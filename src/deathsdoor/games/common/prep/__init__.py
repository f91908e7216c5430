"""The GM's prep: kept foes, hazards and encounters. Players learn nothing of it until it comes into play."""

PREP_RULES = tuple(f"{__name__}.{name}" for name in ("kept_foes", "hazards", "encounters", "upkeep"))
"""Its modules of rules, for any game with foes to list."""
