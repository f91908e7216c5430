"""Browsers on a table that runs in this process."""

from contextlib import contextmanager

from deathsdoor.web.callers import link_to
from tests.web.browsing import Screen
from tests.web.hosting import LAPTOP, PHONE


@contextmanager
def on_screens(browser, table):
    """Gives a hosted table a `laptop()`, a `lobby()` and a `phone(name)`, each of which opens a screen on it."""
    screens = []

    def screen(side, size):
        screens.append(Screen(browser, table.room.address.for_gm + link_to(table.room, side), size))
        return screens[-1]

    def phone(name, dice="Roll for me"):
        opened = table.lobby()
        opened.tap(name)
        opened.tap(dice)
        opened.tap("Dismiss", "#toast")
        return opened

    table.laptop, table.lobby, table.phone = lambda: screen("gm", LAPTOP), lambda: screen("play", PHONE), phone
    try:
        yield table
    finally:
        for each in screens:
            each.context.close()
    assert not [fault for each in screens for fault in each.faults]
