"""The Lady of Crows and the Last Door, as each character sees them."""

from deathsdoor.core.decks import Decks
from deathsdoor.core.errors import Refused
from deathsdoor.core.move import BLANK, offer
from deathsdoor.core.rulebook import rule
from deathsdoor.core.text import sentence
from deathsdoor.games.stonetop.harm.moves import Describe
from deathsdoor.games.stonetop.play import Play
from deathsdoor.games.stonetop.prompts import deal
from deathsdoor.games.stonetop.state import Character


def questions(decks: Decks, who: Character, each: int = 1) -> list[str]:
    asked = (*deal(decks, "lady", each), *deal(decks, "door", each))
    return [question.format(name=who.name, **who.voice._asdict()) for question in asked]


def as_last_seen(who: Character) -> list[tuple[str, str]]:
    return [(what, seen) for what, seen in (("The Lady", who.lady), ("The Door", who.door)) if seen]


def appears(play: Play, who: Character) -> None:
    play.say(f"{who.name} sees the Last Door, where the Lady of Crows stands.")
    _tell(play, f"{who.name} last saw", who.lady, who.door)
    describe = offer("Describe them", Describe(who.name, BLANK, BLANK))
    play.hint(" ".join(questions(play.decks, who)), describe)


def _as_it_stands(play: Play, move: Describe) -> dict[str, object]:
    who = play.find(move.name)
    return {"lady": who.lady, "door": who.door}


@rule(Describe, current=_as_it_stands)
def describe(play: Play, move: Describe) -> None:
    """Keeps how the Lady and the Door look to one character, for their next visit (Harm and Healing: Death's Door)."""
    who = play.find(move.name)
    if move.whole and (who.lady or who.door):
        who = play.update(who, lady="", door="")
        if not (move.lady or move.door):
            play.say(f"What {who.name} saw of the Lady and the Door is rubbed out.")
            return
    if not (move.lady or move.door):
        raise Refused(f"Say how the Lady or the Door looks to {who.name}.")
    play.update(who, lady=move.lady or who.lady, door=move.door or who.door)
    _tell(play, f"{who.name} sees", move.lady, move.door)


def _tell(play: Play, who_sees: str, lady: str, door: str) -> None:
    for what, pronoun, seen in (("Lady", "her", lady), ("Door", "it", door)):
        if seen:
            play.say(sentence(f"The {what}, as {who_sees} {pronoun}: {seen}"))
