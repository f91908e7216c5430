"""Arcana. The tools number their mysteries and consequences each in its own way, so those are only named."""

from msgspec.structs import replace

from deathsdoor.core.text import quoted
from deathsdoor.core.tuples import swapped
from deathsdoor.games.stonetop import pools
from deathsdoor.games.stonetop.arcana.cards import ArcanumCard, arcana, holding, look_up
from deathsdoor.games.stonetop.importers.arrival import Arrival
from deathsdoor.games.stonetop.importers.fields import key, spaced
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.state import Character, HeldArcanum


def card_named(name: str) -> ArcanumCard | None:
    return next((card for card in arcana().values() if key(card.title) == key(name)), None) or look_up(spaced(name))


def minor_numbered(number: int) -> str:
    """The title of a minor arcanum, by its place in the book, counting from 1."""
    titles = [card.title for card in arcana().values() if not card.major]
    return titles[number - 1] if 0 < number <= len(titles) else str(number)


def take_arcanum(who: Arrival, name: str, marks: int = 0, *, unlocked: bool = False, picks: bool = False) -> None:
    """`picks` says whether anything is ticked on its back."""
    card = card_named(name)
    if not card:
        who.left_out.append(f"the arcanum {quoted(spaced(name))}, which isn't one of the book's")
        return
    marks = min(max(marks, 0), card.marks)
    who.arcana.append(HeldArcanum(card.id, marks, unlocked or marks >= (card.unlocks_at or card.marks)))
    if picks:
        who.left_out.append(f"the mysteries and consequences that are ticked on {quoted(card.title)}")


def take_arcana(play: Play, who: Character, arrival: Arrival) -> None:
    """Progress never goes back, and nothing is set off, since the file's numbers hold what an arcanum did."""
    for theirs in arrival.arcana:
        who, card = play.now(who), arcana()[theirs.id]
        ours = holding(who, card.id)
        held = theirs
        if ours:
            held = replace(ours, marks=max(ours.marks, theirs.marks), unlocked=ours.unlocked or theirs.unlocked)
        if held == ours:
            continue
        play.update(who, arcana=swapped(who.arcana, ours, held))
        state = "unlocked" if held.unlocked else f"{held.marks} of {card.marks} marks"
        play.say(f"{who.name} holds an arcanum: {card.title} ({state}).")
        for pool in (part.keeps for part in card.parts_of(held) if part.keeps):
            if not pools.pool_of(play.now(who), pool.name):
                pools.keep(play, who, pool)
