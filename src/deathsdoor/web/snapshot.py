"""Everything that the pages show, read in one transaction, so that drawing them never touches the file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from deathsdoor.games.interface.game import AnyGame
from deathsdoor.journal.journal import Entry, Journal
from deathsdoor.presenters.story import SeenEntry, seen_entry
from deathsdoor.presenters.switches import Switchboard
from deathsdoor.table.boosts import OpenBoosts, open_boosts, open_damage_boosts
from deathsdoor.table.fates import Changes, changes_the_past
from deathsdoor.table.history import is_free
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, GUEST, View, Viewer, entries_for, view_of
from deathsdoor.web import switches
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
    boosts: tuple[OpenBoosts, ...]
    switches: Switchboard
    decks: Mapping[str, int]

    @property
    def game(self) -> AnyGame:
        return self.gm.game

    def view(self, viewer: Viewer) -> View:
        return self.gm if viewer.gm else self.public._replace(viewer=viewer)


def take(table: Table, seating: Seating, before: Snapshot | None) -> Snapshot:
    """Reads only the entries that are new since `before`, unless one of them changes how earlier ones read."""
    journal = table.journal
    with table.database.reading():
        last = journal.next_id() - 1
        fresh = _added_since(journal, before.last) if before and last - before.last < STORY else None
        if before and fresh is not None:
            story = _extended(before.story, GM, journal, fresh)
            public_story = _extended(before.public_story, GUEST, journal, fresh)
            may_be_free = [seen for seen in story if seen.entry.id in before.undoable or seen.entry.id > before.last]
        else:
            story, public_story = seen_entries(table, GM, STORY), seen_entries(table, GUEST, STORY)
            may_be_free = list(story)
        undoable = [seen.entry for seen in may_be_free if is_free(journal, seen.entry)]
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
            boosts=_boosts(journal, view, seating, story),
            can_redo=journal.next_redo() is not None,
            switches=Switchboard(tuple(switches.load(journal, view.campaign).items())),
            decks=journal.decks(),
        )


def _boosts(journal: Journal, view: View, seating: Seating, story: Sequence[SeenEntry]) -> tuple[OpenBoosts, ...]:
    """For the rolls that are still on the page, of those who are run from a phone."""
    seated = {seat.character for seat in seating.seats}
    played = [who for who in view.campaign.characters if who.run_by in seated]
    rolls = [roll for seen in story for roll in seen.entry.rolls]
    rollers, dealers = {roll.by for roll in rolls}, {roll.dealer for roll in rolls}
    checks = (open_boosts(journal, view, who, story[0].entry.id) for who in played if who.id in rollers)
    blows = (open_damage_boosts(journal, view, who) for who in played if who.id in dealers)
    return tuple(filter(None, (*checks, *blows)))


def _added_since(journal: Journal, last: int) -> list[tuple[Entry, Changes]] | None:
    """None unless they only add to the story."""
    fresh: list[tuple[Entry, Changes]] = list(journal.all(after=last))
    return None if any(changes_the_past(entry, changes) for entry, changes in fresh) else fresh


def _extended(
    story: tuple[SeenEntry, ...], viewer: Viewer, journal: Journal, fresh: list[tuple[Entry, Changes]]
) -> tuple[SeenEntry, ...]:
    known = entries_for(viewer, journal, (entry for entry, _ in fresh))
    seen = (seen_entry(entry, False, changes) for entry, (_, changes) in zip(known, fresh, strict=True) if entry.story)
    return (*story, *seen)[-STORY:]


def seen_entries(table: Table, viewer: Viewer, count: int, before: int | None = None) -> tuple[SeenEntry, ...]:
    with table.database.reading():
        story = table.story(viewer, count, before)
        return tuple(seen_entry(entry, undone, table.journal.changes(entry.id)) for entry, undone in story)
