"""The state that any game with foes has."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.hazards import Hazard
from deathsdoor.core.hooks import override
from deathsdoor.core.references import N, is_ref
from deathsdoor.core.stat_blocks import StatBlock
from deathsdoor.core.state import About, C, CampaignState, Count, Group, HouseRule, Kept, Record, Target, Visit
from deathsdoor.core.text import fold

FOE_STATS = HouseRule("foe-stats", ("hidden", "shown"))
Health = Literal["unhurt", "hurt", "down"]


class Requested(About, frozen=True, tag="request"):
    move: str = ""
    """The move that a player asks for, as JSON; blank if they ask only for a ruling."""


class OnSheet(About, frozen=True, tag="on-sheet"):
    """A wound, a debility or a move on their own sheet."""

    ref: str


class Foe(Target, frozen=True, kw_only=True):
    """A creature or a person that the party can fight."""

    kind: StatBlock
    """What it was brought in from. Its own HP and armor may have been corrected since."""
    number: Annotated[int, Meta(ge=1)] = 1
    """Its place among those of its kind."""
    as_one: bool = False
    members: Count = 1
    """How many are left, of foes that are run as one."""
    marks: tuple[str, ...] = ()
    """The GM's short notes on it, such as `pinned`, which players see."""
    hidden: bool = False
    """True of the players' copy, whose numbers stand only for its health."""

    @property
    def health(self) -> Health:
        if not self.hp:
            return "down"
        return "hurt" if self.hp < self.max_hp else "unhurt"

    @property
    def condition(self) -> Literal["up", "down"]:
        return "up" if self.hp else "down"

    @override
    def for_players(self, campaign: CampaignState[Any]) -> Self:
        """Its instinct and moves are always the GM's, and its numbers unless the house rule shows them."""
        if not foes_are_hidden(campaign):
            kind = self.kind
            counted = tuple(quality for quality in kind.qualities if quality.effect != "reminder")
            return replace(self, kind=StatBlock(kind.name, kind.hp, kind.armor, kind.tags, counted, kind.attacks))
        sized = StatBlock(self.name, 2, tags=tuple(tag for tag in self.kind.tags if tag in ("large", "huge")))
        hp = {"down": 0, "hurt": 1, "unhurt": 2}[self.health]
        return replace(self, hp=hp, max_hp=2, armor=0, kind=sized, hidden=True)


class OwnFoe(Record, frozen=True):
    """A pasted or typed foe, kept so that it can be brought in again by name."""

    id: int
    kind: StatBlock

    @property
    def name(self) -> str:
        return self.kind.name


class Band(Record, frozen=True):
    """The foes of one kind in an encounter."""

    kind: StatBlock
    count: Annotated[int, Meta(ge=1)] = 1
    as_one: bool = False
    own: int = 0
    """The id of the kept foe whose changes it follows; 0 for a creature from the books."""


class Encounter(Record, frozen=True):
    id: int
    name: str
    bands: tuple[Band, ...] = ()
    hazards: tuple[Hazard, ...] = ()
    note: str = ""


class WithFoes(CampaignState[C], Generic[C], frozen=True, kw_only=True):
    foes: Annotated[tuple[Foe, ...], Kept(key="id", public=True)] = ()
    own_foes: Annotated[tuple[OwnFoe, ...], Kept(key="id")] = ()
    encounters: Annotated[tuple[Encounter, ...], Kept(key="id")] = ()
    own_hazards: Annotated[tuple[Hazard, ...], Kept(key="id")] = ()
    hazards: Annotated[tuple[Hazard, ...], Kept(key="id")] = ()
    """Those that an encounter has brought into the scene."""
    departed: tuple[tuple[str, int], ...] = ()
    """By kind, the highest number that has left, for as long as others of that kind are in the scene."""
    last_fight: Annotated[Visit | None, Kept(public=True)] = None
    """How the latest fight ended, for the next game night's recap."""

    @override
    def named(self, name: str, others: Sequence[N] = (), what: str = "character") -> C | Group[C] | N:
        """A foe's whole name is never taken for the start of a character's."""
        for foe in () if others or is_ref(name) else self.foes:
            if fold(foe.name) == fold(name):
                raise Refused(f"{foe.name} is a foe, and this is for a character.")
        return super().named(name, others, what)


def foes_of(campaign: CampaignState[Any]) -> tuple[Foe, ...]:
    return campaign.foes if isinstance(campaign, WithFoes) else ()


def in_a_fight(campaign: CampaignState[Any]) -> bool:
    """Whether any foe in the scene is still up."""
    return any(foe.condition == "up" for foe in foes_of(campaign))


def names_taken(campaign: CampaignState[Any]) -> set[str]:
    """The folded names of every character, group and foe, no two of which may be alike."""
    return {fold(each.name) for each in (*campaign.characters, *campaign.groups, *foes_of(campaign))}


def own_foes_of(campaign: CampaignState[Any]) -> tuple[OwnFoe, ...]:
    return campaign.own_foes if isinstance(campaign, WithFoes) else ()


def encounters_of(campaign: CampaignState[Any]) -> tuple[Encounter, ...]:
    return campaign.encounters if isinstance(campaign, WithFoes) else ()


def own_hazards_of(campaign: CampaignState[Any]) -> tuple[Hazard, ...]:
    return campaign.own_hazards if isinstance(campaign, WithFoes) else ()


def hazards_of(campaign: CampaignState[Any]) -> tuple[Hazard, ...]:
    return campaign.hazards if isinstance(campaign, WithFoes) else ()


def departed_from(campaign: CampaignState[Any]) -> dict[str, int]:
    return dict(campaign.departed) if isinstance(campaign, WithFoes) else {}


def foes_are_hidden(campaign: CampaignState[Any]) -> bool:
    return FOE_STATS.of(campaign) == "hidden"
