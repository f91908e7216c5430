"""The modules of rules that any game can list as they are."""

SHARED_RULES = tuple(f"{__package__}.{name}" for name in ("roster", "wounds", "choosing", "asking", "dying"))
