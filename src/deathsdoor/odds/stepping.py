"""Whole-number weights, stepped along a chain a round at a time.

A state is a situation with a spread of HP for each side. Since a link changes the two sides independently, each
spread is worked out once, whatever the other side's is: a duel never lists every pair of HP.
"""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from math import gcd, lcm
from typing import NamedTuple

from deathsdoor.core.state import Target
from deathsdoor.odds.bout import Bout, End
from deathsdoor.odds.branching import Chances
from deathsdoor.odds.chain import Chain, Link, Ready
from deathsdoor.odds.changes import Changes
from deathsdoor.odds.limits import Work

Spread = tuple[tuple[int, ...], tuple[int, ...]]
"""Each HP that one side may have, the least first, and their weights in lowest terms."""
Steps = list["Step"]
Route = tuple[bool, int, Steps, Steps, int]
"""A link as it is followed: whether the fight goes on, its situation or end, each side's steps, and its weight."""


class Step:
    """Changes to one side's HP, with all that has been worked out about them so far."""

    def __init__(self, changes: Changes) -> None:
        self.changes = changes
        self.results: dict[int, tuple[int, int]] = {}
        """By spread, the one that it leads to, and the factor that was taken out of that: 0 if it can't happen."""

    def applied_to(self, spread: Spread) -> dict[int, int]:
        hps, weights = spread
        so_far = [0, *accumulate(weights)]
        changed: dict[int, int] = {}
        for (low, high, adds, amount), ways in self.changes:
            if high < hps[0] or low > hps[-1]:
                continue
            first, end = bisect_left(hps, low), bisect_right(hps, high)
            if adds:
                for place in range(first, end):
                    hp = hps[place] + amount
                    changed[hp] = changed.get(hp, 0) + weights[place] * ways
            elif first < end:
                changed[amount] = changed.get(amount, 0) + (so_far[end] - so_far[first]) * ways
        return changed


class Spreads:
    """One side's spreads, by number. The first is the HP that they begin with."""

    def __init__(self, target: Target | None, work: Work) -> None:
        self._work = work
        self._spreads: list[Spread] = [((target.hp if target else 0,), (1,))]
        self._numbers = {self._spreads[0]: 0}
        self.totals = [1]
        """The sum of each spread's weights."""
        self._steps: dict[Changes, Step] = {}

    def steps_for(self, in_turn: tuple[Changes, ...]) -> Steps:
        return [self._steps.setdefault(changes, Step(changes)) for changes in in_turn]

    def after(self, spread: int, steps: Steps) -> tuple[int, int]:
        """The spread that some steps lead to, and the factor that was taken out of it: 0 if they can't happen."""
        factor = 1
        for step in steps:
            if not (result := step.results.get(spread)):
                result = step.results[spread] = self._changed(self._spreads[spread], step)
            spread, more = result
            if not more:
                return 0, 0
            factor *= more
        return spread, factor

    def _changed(self, spread: Spread, step: Step) -> tuple[int, int]:
        hps, weights = spread
        self._work.multiply(len(hps) * len(step.changes), max(weights).bit_length(), step.changes[0][1].bit_length())
        changed = step.applied_to(spread)
        if not changed:
            return 0, 0
        hps, shared = tuple(sorted(changed)), gcd(*changed.values())
        weights = tuple([changed[hp] // shared for hp in hps])
        number = self._numbers.setdefault((hps, weights), len(self._spreads))
        if number == len(self._spreads):
            self._spreads.append((hps, weights))
            self.totals.append(sum(weights))
        return number, shared


class Stepped(NamedTuple):
    ends: list[End]
    ended: list[list[int]]
    """The weight of each end, at the start and after each round."""
    start: int
    each_round: int
    """After n rounds, the weights are out of `start * each_round ** n`."""


class States:
    """The states, by number, of which the first few are the ends."""

    def __init__(self, bout: Bout, chain: Chain, work: Work) -> None:
        self._work = work
        self._ours, self._theirs = (Spreads(target, work) for target in bout.pair)
        everywhere = (link.to for links in (chain.start, *chain.after_round.values()) for link in links.weights)
        self.ends = [to for to in dict.fromkeys(everywhere) if isinstance(to, End)]
        self.each_round = lcm(*(links.out_of for links in chain.after_round.values()))
        self._routes = {
            ready.situation: self._routes_of(links, self.each_round) for ready, links in chain.after_round.items()
        }
        self._states = [(-1, 0, 0)] * len(self.ends)
        self._numbers: dict[tuple[int, int, int], int] = {}
        self.leads = {end: [(end, self.each_round)] for end in range(len(self.ends))}
        """Where a round leads from each state that `lead_on` has been asked about, and with what weight."""
        self.start = self._follow(self._routes_of(chain.start, chain.start.out_of), 0, 0)

    def lead_on(self, state: int) -> list[tuple[int, int]]:
        situation, ours, theirs = self._states[state]
        leads = self.leads[state] = list(self._follow(self._routes[situation], ours, theirs).items())
        return leads

    def _routes_of(self, links: Chances[Link], out_of: int) -> list[Route]:
        return [
            (
                isinstance(link.to, Ready),
                link.to.situation if isinstance(link.to, Ready) else self.ends.index(link.to),
                self._ours.steps_for(link.to_character),
                self._theirs.steps_for(link.to_foe),
                ways * (out_of // links.out_of),
            )
            for link, ways in links.weights.items()
        ]

    def _follow(self, routes: list[Route], ours: int, theirs: int) -> dict[int, int]:
        self._work.multiply(4 * len(routes), 0, 0)
        leads: dict[int, int] = {}
        for goes_on, to, to_character, to_foe, ways in routes:
            ours_now, our_factor = self._ours.after(ours, to_character)
            if not our_factor:
                continue
            theirs_now, their_factor = self._theirs.after(theirs, to_foe) if to_foe else (theirs, 1)
            if not their_factor:
                continue
            if goes_on:
                state = to, ours_now, theirs_now
                to = self._numbers.setdefault(state, len(self._states))
                if to == len(self._states):
                    self._states.append(state)
            else:
                ways *= self._ours.totals[ours_now] * self._theirs.totals[theirs_now]
            leads[to] = leads.get(to, 0) + ways * our_factor * their_factor
        return leads


def stepped(bout: Bout, rounds: int, work: Work) -> Stepped:
    chain = Chain(bout, rounds, work)
    states = States(bout, chain, work)
    ends, known, bits = range(len(states.ends)), states.leads, states.each_round.bit_length()
    weights = states.start
    ended = [[weights.get(end, 0) for end in ends]]
    for played in range(rounds):
        before, weights, sums = weights, {}, 0
        for state, weight in before.items():
            leads = known.get(state) or states.lead_on(state)
            sums += len(leads)
            for to, ways in leads:
                weights[to] = weights.get(to, 0) + weight * ways
        work.multiply(sums, bits * played, bits)
        ended.append([weights.get(end, 0) for end in ends])
    return Stepped(states.ends, ended, chain.start.out_of, states.each_round)
