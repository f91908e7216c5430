"""The arcana as the GM looks them up, and as programs read them."""

from deathsdoor.core.move import offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import counted
from deathsdoor.games.stonetop.arcana.cards import arcana, arcanum_named
from deathsdoor.games.stonetop.arcana.moves import Arcana, Arcanum
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import HeldArcanum
from deathsdoor.games.stonetop.traits.own_words import reminder_of
from deathsdoor.sheets import ArcanumNote


@rule(Arcana)
def look_up_arcana(play: Play, move: Arcana) -> None:
    """The GM may read both sides of any card (Book II, appendices C and D)."""
    if not move.which.strip():
        for card in arcana().values():
            play.say(f"{card.title}: {card.back or 'a major arcanum'}.", secret=True)
        return
    card = arcanum_named(move.which)
    play.say(f"{card.title}, with {counted(card.marks, 'mark')}. {card.reminder}", secret=True)
    sides = (("Move", (*card.steps, *card.moves)), ("Mystery", card.mysteries), ("Consequence", card.consequences))
    for kind, parts in sides:
        for part in parts:
            play.say(f"{kind}, {part.title}: {reminder_of(part)}", secret=True)
    play.hint("Its holder sees only its front.", offer("Give it to someone", Arcanum("", card.id)), secret=True)


def arcanum_note(held: HeldArcanum) -> ArcanumNote:
    card = arcana()[held.id]
    return ArcanumNote(
        id=card.id,
        title=card.title,
        major=card.major,
        marks=held.marks,
        of_marks=card.marks,
        unlocked=held.unlocked,
        mysteries=tuple(part.id for part in card.mysteries_of(held)),
        consequences=held.consequences,
    )
