from typing import Annotated

from deathsdoor.core.cards import Card
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import Page, Rulebook
from deathsdoor.core.state import CampaignState, Character, Kept, Record
from deathsdoor.games.common.pages import SHARED
from deathsdoor.games.interface.game import Game


class Hero(Character, frozen=True, kw_only=True):
    saves: int = 0
    fails: int = 0


class Omen(Record, frozen=True):
    id: int
    text: str


class State(CampaignState[Hero], frozen=True, kw_only=True):
    omens: Annotated[tuple[Omen, ...], Kept(key="id")] = ()


class ThreeSaves(Game):
    book = Rulebook("saves", "Three Saves", __package__, (*SHARED, Page(".rules", "add damage roll door rally omen")))
    campaign_type = State
    stats = ()
    tiers = ("slip", "hold")

    def cards(self, campaign, who):
        from tests.third_game.rules import Rally

        yield from super().cards(campaign, who)
        if 0 < who.hp < who.max_hp:
            yield Card(
                "move", "Second Wind", f"{who.max_hp - who.hp} HP to win back.", (offer("Rally", Rally(who.name)),)
            )


GAME = ThreeSaves()
