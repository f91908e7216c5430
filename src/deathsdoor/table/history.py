"""Undo and redo: the moves that act on the journal, and not on the campaign as it stands."""

from collections.abc import Iterator, Set
from typing import NamedTuple

import msgspec

from deathsdoor.core.errors import Refused
from deathsdoor.core.story import Line, Rolled
from deathsdoor.core.text import series
from deathsdoor.games.common import moves
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.journal import records
from deathsdoor.journal.journal import Entry, Journal
from deathsdoor.table.fates import befallen
from deathsdoor.table.permissions import Forbidden
from deathsdoor.table.viewers import GUEST, Viewer, entry_for


class Outcome(NamedTuple):
    """What a move comes to, ready to be saved as an entry."""

    bodies: records.Bodies
    story: tuple[Line, ...]
    faces: tuple[int, ...] = ()
    rolls: tuple[Rolled, ...] = ()
    target: int | None = None


def undoable(journal: Journal, viewer: Viewer, id: int | None) -> Entry:
    """The entry that this viewer's undo would take back. Refuses if there is none."""
    own_last = None if viewer.gm else journal.last_by(viewer.actor)
    id = id or (journal.last_standing() if viewer.gm else own_last)
    if not viewer.gm and (id is None or id != own_last):
        raise Forbidden("You can undo only your own last move.")
    entry = journal.entry(id) if id else None
    if not entry:
        raise Refused(f"There is no entry {id}." if id else "There is nothing to undo.")
    if not viewer.gm and entry.faces:
        raise Forbidden("A player can't undo a roll.")
    if not viewer.gm and any(line.clue for line in entry.story):
        raise Forbidden("A player can't undo a move that has shown them something of a foe.")
    if entry.kind == "undo":
        raise Refused(f"Entry {id} is itself an undo.", moves.Redo())
    if entry.kind == "redo":
        raise Refused(f"Entry {id} only put back entry {entry.target}.", moves.Undo(entry.target))
    if not journal.stands(entry.id):
        raise Refused(f"Entry {id} " + ("is undone already." if entry.can_stand else "began the campaign, and stays."))
    later = _built_on(journal, entry)
    if later and not viewer.gm:  # the later entry may be a secret
        raise Forbidden("Play has moved on since, so you can no longer undo that.")
    refuse_if_built_on(journal, entry, later)
    return entry


def _built_on(journal: Journal, entry: Entry) -> int | None:
    """An entry in force that must be undone before this one can be."""
    boosts = [boost.id for boost in journal.boosts_of(entry.target or entry.id) if boost.id > entry.id]
    return journal.written_since(entry.id, journal.changes(entry.id)) or max(boosts, default=None)


def is_free(journal: Journal, entry: Entry) -> bool:
    """Whether the GM could undo an entry: it is in force, and nothing builds on it."""
    return journal.stands(entry.id) and not _built_on(journal, entry)


def refuse_if_built_on(journal: Journal, entry: Entry, later: int | None) -> None:
    """The way on is an undo that will work: the last link of the chain, which nothing builds on."""
    if not later:
        return
    last = later
    while (link := journal.entry(last)) and (further := _built_on(journal, link)):
        last = further
    start = f" Start with entry {last}, which builds on that in turn." if last != later else ""
    raise Refused(f"Entry {later} builds on entry {entry.id}, and must be undone first.{start}", moves.Undo(last))


def undo(journal: Journal, game: AnyGame, viewer: Viewer, move: moves.Undo) -> Outcome:
    entry = undoable(journal, viewer, move.entry)
    bodies = journal.undone(entry.id)
    return Outcome(bodies, _recalling("Undone", journal, game, entry, bodies), target=entry.id)


def redo(journal: Journal, game: AnyGame) -> Outcome:
    entry = journal.entry(journal.next_redo() or 0)
    if not entry:
        raise Refused("There is nothing to redo. Any new command after an undo ends redo.")
    bodies = journal.redone(entry.id)
    return Outcome(bodies, _recalling("Redone", journal, game, entry, bodies), target=entry.id)


def _recalling(verb: str, journal: Journal, game: AnyGame, entry: Entry, bodies: records.Bodies) -> tuple[Line, ...]:
    """The GM is quoted the entry's leading line. Players, if they saw any of it, get its kind and whom it touched.

    They don't get the kind of an entry that opened with a secret. Of one that was all about wounds, they get word
    only while those wounds are known.
    """
    lines = sorted(entry.story, key=lambda line: (line.kind == "hint", line.secret, line.kind == "cost"))
    quote = (Line(f"{verb}, entry {entry.id}: {line.text}", secret=True) for line in lines[:1])
    public = entry_for(GUEST, entry)
    if not public.story:
        return tuple(quote)
    touched = series(_touched(journal, bodies, befallen(public, journal.changes(entry.id))))
    is_named = entry.kind in game.commands and not entry.story[0].secret
    what = f"“{game.commands[entry.kind].info.title}”" if is_named else "A move"
    told = Line(f"{what} is {verb.lower()}" + (f", for {touched}." if touched else "."))
    if all(line.wounds for line in public.story):
        told = told.tied_to(*(link for line in public.story for link in line.wounds))
    return *quote, told


def _touched(journal: Journal, bodies: records.Bodies, befell: Set[int]) -> Iterator[str]:
    """Each character whom it changes, with any new HP. One that only a secret changed isn't among those it `befell`."""
    sheets = ((journal.record(key), body) for key, body in bodies.items() if records.field_of(key) == "characters")
    pairs = [(msgspec.json.decode(was), msgspec.json.decode(now)) for was, now in sheets if was and now]
    for was, now in sorted(pairs, key=lambda pair: pair[1]["id"]):
        if was["hp"] != now["hp"]:
            yield f"{now['name']} (now at {now['hp']} HP)"
        elif now["id"] in befell:
            yield now["name"]
