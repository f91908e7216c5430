from msgspec.structs import replace

from deathsdoor.games.interface.forecast import Forecasting
from tests.third_game import rules


class Saves(Forecasting):
    policy = "The dying roll until three saves or three fails."
    strike = staticmethod(rules.strike)

    def helped(self, who, move):
        return "With advantage", who, replace(move, adv=True)


FORECASTING = Saves()
