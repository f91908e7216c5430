from msgspec.structs import replace

from deathsdoor.games.interface.forecast import Forecasting


class Saves(Forecasting):
    policy = "The dying roll until three saves or three fails."

    def helped(self, who, move):
        return "With advantage", who, replace(move, adv=True)
