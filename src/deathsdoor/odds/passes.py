"""One sampled fight of the whole party: who attacks whom, pass after pass. What comes of it is for `exchanges`."""

from bisect import bisect
from collections.abc import Callable, Sequence
from typing import NamedTuple

from deathsdoor.core.state import Character
from deathsdoor.games.common.state import Foe
from deathsdoor.odds.exchanges import Body, Exchanges

PASSES = 50


class Place(NamedTuple):
    """A fighter, as a fight follows them."""

    members: tuple[int, ...]
    """Where each of them who is up comes in the party."""
    hangs_back: bool


class Fought(NamedTuple):
    won: bool
    party: list[Body[Character]]
    turns: int


def fight(
    exchanges: Exchanges,
    places: Sequence[Place],
    first_party: Sequence[Body[Character]],
    first_foes: Sequence[Body[Foe]],
    random: Callable[[], float],
) -> Fought:
    """Each pass deals the standing foes out like cards, and then each fighter attacks one, and may be answered."""
    attack, answer, spread = exchanges.attack, exchanges.answer, exchanges.spread
    party, foes = list(first_party), list(first_foes)
    standing = list(range(len(foes)))
    turns = 0
    for _ in range(PASSES):
        in_front = sum([not place.hangs_back for place in places])
        deck, hands, dealt_to = standing.copy(), in_front or len(places), 0
        still_up = []
        for place in places:
            members, hangs_back = place
            turns += 1
            if hangs_back and in_front:
                hand = []
            else:
                hand = deck[dealt_to::hands]
                dealt_to += 1
            shooting = hangs_back and not hand
            if len(standing) < len(deck):
                hand = [each for each in hand if foes[each].up]
            target, first = hand[0] if hand else standing[0], members[0]

            mates = tuple([party[each].sheet for each in members[1:]]) if len(members) > 1 else ()
            bounds, attacked = attack(party[first], mates, foes[target], shooting)
            party[first], foe, answered = attacked[bisect(bounds, random())]
            foes[target] = foe
            if not foe.up:
                standing.remove(target)

            anyone_fell = not party[first].up
            if answered and not anyone_fell:
                pressing = len(hand) if foe.up else len(hand) - 1
                for member, attackers in zip(members, spread(foe.sheet, max(pressing, 1), len(members)), strict=False):
                    bounds, struck = answer(party[member], foe.sheet, attackers)
                    party[member] = body = struck[bisect(bounds, random())]
                    anyone_fell |= not body.up

            if not standing:
                return Fought(any(body.up for body in party), party, turns)
            if not anyone_fell:
                still_up.append(place)
            elif members := tuple([each for each in members if party[each].up]):
                still_up.append(Place(members, hangs_back))
        if not (places := still_up):
            break
    return Fought(False, party, turns)
