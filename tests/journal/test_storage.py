"""The table's copy of a served campaign is never discarded unless a file holds all of it."""

import asyncio
import os
import shutil
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from deathsdoor import Refused, moves
from deathsdoor.core.dice import Ones
from deathsdoor.journal import backups
from deathsdoor.journal.keys import KeyStore
from deathsdoor.table import campaigns, locations, nights, storage
from deathsdoor.table.storage import Storage
from deathsdoor.table.table import Table
from deathsdoor.web.room import Room
from deathsdoor.web.screens import Screens
from tests.web.served import BLOW, hp_in, two_nights

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows won't move or delete an open file")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    two_nights(path := tmp_path / "games" / "thaw.deathsdoor")
    return path


@pytest.fixture
def held(path):
    """With one more blow dealt: Wren is at 969."""
    held = Storage(path, locations.free_place)
    held.write(strike, 1)
    yield held
    held.table.close()


def strike(table):
    return table.play(BLOW, Ones())


def refresh(held):
    held.refresh(Table.view)


def first_night(path):
    return nights.load(backups.nightly(path)[1].path)


def go_back_in_a_terminal(path):
    with first_night(path) as then:
        nights.go_back(path, then)


def put_older_over(path):
    shutil.copy(backups.nightly(path)[1].path, path.with_name("incoming")).replace(path)


def spoil(path):
    path.write_bytes(b"\xff" * 8192)


def files_with(hp, folder):
    summaries = ((file, campaigns.summary_at(file)) for file in folder.rglob("*.deathsdoor"))
    return [file for file, summary in summaries if summary and f"Wren {hp}/" in summary.party]


def test_closing_a_sound_campaign_makes_no_backup(held, path):
    before = backups.all_of(path)
    held.close()
    assert backups.all_of(path) == before


def test_a_move_is_in_the_copy_even_if_the_file_goes_before_anyone_looks(held, path):
    path.unlink()
    held.close()
    assert files_with(969, path.parent)


def test_damage_that_play_never_met_is_found_on_closing(held, path):
    path.write_bytes(path.read_bytes().replace(b"Thaw begins", b"Thaw begone"))
    held.close()
    (kept,) = (file for file in backups.all_of(path) if "unsaved" in file.name)
    with nights.load(kept) as sound:
        assert sound.view().find("Wren").hp == 969


@pytest.mark.parametrize("mishap", [Path.unlink, put_older_over])
def test_going_back_in_a_terminal_doesnt_clear_trouble_whose_moves_it_left_out(held, path, mishap):
    mishap(path)
    refresh(held)
    go_back_in_a_terminal(path)
    refresh(held)
    assert held.trouble
    held.reopen()
    assert hp_in(path) == 990 and files_with(969, path.parent)


def test_a_synced_folder_from_a_machine_that_went_back_isnt_followed_past_the_tables_moves(path, tmp_path):
    other = shutil.copytree(path.parent, tmp_path / "other") / path.name
    held = Storage(path, locations.free_place)
    held.write(strike, 1)
    go_back_in_a_terminal(other)
    shutil.copytree(other.parent, path.parent, dirs_exist_ok=True)
    refresh(held)
    assert held.trouble
    held.close()
    assert files_with(969, path.parent)


def test_trouble_that_lasts_has_the_copy_saved_unasked_until_the_file_is_back(held, path, tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "GRACE", -1)
    away = path.rename(tmp_path / "away")
    refresh(held)
    assert len(files_with(969, path.parent)) == 1
    away.rename(path)
    refresh(held)
    assert not held.trouble and files_with(969, path.parent) == [path]


def test_a_damaged_file_is_closed_before_it_is_renamed_as_windows_requires(path, monkeypatch):
    opened, connect, set_aside = [], sqlite3.connect, backups.set_aside_damaged

    def noting(address, *more, **options):
        opened.append(connect(address, *more, **options))
        return opened[-1]

    def has_it_open(connection):
        try:
            return connection.execute("PRAGMA database_list").fetchone()[2] == str(path)
        except sqlite3.ProgrammingError:  # it is closed
            return False
        except sqlite3.DatabaseError:
            return True

    def as_on_windows(campaign):
        assert not any(map(has_it_open, opened))
        set_aside(campaign)

    monkeypatch.setattr(sqlite3, "connect", noting)
    monkeypatch.setattr(backups, "set_aside_damaged", as_on_windows)
    held = Storage(path, locations.free_place)
    held.write(strike, 1)
    spoil(path)
    refresh(held)
    held.rescue()
    held.close()
    assert hp_in(path) == 969


@pytest.mark.parametrize("by", ["the page", "a terminal"])
def test_a_roll_sent_while_going_back_is_played_on_the_earlier_night(held, path, by):
    room, begun, sent = (
        Room(held, Screens(), KeyStore(held.path.with_name("keys")), "key"),
        threading.Event(),
        threading.Event(),
    )

    def go_back(storage):
        begun.set()
        assert sent.wait(60)
        with first_night(path) as then:
            storage.go_back(then) if by == "the page" else nights.go_back(path, then)

    async def both():
        going = asyncio.create_task(room.use_storage(go_back) if by == "the page" else asyncio.to_thread(go_back, None))
        await asyncio.to_thread(begun.wait, 60)
        if by == "a terminal":
            sent.set()
            await going
        rolling = asyncio.create_task(room.change(strike))
        await asyncio.sleep(0)
        sent.set()
        await asyncio.gather(going, rolling)
        await room.close()

    asyncio.run(both())
    assert hp_in(path) == 989 and files_with(969, path.parent)


@pytest.mark.parametrize("seed", range(6))
def test_every_move_is_in_some_file_after_mishaps_and_remedies_in_any_order(held, path, tmp_path, seed):
    random, played = Random(seed), []

    def play():
        source = f"blow {len(played)} of {random.random()}"
        held.write(lambda table: table.play(moves.Damage("Wren", "1", source=source), Ones()), 1)
        played.append(source)

    def go_back():
        with first_night(path) as then:
            held.go_back(then)

    mishaps = (lambda path: path.unlink(missing_ok=True), put_older_over, spoil, go_back_in_a_terminal)
    for _ in range(5):
        for step in (play, lambda: random.choice(mishaps)(path), random.choice((held.rescue, held.reopen, go_back))):
            if random.random() < 0.7:
                refresh(held)
            with suppress(Refused):
                step()
    held.close()
    saved = b"".join(file.read_bytes() for file in tmp_path.rglob("*.deathsdoor"))
    assert played and all(source.encode() in saved for source in played)
