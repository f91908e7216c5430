"""The pieces that many screens share, each put together once for a snapshot."""

from functools import cached_property

from markupsafe import Markup

from deathsdoor.core.state import Group
from deathsdoor.presenters import party
from deathsdoor.presenters.foes import shown_foes
from deathsdoor.presenters.story import SeenEntry, ShownEntry, for_gm, shown_entry
from deathsdoor.table.viewers import View, Viewer
from deathsdoor.web.snapshot import Snapshot
from deathsdoor.web.views.memo import Memo
from deathsdoor.web.views.templates import draw, draw_afresh, joined


class Fragments:
    """Whatever a player gets is drawn from the public view, or their own."""

    def __init__(self, now: Snapshot, memo: Memo) -> None:
        self.now, self.memo = now, memo

    @cached_property
    def party(self) -> Markup:
        view, memo = self.now.public, self.memo
        return joined(
            memo.draw("party.group", party.group_row, view, each.id)
            if isinstance(each, Group)
            else memo.draw("party.row", party.row, view, each, memo(party.borne, view, each))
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
            self._entry(now.gm, each, each.entry.id in now.undoable)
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
        entries = [
            self._entry(now.public, seen, True) if seen.entry.id == own else drawn
            for seen, drawn in self._public_entries
        ]
        return drawn_story(entries, now.public_story)

    @cached_property
    def _public_entries(self) -> list[tuple[SeenEntry, Markup]]:
        return [(seen, self._entry(self.now.public, seen, False)) for seen in reversed(self.now.public_story)]

    def _entry(self, view: View, seen: SeenEntry, undoable: bool) -> Markup:
        return self.memo.draw("story.entry", shown_entry, view, seen, undoable=undoable)


def drawn_story(entries: list[Markup], story: tuple[SeenEntry, ...]) -> Markup:
    return draw_afresh("story.entries", joined(entries), story[0].entry.id)
