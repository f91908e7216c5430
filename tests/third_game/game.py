from deathsdoor.core.cards import Card
from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import Rulebook
from deathsdoor.games.common.rulebook import SHARED_RULES
from deathsdoor.games.interface.game import Game
from tests.third_game.forecast import Saves
from tests.third_game.rules import Rally
from tests.third_game.samples import SAMPLES
from tests.third_game.state import State


class ThreeSaves(Game):
    book = Rulebook("saves", "Three Saves", [*SHARED_RULES, f"{__package__}.rules"])
    campaign_type = State
    forecasting = Saves()
    samples = SAMPLES
    stats = ()
    door_name = door_in_short = "the Brink"
    tiers = ("slip", "hold")

    def cards(self, campaign, who):
        yield from super().cards(campaign, who)
        if 0 < who.hp < who.max_hp:
            yield Card(
                "move", "Second Wind", f"{who.max_hp - who.hp} HP to win back.", (offer("Rally", Rally(who.name)),)
            )


GAME = ThreeSaves()
