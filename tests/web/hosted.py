"""A host with its tables, in this process or as the real command, and people who come to it over HTTP."""

import asyncio
import json
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager

import httpx

from deathsdoor.table import samples
from deathsdoor.table.table import Table
from deathsdoor.web import server
from deathsdoor.web.address import Address
from deathsdoor.web.callers import link_to
from deathsdoor.web.guards import Limits
from deathsdoor.web.host import Host, Quotas
from deathsdoor.web.hosted import HostFolder
from tests.web.clients import Person, tags_in


class Visitor(Person):
    def __init__(self, origin, link):
        self.http = httpx.Client(base_url=origin + link.partition("key/")[0], trust_env=False, verify=False, timeout=60)
        self.received = []
        self.http.get(origin + link)


class Club:
    """The folder, and a way to its site."""

    def __init__(self, folder, closing):
        self.folder, self.closing, self.origin = HostFolder(folder), closing, None

    def visitor(self, link):
        visitor = Visitor(self.origin, link)
        self.closing.callback(visitor.http.close)
        return visitor

    def table(self, name="Thaw", game="stonetop"):
        return ClubTable(self, name, game)


class ClubTable:
    def __init__(self, club, name, game):
        self.club = club
        self.hosted, self.keys = club.folder.add(name, game)
        self.file, self.base = self.hosted.file, self.hosted.base
        with Table.open(self.file) as table:
            samples.seat_party(table)
        self.gm = self.person("gm")

    @property
    def room(self):
        return next(desk.room for desk in self.club.host.desks if desk.base == self.base)

    def person(self, side):
        return self.club.visitor(link_to(self.keys, side))

    def player(self):
        """Has the first character who is free."""
        person = self.person("play")
        person.who = next(tag["value"] for _, tag in tags_in(person.get().text) if tag.get("hx-post") == "claim")
        assert person.post("claim", who=person.who).status_code == 200
        return person


@contextmanager
def club_in_this_process(folder, quotas=None, limits=None):
    with ExitStack() as closing:
        club, address = Club(folder, closing), Address()
        listener, loop = server.listen(address, 0), asyncio.new_event_loop()
        club.host = Host(address, club.folder, quotas or Quotas(), limits or Limits(burst=10_000))
        club.origin, serving = address.for_gm, loop.create_task(server.serve(club.host, listener))

        def run():
            with asyncio.Runner(loop_factory=lambda: loop) as runner:
                runner.run(asyncio.wait([serving]))

        thread = threading.Thread(target=run)
        thread.start()
        try:
            yield club
        finally:
            loop.call_soon_threadsafe(serving.cancel)
            thread.join(60)
        assert serving.cancelled()


class RealClub(Club):
    def start(self, port=0):
        command = ["host", "serve", "--folder", self.folder.path, "--port", str(port), "--json"]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "deathsdoor", *command], stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self.start_link = json.loads(self.process.stdout.readline())["start"]
        self.origin = self.start_link.partition("/start/")[0]

    def kill(self):
        self.process.kill()
        assert "Traceback" not in self.process.communicate()[1]

    def start_again(self):
        self.start(self.origin.rpartition(":")[2])


@contextmanager
def real_club(folder):
    with ExitStack() as closing:
        club = RealClub(folder, closing)
        club.start()
        try:
            yield club
        finally:
            if club.process.returncode is None:
                club.kill()
