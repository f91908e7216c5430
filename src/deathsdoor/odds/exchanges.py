"""The two halves of an exchange, a fighter's attack and a foe's answer, each worked out once from the rules.

A half is played for every HP at a time, on one fighter and one foe. That gives a table of outcomes for any two HP, in
which a sampled fight need only look a random number up. Foes that are alike share their tables.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from deathsdoor.core.state import NOT_DOOMED, Character
from deathsdoor.games.common.state import Foe, foes_of
from deathsdoor.games.interface.game import AnyGame, AnyPlay
from deathsdoor.odds.bout import answer_as_assumed
from deathsdoor.odds.branching import EveryWay
from deathsdoor.odds.changes import Changes, changes_to, hp_left, left_open, opened, results_of
from deathsdoor.odds.limits import PARTY_PLAYS, Work
from deathsdoor.odds.lineups import Lineup, hardest

T = TypeVar("T")
R = TypeVar("R", Character, Foe)

Grudges = tuple[tuple[int, Hashable], ...]
"""By a character's id, what they hold against one foe."""
Table = tuple[list[float], list[T]]
"""Running totals of chance, up to 1, and the outcome that goes with each."""

SUMS_AN_OUTCOME = 3
"""What one row of a table counts for, against the limit on arithmetic."""


class Sheet(Generic[R]):
    """A character or a foe, apart from how many HP they have. Equal ones are one object, so they hash quickly."""

    __slots__ = ("grudges", "record")

    def __init__(self, record: R, grudges: Grudges) -> None:
        self.record: R = record
        self.grudges = grudges


class Body(Generic[R]):
    """How a character or a foe stands at some point in a fight. Equal ones are one object."""

    __slots__ = ("doomed", "faced_door", "hp", "sheet", "up")

    def __init__(self, sheet: Sheet[R], hp: int, faced_door: bool) -> None:
        self.sheet: Sheet[R] = sheet
        self.hp, self.faced_door = hp, faced_door
        self.up = sheet.record.condition == "up"
        self.doomed = faced_door and sheet.record.condition not in NOT_DOOMED


Mates = tuple[Sheet[Character], ...]
"""The others of a group who are up, and join its first member's attack."""
Attacked = tuple[Body[Character], Body[Foe], bool]
"""The attacker and the foe after an attack, and whether the foe answers."""


class _Way(NamedTuple):
    """One play of a half."""

    who: Sheet[Character]
    foe: Sheet[Foe]
    to_character: Changes
    to_foe: Changes
    answered: bool
    faced_door: bool


class Exchanges:
    def __init__(self, game: AnyGame, lineup: Lineup) -> None:
        self._book, self._game, self._campaign = game.book, game.forecasting, lineup.campaign
        self._work = Work(PARTY_PLAYS, "Try fewer kinds of foe, smaller dice, or fewer of the party.")
        self._dice = EveryWay(game.book, self._work)
        self._party = [who for fighter in lineup.fighters for who in fighter.members]
        self._company = {who.id: self._company_of(who) for who in self._party}
        self._foe_id = max(each.id for each in (*lineup.campaign.characters, *lineup.foes)) + 1
        self._picked = {kind.name: kind.picked for kind in lineup.kinds}
        self._hardest = cache(lambda attacks: hardest(game, lineup.campaign, attacks))

        self._sheet, self._body, self._results = cache(Sheet), cache(Body), cache(results_of)
        self._ways_to_attack, self._ways_to_answer = cache(self._play_attack), cache(self._play_answer)
        self.attack, self.answer, self.spread = cache(self._attack), cache(self._answer), cache(self._spread)

    def character(self, who: Character) -> Body[Character]:
        return self._body(self._sheet_of(who), who.hp, False)

    def foe(self, foe: Foe) -> Body[Foe]:
        """It loses its own id and name, and takes along what the party holds against it."""
        alike = replace(foe, id=self._foe_id, name=foe.kind.name, number=1)
        return self._body(self._sheet(left_open(alike), self._grudges(self._party, foe.id)), foe.hp, False)

    def _attack(self, who: Body[Character], mates: Mates, foe: Body[Foe], shooting: bool) -> Table[Attacked]:
        weights: dict[Attacked, int] = {}
        for way, ways in self._ways_to_attack(who.sheet, mates, foe.sheet, shooting):
            for our_hp, ours in self._results(way.to_character, who.hp).items():
                attacker = self._body(way.who, our_hp, who.faced_door or way.faced_door)
                for their_hp, theirs in self._results(way.to_foe, foe.hp).items():
                    outcome = attacker, self._body(way.foe, their_hp, False), way.answered
                    weights[outcome] = weights.get(outcome, 0) + ways * ours * theirs
        return self._table(weights)

    def _answer(self, who: Body[Character], foe: Sheet[Foe], attackers: int) -> Table[Body[Character]]:
        weights: dict[Body[Character], int] = {}
        for way, ways in self._ways_to_answer(who.sheet, foe, attackers):
            for hp, ours in self._results(way.to_character, who.hp).items():
                outcome = self._body(way.who, hp, who.faced_door or way.faced_door)
                weights[outcome] = weights.get(outcome, 0) + ways * ours
        return self._table(weights)

    def _spread(self, foe: Sheet[Foe], foes: int, members: int) -> Sequence[int]:
        """How many attackers each of a fighter's members has, from the first on, when so many foes answer."""
        attacks = foe.record.kind.attacks
        return self._game.spread(attacks[self._attack_of(foe.record)], foes, members) if attacks else ()

    def _attack_of(self, foe: Foe) -> int:
        picked = self._picked[foe.kind.name]
        return picked if picked is not None and picked < len(foe.kind.attacks) else self._hardest(foe.kind.attacks)

    def _table(self, weights: dict[T, int]) -> Table[T]:
        self._work.multiply(SUMS_AN_OUTCOME * len(weights), 0, 0)
        whole = sum(weights.values())
        return [so_far / whole for so_far in accumulate(weights.values())], list(weights)

    def _play_attack(
        self, who: Sheet[Character], mates: Mates, foe: Sheet[Foe], shooting: bool
    ) -> list[tuple[_Way, int]]:
        return self._every_way(who, mates, foe, True, partial(self._game.attack, shooting=shooting))

    def _play_answer(self, who: Sheet[Character], foe: Sheet[Foe], attackers: int) -> list[tuple[_Way, int]]:
        def answer(play: AnyPlay, target: Character, attacker: Foe) -> bool:
            self._book.apply(play, self._game.answer(attacker, self._attack_of(attacker), target, attackers))
            return False

        return self._every_way(who, (), foe, False, answer)

    def _every_way(
        self,
        who: Sheet[Character],
        mates: Mates,
        foe: Sheet[Foe],
        hurts_foe: bool,
        half: Callable[[AnyPlay, Character, Foe], bool],
    ) -> list[tuple[_Way, int]]:
        """`half` plays on a scene of just these, and tells whether the foe answers."""
        held = dict(foe.grudges)
        ours = [self._game.holding(each.record, held.pop(each.record.id, ()), self._foe_id) for each in (who, *mates)]
        others = (*ours[1:], *self._company[who.record.id])

        def one_way() -> _Way:
            front, our_span = opened(self._dice, ours[0])
            enemy, their_span = opened(self._dice, foe.record) if hurts_foe else (foe.record, None)
            play = self._dice.play_on(replace(self._campaign, characters=(front, *others), foes=(enemy,)))
            answered = half(play, front, enemy)
            faced_door = self._settle_any_fall(play)
            front, enemy = play.party[0], foes_of(play.campaign)[0]
            grudges = sorted([*held.items(), *self._grudges(play.party[: len(ours)], self._foe_id)])
            sheets = self._sheet_of(front), self._sheet(left_open(enemy), tuple(grudges))
            our_hp, their_hp = hp_left(front, our_span), hp_left(enemy, their_span)  # either may narrow the other
            changes = changes_to(who.record, our_span, our_hp), changes_to(foe.record, their_span, their_hp)
            return _Way(*sheets, *changes, answered, faced_door)

        self._dice.by_faces = self._game.heeds_faces(ours[0])
        return list(self._dice.chances(one_way).weights.items())

    def _settle_any_fall(self, play: AnyPlay) -> bool:
        """Makes the choices that odds assume, and rolls the Door if it is due. Tells whether it was."""
        faced_door = False
        while True:
            self._book.settle(play)
            who = play.party[0]
            if any(answer_as_assumed(play, who, pending) for pending in who.pending):
                continue
            door = who.condition == "dying" and not self._book.before_door(who) and self._game.door_by(play, who)
            if not door:
                return faced_door
            self._book.apply(play, door)
            faced_door = True

    def _sheet_of(self, who: Character) -> Sheet[Character]:
        """A choice with no assumed answer can wait until the fight is over."""
        return self._sheet(left_open(self._game.essence(self._game.without_grudges(replace(who, pending=())))), ())

    def _grudges(self, party: Sequence[Character], foe: int) -> Grudges:
        return tuple(sorted((who.id, held) for who in party if (held := self._game.grudge(who, foe))))

    def _company_of(self, who: Character) -> tuple[Character, ...]:
        """As they are when the fight begins. Those of their own group are staged apart."""
        company = self._game.company(self._campaign, who)
        return tuple(replace(each, pending=()) for each in company if not who.group or each.group != who.group)
