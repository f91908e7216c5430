"""What a game tells front ends of the GM's prep. A game with no books to draw on can take this as it is."""

from collections.abc import Sequence
from typing import ClassVar, Generic

from deathsdoor.core.hazards import Hazard
from deathsdoor.core.move import Move
from deathsdoor.core.play import K
from deathsdoor.core.text import fold
from deathsdoor.games.common.notes import kind_note
from deathsdoor.games.common.prep.encounters import as_typed
from deathsdoor.games.common.state import encounters_of, own_foes_of, own_hazards_of
from deathsdoor.sheets import AfflictionNote, EncounterNote, HazardNote, Prep


class Dangers(Generic[K]):
    builder: ClassVar[type[Move] | None] = None
    """The command that makes a foe from questions."""
    write_affliction: ClassVar[type[Move] | None] = None
    give_affliction: ClassVar[type[Move] | None] = None

    def hazards_in_books(self) -> Sequence[Hazard]:
        return ()

    def afflictions(self, campaign: K) -> Sequence[AfflictionNote]:
        """The campaign's own, and then the books'."""
        return ()

    def prep(self, campaign: K) -> Prep:
        """All that is the campaign's own."""
        return Prep(
            encounters=tuple(
                EncounterNote(
                    name=each.name,
                    foes=tuple(as_typed(campaign, band) for band in each.bands),
                    hazards=tuple(hazard.name for hazard in each.hazards),
                    note=each.note,
                )
                for each in encounters_of(campaign)
            ),
            foes=tuple(kind_note(each.kind) for each in own_foes_of(campaign)),
            hazards=tuple(map(hazard_note, own_hazards_of(campaign))),
            afflictions=tuple(each for each in self.afflictions(campaign) if not each.chapter),
        )

    def search(self, campaign: K, words: str) -> tuple[list[HazardNote], list[AfflictionNote]]:
        """Those that have every one of the words in their name, chapter or sort, the campaign's own first."""
        hazards = map(hazard_note, (*own_hazards_of(campaign), *self.hazards_in_books()))
        afflictions = self.afflictions(campaign)
        return (
            [each for each in hazards if _has(words, each.name, each.chapter, "hazard")],
            [each for each in afflictions if _has(words, each.name, each.chapter, "affliction", _SORTS.get(each.kind))],
        )


_SORTS = {"venom": "venom poison", "infection": "infection disease"}


def _has(words: str, *texts: str | None) -> bool:
    known = fold(" ".join(filter(None, texts)))
    return all(word.removesuffix("s") in known for word in fold(words).split())


def hazard_note(hazard: Hazard) -> HazardNote:
    return HazardNote(
        name=hazard.name,
        damage=str(hazard.attack),
        carries=str(hazard.attack.carries or ""),
        note=hazard.note,
        pinned=hazard.pinned,
        chapter=hazard.chapter,
    )
