"""The state that both games share. All of it is immutable, and all of it is saved."""

from collections.abc import Mapping, Sequence
from functools import cache
from inspect import get_annotations
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from deathsdoor.core.errors import Refused
from deathsdoor.core.hooks import override
from deathsdoor.core.pronouns import Pronouns, read_pronouns
from deathsdoor.core.references import N, Named, find, is_ref, ref
from deathsdoor.core.text import fold, is_plural

Count = Annotated[int, Meta(ge=0)]
Condition = Literal["up", "dying", "out", "doomed", "dead", "retired", "lost"]
WoundState = Literal["open", "stabilized", "healed", "permanent", "adapted"]
WoundKind = Literal["bleeding", "broken", "venom", "infection", "burn", "head", "severed", "other"]
Thrown = tuple[str, int, tuple[int, ...]]
"""What some dice were thrown for, their sides, and how they fell."""

IN_PLAY: tuple[Condition, ...] = ("up", "dying", "out", "doomed")
NOT_DOOMED: tuple[Condition, ...] = ("up", "dying", "out")


class Record(Struct, frozen=True, omit_defaults=True):
    """Saved state. Defaults are left out of the file, so changing a default changes the format."""

    def for_players(self, campaign: "CampaignState[Any]") -> Self:
        """What players may know of it, if it is an item of a public collection."""
        return self


class Edge(Record, frozen=True):
    """One reason for advantage (or leverage), or for the opposite."""

    id: str
    why: str
    good: bool


class Worded(Record, frozen=True):
    """A part of a record that people know by its words. Two may have the same words, so each has an id."""

    text: str

    @property
    def name(self) -> str:
        return self.text


class Requirement(Worded, frozen=True):
    met: bool = False
    id: int = 0


class Care(Record, frozen=True):
    """What must happen before a tending or a plan takes effect."""

    aim: str = ""
    """How it is being tended, or the plan's goal."""
    needs: tuple[Requirement, ...] = ()
    any: bool = False


class Wound(Worded, frozen=True):
    kind: WoundKind = "other"
    state: WoundState = "open"
    secret: bool = False
    idle: Count = 0
    care: Care | None = None
    id: int = 0
    never_heals: bool = False

    @property
    def is_fresh(self) -> bool:
        """Whether it has yet to heal or to become permanent."""
        return self.state in ("open", "stabilized")

    @property
    def can_heal(self) -> bool:
        """One that can't is tended like any other, and becomes permanent where another would be healed."""
        return not self.never_heals and self.kind != "severed"


class About(Record, frozen=True, tag_field="is"):
    """What a question is about, which players may know. Each kind has a tag, and a game's `Character` lists them."""


A = TypeVar("A", bound=About)

if TYPE_CHECKING:  # a type variable can't have a default before Python 3.13
    import typing_extensions

    Kinds = typing_extensions.TypeVar("Kinds", covariant=True, default=About)
else:
    Kinds = TypeVar("Kinds")


class Pending(Record, Generic[Kinds], frozen=True):
    """A question that waits for a person. Its options are worked out from the state whenever it is shown."""

    kind: str
    about: Kinds | None = None
    serial: Count = 0
    gm: bool = False
    pick: Annotated[int, Meta(ge=1)] = 1
    suggestions: tuple[str, ...] = ()
    text: str = ""
    """Words that someone gave when it was raised."""
    thrown: tuple[Thrown, ...] = ()
    """Dice that fell before a boost raised it, which its answer may still want."""

    def about_as(self, kind: type[A]) -> A:
        if not isinstance(self.about, kind):
            raise Refused(f"A {self.kind} choice doesn't say what it is about.")
        return self.about


class Visit(Record, frozen=True):
    """A time at the Door, or a fight, kept for the next game night's recap."""

    night: Count
    told: str


class Target(Record, frozen=True, kw_only=True):
    """Anything that a blow can land on."""

    id: int
    name: str
    hp: Count
    max_hp: Annotated[int, Meta(ge=1)]
    armor: Count = 0


class Membership(Record, frozen=True):
    """The group that a character is one of. Each member has a copy."""

    id: int
    name: str


class Character(Target, frozen=True, kw_only=True):
    pronouns: str = ""
    condition: Condition = "up"
    away: bool = False
    door_due: bool = False
    """A scene has ended since they began dying."""
    wounds: tuple[Wound, ...] = ()
    pending: tuple[Pending, ...] = ()
    asked: Count = 0
    """How many questions they have been asked, which gives each its serial number."""
    last_visit: Visit | None = None
    epitaph: str = ""
    group: Membership | None = None

    @property
    def in_play(self) -> bool:
        return self.condition in IN_PLAY

    @property
    def is_stable(self) -> bool:
        """Whether they are in play, and neither dying nor doomed."""
        return self.condition in ("up", "out")

    @property
    def worded(self) -> tuple[Named, ...]:
        """All on their sheet that has an id."""
        return self.wounds

    @property
    def run_by(self) -> int:
        """The id of the character whose player runs this one."""
        return self.id

    @property
    def scores(self) -> dict[str, int]:
        """By stat. It is empty for someone who has none."""
        return {}

    @property
    def acting_name(self) -> str:
        """The name under which they roll and hold pools: their group's, if they are one of a group."""
        return self.group.name if self.group else self.name

    def acts(self, verb: str) -> str:
        """Their acting name, and a verb that agrees with it: `Ana rolls`, `Ana's crew rolls`, `The Wolves roll`."""
        if self.group and is_plural(self.group.name):
            verb = {"is": "are", "has": "have"}.get(verb, verb.removesuffix("s"))
        return f"{self.acting_name} {verb}"

    @property
    def voice(self) -> Pronouns:
        return read_pronouns(self.pronouns, self.name)

    @property
    def they_are(self) -> str:
        voice = self.voice
        return f"{voice.they.capitalize()} {voice.are}"

    def left_behind(self, condition: Condition) -> Mapping[str, object]:
        """The fields that are reset when they pass into this condition."""
        return {} if condition == "dying" else {"door_due": False}

    def outdated(self) -> Mapping[str, object]:
        """The fields that a move has left out of date, with their new values. They are set as it ends."""
        return {}

    def owes(self, *kinds: str) -> bool:
        return any(pending.kind in kinds for pending in self.pending)

    def waiting(self, kind: str) -> list[Pending]:
        """Their pending choices of one kind, in order."""
        return [pending for pending in self.pending if pending.kind == kind]

    @override
    def for_players(self, campaign: "CampaignState[Any]") -> Self:
        """Secret wounds go, and so do the words and suggestions of the GM's choices."""
        return replace(
            self,
            wounds=tuple(wound for wound in self.wounds if not wound.secret),
            pending=tuple(replace(p, suggestions=(), text="") if p.gm else p for p in self.pending),
        )


C = TypeVar("C", bound=Character)


class Group(NamedTuple, Generic[C]):
    """Characters who are played as one, such as a crew. Each keeps their own HP."""

    id: int
    name: str
    members: tuple[C, ...]

    @property
    def standing(self) -> tuple[C, ...]:
        return tuple(who for who in self.members if who.condition == "up")

    @property
    def front(self) -> C:
        """The member who stands for the group, where a move takes one character."""
        return (*self.standing, *(who for who in self.members if who.in_play), *self.members)[0]


class Clock(Record, frozen=True):
    night: Count = 0
    """Game nights started so far."""
    scenes: Count = 0
    """Scenes ended so far."""


class Kept(NamedTuple):
    """How one field of a campaign is saved and shown. A field that doesn't say is one record, and the GM's alone."""

    key: str = ""
    """For a collection, the field that tells its items apart. Each item is then a record of its own."""
    public: bool = False
    """Whether players see it. Of a collection they get each item's `for_players`."""


class CampaignState(Record, Generic[C], frozen=True, kw_only=True):
    """Everything that a move can read or change. The journal saves each field as a record of its own."""

    name: Annotated[str, Kept(public=True)]
    characters: Annotated[tuple[C, ...], Kept(key="id", public=True)] = ()
    clock: Annotated[Clock, Kept(public=True)] = Clock()
    house_rules: Annotated[tuple[tuple[str, str], ...], Kept(public=True)] = ()

    @property
    def groups(self) -> tuple[Group[C], ...]:
        members: dict[Membership, list[C]] = {}
        for who in self.characters:
            if who.group:
                members.setdefault(who.group, []).append(who)
        return tuple(Group(group.id, group.name, tuple(party)) for group, party in members.items())

    def group(self, id: int) -> Group[C]:
        return next(group for group in self.groups if group.id == id)

    def by_id(self, id: int | None) -> C | None:
        return next((who for who in self.characters if who.id == id), None)

    def with_their_group(self, who: C) -> list[C]:
        """One character, or every member of their group if they are in one."""
        return [each for each in self.characters if each.id == who.id or (who.group and each.group == who.group)]

    def named(self, name: str, others: Sequence[N] = (), what: str = "character") -> C | Group[C] | N:
        """A character, a group or one of `others`. The start of a group's name means it, and not its members."""
        people: list[C | N] = [*self.characters, *others]
        by_id = is_ref(name)
        for each in people:  # pages and rules give ids and whole names, which need no search
            if name == (ref(each) if by_id else each.name):
                return each
        key = fold(name)
        apart = (
            who
            for who in self.characters
            if not (who.group and fold(who.group.name).startswith(key)) or fold(who.name) == key
        )
        everyone: list[C | Group[C] | N] = [*apart, *self.groups, *others]
        return find(name, everyone, what)

    def character(self, name: str) -> C:
        """The character named, or the one who stands for the group named."""
        found: C | Group[C] = self.named(name)
        return found.front if isinstance(found, Group) else found

    def name_of(self, id: int | None) -> str:
        """The name of the character with this id; blank if they have left."""
        return next((who.name for who in self.characters if who.id == id), "")

    @property
    def x_piercing(self) -> int:
        """What `x piercing` is worth."""
        return 0

    def without_secrets(self) -> Self:
        """The campaign as players may know it: only the fields that are declared public."""
        known: dict[str, Any] = {}
        for field, kept in kept_fields(type(self)).items():
            if kept.public:
                value = getattr(self, field)
                known[field] = tuple(item.for_players(self) for item in value) if kept.key else value
        return type(self)(**known)


class HouseRule(NamedTuple):
    """A ruling that a campaign can change. Its first value is the default."""

    name: str
    values: tuple[str, ...]

    def of(self, campaign: CampaignState[Any]) -> str:
        return dict(campaign.house_rules).get(self.name, self.values[0])


@cache
def kept_fields(kind: type[Record]) -> Mapping[str, Kept]:
    """Each field of a game's state, with what it declares."""
    hints = {name: hint for base in reversed(kind.__mro__) for name, hint in get_annotations(base).items()}
    declared = {name: getattr(hints[name], "__metadata__", ()) for name in kind.__struct_fields__}
    return {name: next((each for each in notes if isinstance(each, Kept)), Kept()) for name, notes in declared.items()}
