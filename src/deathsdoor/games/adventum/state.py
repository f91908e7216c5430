"""What an Adventum campaign remembers."""

from collections.abc import Mapping

from msgspec.structs import asdict

from deathsdoor.core import state
from deathsdoor.core.hooks import override
from deathsdoor.core.state import Condition, Count, Pending, Record
from deathsdoor.games.common.state import Requested, WithFoes


class Attributes(Record, frozen=True):
    """In the order that a d8 picks them."""

    clever: int = 0
    dextrous: int = 0
    holy: int = 0
    irreverent: int = 0
    magical: int = 0
    martial: int = 0
    natural: int = 0
    strong: int = 0


ATTRIBUTES: tuple[str, ...] = Attributes.__struct_fields__


class Skill(Record, frozen=True):
    name: str
    magical: bool = False
    on_death: bool = False


class Character(state.Character, frozen=True, kw_only=True):
    pending: tuple[Pending[Requested], ...] = ()
    stats: Attributes = Attributes()
    xp: Count = 0
    xp_cap: Count = 200
    skills: tuple[Skill, ...] = ()
    forgotten: tuple[str, ...] = ()
    wishes: str = ""
    bargains: tuple[str, ...] = ()
    fear: str = ""
    held: tuple[str, ...] = ()
    """The bargains that will cost a coming roll its leverage."""
    lied: bool = False
    """They are dying for a lie, and not for want of HP."""
    felled_by: str = ""
    played: tuple[str, ...] = ()
    """The on-death skills played at this visit to the Door."""

    @property
    @override
    def scores(self) -> dict[str, int]:
        return asdict(self.stats)

    @override
    def left_behind(self, condition: Condition) -> Mapping[str, object]:
        """Whatever belonged to the last visit to the Door ends with it."""
        return {"door_due": False, "lied": False, "felled_by": "", "played": ()}


class AdventumState(WithFoes[Character], frozen=True, kw_only=True):
    pass
