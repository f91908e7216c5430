"""A character, the village, a threat, and the campaign that holds them."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from msgspec import Meta
from msgspec.structs import asdict, replace

from deathsdoor.core import state
from deathsdoor.core.attack import Attack
from deathsdoor.core.hooks import override
from deathsdoor.core.references import Named
from deathsdoor.core.state import Care, Condition, Count, Edge, Kept, Pending, Record, Requirement, Wound
from deathsdoor.games.common.state import WithFoes
from deathsdoor.games.stonetop.state.afflictions import Affliction, Course
from deathsdoor.games.stonetop.state.blows import Brought, Dealt, Landed
from deathsdoor.games.stonetop.state.inventory import Inventory
from deathsdoor.games.stonetop.state.nature import Nature
from deathsdoor.games.stonetop.state.own_moves import HeldArcanum, OwnMove
from deathsdoor.games.stonetop.state.parts import (
    CIRCLES,
    Boon,
    Debility,
    Deprivation,
    Gear,
    Help,
    Insert,
    Mark,
    Pool,
    Stats,
    Tended,
)
from deathsdoor.games.stonetop.state.questions import AnyAbout

ThreatType = Literal[
    "affliction", "beast", "institution", "macguffin", "magical-entity", "rabble", "villain", "wildcard"
]


class Character(state.Character, frozen=True, kw_only=True):
    pending: tuple[Pending[AnyAbout], ...] = ()
    playbook: str = ""
    level: Annotated[int, Meta(ge=1)] = 1
    instinct: str = ""
    look: str = ""
    origin: str = ""
    stats: Stats = Stats()
    debilities: tuple[Debility, ...] = ()
    tending: tuple[tuple[Tended, Care], ...] = ()
    supplies: Count = 0
    provisions: Count = 0
    gear: tuple[Gear, ...] = ()
    inventory: Inventory = Inventory()
    has_recovered: bool = False
    held: tuple[Edge, ...] = ()
    aid: tuple[Help, ...] = ()
    marks: tuple[Mark, ...] = ()
    lady: str = ""
    door: str = ""
    moves: tuple[str, ...] = ()
    taken_again: tuple[str, ...] = ()
    """A move's id, once for each time that it was taken after the first."""
    used_tonight: tuple[str, ...] = ()
    circles: Annotated[int, Meta(ge=0, le=CIRCLES)] = 0
    inspiration: Count = 0
    leader: int | None = None
    """The id of the character whose follower this is."""
    loyalty: Count = 0
    nature: Nature = Nature()
    fading: bool = False
    insert: Insert | None = None
    deprivation: Deprivation | None = None
    pools: tuple[Pool, ...] = ()
    damage: Attack | None = None
    """Their damage die, where it isn't their playbook's."""
    weapons: tuple[Attack, ...] = ()
    ammo: tuple[tuple[str, str], ...] = ()
    """By weapon, the latest status marked."""
    states: tuple[str, ...] = ()
    """The moves whose state is on."""
    own_moves: tuple[OwnMove, ...] = ()
    arcana: tuple[HeldArcanum, ...] = ()
    boons: tuple[Boon, ...] = ()
    struck: "Struck | None" = None
    dealt: tuple[Dealt, ...] = ()
    spare_boxes: tuple[str, ...] = ()
    """The moves that are marked in place of a debility."""
    courses: tuple[Course, ...] = ()
    after_fall: str = ""
    """The affliction that they get if they live through this fall."""
    climbs: tuple[tuple[str, Count], ...] = ()
    """How often each hazard with a climbing die has hurt them in this scene."""
    boxes: tuple[tuple[str, str, int], ...] = ()
    """Each box that is marked for good: its move's id, its own, and the level at which it was marked."""

    @property
    def vitals(self) -> tuple[int, int, Condition]:
        return self.hp, self.circles, self.condition

    @override
    def outdated(self) -> Mapping[str, object]:
        return {"struck": None} if self.struck and self.struck.is_settled(self) else {}

    @override
    def for_players(self, campaign: state.CampaignState[Any]) -> Self:
        known = super().for_players(campaign)
        if self.courses or self.after_fall:
            wounds = {wound.id for wound in known.wounds}
            courses = tuple(course.as_known() for course in self.courses if course.wound in wounds)
            known = replace(known, courses=courses, after_fall="")
        return replace(known, struck=self.struck.for_players(campaign)) if self.struck else known

    @property
    @override
    def worded(self) -> tuple[Named, ...]:
        return (*self.wounds, *self.marks)

    @property
    @override
    def run_by(self) -> int:
        return self.id if self.leader is None else self.leader

    @property
    @override
    def scores(self) -> dict[str, int]:
        return asdict(self.stats) if self.leader is None else {}

    @override
    def left_behind(self, condition: Condition) -> Mapping[str, object]:
        """Whatever belonged to dying ends with it, Aid included."""
        if self.condition == "dying" and condition != "dying":
            tending = tuple(each for each in self.tending if each[0] != "fading")
            return {"door_due": False, "circles": 0, "fading": False, "aid": (), "tending": tending}
        return {}


class Village(Record, frozen=True):
    prosperity: Annotated[int, Meta(ge=-1, le=3)] = 0
    lacking: bool = False
    mill: bool = False
    weapons_of_war: bool = False

    @property
    def in_effect(self) -> int:
        """Prosperity as the moves count it."""
        return self.prosperity - 1 if self.lacking else self.prosperity


class Threat(Record, frozen=True):
    id: int
    name: str
    type: ThreatType
    about: int | None = None
    instinct: str = ""
    description: str = ""
    distance: Literal["", "homefront", "nearby", "distant"] = ""
    doom: str = ""
    portents: tuple[Requirement, ...] = ()
    stakes: tuple[str, ...] = ()

    @property
    def stub(self) -> bool:
        return not (self.instinct and self.description and self.distance)


class Struck(Landed, frozen=True, kw_only=True):
    """The latest blow on a character, kept for as long as someone could still react to it."""

    entry: Count = 0
    """The number of the entry that dealt it, which blows of one attack share."""
    lost: Character
    gained: Character
    """With `lost`, the difference that it made to their sheet, apart from its wound."""
    threats: tuple[Threat, ...] = ()
    """Those that it made."""
    inflicted: Wound | None = None
    """Its wound, as it was first written."""
    brought: Brought | None = None
    left: tuple[Count, Count, Condition]
    """The vitals that it left them with."""
    stood: tuple[Character, ...] = ()
    """Those whom it could land on, and those who shelter them, as they were before it."""
    open: tuple[tuple[int, str], ...] = ()
    """Who could react as things stood before it, and how."""
    used: tuple[str, ...] = ()

    @property
    def did_harm(self) -> bool:
        return bool(self.wound) or self.lost != self.gained

    def is_settled(self, target: Character) -> bool:
        """Whether it is too late to react: their vitals have changed again, or their fall is ruled on or paid for."""
        rulings = (each for each in self.gained.pending if each.gm or each.kind == "consequence")
        return self.left != target.vitals or any(each not in target.pending for each in rulings)

    @override
    def for_players(self, campaign: state.CampaignState[Any]) -> Self:
        """Its wound may have been concealed since, so players learn only that there is one."""
        lost, gained = self.lost.for_players(campaign), self.gained.for_players(campaign)
        wound = "a wound" if self.wound else ""
        return replace(
            self, lost=lost, gained=gained, threats=(), inflicted=None, wound=wound, carries=None, brought=None
        )


class StonetopState(WithFoes[Character], frozen=True, kw_only=True):
    village: Annotated[Village, Kept(public=True)] = Village()
    day: Annotated[Count, Kept(public=True)] = 1
    recent_camps: tuple[bool, ...] = ()
    """Whether each of the last few camps was peaceful."""
    threats: Annotated[tuple[Threat, ...], Kept(key="id")] = ()
    own_afflictions: Annotated[tuple[Affliction, ...], Kept(key="id")] = ()

    @property
    @override
    def x_piercing(self) -> int:
        return self.village.in_effect
