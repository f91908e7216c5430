"""Everything that the pages show, read in one transaction, so that drawing them never touches the file."""

from collections.abc import Mapping
from typing import NamedTuple

from deathsdoor.core.attack import Attack
from deathsdoor.games.interface.game import AnyGame
from deathsdoor.journal.journal import Change, Entry, Journal
from deathsdoor.journal.records import field_of
from deathsdoor.presenters.story import SeenEntry
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.history import free_to_undo
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, GUEST, View, Viewer, changes_the_past, entry_for, view_of
from deathsdoor.web import pins, seats, switches
from deathsdoor.web.seats import Seating

STORY = 20
"""Entries on a live page. Earlier ones are a tap away."""


class Snapshot(NamedTuple):
    gm: View
    public: View
    seating: Seating
    last: int
    story: tuple[SeenEntry, ...]
    public_story: tuple[SeenEntry, ...]
    undoable: frozenset[int]
    """What the GM could undo."""
    own_undo: Mapping[int, int]
    """The entry that each seated character's player could undo."""
    can_redo: bool
    pins: tuple[Attack, ...]
    switches: Switchboard
    decks: Mapping[str, int]

    @property
    def game(self) -> AnyGame:
        return self.gm.game

    def view(self, viewer: Viewer) -> View:
        return self.gm if viewer.gm else self.public._replace(viewer=viewer)


def take(table: Table, before: Snapshot | None) -> Snapshot:
    """Reads only the entries that are new since `before`, unless one of them changes how earlier ones read."""
    journal = table.journal
    with table.database.reading():
        last, seating = journal.next_id() - 1, seats.load(journal)
        assert seating
        fresh = _added_since(journal, before.last) if before and last - before.last < STORY else None
        if before and fresh is not None:
            public = (seen._replace(entry=entry_for(GUEST, seen.entry)) for seen in fresh)
            story = (*before.story, *(seen for seen in fresh if seen.entry.story))[-STORY:]
            public_story = (*before.public_story, *(seen for seen in public if seen.entry.story))[-STORY:]
            were_free = (seen for seen in before.story if seen.entry.id in before.undoable)
            free = free_to_undo((seen.entry.id, seen.wrote) for seen in (*were_free, *fresh))
            undoable = [seen.entry for seen in story if seen.entry.id in free]
        else:
            story, public_story = seen_entries(table, GM, STORY), seen_entries(table, GUEST, STORY)
            undoable = [seen.entry for seen in story if table.can_undo(seen.entry.id, GM)]
        players = {each.actor: each for each in (Viewer(character=seat.character) for seat in seating.seats)}
        latest = {players[entry.actor]: entry.id for entry in undoable if entry.actor in players}
        own_undo = {
            viewer.character: id for viewer, id in latest.items() if viewer.character and table.can_undo(id, viewer)
        }
        view = table.view()
        return Snapshot(
            gm=view,
            public=view_of(view.game, view.campaign, GUEST),
            seating=seating,
            last=last,
            story=story,
            public_story=public_story,
            undoable=frozenset(entry.id for entry in undoable),
            own_undo=own_undo,
            can_redo=journal.next_redo() is not None,
            pins=pins.load(journal),
            switches=Switchboard(tuple(switches.load(journal, view.campaign).items())),
            decks=journal.decks(),
        )


def _added_since(journal: Journal, last: int) -> list[SeenEntry] | None:
    """None unless they only add to the story."""
    fresh = [_seen(entry, False, changes) for entry, changes in journal.all(after=last)]
    return None if any(changes_the_past(seen.entry) or seen.entry.target for seen in fresh) else fresh


def seen_entries(table: Table, viewer: Viewer, count: int, before: int | None = None) -> tuple[SeenEntry, ...]:
    with table.database.reading():
        story = table.story(viewer, count, before)
        return tuple(_seen(entry, undone, table.journal.changes(entry.id)) for entry, undone in story)


def _seen(entry: Entry, undone: bool, changes: Mapping[str, Change]) -> SeenEntry:
    sheets = {int(key.partition("/")[2]): change for key, change in changes.items() if field_of(key) == "characters"}
    hurt = frozenset(id for id, change in sheets.items() if _lost_hp(change))
    return SeenEntry(entry, undone, frozenset(sheets), hurt, frozenset(changes))


def _lost_hp(change: Change) -> bool:
    """A character who has just joined or left has a patch of another shape, and has lost none."""
    return isinstance(change.forward, dict) and change.forward.get("hp", 0) < change.back.get("hp", 0)
