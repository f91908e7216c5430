"""The pieces that many screens share, each put together once for a snapshot."""

from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from deathsdoor.core.state import Group
from deathsdoor.presenters import party
from deathsdoor.presenters.foes import shown_foes
from deathsdoor.presenters.story import SeenEntry, ShownEntry, for_gm, shown_entry
from deathsdoor.table.viewers import View, Viewer
from deathsdoor.web.snapshot import Snapshot
from deathsdoor.web.views.memo import Memo
from deathsdoor.web.views.templates import draw, draw_afresh, joined


class PlainEntry(NamedTuple):
    """An entry of the story that offers no moves, and so looks the same however play goes on."""

    shown: ShownEntry
    drawn: Markup


class Fragments:
    """Whatever a player gets is drawn from the public view, or their own."""

    def __init__(self, now: Snapshot, memo: Memo, before: "Fragments | None" = None) -> None:
        self.now, self.memo = now, memo
        self._entries: dict[tuple[SeenEntry, bool, bool], PlainEntry] = {}
        self._entries_before = before._entries if before and before.now.game is now.game else {}
        self.public_entries = [self._plain(now.public, seen, False) for seen in reversed(now.public_story)]
        """The newest first."""

    @cached_property
    def party(self) -> Markup:
        view, memo = self.now.public, self.memo
        return joined(
            memo.draw("party.group", party.group_row, view, each.id)
            if isinstance(each, Group)
            else memo.draw("party.row", party.row, view, each)
            for each in party.lineup(view)
        )

    @cached_property
    def foes(self) -> Markup:
        return self.memo.draw("attacks.foes", shown_foes, self.now.public)

    def memorial(self, viewer: Viewer) -> Markup:
        return self.memo.draw("party.memorial", party.memorial, self.now.view(viewer))

    @cached_property
    def gms_entries(self) -> tuple[tuple[ShownEntry, ...], list[Markup]]:
        """The latest result, and the entries before it."""
        now = self.now
        latest, earlier = for_gm(now.gm, now.story, now.undoable)
        return latest, [
            self._plain(now.gm, each, each.entry.id in now.undoable).drawn
            if isinstance(each, SeenEntry)
            else draw("story.entry", each)
            for each in earlier
        ]

    def story(self, viewer: Viewer) -> Markup:
        """The latest entries, the newest first, with Undo on those that this viewer could take back."""
        now = self.now
        if viewer.gm:
            latest, earlier = self.gms_entries
            return drawn_story([*(draw("story.entry", entry) for entry in latest), *earlier], now.story)
        own = now.own_undo.get(viewer.character or 0)
        if own is None:
            return self._public_story
        entries = [self._plain(now.public, seen, seen.entry.id == own).drawn for seen in reversed(now.public_story)]
        return drawn_story(entries, now.public_story)

    @cached_property
    def _public_story(self) -> Markup:
        return drawn_story([entry.drawn for entry in self.public_entries], self.now.public_story)

    def _plain(self, view: View, seen: SeenEntry, undoable: bool) -> PlainEntry:
        key = seen, view.viewer.gm, undoable
        entry = self._entries.get(key) or self._entries_before.get(key)
        if not entry:
            shown = shown_entry(view, seen, undoable=undoable)
            entry = PlainEntry(shown, draw("story.entry", shown))
        self._entries[key] = entry
        return entry


def drawn_story(entries: list[Markup], story: tuple[SeenEntry, ...]) -> Markup:
    return draw_afresh("story.entries", joined(entries), story[0].entry.id)
