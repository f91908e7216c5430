import asyncio
import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from deathsdoor import Campaign
from deathsdoor.chat import discord, relay
from deathsdoor.table import samples
from deathsdoor.table.table import Table
from deathsdoor.web import server, site
from deathsdoor.web.address import Address
from deathsdoor.web.guards import Limits
from deathsdoor.web.laptop import Laptop
from tests.web.browsing import Screen
from tests.web.clients import Party
from tests.web.hosted import club_in_this_process
from tests.web.hosting import PHONE, Served, launch
from tests.web.stand_ins import DiscordChannel


@pytest.fixture
def host(tmp_path):
    """Starts tables in this process, each on a loopback port of its own, with a sample party."""
    running = []

    def start(game="stonetop", limits=None, path=None, port=0, **address):
        is_new, path = not path, path or tmp_path / f"table-{len(running)}.deathsdoor"
        if game and is_new:
            with Table.create(path, "Thaw", game) as table:
                samples.seat_party(table)
        where = Address()
        listener = server.listen(where, port)
        vars(where).update(address)
        laptop, loop = Laptop(where, path, limits or Limits(burst=10_000)), asyncio.new_event_loop()

        serving = loop.create_task(server.serve(laptop, listener))

        def run():
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(asyncio.wait([serving]))

        thread = threading.Thread(target=run)
        thread.start()
        party = Party(laptop, Campaign.open(path) if game else None)
        party.has_stopped = serving.done
        running.append((party, serving, thread))
        return party

    yield start
    for party, serving, thread in running:
        party.close()
        if not serving.done():
            serving.get_loop().call_soon_threadsafe(serving.cancel)
        thread.join(20)
        assert serving.cancelled() or serving.result() is None


@pytest.fixture
def open_club(tmp_path, monkeypatch):
    """Starts a host of many tables in this process."""
    monkeypatch.setattr(site, "TIDYING", 0.05)
    with ExitStack() as clubs:
        yield lambda **settings: clubs.enter_context(club_in_this_process(tmp_path / "club", **settings))


@pytest.fixture
def club(open_club):
    return open_club()


@pytest.fixture
def channel(monkeypatch):
    channel = DiscordChannel()
    with channel.served() as port:
        monkeypatch.setattr(discord, "API", f"http://127.0.0.1:{port}/api/v10")
        monkeypatch.setattr(relay, "RETRIES", (0.05,))
        yield channel


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def evening(browser, tmp_path):
    """A real server with no campaign yet, and a way to open screens on it."""
    served, screens = Served("--campaign", str(tmp_path / "evening")), []

    def screen(link, size=PHONE):
        screens.append(Screen(browser, link, size))
        return screens[-1]

    served.screen, served.path = screen, tmp_path / "evening"
    yield served
    for each in screens:
        each.context.close()
    assert "Traceback" not in served.kill()[1]
    assert not [fault for each in screens for fault in each.faults]
