"""The people at a table, as plain HTTP clients."""

import json
import re
from contextlib import contextmanager
from html.parser import HTMLParser

import httpx
import msgspec

from deathsdoor.web.callers import link_to


class Person:
    def __init__(self, laptop, side, enter=True):
        origin = laptop.address.for_gm
        self.http = httpx.Client(base_url=f"{origin}/{side}/", trust_env=False, verify=False, timeout=20)
        self.received = []
        if enter:
            self.http.get(origin + link_to(laptop.keys, side))

    def get(self, path="", **options):
        return self._kept(self.http.get(path, **options))

    def post(self, path, headers=None, **data):
        return self._kept(self.http.post(path, data=data, headers={"HX-Request": "true", **(headers or {})}))

    def play(self, move, key=None, **data):
        return self.post("move", {"Idempotency-Key": key} if key else None, offer=as_json(move), **data)

    @contextmanager
    def watching(self):
        """Gives a function that waits for the next update."""
        with self.http.stream("GET", "live") as response:
            lines = response.iter_lines()

            def update():
                data = []
                for line in lines:
                    if line.startswith("data: "):
                        data.append(line.removeprefix("data: "))
                    elif not line and any(data):
                        self.received.append("".join(data))
                        return self.received[-1]
                return None

            yield update

    def _kept(self, response):
        self.received.append(response.text + str(response.headers))
        return response


class Party:
    """A running table, and its campaign as another program would open it."""

    def __init__(self, laptop, campaign):
        self.laptop, self.address, self.campaign, self._people = laptop, laptop.address, campaign, []
        self.gm = self.person("gm")

    @property
    def room(self):
        return self.laptop.room

    @property
    def keys(self):
        return self.laptop.keys

    def person(self, side, enter=True):
        self._people.append(Person(self.laptop, side, enter))
        return self._people[-1]

    def id_of(self, name):
        self.gm.get()
        return self.room.now.gm.find(name).id

    def player(self, name):
        person = self.person("play")
        assert person.post("claim", who=self.id_of(name)).status_code == 200
        return person

    def sheet(self, name):
        return self.campaign.show().character(name)

    def close(self):
        for person in self._people:
            person.http.close()
        if self.campaign:
            self.campaign.close()


def as_json(move):
    return json.dumps(msgspec.to_builtins(move))


def tags_in(page):
    """Every start tag of some HTML, as its name and attributes."""
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(page)
    return found


def offers_in(page):
    """What each button that names a move would post, and where."""
    return [
        (tag["hx-post"], tag["value"]) for _, tag in tags_in(page) if tag.get("name") == "offer" and "hx-post" in tag
    ]


def regions_in(update):
    return re.findall(r'<hx-partial hx-target="#([\w-]+)"', update)
