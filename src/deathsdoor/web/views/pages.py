"""Each screen as a layout and its regions. An update sends only the regions that differ from what a screen has."""

from collections.abc import Hashable
from typing import Literal

from markupsafe import Markup

from deathsdoor.web.callers import Caller
from deathsdoor.web.snapshot import Snapshot
from deathsdoor.web.views import gm, phone, prep, screen
from deathsdoor.web.views.fragments import Fragments
from deathsdoor.web.views.memo import Memo
from deathsdoor.web.views.phone import Postponed
from deathsdoor.web.views.templates import Page, draw_afresh

WhichSheet = int | Literal["prep"] | None
"""What the GM's screen shows in place of the table: a character, by id, or the prep."""


class Pages:
    """One campaign's pages. Screens that have the same viewer share one, until the next snapshot."""

    def __init__(self) -> None:
        self._memo = Memo()
        self._fragments: Fragments | None = None
        self._drawn: dict[Hashable, Page] = {}

    def fragments(self, now: Snapshot) -> Fragments:
        if not (self._fragments and self._fragments.now is now):
            self._memo.next_snapshot()
            self._fragments, self._drawn = Fragments(now, self._memo), {}
        return self._fragments

    def page(self, now: Snapshot, caller: Caller, sheet: WhichSheet, postponed: Postponed, banner: Markup) -> Page:
        """The GM may name a character's `sheet`, and has the `banner` at the top of their own page."""
        fragments, wanted = self.fragments(now), sheet if caller.viewer.gm else caller.viewer.character
        key = (caller.side, caller.viewer, caller.seat, wanted, postponed, banner)
        if key not in self._drawn:
            self._drawn[key] = _draw(fragments, caller, wanted, postponed, banner)
        return self._drawn[key]


def _draw(fragments: Fragments, caller: Caller, sheet: WhichSheet, postponed: Postponed, banner: Markup) -> Page:
    if caller.side == "screen":
        return screen.page(fragments)
    if sheet == "prep":
        return prep.page(fragments, banner)
    who = fragments.now.view(caller.viewer).campaign.by_id(sheet)
    if who:
        return phone.page(fragments, caller, who, postponed)
    return gm.page(fragments, banner) if caller.viewer.gm else phone.lobby(fragments)


def whole(page: Page) -> Markup:
    layout, regions = page
    return draw_afresh("layouts.stamp", regions) + draw_afresh(layout, regions)
