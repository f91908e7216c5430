"""What people and other programs do to a campaign's file while it is open."""

import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing, suppress

import pytest

from deathsdoor import Campaign, moves, transfer
from deathsdoor.core.dice import RandomDice
from deathsdoor.journal import database
from deathsdoor.journal.troubles import Locked, Missing, Replaced
from deathsdoor.table.table import Table

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows doesn't let an open file be moved")


@pytest.fixture
def table(path):
    with Table.open(path) as table:
        yield table


def strike(table, damage="1"):
    return table.play(moves.Damage("Vahid", damage), RandomDice()).id


def entries_in(path):
    with Table.open(path) as table:
        table.check()
        return len(table.story())


def put_by_rename(source, path):
    shutil.copyfile(source, path.with_name("incoming")).replace(path)


def test_the_file_alone_holds_each_move_as_soon_as_it_is_saved(table, path, tmp_path):
    for _ in range(3):
        saved = strike(table)
        assert list(path.parent.iterdir()) == [path]
        assert entries_in(shutil.copyfile(path, tmp_path / "copy")) == saved


def test_moves_are_synced_to_the_disk_even_if_another_tool_has_turned_the_log_on(path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("PRAGMA journal_mode = WAL")
    with Table.open(path) as table:
        strike(table)
        settings = [
            table.database.run(f"PRAGMA {name}").fetchone() for name in ("journal_mode", "synchronous", "fullfsync")
        ]
    assert settings == [("delete",), (3,), (1,)]


@posix_only
@pytest.mark.parametrize("moved", ["file", "folder"])
def test_no_move_is_saved_until_a_file_that_was_moved_is_back(table, path, tmp_path, moved):
    place = path if moved == "file" else path.parent
    place.rename(tmp_path / "away")
    with pytest.raises(Missing, match="moved or deleted"):
        strike(table)
    (tmp_path / "away").rename(place)
    assert strike(table) == entries_in(path) == 3


@posix_only
def test_no_move_is_saved_into_a_deleted_file(table, path):
    path.unlink()
    for attempt in (lambda: strike(table), table.view, table.database.data_version):
        with pytest.raises(Missing):
            attempt()
    assert not list(path.parent.iterdir())


@posix_only
def test_a_move_is_not_acknowledged_if_the_file_goes_while_it_is_being_saved(table, path):
    with pytest.raises(Missing), table.database.writing():
        strike(table)
        path.unlink()


@posix_only
def test_a_move_is_not_acknowledged_if_a_sync_tool_puts_back_the_bytes_from_just_before_it(table, path, tmp_path):
    earlier = shutil.copyfile(path, tmp_path / "earlier")
    with pytest.raises(Replaced), table.database.writing():
        strike(table)
        put_by_rename(earlier, path)
    assert strike(table) == entries_in(path) == 3


@posix_only
def test_play_goes_on_in_a_replacement_that_has_every_move(table, path):
    for _ in range(3):
        version = table.database.data_version()
        put_by_rename(path, path)
        assert table.database.data_version() != version
        assert strike(table) == entries_in(path)


@pytest.mark.parametrize("put", [shutil.copyfile, pytest.param(put_by_rename, marks=posix_only)])
@pytest.mark.parametrize("blows_there", [0, 1, 2], ids=["an earlier copy", "as long a story", "a longer story"])
def test_no_move_is_saved_into_a_replacement_that_lacks_one(table, path, tmp_path, put, blows_there):
    other = shutil.copyfile(path, tmp_path / "other")
    with Table.open(other) as there:
        for _ in range(blows_there):
            strike(there, "2")
    strike(table)
    put(other, path)
    for _ in range(2):
        with pytest.raises(Replaced):
            strike(table)
    assert path.read_bytes() == other.read_bytes()


def test_a_campaign_can_be_swapped_for_another_in_place(table, path):
    with Table.create(None, "Summer", "stonetop") as other:
        table.database.replace_with(other.database)
    table.play(moves.Scene(), RandomDice())
    assert (table.view().campaign.name, entries_in(path)) == ("Summer", 2)


@pytest.mark.parametrize("held", ["BEGIN IMMEDIATE", "BEGIN; SELECT * FROM records"], ids=["writer", "reader"])
def test_a_move_that_waits_for_another_program_keeps_nobody_from_reading(table, path, monkeypatch, held):
    waiting, sleep = threading.Event(), database.sleep
    monkeypatch.setattr(database, "sleep", lambda seconds: (waiting.set(), sleep(seconds)))
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript(held)
        writer = threading.Thread(target=strike, args=[table])
        writer.start()
        assert waiting.wait(20)
        with Campaign.open(path) as reader:
            assert len(table.story()) == len(reader.log()) == 2
        assert writer.is_alive()
    writer.join(20)
    assert entries_in(path) == 3


def test_looking_for_news_never_waits(table, path):
    version, table.database.patience = table.database.data_version(), 0.01
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert table.database.data_version() == version
        with pytest.raises(Locked):
            table.view()


def test_a_move_is_saved_in_the_middle_of_an_export(table, path):
    with Table.open(path) as other:
        other.database.patience = 0
        exported = transfer.export(table, lambda done, total: strike(other))
    assert (transfer.read(exported).entries, entries_in(path)) == (2, 3)


def test_a_story_that_is_left_half_read_keeps_no_lock(table, path):
    with table.database.reading():
        next(unfinished := table.journal.newest())
    with Table.open(path) as other:
        other.database.patience = 0
        assert strike(other) == 3
    unfinished.close()


@pytest.mark.parametrize("read_only", [True, False])
def test_the_write_lock_holds_when_a_stray_log_makes_this_process_look_at_the_file(table, path, read_only):
    intrude = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('BEGIN IMMEDIATE')"
    with table.database.writing():
        (log := path.with_name(f"{path.name}-wal")).write_bytes(b"left by another file")
        with suppress(Locked):
            Table.open(path, read_only=read_only, patience=0).close()
        log.unlink(missing_ok=True)
        assert b"locked" in subprocess.run([sys.executable, "-c", intrude, path], capture_output=True).stderr
