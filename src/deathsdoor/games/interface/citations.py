"""How a game reads a content pack of its book, and which of its cards and moves have text there."""

from collections.abc import Container, Mapping
from typing import Any, ClassVar, Generic

from deathsdoor.core.book_text import BookText
from deathsdoor.core.cards import Card
from deathsdoor.core.state import C


class Citations(Generic[C]):
    """A game whose book has no pack can take this as it is."""

    pack_id: ClassVar[str] = ""
    """What its pack's manifest calls it."""

    def read(self, credit: str, documents: Mapping[str, object]) -> BookText:
        """Sorts out the JSON of a pack's files, by their names. Refuses a pack that is of no use."""
        raise NotImplementedError

    def on_card(self, who: C, card: Card) -> str:
        """The name under which the book has this card's text, if it does."""
        return ""

    def of_move(self, move: Mapping[str, Any]) -> str:
        """The same for a move that has been played, if anyone may read it."""
        return ""

    def earned_by(self, who: C) -> Container[str]:
        """The `needs` of the secret passages that this character's player may read."""
        return ()
