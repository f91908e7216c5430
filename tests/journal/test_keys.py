"""Links, seats and the webhook belong to the machine, and follow a campaign's file without ever being in it."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from deathsdoor import Campaign, moves, transfer
from deathsdoor.journal import backups, old_keys
from deathsdoor.journal.database import Database
from deathsdoor.journal.keys import KeyStore
from deathsdoor.table import locations, nights
from deathsdoor.table.table import Table
from tests.transfer.files import FIXTURES


def keys_of(path):
    with Table.open(path, read_only=True) as table:
        return locations.key_store().of(table.database)


def seating_of(path):
    return keys_of(path).get("seating")


@pytest.fixture
def served(tmp_path):
    """A campaign with keys and a backup."""
    path = tmp_path / "spring.deathsdoor"
    with Campaign.new("Spring", "adventum", path) as campaign:
        campaign.play(moves.Night())
    keys_of(path).keep("seating", "ours")
    return path


def test_keys_follow_a_file_that_is_renamed_and_then_moved(served, tmp_path):
    renamed = served.rename(tmp_path / "summer.deathsdoor")
    assert seating_of(renamed) == "ours"
    (tmp_path / "elsewhere").mkdir()
    assert seating_of(renamed.rename(tmp_path / "elsewhere" / "summer.deathsdoor")) == "ours"


def test_keys_follow_a_file_whose_name_another_campaign_has_taken(served, tmp_path):
    renamed = served.rename(tmp_path / "old.deathsdoor")
    Campaign.new("Summer", "adventum", served).close()
    assert (seating_of(served), seating_of(renamed)) == (None, "ours")


def test_a_copy_has_keys_of_its_own(served, tmp_path):
    copy = shutil.copyfile(served, tmp_path / "copy.deathsdoor")
    assert seating_of(copy) is None
    keys_of(copy).keep("seating", "theirs")
    assert (seating_of(served), seating_of(copy)) == ("ours", "theirs")


def test_a_file_and_its_copy_keep_their_own_keys_when_their_folder_is_moved(served, tmp_path):
    copy = shutil.copyfile(served, tmp_path / "copy.deathsdoor")
    keys_of(copy).keep("seating", "theirs")
    (tmp_path / "moved").mkdir()
    moved = [path.rename(tmp_path / "moved" / path.name) for path in (served, copy)]
    assert [seating_of(path) for path in moved] == ["ours", "theirs"]


def test_a_copy_doesnt_take_the_keys_of_a_file_that_is_only_damaged(served, tmp_path):
    copy = shutil.copyfile(served, tmp_path / "copy.deathsdoor")
    served.write_bytes(b"spoilt")
    assert seating_of(copy) is None
    with nights.load(backups.all_of(served)[0]) as then:
        nights.go_back(served, then)
    assert seating_of(served) == "ours"


def test_a_backup_opened_where_it_lies_never_takes_its_campaigns_keys(served):
    served.unlink()
    assert seating_of(backups.all_of(served)[0]) is None


@pytest.mark.parametrize("source", ["file", "export"])
def test_an_import_never_takes_the_keys_of_the_campaign_that_it_came_from(served, tmp_path, source):
    with Table.open(served) as table:
        content = transfer.export(table) if source == "export" else table.database.to_bytes()
    served.unlink()
    transfer.restore(transfer.read(content), served).close()
    assert seating_of(served) is None


def test_a_store_holds_only_what_was_kept_in_its_own_folder(served, tmp_path):
    with Table.open(served) as table:
        assert KeyStore(tmp_path / "other").of(table.database).get("seating") is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_only_its_user_can_read_the_store(served):
    folder = locations.key_store().folder
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.rglob("*"))} == {0}


def with_keys(path, key):
    """As an older release left it: the keys in its settings, and earlier ones in its unused pages."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        for name, value in [
            ("seating", f'{{"players_key":"{key}-earlier","padding":"{"goldfinch " * 20_000}"}}'),
            ("seating", f'{{"players_key":"{key}"}}'),
            ("discord", '{"webhook":{"id":"12","token":"goldfinch-token"}}'),
            ("other", "[]"),
        ]:
            connection.execute("REPLACE INTO settings VALUES (?, ?)", (name, value))
    return path


def old_file(path, format=2, key="goldfinch-key"):
    path.parent.mkdir(exist_ok=True)
    return with_keys(shutil.copyfile(FIXTURES / f"format-{format}" / "adventum.deathsdoor", path), key)


def with_a_canary(folder):
    """The canary is a goldfinch, since the fixtures have canaries of their own."""
    return [path.name for path in folder.rglob("*") if path.is_file() and b"goldfinch" in path.read_bytes()]


@pytest.mark.parametrize("format", [1, 2])
def test_an_upgrade_moves_the_keys_and_leaves_no_byte_in_the_file_or_any_backup(tmp_path, monkeypatch, format):
    monkeypatch.setattr(Database, "shrink", lambda database: None)  # as when another program is in the way
    path = old_file(tmp_path / "old" / "spring.deathsdoor", format)
    nightly = old_file(backups.folder_for(path) / "2026-01-01-190000-night-001.deathsdoor", format)
    made = nightly.stat().st_mtime_ns
    nightly.with_name("2026-01-02-190000-damaged").write_bytes(b'spoilt {"players_key":"goldfinch-key"}')
    with Table.open(path) as table:
        assert b"goldfinch" not in transfer.export(table)
        assert table.journal.setting("other") == "[]"
    assert with_a_canary(path.parent) == []
    assert '"goldfinch-key"' in seating_of(path) and "goldfinch-token" in keys_of(path).get("discord")
    assert len(nights.earlier(path)) == 2 and nightly.stat().st_mtime_ns == made


def test_a_backup_that_a_sync_tool_brings_back_is_wiped_again(served):
    backup = old_file(backups.folder_for(served) / "2026-01-01-190000-night-001.deathsdoor")
    old_keys.wipe_backups(served)
    assert with_a_canary(backup.parent) == []


@pytest.mark.parametrize("name", ["spring.deathsdoor", "spring (conflicted copy).deathsdoor"])
def test_an_older_copy_from_before_the_upgrade_doesnt_bring_a_replaced_link_back(tmp_path, name):
    path = old_file(tmp_path / "old" / "spring.deathsdoor")
    Campaign.open(path).close()
    keys_of(path).keep("seating", "replaced")
    Campaign.open(older := old_file(path.with_name(name))).close()
    assert seating_of(path) == "replaced" and seating_of(older) in ("replaced", None)


def test_an_older_file_that_is_imported_brings_no_key(tmp_path):
    content = old_file(tmp_path / "old" / "spring.deathsdoor").read_bytes()
    (tmp_path / "new").mkdir()
    transfer.restore(transfer.read(content), path := tmp_path / "new" / "spring.deathsdoor").close()
    assert with_a_canary(path.parent) == [] and seating_of(path) is None
