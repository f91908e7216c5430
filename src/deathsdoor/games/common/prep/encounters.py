"""Writing encounters, and bringing them into the scene."""

import re
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from deathsdoor.core import limits
from deathsdoor.core.errors import Refused
from deathsdoor.core.hazards import Hazard
from deathsdoor.core.play import K, Play
from deathsdoor.core.references import by_ref, exactly_named, find
from deathsdoor.core.rulebook import rule
from deathsdoor.core.state import C, CampaignState
from deathsdoor.core.text import by_part, fold, proper_name, quoted, series
from deathsdoor.core.tuples import swapped
from deathsdoor.games.common import foes
from deathsdoor.games.common.prep import moves
from deathsdoor.games.common.prep.hazards import put_to_hand, with_riders
from deathsdoor.games.common.state import Band, Encounter, encounters_of, own_foes_of, own_hazards_of

_BAND = re.compile(
    r"(?:(?P<before>[0-9]{1,9}) ?[x×]? )?(?P<name>.+?)(?: [x×] ?(?P<after>[0-9]{1,9}))?(?P<as_one>,? as one)?", re.I
)
"""`3 crinwin`, `3x crinwin`, `crinwin ×3` or `12 crinwin as one`."""
_COUNTS_IN_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")


def find_encounter(campaign: CampaignState[Any], name: str) -> Encounter:
    return find(name, encounters_of(campaign), "encounter")


def called(campaign: CampaignState[Any], band: Band) -> str:
    """The name that finds a band's kind: a book's creature is told apart from a kept foe of the same name."""
    return band.kind.name if band.own else foes.name_in_books(campaign, band.kind)


def as_typed(campaign: CampaignState[Any], band: Band) -> str:
    return f"{band.count} {called(campaign, band)}" + (" as one" if band.as_one else "")


def contents(campaign: CampaignState[Any], encounter: Encounter) -> str:
    bands = (as_typed(campaign, band) for band in encounter.bands)
    return series([*bands, *(hazard.name for hazard in encounter.hazards)]) or "nothing yet"


def as_it_stands(play: Play[K, C], move: moves.Encounter) -> dict[str, object]:
    if not (found := _written(play, move.name)):
        return {}
    bands = tuple(as_typed(play.campaign, band) for band in found.bands)
    hazards = tuple(hazard.name for hazard in found.hazards)
    return {"rename": found.name, "foes": bands, "hazards": hazards, "note": found.note}


def _written(play: Play[K, C], name: str) -> Encounter | None:
    """Only a whole name means an encounter that exists, so that `Mill` can be written beside `Mill race`."""
    written = encounters_of(play.campaign)
    return by_ref(name, written, "encounter") or exactly_named(name, written)


@rule(moves.Encounter, current=as_it_stands)
def encounter(play: Play[K, C], move: moves.Encounter) -> None:
    """Writes, changes, copies or removes an encounter of the campaign's own foes and hazards (ruling)."""
    write(play, move)


def write(
    play: Play[K, C], move: moves.Encounter, look_up: foes.Bestiary | None = None, in_books: Sequence[Hazard] = ()
) -> None:
    written = encounters_of(play.campaign)
    if move.remove:
        gone = find_encounter(play.campaign, move.name)
        play.change(encounters=tuple(each for each in written if each is not gone))
        play.say(f"The encounter {gone.name} is thrown away.", secret=True)
        return
    was = _written(play, move.name)
    if was and move.copy_of:
        raise Refused(f"There is already an encounter called {was.name}. Give the copy another name.")
    start = find_encounter(play.campaign, move.copy_of) if move.copy_of else was or Encounter(0, "")
    base = Encounter(0, "") if move.whole else start
    known = [*own_hazards_of(play.campaign), *start.hazards, *in_books]
    hazards = tuple(find(name, known, "hazard", by_part) for name in move.hazards if name.strip())
    bands = tuple(_band(play, text, start, look_up) for text in move.foes if text.strip())
    if move.add:
        bands, hazards = _joined((*start.bands, *bands)), (*start.hazards, *hazards)
    now = Encounter(
        id=was.id if was else play.new_id(),
        name=proper_name(move.rename or (was.name if was else move.name), "new encounter"),
        bands=bands or base.bands,
        hazards=tuple(dict.fromkeys(hazards)) or base.hazards,
        note=base.note if move.note is None else move.note,
    )
    if sum(1 if band.as_one else band.count for band in now.bands) > limits.CHARACTERS:
        raise Refused(f"A scene can have at most {limits.CHARACTERS} foes. Run some as one.")
    play.change(encounters=swapped(written, was, now))
    play.say(f"Encounter {now.name}: {contents(play.campaign, now)}.", secret=True)


def _joined(bands: Sequence[Band]) -> tuple[Band, ...]:
    """Those of one kind become one band. Any that are run as one stay apart."""
    joined: list[Band] = []
    for band in bands:
        if not band.as_one and (
            like := next((each for each in joined if replace(each, count=band.count) == band), None)
        ):
            joined[joined.index(like)] = replace(like, count=like.count + band.count)
        else:
            joined.append(band)
    return tuple(joined)


def _in_figures(text: str) -> str:
    """`six crinwin` as `6 crinwin`."""
    first, _, rest = text.partition(" ")
    return f"{_COUNTS_IN_WORDS.index(fold(first)) + 1} {rest}" if rest and fold(first) in _COUNTS_IN_WORDS else text


def _band(play: Play[K, C], text: str, start: Encounter, look_up: foes.Bestiary | None) -> Band:
    """A kind that the encounter has already stays as it is, even if it is no longer kept."""
    text = " ".join(text.split())
    kept = own_foes_of(play.campaign)
    parts = _BAND.fullmatch(_in_figures(text))
    assert parts, "any text is at least a name"
    if exactly_named(text, kept):  # such as `7 Sisters`
        name, count, as_one = text, 1, False
    else:
        name, count, as_one = parts["name"], int(parts["before"] or parts["after"] or 1), bool(parts["as_one"])
    if not 1 <= count <= limits.NUMBER:
        raise Refused(f"The count in {quoted(text)} must be from 1 to {limits.NUMBER}.")
    if as_one and "as_one" not in play.book.rules["foe"].kind.__struct_fields__:
        raise Refused(f"{play.book.title} doesn't run foes as one.")
    for band in start.bands:
        if fold(called(play.campaign, band)) == fold(name):
            return replace(band, count=count, as_one=as_one)
    kind = foes.known(play.campaign, name, look_up)
    if not kind.hp:
        raise Refused(f"{kind.name} has no HP to fight with. Keep one of your own, with some.")
    return Band(kind, count, as_one, own=next((each.id for each in kept if each.kind is kind), 0))


@rule(moves.Begin)
def begin(play: Play[K, C], move: moves.Begin) -> None:
    """Its foes arrive, and its hazards are to hand. Players hear only of the foes, never of its name (ruling)."""
    found = find_encounter(play.campaign, move.name)
    if not (found.bands or found.hazards):
        raise Refused(f"{found.name} has no foes or hazards to bring in yet.")
    play.say(f"{found.name} begins." + (f" {found.note}" if found.note else ""), secret=True)
    for band in found.bands:
        foes.enter(play, band.kind, band.count, as_one=band.as_one)
    for hazard in found.hazards:
        put_to_hand(play, hazard)
        play.say(f"To hand: {hazard.name}, {with_riders(hazard.attack)}.", secret=True)
