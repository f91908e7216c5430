"""The party's forecast, as people read it."""

from deathsdoor.core.text import counted
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.odds.party import PartyForecast
from deathsdoor.odds.passes import PASSES

VERDICTS = (0.75, "Overwhelming"), (0.35, "Deadly"), (0.15, "Dangerous"), (0.03, "Risky"), (0.0, "Light")


def way_of_fighting(game: AnyGame) -> tuple[str, ...]:
    """What the forecast takes for granted, for people."""
    return (
        "Each pass, the standing foes are dealt out like cards to those in front, or to everyone if nobody is. "
        "Foes that are run as one count singly.",
        "Each fighter attacks the first foe that they were dealt, or else the first that stands. A group is one "
        f"fighter. {game.forecasting.party_policy}",
        f"Whoever drops rolls at once, and fights on if they get up. {game.forecasting.policy}",
        f"Nobody heals, flees or uses a reaction or an offered move. Hazards and what a blow carries aren't counted. "
        f"It stops after {PASSES} passes.",
    )


def verdict(forecast: PartyForecast) -> str:
    """A word for it, from the chance of the worst: that the party doesn't win, or that someone is doomed."""
    worst = forecast.endings.costly + forecast.endings.not_won
    return next(word for least, word in VERDICTS if worst >= least)


def summary(forecast: PartyForecast, door: str) -> str:
    """`door` is the game's name for it."""
    return (
        f"The party wins {_how_often(forecast.won)}. Someone faces {door} {_how_often(forecast.door)}, "
        f"and someone is doomed {_how_often(forecast.doomed)}."
    )


def _how_often(chance: float) -> str:
    if chance < 0.015:
        return "hardly ever"
    if chance > 0.95:
        return "nearly always"
    tenths = round(10 * chance)
    return f"{counted(min(tenths, 9), 'time')} in 10" if chance >= 0.15 else f"1 time in {_roughly(1 / chance)}"


def _roughly(number: float) -> int:
    return round(number) if number < 10 else 5 * round(number / 5)


def precision(forecast: PartyForecast) -> str:
    return f"From {forecast.fights:,} sampled fights, to within {counted(round(100 * forecast.margin), 'point')}."
