"""A held arcanum, as traits: one for its card, and one for each part that its holder has."""

from collections.abc import Sequence
from functools import lru_cache

from deathsdoor.core.hooks import override
from deathsdoor.core.move import Offer, offer
from deathsdoor.games.stonetop.arcana.cards import arcana, held_named
from deathsdoor.games.stonetop.arcana.moves import MarkArcanum
from deathsdoor.games.stonetop.state import NOTHING, Character, HeldArcanum
from deathsdoor.games.stonetop.traits.own import trait_for
from deathsdoor.games.stonetop.traits.trait import Trait


class Front(Trait):
    """The arcanum itself, with its marks."""

    @override
    def status(self, who: Character) -> str:
        held, card = held_named(who, self.id), arcana()[self.id]
        marks = f"Marks: {held.marks} of {card.marks}. " if card.major or not held.unlocked else ""
        consequences = f" Consequences: {len(held.consequences)}." if held.consequences else ""
        return f"{marks}{'Unlocked' if held.unlocked else 'Locked'}.{consequences}"

    @override
    def offers(self, who: Character) -> Sequence[Offer]:
        held, card = held_named(who, self.id), arcana()[self.id]
        offers = []
        if not held.unlocked or card.again != NOTHING or (card.major and held.marks < card.marks):
            offers.append(offer("Mark 1", MarkArcanum(who.name, self.id)))
        if held.unlocked and card.consequences_left(held):
            offers.append(offer("Mark a consequence", MarkArcanum(who.name, self.id, consequence=True)))
        if held.unlocked and not card.major and card.mysteries_left(held):
            offers.append(offer("Take a gift", MarkArcanum(who.name, self.id, mystery=True)))
        return offers


@lru_cache(maxsize=256)
def traits_from(held: HeldArcanum) -> tuple[Trait, ...]:
    card = arcana()[held.id]
    reminder = card.reminder if card.major or not held.unlocked else f"A minor arcanum: {card.back}."
    front = Front(card.title, reminder, sort="arcanum", arcanum=card.id)
    return (front, *(trait_for(part, card.id) for part in card.parts_of(held)))
