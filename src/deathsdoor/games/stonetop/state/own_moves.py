"""A move that is data alone: a table's own, or one of an arcanum's."""

from typing import Literal

from deathsdoor.core.state import Count, Record
from deathsdoor.games.stonetop.state.parts import Debility, Effects, Pool, Side, Tier, When

Clears = Literal["", "a debility", "a wound", "a permanent injury", "all debilities", "everything"]
SHARES_OF_MAX = ("half", "all")
"""What healing can be, if it isn't dice."""
ALL_BUT_ONE = "all but 1"
"""What a loss of HP can be, if it isn't dice."""


class Called(Record, frozen=True):
    """A follower that a move brings."""

    name: str
    hp: Count
    armor: Count = 0
    damage: str = ""
    count: Count = 1
    loyalty: Count = 0
    instinct: str = ""
    tags: tuple[str, ...] = ()
    cost: str = ""
    moves: "tuple[OwnMove, ...]" = ()


class Upshot(Record, frozen=True, kw_only=True):
    """What comes at once of using a move, of one tier of its roll, or of one of its options."""

    told: str = ""
    throws: str = ""
    """Dice that are rolled, for the table to read."""
    debilities: Count = 0
    """How many they mark, of their own choice."""
    marks: tuple[Debility, ...] = ()
    max_hp: str = ""
    """Dice or a number that is added to their max HP for good, such as `-d4-1`."""
    loses: str = ""
    suffers: str = ""
    """An attack, as a stat block would write it, which lands on them."""
    deals: str = ""
    """One that lands on whomever they pick, or with the `area` tag on as many as they pick."""
    heals: str = ""
    clears: Clears = ""
    next_roll: Side = ""
    for_anyone: bool = False
    """Whether they pick who gets the last three."""
    provisions: str = ""
    ammo: str = ""
    """The weapon whose ammo they mark."""
    pool: str = ""
    holds: str = ""
    gains: str = ""
    only_under: str = ""
    """A number or a stat. If they hold that much already, they gain nothing."""
    empties: bool = False
    """Whether the pool is emptied. Damage is then rolled once for each that it held."""
    begins: bool = False
    stops: bool = False
    """With `begins`, whether it turns the move's state on, or off."""
    calls: tuple[Called, ...] = ()
    arcanum: tuple[Literal["mark", "consequence", "mystery"], ...] = ()
    """What it marks on the arcanum whose move it is."""
    erases: Count = 0
    """How many of that arcanum's marks it erases, which locks a minor one again."""
    options: "tuple[Upshot, ...]" = ()
    """In place of the move's own, for these picks."""
    picks: Count = 0
    gm_picks: Count = 0
    """How many more the GM picks, from those that are left."""


NOTHING = Upshot()


class AfterRoll(Record, frozen=True, kw_only=True):
    """What comes of some other roll of theirs, while a move is in force."""

    on: tuple[str, ...] = ()
    """The moves that it follows. With none, it follows any."""
    given: str = ""
    """A stat or a circumstance that the roll must have."""
    tiers: tuple[Tier, ...] = ()
    """With none, any will do."""
    at_least: int | None = None
    double_ones: bool = False
    does: Upshot = NOTHING


class OwnMove(Record, frozen=True):
    title: str
    text: str = ""
    when: When = "always"
    effects: Effects = Effects()
    max_hp: int = 0
    heals: str = ""
    pool: str = ""
    amount: Count = 1
    hp_cost: str = ""
    debility_cost: bool = False
    consequence_cost: bool = False
    other_cost: str = ""
    """A word for what its own results take from them, for its button."""
    does: Upshot = NOTHING
    """What comes of using it, before any roll."""
    stat: str = ""
    """What it is rolled with, if it has a roll."""
    strong: Upshot = NOTHING
    weak: Upshot = NOTHING
    miss: Upshot = NOTHING
    options: tuple[Upshot, ...] = ()
    ends: Upshot = NOTHING
    """What comes of its state's end."""
    after_rolls: tuple[AfterRoll, ...] = ()
    more_effects: tuple[Effects, ...] = ()
    """Those whose conditions differ from the first's."""
    while_holding: str = ""
    """The pool that mustn't be empty, for its effects to count."""
    for_others: bool = False
    """Whether it boosts a friend's roll, and not its holder's."""
    while_dying: bool = False
    weapons: tuple[str, ...] = ()
    readiness: Count = 0
    """What it adds to a Defend that hits."""
    keeps: Pool | None = None
    """The pool that comes with it."""
    bonus_is: str = ""
    """What the table works out for itself, and gives its roll as a bonus."""
    earns_xp: bool = True
    by_hand: str = ""
    """Any of its numbers that no field can say, and so the table must see to."""


class HeldArcanum(Record, frozen=True):
    """How far someone has come with one of the book's arcana. What it does is looked up, and never saved."""

    id: str
    marks: Count = 0
    unlocked: bool = False
    chosen: tuple[str, ...] = ()
    """The ids of the mysteries that they have picked."""
    consequences: tuple[str, ...] = ()
    """The ids of those that are marked, once for each box."""
