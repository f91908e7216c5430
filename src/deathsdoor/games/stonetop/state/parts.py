"""The parts of a character's sheet, and the words that they may hold."""

from collections.abc import Container
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta

from deathsdoor.core.state import Count, Record, Worded

Score: TypeAlias = int
Tier = Literal["miss", "weak", "strong"]
When = Literal["always", "offered", "state", "reaction"]
Side = Literal["", "advantage", "disadvantage"]
Debility = Literal["weakened", "dazed", "miserable"]
Gear = Literal["bedroll", "mess-kit", "shield"]
Tended = Literal[Debility, "fading"]
"""What can be tended, apart from a wound."""
InsertKind = Literal["revenant", "ghost", "thrall"]

DEBILITIES: tuple[Debility, ...] = get_args(Debility)
PLAYBOOKS = {
    **dict.fromkeys(("heavy", "judge", "marshal"), 20),
    **dict.fromkeys(("blessed", "lightbearer", "ranger"), 18),
    **dict.fromkeys(("fox", "seeker", "would-be-hero"), 16),
}
"""Each playbook's max HP."""
MOST_FAVOR = 3
MOST_FURY = 4
CIRCLES = 5


def playbook_title(playbook: str) -> str:
    return playbook.title().replace("Would-Be-", "Would-be ")


def plus_stat(stat: str) -> str:
    """What a roll adds, as the book writes it: `+STR` or `+nothing`."""
    return f"+{stat if stat == 'nothing' else stat.upper()}"


class Stats(Record, frozen=True):
    str: Score = 0
    dex: Score = 0
    int: Score = 0
    wis: Score = 0
    con: Score = 0
    cha: Score = 0


class Mark(Worded, frozen=True):
    """The trace that Death's Door left. A Thrall's Marks are another thing, and live on the insert."""

    idle: Count = 0
    id: int = 0


class Deprivation(Record, frozen=True):
    """A run of camps without food or sleep, and which of them the latest lacked."""

    camps: Count = 1
    hungry: bool = False
    sleepless: bool = False
    idle: Count = 0
    hungry_camps: Count = 0
    sleepless_camps: Count = 0


class Help(Record, frozen=True):
    """Aid that waits for the roll that it helps."""

    helper: int
    how: str = ""
    effect: bool = False


class Insert(Record, frozen=True):
    """What someone has become past the Door."""

    kind: InsertKind
    instinct: str = ""
    drive: str = ""
    """The id of their Purpose or Impulse, or an Impulse in the GM's own words."""
    bound_to: str = ""
    """Whom or what the Purpose is for, or a Thrall's master."""
    idle: Count = 0
    marked: tuple[str, ...] = ()
    """Consequences, or a Thrall's Marks."""
    appetite: str = ""
    tether: str = ""
    tether_destroyed: bool = False
    fury: Annotated[int, Meta(ge=0, le=MOST_FURY)] = 0
    crossed_off: tuple[str, ...] = ()
    favor: Annotated[int, Meta(ge=0, le=MOST_FAVOR)] = 0
    tasks: tuple[str, ...] = ()
    unmasked: bool = False


class Pool(Record, frozen=True):
    """A named count, such as Readiness or Stock."""

    name: str
    count: Count = 0
    most: Count | None = None


class Effects(Record, frozen=True, kw_only=True):
    """What a move does to the numbers while it counts."""

    during: tuple[str, ...] = ()
    """The attacks that it is for, such as `clash` or `strike-back`. With none, it isn't limited to attacks."""
    given: tuple[str, ...] = ()
    """It needs one of these: a roll's circumstance, or a tag of the blow that they deal, or `melee` or `own die`.

    A roll's stat counts as a circumstance. One such as `not sworn-foe` leaves out whatever has that tag.
    """
    armor_of: Count = 0
    """Armor that doesn't stack with what is worn."""
    armor: int = 0
    unpierced: bool = False
    deals: str = ""
    """Dice or a number that is added to the damage that they deal."""
    deals_edge: Side = ""
    deals_tags: tuple[str, ...] = ()
    takes: str = ""
    """Dice or a number that is added to the damage that they take, such as `-2`."""
    takes_edge: Side = ""
    takes_share: Literal["", "half", "none"] = ""
    against: tuple[str, ...] = ()
    """The tags of the blows that its armor and `takes` are for. With none, they are for every blow.

    One such as `not bronze` leaves out the blows with that tag.
    """
    roll_bonus: int = 0
    roll_edge: Side = ""
    roll_tiers: Annotated[int, Meta(ge=0, le=2)] = 0
    roll_raises: Literal["", "miss", "weak"] = ""
    """The one tier that counts as the next."""
    door_only: bool = False
    roll_stat: str = ""
    """The stat that they roll with, in place of the usual one."""
    ignores_debilities: bool = False
    no_recover: bool = False
    no_healing: bool = False
    halves_healing: bool = False
    eats: str = ""
    """Dice for the uses of food that they eat at each meal, beyond their share."""
    gathers: str = ""
    """Dice for the provisions that each day of travel brings in."""
    forage_picks: Count = 0

    more_load: Count = 0
    """The marks that they carry beyond the usual, at each load."""
    bears_armor: bool = False
    """Whether a shield is only 1 load to them, and no armor is cumbersome."""
    unignored: bool = False
    """Whether its armor counts even against a blow that pierces or ignores armor."""
    never_clears: tuple[Debility, ...] = ()
    fasts: bool = False
    """Whether they need no food."""
    withholds: str = ""
    """A pool that counts the HP which they can't regain."""

    @property
    def guards(self) -> bool:
        """Whether it changes the blows that they take."""
        return bool(self.armor_of or self.armor or self.takes or self.takes_edge or self.takes_share)

    @property
    def holds_up(self) -> bool:
        """Whether piercing leaves its armor whole."""
        return self.unpierced or self.unignored

    @property
    def sways_rolls(self) -> bool:
        return bool(self.roll_bonus or self.roll_edge or self.roll_tiers or self.roll_raises)

    @property
    def only_against(self) -> list[str]:
        return [tag for tag in self.against if not tag.startswith("not ")]

    def hold_against(self, tags: Container[str]) -> bool:
        """Whether its armor and `takes` count against a blow with these tags."""
        return _met(self.against, tags)

    def hold_given(self, tags: Container[str]) -> bool:
        return _met(self.given, tags)


def _met(conditions: tuple[str, ...], tags: Container[str]) -> bool:
    """Whether none that is excepted is among the tags, and one of the rest is, if there are any."""
    if any(each.removeprefix("not ") in tags for each in conditions if each.startswith("not ")):
        return False
    wanted = [each for each in conditions if not each.startswith("not ")]
    return not wanted or any(each in tags for each in wanted)


class Boon(Record, frozen=True):
    """A trait that someone has for a while, from a move of their own or another's."""

    trait: str
    by: int | None = None
    """The id of the character who gave it."""
    foe: int | None = None
    """The id of the foe that it is good against."""
    words: tuple[str, ...] = ()
    for_scene: bool = False
    """Whether it ends with the scene."""
