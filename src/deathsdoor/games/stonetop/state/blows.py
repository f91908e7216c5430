"""What is kept of a blow, for as long as it can be changed."""

from deathsdoor.core.attack import Riders
from deathsdoor.core.state import Count, Record
from deathsdoor.games.stonetop.state.parts import Debility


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
    carries: Riders | None = None
    uses: tuple[str, ...] = ()


class Brought(Record, frozen=True):
    """What came with a blow beyond its damage, so that a reaction can take that back too."""

    wound: int = 0
    """The id of its affliction's wound."""
    choices: tuple[int, ...] = ()
    picks: tuple[int, ...] = ()
    """The serial numbers of its choices: `picks` are of a debility, and `choices` the rest."""
    marked: tuple[Debility, ...] = ()
    had: tuple[Debility, ...] = ()
    """All that were marked just after it. Any other has been picked since."""
