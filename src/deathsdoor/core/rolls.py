"""Rolls: amounts from dice notation, and checks against a table of tiers with advantage or disadvantage."""

from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from deathsdoor.core.dice import Handful, Signed
from deathsdoor.core.errors import Refused
from deathsdoor.core.notation import Notation
from deathsdoor.core.play import K, Play
from deathsdoor.core.state import C, Edge
from deathsdoor.core.story import Rolled
from deathsdoor.core.text import one_of, quoted, series

T = TypeVar("T", bound=str)


def asked_for(adv: bool, dis: bool) -> list[Edge]:
    """The edges that the table calls for, beyond those that the rules give. They need no reason."""
    if not (adv or dis):
        return []
    called = ((adv, Edge("adv", "", True)), (dis, Edge("dis", "", False)))
    return [edge for wanted, edge in called if wanted]


def lean(edges: Sequence[Edge]) -> int:
    """1, -1 or 0. Neither side stacks, and any amount of both is a plain roll."""
    return any(edge.good for edge in edges) - any(not edge.good for edge in edges) if edges else 0


def overruled(edges: Sequence[Edge], ignore: Sequence[str]) -> list[Edge]:
    """The edges that are left when the table sets some aside."""
    if not ignore:
        return list(edges)
    ids = list(dict.fromkeys(edge.id for edge in edges))
    ignored = set()
    for word in ignore:
        if not ids:
            raise Refused(f"Nothing sways this roll, so there is no {quoted(word)} to ignore.")
        ignored.add(one_of(word, ids, "swaying this roll"))
    return [edge for edge in edges if edge.id not in ignored]


def reasons(edges: Sequence[Edge], good: str, bad: str) -> str:
    """Why a roll leans as it does, such as `advantage: Aid; disadvantage: dazed; they cancel`."""
    sides = []
    for word, side in ((good, True), (bad, False)):
        if whys := dict.fromkeys(edge.why for edge in edges if edge.good is side):
            sides.append(f"{word}: {series(filter(None, whys))}" if any(whys) else word)
    return "; ".join([*sides, "they cancel"] if len(sides) == 2 else sides)


def check_dice(count: int, sides: int, leaning: int) -> Handful:
    """A check's dice: one more is thrown when it leans, and the worst or best is left out."""
    return Handful(sides, sets=count + abs(leaning), keep=count, best=leaning >= 0)


class Tiers(Generic[T]):
    """A table from totals to results: the lowest tier, then each higher one with the total that it takes."""

    def __init__(self, lowest: T, *higher: tuple[int, T]) -> None:
        self.names = (lowest, *(name for _, name in higher))
        self._floors = tuple(floor for floor, _ in higher)

    def of(self, total: int) -> T:
        return self.names[bisect(self._floors, total)]

    def raised(self, tier: T, steps: int) -> T:
        return self.names[min(self.names.index(tier) + steps, len(self.names) - 1)]


class Grade(Struct, Generic[T], frozen=True):
    """How one check's dice become a tier: add the bonus, look the total up, then go so many steps better."""

    tiers: Tiers[T]
    bonus: int
    steps: int = 0
    step_from: tuple[T, ...] = ()
    """The tiers that go one step more."""

    def __call__(self, value: int) -> T:
        tier = self.tiers.of(value + self.bonus)
        steps = self.steps + (tier in self.step_from)
        return self.tiers.raised(tier, steps) if steps else tier


class Amount(NamedTuple):
    total: int
    told: str
    """How it came about, such as `d8+2 rolled 6`; blank for a plain number, or when nobody is listening."""


def roll_amount(play: Play[K, C], dice: Notation, why: str, leaning: int = 0, bonus: int = 0) -> Amount:
    """Rolls for HP lost or gained. Leaning rolls the first dice term twice. A total below 0 is 0."""
    throws, plain = _throws(dice, leaning), dice.constant + bonus
    if not throws:
        return Amount(max(plain, 0), "")
    if play.skips_story:
        return Amount(max(plain + play.dice.total(throws, why), 0), "")
    thrown = [(sign, throw, play.throw(throw, why)) for sign, throw in throws]
    total = max(plain + sum(sign * throw.value(faces) for sign, throw, faces in thrown), 0)
    play.rolls.append(Rolled(tuple(face for *_, faces in thrown for face in faces), total))
    terms = [throw.told(faces) for _, throw, faces in thrown]
    return Amount(total, f"{dice} rolled " + (", then ".join(terms) if leaning else series(terms)))


@lru_cache(maxsize=256)
def _throws(dice: Notation, leaning: int) -> Signed:
    throws = []
    for term in dice.terms:
        throws.append((term.sign, Handful(term.sides, term.count, 2 if leaning else 1, 1, leaning * term.sign >= 0)))
        leaning = 0
    return tuple(throws)


def aside(*parts: str) -> str:
    """The working behind a result, in brackets; nothing if there is none."""
    told = "; ".join(part for part in parts if part)
    return f" ({told})" if told else ""
