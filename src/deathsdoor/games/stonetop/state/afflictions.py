"""Afflictions: wounds that run a course."""

from typing import Annotated, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from deathsdoor.core.state import Count, Record, WoundKind
from deathsdoor.games.stonetop.state.parts import Debility, Effects

Pace = Literal["gm", "scene", "camp", "days"]
Cure = Literal["tended", "healed"]


class Step(Record, frozen=True):
    """One stage of an affliction: what it costs as it comes, and what holds from then on."""

    text: str = ""
    debility: Literal[Debility, "", "any"] = ""
    """With `any`, the player picks."""
    damage: str = ""
    """It ignores armor."""
    max_hp_lost: Count = 0
    door: bool = False
    """Whether it leaves them dying."""
    effects: Effects = Effects()


class Affliction(Record, frozen=True):
    name: str
    steps: Annotated[tuple[Step, ...], Meta(min_length=1)]
    """The first comes at once."""
    kind: WoundKind = "other"
    pace: Pace = "gm"
    """What makes the next step due."""
    days: Annotated[int, Meta(ge=1)] = 1
    repeats: bool = False
    """Whether its last step comes again and again."""
    until: Cure = "tended"
    """Tending always halts it. What it has done lasts until its wound is this."""
    treatment: str = ""
    doom: str = ""
    """What they become on a miss at the Door, in place of choosing a fate."""
    secret: bool = False
    chapter: str = ""
    """Where the books describe it. Blank for a campaign's own."""
    id: int = 0


class Course(Record, frozen=True):
    """An affliction as one character has it."""

    wound: int
    affliction: Affliction
    taken: Annotated[int, Meta(ge=1)] = 1
    """How many of its steps have come."""
    scene: Count = 0
    day: Count = 0
    """With `scene`, when it last moved on or was held back."""
    max_hp_lost: Count = 0

    @property
    def so_far(self) -> tuple[Step, ...]:
        return self.affliction.steps[: self.taken]

    @property
    def next_step(self) -> Step | None:
        steps = self.affliction.steps
        if self.taken < len(steps):
            return steps[self.taken]
        return steps[-1] if self.affliction.repeats else None

    def as_known(self) -> Self:
        """Players know what it has done, and not what it will do or what treats it."""
        whole = self.affliction
        known = Affliction(whole.name, self.so_far, whole.kind, until=whole.until, doom=whole.doom)
        return replace(self, affliction=known, scene=0, day=0)
