"""Stonetop's hazards and afflictions, as front ends need them."""

from collections.abc import Sequence

from deathsdoor.core.hazards import Hazard
from deathsdoor.core.hooks import override
from deathsdoor.games.interface.dangers import Dangers
from deathsdoor.games.stonetop.harm.afflictions import known_afflictions
from deathsdoor.games.stonetop.prep import book, moves
from deathsdoor.games.stonetop.prep.builder import Build
from deathsdoor.games.stonetop.prep.steps import as_line, pace_of
from deathsdoor.games.stonetop.state import StonetopState
from deathsdoor.sheets import AfflictionNote


class StonetopDangers(Dangers[StonetopState]):
    builder = Build
    write_affliction = moves.Affliction
    give_affliction = moves.Afflict

    @override
    def hazards_in_books(self) -> Sequence[Hazard]:
        return book.hazards()

    @override
    def afflictions(self, campaign: StonetopState) -> Sequence[AfflictionNote]:
        return [
            AfflictionNote(
                name=each.name,
                kind=each.kind,
                steps=tuple(map(as_line, each.steps)),
                pace=pace_of(each),
                repeats=each.repeats,
                treatment=each.treatment,
                secret=each.secret,
                chapter=each.chapter,
            )
            for each in known_afflictions(campaign)
        ]
