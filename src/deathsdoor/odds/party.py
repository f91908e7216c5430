"""The party's forecast: many seeded fights, tallied."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, islice
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from deathsdoor.core.state import CampaignState, Character
from deathsdoor.games.common.state import Foe
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.odds.exchanges import Body, Exchanges
from deathsdoor.odds.limits import TURNS, TooMuchWork
from deathsdoor.odds.lineups import Fighter, Setup, line_up, recounted
from deathsdoor.odds.passes import Place, fight

FIGHTS = 10_000
"""Enough to be within 1 point, 95 times in 100."""
FEW_FIGHTS = 400
"""Enough to be within 5 points, for a first answer."""
SEED = 0
KINDS_TRIED = 6
"""Kinds of foe, from the first, among which one fewer is tried."""


class Risk(NamedTuple):
    """What a fight holds for one character."""

    door: float
    doomed: float
    hp_lost: float


class FollowerRisk(NamedTuple):
    down: float
    """The chance that they end it down; for a group, that any of them does."""
    hp_lost: float


class Endings(NamedTuple):
    """The shares of the fights that end in each way. They add up to 1."""

    clean: float
    """Won, with no character at the Door."""
    close: float
    """Won, with someone at the Door and nobody doomed."""
    costly: float
    """Won, with someone doomed."""
    not_won: float


class PartyForecast(NamedTuple):
    """Chances from 0 to 1. They are sampled, so none is ever exactly either."""

    won: float
    door: float
    doomed: float
    margin: float
    """How far any chance may be from the truth, 95 times in 100."""
    fights: int
    characters: dict[str, Risk]
    followers: dict[str, FollowerRisk]
    endings: Endings


class Battle:
    """One lineup. Its forecast and its variations share the exchanges that are worked out, and one limit of work."""

    def __init__(self, game: AnyGame, campaign: CampaignState[Character], setup: Setup) -> None:
        self.lineup = line_up(game, campaign, setup)
        self._exchanges = Exchanges(game, self.lineup)

    def forecast(self, fights: int = FIGHTS) -> PartyForecast:
        return self._sample(self.lineup.fighters, self.lineup.foes, fights)

    def what_ifs(self) -> list[tuple[str, PartyForecast]]:
        """The same fight with one fewer of whichever foe matters most, and with the party at full HP."""
        fighters, foes = self.lineup.fighters, self.lineup.foes
        found = []
        if len(foes) > 1:
            kinds = [kind for kind in self.lineup.kinds if kind.number][:KINDS_TRIED]
            fewer = {kind: recounted(foes, kind.name, kind.number - 1) for kind in kinds}
            kind = min(kinds, key=lambda kind: _danger(self._sample(fighters, fewer[kind], FEW_FIGHTS)))
            label = f"One {kind.name} fewer" if kind.number > 1 else f"Without {kind.name}"
            found.append((label, self._sample(fighters, fewer[kind], FIGHTS)))
        rested = tuple(
            each._replace(members=tuple(replace(who, hp=who.max_hp) for who in each.members)) for each in fighters
        )
        if rested != fighters:
            found.append(("The party at full HP", self._sample(rested, foes, FIGHTS)))
        return found

    def _sample(self, fighters: Sequence[Fighter], foes: Sequence[Foe], fights: int) -> PartyForecast:
        numbers = count()
        places = [Place(tuple(islice(numbers, len(each.members))), each.hangs_back) for each in fighters]
        party = [self._exchanges.character(who) for each in fighters for who in each.members]
        enemies = [self._exchanges.foe(foe) for foe in foes]
        random, turns = Random(SEED).random, 0
        wins, ends = [], []
        for fought in range(1, fights + 1):
            won, ended, took = fight(self._exchanges, places, party, enemies, random)
            turns += took
            if turns > TURNS * max(fought, FEW_FIGHTS // 4):
                raise TooMuchWork(
                    f"Those fights would average over {TURNS} attacks, the limit for a forecast. "
                    "Try fewer of the party, or foes that they can bring down sooner."
                )
            wins.append(won)
            ends.append(ended)
        return _tally(fighters, places, wins, ends)


def _tally(
    fighters: Sequence[Fighter], places: Sequence[Place], wins: list[bool], ends: list[list[Body[Character]]]
) -> PartyForecast:
    fights = len(wins)

    def chance(times: int) -> float:
        """Half a fight is counted each way, since what never came up may still be possible."""
        return round((times + 0.5) / (fights + 1), 5)

    characters, followers = {}, {}
    at_door, doomed = [False] * fights, [False] * fights
    for fighter, place in zip(fighters, places, strict=True):
        lots = [[ended[member] for ended in ends] for member in place.members]
        lost = sum(max(who.hp - body.hp, 0) for who, lot in zip(fighter.members, lots, strict=True) for body in lot)
        hp_lost = round(lost / fights, 1)
        if fighter.is_follower:
            down = sum(not all(body.up for body in members) for members in zip(*lots, strict=True))
            followers[fighter.name] = FollowerRisk(chance(down), hp_lost)
            continue
        faced, missed = [body.faced_door for body in lots[0]], [body.doomed for body in lots[0]]
        characters[fighter.name] = Risk(chance(sum(faced)), chance(sum(missed)), hp_lost)
        at_door, doomed = list(map(max, at_door, faced)), list(map(max, doomed, missed))
    ways = Counter(zip(wins, at_door, doomed, strict=True))
    endings = ways[True, False, False], ways[True, True, False], ways[True, True, True], fights - sum(wins)
    return PartyForecast(
        won=chance(sum(wins)),
        door=chance(sum(at_door)),
        doomed=chance(sum(doomed)),
        margin=ceil(100 * 1.96 * sqrt(0.25 / fights)) / 100,
        fights=fights,
        characters=characters,
        followers=followers,
        endings=Endings(*(times / fights for times in endings)),
    )


def _danger(forecast: PartyForecast) -> float:
    return forecast.door + forecast.doomed - forecast.won
