"""Whatever befalls the server or one of its tables, nothing acknowledged is lost, and the others play on."""

import re
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import httpx
import pytest

from deathsdoor import moves
from deathsdoor.journal import backups
from deathsdoor.table.table import Table
from deathsdoor.web import workers
from deathsdoor.web.guards import Limits
from deathsdoor.web.host import Quotas
from tests.web.clients import as_json, tags_in
from tests.web.hosted import real_club
from tests.web.stand_ins import eventually

SCENE = moves.Scene()


def plays(table):
    return table.gm.play(SCENE).status_code == 200


def story_in(file):
    with Table.open(file, read_only=True) as table:
        table.check()
        return "\n".join(line.text for entry, _ in table.story() for line in entry.story)


def test_a_kill_in_mid_play_loses_nothing_acknowledged_and_signs_nobody_out(tmp_path):
    with real_club(tmp_path / "club") as real, ThreadPoolExecutor(4) as pool:
        tables = [real.table() for _ in range(4)]
        players, start_link = [table.player() for table in tables], real.start_link
        acknowledged = [[] for _ in tables]

        def play(table, told):
            with suppress(httpx.TransportError):
                for number in range(300):
                    if table.gm.play(moves.Describe("Osric", f"mark {number} here")).status_code == 200:
                        told.append(f"mark {number} here")

        playing = pool.map(play, tables, acknowledged)
        eventually(lambda: min(map(len, acknowledged)) >= 3, seconds=60)
        real.kill()
        list(playing)
        real.start_again()
        assert real.start_link == start_link
        for table, player, told in zip(tables, players, acknowledged, strict=True):
            assert plays(table) and player.post("my-link").status_code == 200
            story = story_in(table.file)
            assert [mark for mark in told if mark not in story] == []


def test_a_full_table_is_told_so_and_can_still_be_read_exported_and_locked(open_club):
    club = open_club(quotas=Quotas(campaign=120_000))
    full, other = club.table(), club.table()
    for number in range(200):
        reply = full.gm.play(moves.Describe("Osric", f"mark {number} " + "feathers " * 200))
        if reply.status_code != 200:
            break
    assert reply.status_code == 409 and "This table is full" in reply.text
    assert full.file.stat().st_size < 150_000 and f"mark {number - 1} " in story_in(full.file)
    assert full.gm.play(moves.Night()).status_code == 409 and not backups.all_of(full.file)
    assert full.gm.get().is_success and full.gm.get("export").is_success and full.gm.post("replace-link").is_success
    assert other.gm.http.post("import", content=b" " * 120_001).status_code == 413
    assert plays(other)


def test_a_tables_oldest_backups_go_once_they_pass_their_quota(open_club):
    table = open_club(quotas=Quotas(campaign=120_000)).table()
    for _ in range(12):
        assert table.gm.play(moves.Night()).status_code == 200
    eventually(lambda: sum(path.stat().st_size for path in backups.all_of(table.file)) <= 600_000)
    assert [each.night for each in backups.nightly(table.file)][-5:] == [8, 9, 10, 11, 12]


@pytest.mark.parametrize("while_open", [True, False])
def test_a_damaged_file_stops_only_its_table_and_its_gm_mends_it(open_club, while_open):
    club = open_club(limits=Limits(idle=600 if while_open else 0.05))
    damaged, other = club.table(), club.table()
    player = damaged.player()
    damaged.gm.play(moves.Night())
    eventually(lambda: while_open or not club.host.desks)
    with damaged.file.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * 40_000)
    refusals = [damaged.gm.play(SCENE), player.play(moves.Roll(f"id:{player.who}", "str"))]
    assert not any(reply.is_success for reply in refusals) and plays(other)
    page = damaged.gm.get().text
    assert "damaged" in page and str(club.folder.path) not in "".join(damaged.gm.received + player.received)
    if while_open:
        assert damaged.gm.post("rescue").is_success
    else:
        backup = next(tag["value"] for _, tag in tags_in(page) if tag.get("name") == "backup")
        assert damaged.gm.post("go-back", backup=backup).is_success
    assert plays(damaged) and player.post("my-link").is_success


def connect(club, sent=b""):
    connection = socket.create_connection(("127.0.0.1", club.host.address.port), timeout=20)
    connection.sendall(sent)
    return connection


def test_oversized_requests_are_refused_before_they_are_read(club):
    table = club.table()
    for route, size in (("move", 200_000), ("import", 21_000_000)):
        head = f"POST {table.base}/gm/{route} HTTP/1.1\r\nHost: localhost\r\nCookie: deathsdoor-gm={table.keys.gm}"
        with connect(club, f"{head}\r\nContent-Length: {size}\r\n\r\n".encode()) as connection:
            assert connection.recv(100).startswith(b"HTTP/1.1 413")
    with connect(club, b"GET / HTTP/1.1\r\nCookie: " + b"x" * 70_000) as connection:
        assert connection.recv(100).startswith(b"HTTP/1.1 400")


def test_only_the_rows_of_a_dropped_file_are_taken(club):
    source, table = club.table("Fen"), club.table()
    with closing(sqlite3.connect(source.file, isolation_level=None)) as file:
        file.execute("CREATE TRIGGER stowaway AFTER INSERT ON entries BEGIN SELECT raise(ABORT, 'no'); END")
    table.file.unlink()  # so that what is dropped becomes the file itself
    assert table.gm.http.post("import?agreed=back", content=source.file.read_bytes()).is_success
    assert plays(table) and b"stowaway" not in table.file.read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_files_that_would_swell_in_memory_are_refused_and_the_server_stays_small(tmp_path):
    with real_club(tmp_path / "club") as real:
        table, other = real.table(), real.table()
        endless = (b" " * 1_000_000 for _ in range(100))
        with suppress(httpx.TransportError):  # it may be hung up on while it is still sending
            assert table.gm.http.post("import", content=endless).status_code == 413
        swelling = b"[" + b"{}," * 6_500_000 + b"{}]"
        assert "memory" in table.gm.http.post("import", content=swelling).text
        assert plays(table) and plays(other)
        peak = re.search(r"VmHWM:\s+(\d+) kB", Path(f"/proc/{real.process.pid}/status").read_text())
        assert int(peak[1]) < 200_000


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
def test_a_request_that_never_finishes_its_head_is_dropped_and_an_open_page_is_not(open_club, sent):
    club = open_club(limits=Limits(seconds=1))
    table = club.table()
    with table.gm.watching() as update, connect(club, sent) as connection:
        update()
        assert connection.recv(100) == b""
        assert plays(table) and update()


def test_a_flood_from_one_tables_link_spares_its_gm_and_every_other_table(open_club):
    club = open_club(limits=Limits(burst=10, per_second=0.01))
    flooded, other = club.table(), club.table()
    guest, key = flooded.person("play"), flooded.keys.seating.players_key
    as_new_phones = ({"Cookie": f"deathsdoor-play={key}; deathsdoor-phone={number}"} for number in range(25))
    assert [guest.post("rulings", headers).status_code for headers in as_new_phones].count(429) == 5
    stranger = club.visitor(f"{flooded.base}/gm/key/guess")
    assert 429 in [stranger.get().status_code for _ in range(12)]
    assert plays(flooded) and plays(other) and other.player()


def test_past_the_limit_on_connections_the_rest_are_refused_at_once(open_club):
    club = open_club(limits=Limits(connections=5))
    with ExitStack() as held:
        for _ in range(5):
            held.enter_context(connect(club))
        assert club.visitor("/").get("health").status_code == 503
    eventually(lambda: club.visitor("/").get("health").is_success)


def test_past_the_limit_on_open_tables_an_idle_one_gives_way_and_one_in_play_does_not(open_club):
    club = open_club(quotas=Quotas(open_tables=1))
    first, second = club.table(), club.table()
    assert plays(first) and plays(second)
    with second.gm.watching() as update:
        update()
        assert first.gm.get().status_code == 503 and plays(second)


def test_a_table_with_too_many_forecasts_waiting_is_refused_and_another_is_not(club, monkeypatch):
    monkeypatch.setattr(workers, "QUEUE", 1)
    busy, other = club.table(), club.table()
    form = {"offer": as_json(moves.Damage("Osric", "d6")), "hits": "20"}
    with ThreadPoolExecutor(5) as pool:
        replies = list(pool.map(lambda table: table.gm.post("forecast", **form), [busy] * 4 + [other]))
    assert any("too much waiting" in reply.text for reply in replies[:4]) and replies[4].is_success


def test_work_that_takes_too_long_is_stopped(open_club):
    table = open_club(quotas=Quotas(job_seconds=0.001)).table()
    assert "so it was stopped" in table.gm.post("forecast", offer=as_json(moves.Damage("Osric", "d6"))).text
    assert plays(table)
