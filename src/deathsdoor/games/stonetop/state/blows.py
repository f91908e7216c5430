"""What is kept of a blow, for as long as it can be changed."""

from deathsdoor.core.state import Count, Record


class Dealt(Record, frozen=True):
    """Damage just rolled against a foe, kept for as long as something could add to it."""

    foe: int
    rolled: Count
    weapon: str = ""
    tags: tuple[str, ...] = ()
    piercing: Count = 0
    ignores_armor: bool = False
    more_armor: Count = 0


class Landed(Record, frozen=True, kw_only=True):
    """A blow on a character as it was rolled, before anything of theirs softened it."""

    rolled: Count
    tags: tuple[str, ...] = ()
    piercing: Count = 0
    ignores_armor: bool = False
    lethal: bool = True
    halvings: Count = 0
    reduce: Count = 0
    armor: Count | None = None
    more_armor: Count = 0
    source: str = ""
    attacker: int | None = None
    secret: bool = False
    wound: str = ""
    uses: tuple[str, ...] = ()
