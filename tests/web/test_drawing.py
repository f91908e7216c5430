"""Pages are put together from cached pieces and a snapshot that is only added to. Neither may ever go stale."""

import asyncio
import sqlite3

import pytest
from markupsafe import Markup

from deathsdoor import Refused, moves
from deathsdoor.core.dice import Ones
from deathsdoor.table import locations, samples
from deathsdoor.table.storage import Storage
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GM, GUEST, Viewer
from deathsdoor.web import snapshot
from deathsdoor.web.callers import Caller
from deathsdoor.web.room import Room
from deathsdoor.web.screens import Screens
from deathsdoor.web.seats import Seat
from deathsdoor.web.views.pages import Pages
from deathsdoor.web.views.templates import draw
from tests.rules.evening import CANARY, Evening


def screens(party):
    yield from ((Caller(side, viewer), None) for side, viewer in (("gm", GM), ("screen", GUEST), ("play", GUEST)))
    for who in party[:3]:
        yield Caller("gm", GM), who.id
        for seen in (0, 10**6):
            yield Caller("play", Viewer(character=who.id), "phone", Seat(who.id, "secret", ("phone",), seen=seen)), None


def room_for(path):
    return Room(Storage(path, locations.free_place), Screens(), locations.key_store(), "key")


def every_page(room, pages):
    watching = screens(room.now.gm.campaign.characters)
    return [(caller, pages.page(room.now, caller, sheet, frozenset(), Markup())) for caller, sheet in watching]


@pytest.mark.parametrize("game, seed", [("stonetop", 0), ("stonetop", 1), ("stonetop", 2), ("adventum", 0)])
def test_through_a_random_evening_every_page_equals_one_drawn_afresh(game, seed, tmp_path):
    evening = Evening(game, tmp_path / "evening")
    evening.gather(seed)
    room = room_for(evening.path)
    for step in range(30):
        evening.play_a_little(1000 * seed + step)
        asyncio.run(room.catch_up())
        assert room.now == snapshot.take(room.table, room.now.seating, None)
        cached = every_page(room, room.pages)
        draw.cache_clear()
        assert cached == every_page(room, Pages())
        assert all(caller.viewer.gm or CANARY not in str(page).lower() for caller, page in cached)
    asyncio.run(room.close())
    evening.table.close()


def test_a_move_that_the_disk_refuses_is_on_no_page_and_not_in_the_tables_copy(tmp_path):
    with Table.create(tmp_path / "thaw", "Thaw", "stonetop") as table:
        samples.seat_party(table)
    room, commits = room_for(tmp_path / "thaw"), []
    before = every_page(room, room.pages)

    def refuse_the_first_commit(action, what, *_):
        if (action, what) == (sqlite3.SQLITE_TRANSACTION, "COMMIT") and not commits:
            commits.append(what)
            return sqlite3.SQLITE_DENY
        return sqlite3.SQLITE_OK

    room.table.database._connection.set_authorizer(refuse_the_first_commit)
    with pytest.raises(Refused):
        asyncio.run(room.change(lambda table: table.play(moves.Damage("Maelis", "40"), Ones())))
    assert every_page(room, room.pages) == before
    with Table.from_bytes(room.storage.to_bytes()) as copy:
        assert copy.view().find("Maelis").condition == "up"
    asyncio.run(room.close())
