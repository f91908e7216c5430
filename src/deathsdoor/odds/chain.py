"""A fight as a chain of situations. Each one's round, Door and choices are played once, for all HP at a time.

A situation is the character and the foe with their HP left open, bar whether they have any. What the rules do to the
HP is written on the links between situations. A situation that is first met at exactly 1 HP, as after the Door, keeps
that HP, which takes fewer plays.
"""

from functools import partial
from math import gcd
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from deathsdoor.odds.bout import Bout, End, Pair
from deathsdoor.odds.branching import Chances, EveryWay, certain
from deathsdoor.odds.changes import UNCHANGED, Change, Changes, changes_to, hp_left, left_open, opened
from deathsdoor.odds.limits import Work


class Ready(NamedTuple):
    """A situation in which another round begins."""

    situation: int


class Link(Struct, frozen=True):
    """One way through a round: where it leads, and the changes that it makes in turn to each side's HP."""

    to: Ready | End
    to_character: tuple[Changes, ...] = ()
    to_foe: tuple[Changes, ...] = ()


Place = int | Ready | End
"""Where a play leads. A bare number is a situation with more to be played before the next round."""
Gathered = tuple[Place, tuple[Changes, ...], tuple[Changes, ...]]
Played = tuple[Place, Changes, Changes]
"""One play: the situation that it leads to, and its changes to each side's HP."""


class Chain:
    def __init__(self, bout: Bout, rounds: int, work: Work) -> None:
        self._bout = bout
        self._dice = EveryWay(bout.book, work)
        self._situations: list[Pair] = []
        self._numbers: dict[Pair, int] = {}
        self._aftermaths: dict[int, Chances[Link]] = {}
        self.start = self._aftermath(self._number(bout.pair))
        self.after_round: dict[Ready, Chances[Link]] = {}
        """Where a round leads, from each situation that could come within so many rounds."""
        latest = [self.start]
        for _ in range(rounds):
            reached = {link.to: None for links in latest for link in links.weights}
            new = [to for to in reached if isinstance(to, Ready) and to not in self.after_round]
            if not new:
                break
            latest = [self._links(ready.situation, begins_round=True) for ready in new]
            self.after_round.update(zip(new, latest, strict=True))

    def _number(self, pair: Pair) -> int:
        who, foe = pair
        at_1_hp = who and type(who.hp) is int and who.hp == 1
        who, foe = essence = self._bout.essence((who and left_open(who), foe and left_open(foe)))
        if who and at_1_hp and essence not in self._numbers:
            essence = replace(who, hp=1), foe
        situation = self._numbers.setdefault(essence, len(self._situations))
        if situation == len(self._situations):
            self._situations.append(essence)
        return situation

    def _aftermath(self, to: Place) -> Chances[Link]:
        """Where a situation leads once all that comes before the next round has been played."""
        if not isinstance(to, int):
            return certain(Link(to))
        if to not in self._aftermaths:
            if self._bout.is_settled(pair := self._situations[to]):
                self._aftermaths[to] = certain(Link(self._bout.end(pair) or Ready(to)))
            else:
                self._aftermaths[to] = self._links(to, begins_round=False)
        return self._aftermaths[to]

    def _links(self, situation: int, begins_round: bool) -> Chances[Link]:
        self._dice.by_faces = self._bout.heeds_faces(self._situations[situation])
        plays = self._dice.chances(partial(self._play, situation, begins_round))
        return _gathered(plays).then(self._follow)

    def _play(self, situation: int, begins_round: bool) -> Played:
        bout, pair = self._bout, self._situations[situation]
        who, our_hp = opened(self._dice, pair[0]) if pair[0] else (None, None)
        foe, their_hp = opened(self._dice, pair[1]) if pair[1] else (None, None)
        play = self._dice.play_on(bout.staged(who, foe))
        if begins_round:
            bout.play_a_round(play)
        played = begins_round or bout.carry_on(play)
        who, foe = now = bout.now(play)
        to = self._number(now) if played else bout.end(pair) or Ready(situation)
        ours, theirs = hp_left(who, our_hp), hp_left(foe, their_hp)  # either may narrow the other's span
        return to, changes_to(pair[0], our_hp, ours), changes_to(pair[1], their_hp, theirs)

    def _follow(self, gathered: Gathered) -> Chances[Link]:
        to, ours, theirs = gathered
        further_on = self._aftermath(to)
        if not (ours or theirs):
            return further_on
        longer = {
            Link(link.to, ours + link.to_character, theirs + link.to_foe): ways
            for link, ways in further_on.weights.items()
        }
        return Chances(longer, further_on.out_of)


def _gathered(plays: Chances[Played]) -> Chances[Gathered]:
    """Gathers plays into as few links as keep the two sides' changes independent of each other.

    Changing nothing is kept apart, so that the same blow makes the same changes however likely it is to land.
    """
    if len({to for to, _, _ in plays.weights}) == len(plays.weights):
        apart = plays.weights.items()
        return Chances({_link(*played): ways for played, ways in apart}, plays.out_of)
    by_ours: dict[tuple[Place, Changes, bool], list[tuple[Changes, int]]] = {}
    for (to, ours, theirs), ways in plays.weights.items():
        by_ours.setdefault((to, ours, theirs == UNCHANGED), []).append((theirs, ways))
    by_theirs: dict[tuple[Place, Changes, bool], list[tuple[Changes, int]]] = {}
    for (to, ours, _), parts in by_ours.items():
        theirs, ways = _summed(parts)
        by_theirs.setdefault((to, theirs, ours == UNCHANGED), []).append((ours, ways))
    links: dict[Gathered, int] = {}
    for (to, theirs, _), parts in by_theirs.items():
        ours, ways = _summed(parts)
        links[_link(to, ours, theirs)] = ways
    return Chances(links, plays.out_of)


def _link(to: Place, ours: Changes, theirs: Changes) -> Gathered:
    return to, (ours,) if ours else (), (theirs,) if theirs else ()


def _summed(parts: list[tuple[Changes, int]]) -> tuple[Changes, int]:
    """Weighted changes as one, in lowest terms, with the factor that was taken out."""
    if parts[0][0] == UNCHANGED:
        return UNCHANGED, sum(ways for _, ways in parts)
    weights: dict[Change, int] = {}
    for changes, ways in parts:
        for change, weight in changes:
            weights[change] = weights.get(change, 0) + weight * ways
    shared = gcd(*weights.values())
    return tuple(sorted([(change, weight // shared) for change, weight in weights.items()])), shared
