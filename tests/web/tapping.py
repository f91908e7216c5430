"""Taps one control of every kind that can be reached from a scene, and checks each against its row of `EFFECTS`.

Controls are found in the page, so a new one joins by being drawn. A path is the kinds to tap, in order, to reach one.
"""

from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Error

from deathsdoor import moves
from tests.web.browsing import PATIENCE
from tests.web.effects import EFFECTS, Declined

IN_THE_PAGE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
EVENTS = ("dialog", "download", "filechooser", "popup")


class Tap:
    """One tap on a control of some kind, with the page as it was `before` and `after`."""

    def __init__(self, visit, kind):
        self.visit, self.kind, page = visit, kind, visit.page
        found = page.evaluate("([kind, selectors]) => tapping.pick(kind, selectors)", [kind, list(EFFECTS)])
        assert found, "it went out of reach by itself"
        assert found["selector"], f"no effect is on record for {found['html']}"
        self.effect, self.route, self.move = EFFECTS[found["selector"]], found["route"], found["move"]
        self.entered, self.before, self.is_submit = found["entered"], found["before"], "submit" in kind.split()
        self.then = self.now()
        visit.events.clear()
        control = page.evaluate_handle("tapping.handle()").as_element()
        if found["takesText"]:
            control.fill("2" if control.input_value() == "1" else "1")
        else:
            control.click()
        self.after = visit.quiet()

    def now(self):
        return self.visit.table.room.now

    def entries(self):
        return [seen.entry for seen in self.now().story if seen.entry.id > self.then.last]

    def wait_until_shown(self):
        self.after = self.visit.quiet(self.before["updates"] + 1)
        assert self.after["updates"] > self.before["updates"], "the page shows no change"

    def heard(self, event):
        return self.visit.events.get(event) or self.visit.page.wait_for_event(event)

    def spoils_the_scene(self):
        self.visit.is_fresh, self.visit.spoiled_by = False, self.kind


class Visit:
    """One screen on one table, which starts out as the scene."""

    def __init__(self, table, screen):
        self.table, self.page, self.events = table, screen.page, {}
        self.is_fresh, self.played = True, []
        self.spoiled_by = ""
        """The kind of a tap that can't be undone. Only what it brings into reach is tapped before a fresh start."""
        for event in EVENTS:
            self.page.on(event, self._noting(event))
        self.page.on("dialog", lambda asked: asked.dismiss())
        self.page.evaluate(IN_THE_PAGE)
        self.page.evaluate("dispatchEvent(new Event('online'))")  # it connects afresh, and is sent the whole page
        self.quiet(1)

    def _noting(self, event):
        return lambda what: self.events.update({event: what})

    def quiet(self, updates=0):
        self.state = self.page.evaluate("([updates, ms]) => tapping.quiet(updates, ms)", [updates, PATIENCE])
        return self.state

    def tap(self, kind):
        tap = Tap(self, kind)
        try:
            tap.effect(tap)
        finally:
            if tap.now().last > tap.then.last:
                back = {"undo": moves.Redo(), "redo": moves.Undo()}.get(tap.move.get("do"))
                self.played.append((kind, back or moves.Undo(tap.now().last)))
            if any(each["route"] in ("move", "switch", "seen", "pin", "unpin") for each in tap.after["replies"]):
                self.is_fresh = False

    def undo_all_but(self, path):
        while self.played and self.played[-1][0] not in path and not self.spoiled_by:
            (kind, back), updates = self.played.pop(), self.state["updates"]
            if self.table.gm.play(back).status_code == 200:
                self.quiet(updates + 1)
            else:
                self.spoiled_by = kind

    def reach(self, path):
        """Taps along the path, from as far along as is in reach, until its end is. False if that can't be done."""
        while path[-1] not in self.state["kinds"]:
            if in_reach := [kind for kind in path if kind in self.state["kinds"]]:
                self.tap(in_reach[-1])
                path = path[path.index(in_reach[-1]) + 1 :]
            elif self.state["dialog"]:
                self.page.keyboard.press("Escape")
                self.quiet()
            elif (first_pane := self.page.locator("#to-play:not(:checked)")).count():
                first_pane.check()
                self.quiet()
            else:
                return False
        return True


class Tapper:
    def __init__(self, leaving_out=(), only=()):
        """`leaving_out` are routes whose buttons, and all behind them, aren't tapped. Given `only`, no others are."""
        self.leaving_out, self.only = set(leaving_out), set(only)
        self.found, self.tapped, self.faults = set(), set(), {}

    def tap_all(self, open_scene):
        """`open_scene` is a context manager for a table and a screen on it. A kind tapped before isn't tapped again."""
        with ExitStack() as self._open:
            self._open_scene = open_scene
            self._start_afresh()
            paths = self._new_paths(())
            while paths:
                path = paths.pop()
                try:
                    if not self._try(path):
                        self.found.remove(path[-1])  # it was drawn by chance, and may be found another way
                        continue
                    self.tapped.add(path[-1])
                    paths += self._new_paths(path)
                except (AssertionError, Error) as fault:
                    self.faults[" > ".join(path)] = str(fault)[:400]
                    self._start_afresh()

    def _start_afresh(self):
        self._open.close()
        self.visit = Visit(*self._open.enter_context(self._open_scene()))

    def _new_paths(self, path):
        new = [kind for kind in self.visit.state["kinds"] if kind not in self.found]
        new = [kind for kind in new if self.leaving_out.isdisjoint(kind.split())]
        new = [kind for kind in new if not self.only or self.only.intersection(kind.split())]
        self.found.update(new)
        return [(*path, kind) for kind in sorted(new, key=lambda kind: "submit" not in kind.split())]

    def _try(self, path):
        """Earlier taps may have put a control out of reach, or its move out of the question, so it gets a second go."""
        self.visit.undo_all_but(path)
        if self.visit.spoiled_by and self.visit.spoiled_by not in path:
            self._start_afresh()
        was_fresh = self.visit.is_fresh
        try:
            if self.visit.reach(path):
                self.visit.tap(path[-1])
                return True
        except Declined:
            if was_fresh:
                raise
        if was_fresh:
            return False
        self._start_afresh()
        return self._try(path)
