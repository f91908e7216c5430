"""The book's arcana, from `data/`, and which parts of one its holder has."""

from collections.abc import Mapping, Sequence
from functools import cache

from msgspec import Struct, convert

from deathsdoor.core.book_text import name_key
from deathsdoor.core.decks import data
from deathsdoor.core.errors import Refused
from deathsdoor.core.text import by_part, slug
from deathsdoor.games.stonetop.state import NOTHING, Character, HeldArcanum, OwnMove, Upshot


class Part(OwnMove, frozen=True, forbid_unknown_fields=True):
    """One of an arcanum's moves, mysteries or consequences. One that always counts `does` its thing when picked."""

    chosen: bool = False
    """Whether this mystery must be picked, and doesn't come with unlocking."""
    after: int = 0
    """How many consequences it takes to gain this mystery."""
    needs: tuple[str, ...] = ()
    """The ids of the parts that must be picked first."""
    boxes: int = 1

    @property
    def id(self) -> str:
        return slug(self.title)


class ArcanumCard(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """An arcanum as the book prints it."""

    title: str
    reminder: str
    """What its holder knows from the start, and how it is unlocked."""
    marks: int
    major: bool = False
    back: str = ""
    """A minor arcanum's name once it is unlocked."""
    unlocks_at: int = 0
    """The mark that unlocks it, if that isn't the last."""
    chooses_from: int = 0
    """From this mark on, each gives a pick of its mysteries."""
    chooses_every: int = 0
    """Each time that so many more consequences are marked, they pick a mystery."""
    erases: bool = False
    """Whether the last mark erases them all, to be made again."""
    unlocking: Upshot = NOTHING
    again: Upshot = NOTHING
    """What comes of a mark past the last, or of making the last once more."""
    steps: tuple[Part, ...] = ()
    """Moves that are only for unlocking it."""
    moves: tuple[Part, ...] = ()
    mysteries: tuple[Part, ...] = ()
    consequences: tuple[Part, ...] = ()

    @property
    def id(self) -> str:
        return slug(self.title)

    def title_for(self, held: HeldArcanum) -> str:
        return f"{self.title} ({self.back})" if held.unlocked and self.back else self.title

    def mysteries_of(self, held: HeldArcanum) -> list[Part]:
        earned = len(held.consequences)
        return [
            each
            for each in self.mysteries
            if (each.id in held.chosen if each.chosen else held.unlocked and earned >= each.after)
            and set(each.needs) <= set(held.chosen)
        ]

    def consequences_of(self, held: HeldArcanum) -> list[Part]:
        return [each for each in self.consequences if each.id in held.consequences]

    def parts_of(self, held: HeldArcanum) -> list[Part]:
        """All that its holder may see and use."""
        steps = () if held.unlocked else self.steps
        return [*steps, *self.moves, *self.mysteries_of(held), *self.consequences_of(held)]

    def mysteries_left(self, held: HeldArcanum) -> list[Part]:
        return _still_open([each for each in self.mysteries if each.chosen], held.chosen)

    def consequences_left(self, held: HeldArcanum) -> list[Part]:
        return _still_open(self.consequences, held.consequences)


def _still_open(parts: Sequence[Part], picked: Sequence[str]) -> list[Part]:
    return [each for each in parts if picked.count(each.id) < each.boxes and set(each.needs) <= set(picked)]


@cache
def arcana() -> Mapping[str, ArcanumCard]:
    """By id, the minor ones first. They are read when first wanted."""
    cards = (convert(row, ArcanumCard) for file in ("minor", "major") for row in data(__package__, file)["arcana"])
    return {card.id: card for card in cards}


def look_up(name: str) -> ArcanumCard | None:
    """The arcanum with this whole name on either side, give or take an article."""
    wanted = name_key(name)
    return next(
        (card for card in arcana().values() if wanted and wanted in map(name_key, (card.title, card.back))), None
    )


def arcanum_named(name: str) -> ArcanumCard:
    """By any part of the name on either side, so this is for the GM alone."""
    cards = list(arcana().values())
    return look_up(name) or by_part(name, cards, lambda card: card.title_for(HeldArcanum("", unlocked=True)), "arcanum")


def holding(who: Character, id: str) -> HeldArcanum | None:
    return next((held for held in who.arcana if held.id == id), None)


def held_named(who: Character, name: str) -> HeldArcanum:
    """One of theirs, by any part of the name that they know it by."""
    if not who.arcana:
        raise Refused(f"{who.name} holds no arcanum.")
    return holding(who, name) or by_part(
        name, who.arcana, lambda held: arcana()[held.id].title_for(held), f"arcanum of {who.name}'s"
    )
