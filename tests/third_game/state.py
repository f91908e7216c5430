from typing import Annotated

from deathsdoor.core.state import CampaignState, Character, Kept, Pending, Record
from deathsdoor.games.common.state import Requested


class Hero(Character, frozen=True, kw_only=True):
    pending: tuple[Pending[Requested], ...] = ()
    saves: int = 0
    fails: int = 0


class Omen(Record, frozen=True):
    id: int
    text: str


class State(CampaignState[Hero], frozen=True, kw_only=True):
    omens: Annotated[tuple[Omen, ...], Kept(key="id")] = ()
