"""Browsers on a table that runs in this process."""

from contextlib import contextmanager

from deathsdoor.web.callers import link_to
from tests.web.browsing import Screen
from tests.web.hosting import LAPTOP, PHONE


@contextmanager
def on_screens(browser, table):
    """Gives a hosted table a `gms_page()`, a `lobby()` and a `phone(name)`, each of which opens a screen on it."""
    screens = []

    def screen(link, size):
        screens.append(Screen(browser, link, size))
        return screens[-1]

    def link(side):
        return table.laptop.address.for_gm + link_to(table.laptop.keys, side)

    def in_browser(player):
        """Carries on in a browser for someone who began as a plain client."""
        opened, page = screen("about:blank", PHONE), str(player.http.base_url)
        cookies = player.http.cookies.items()
        opened.context.add_cookies([{"name": name, "value": value, "url": page} for name, value in cookies])
        opened.page.goto(page)
        return opened

    def phone(name, dice="Roll for me"):
        opened = table.lobby()
        opened.tap(name)
        opened.tap(dice)
        opened.tap("Dismiss", "#toast")
        return opened

    table.gms_page, table.lobby = lambda: screen(link("gm"), LAPTOP), lambda: screen(link("play"), PHONE)
    table.phone, table.in_browser = phone, in_browser
    try:
        yield table
    finally:
        for each in screens:
            each.context.close()
    assert not [fault for each in screens for fault in each.faults]
