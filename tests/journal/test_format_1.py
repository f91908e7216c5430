"""Files that the first release saved. `killed` is one that it left with its last two moves in a log beside it."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing, suppress
from itertools import count
from random import Random

import pytest

from deathsdoor import Campaign, Refused, moves
from deathsdoor.games import game_named
from deathsdoor.journal import backups, database
from deathsdoor.journal.troubles import Damaged, Locked
from deathsdoor.table.table import Table
from tests.journal.processes import DONE, die_at_statement, end_of, limit_files, start
from tests.transfer.files import FIXTURES, look_at

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")

SAVED = FIXTURES / "format-1"
ENTRIES = 6


def copy_of(name, folder):
    folder.mkdir()
    for file in SAVED.glob(f"{name}.deathsdoor*"):
        shutil.copyfile(file, folder / file.name)
    return folder / f"{name}.deathsdoor"


@pytest.fixture
def old(tmp_path):
    return copy_of("killed", tmp_path / "old")


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def assert_upgrades_whole(path):
    with Table.open(path) as table:
        table.check()
        assert len(table.story()) == ENTRIES
    (backup,) = backups.folder_for(path).glob("*.deathsdoor")
    with Table.open(backup, read_only=True) as table:
        assert len(table.story()) == ENTRIES
    assert (format_of(path), format_of(backup)) == (database.FORMAT, 1)
    assert sorted(path.parent.iterdir()) == [path, backup.parent]


def test_the_moves_in_the_log_are_folded_in_and_the_backup_has_them_too(old):
    assert_upgrades_whole(old)


def test_a_choice_that_was_pending_can_be_answered(old):
    with Campaign.open(old) as campaign:
        campaign.play(moves.Choose("Ana", ("revenant",)))
        assert campaign.show().character("Ana").insert.kind == "revenant"


def test_a_roll_from_before_the_upgrade_can_be_boosted_and_undone(old):
    with Campaign.open(old) as campaign:
        assert campaign.play(moves.Boost("Ana")).rolls[0].tier == "weak"
        campaign.play(moves.Undo())
        assert campaign.choices("Ana")[0].id == "fate"
        campaign.play(moves.Undo())
        assert campaign.show().character("Ana").condition == "dying"


@pytest.mark.parametrize("name", ["killed", "adventum"])
@pytest.mark.parametrize("why", ["file", "folder", "asked"])
def test_a_read_only_file_can_be_looked_at_and_stays_as_it_was(tmp_path, name, why):
    path = copy_of(name, tmp_path / "old")
    before = contents(path.parent)
    if why != "asked":
        (path if why == "file" else path.parent).chmod(0o555)
    with Table.open(path, read_only=why == "asked") as table:
        assert len(table.story()) >= ENTRIES
        with pytest.raises(Refused, match="read-only"):
            Campaign(table).play(moves.Scene())
    assert contents(path.parent) == before
    path.parent.chmod(0o755)


def test_an_upgrade_killed_at_any_point_is_finished_by_the_next_open(tmp_path):
    game_named("stonetop")
    for number in count(0, 7):
        path = copy_of("killed", tmp_path / str(number))
        end = end_of(start(lambda path=path, number=number: (die_at_statement(number), Campaign.open(path))))
        assert_upgrades_whole(path)
        if end == DONE:
            break
    assert number > 70


@pytest.mark.parametrize("size", [0, 20_000, 40_000, 60_000])
def test_an_upgrade_killed_in_the_middle_of_a_write_is_finished_by_the_next_open(old, size):
    assert end_of(start(lambda: (limit_files(size, fatal=True), Campaign.open(old)))) == -signal.SIGXFSZ
    assert_upgrades_whole(old)


def test_of_many_that_open_an_old_file_at_once_one_upgrades_it(old):
    openers = [start(lambda: Campaign.open(old).close()) for _ in range(6)]
    assert [end_of(pid) for pid in openers] == [DONE] * 6
    assert_upgrades_whole(old)


def test_there_is_no_upgrade_without_a_backup(old):
    backups.folder_for(old).touch()
    with pytest.raises(Refused, match="no backup could be made"):
        Campaign.open(old)
    assert format_of(old) == 1
    backups.folder_for(old).unlink()
    assert_upgrades_whole(old)


def test_there_is_no_upgrade_under_an_older_release_that_still_has_the_file_open(old, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.05)
    with closing(sqlite3.connect(old)) as older:
        older.execute("SELECT * FROM records").fetchall()
        with pytest.raises(Locked):
            Campaign.open(old)
    assert_upgrades_whole(old)


@pytest.mark.parametrize("read_only", [False, True])
def test_a_backup_put_over_a_campaign_is_not_ruined_by_the_log_left_beside_it(old, path, read_only):
    shutil.copyfile(path, old)
    with Table.open(old, read_only=read_only) as table:
        table.check()
        assert table.view().campaign.name == "Spring"


def test_a_new_campaign_is_not_ruined_by_the_log_of_a_deleted_one(old):
    old.unlink()
    Campaign.new("Summer", "adventum", old).close()
    with Campaign.open(old) as campaign:
        assert [result.entry for result in campaign.log()] == [1]


def test_a_flipped_bit_in_the_id_of_a_playbook_move_is_refused(tmp_path):
    path = copy_of("stonetop", tmp_path / "old")
    path.write_bytes(path.read_bytes().replace(b'"healers-arts"', b'"healers-artr"'))
    with pytest.raises(Damaged):
        Campaign.open(path)
    assert format_of(path) == 1


def test_a_flipped_bit_anywhere_gives_a_refusal_at_worst():
    sound, random, refusals = (SAVED / "adventum.deathsdoor").read_bytes(), Random(0), 0
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(30 * int(os.environ.get("DEATHSDOOR_SEEDS", "3"))):
        damaged = bytearray(sound)
        damaged[random.choice(used)] ^= 1 << random.randrange(8)
        refusals += 1
        with suppress(Refused), Table.from_bytes(bytes(damaged)) as table:
            look_at(table), table.story()
            refusals -= 1
    assert refusals > 20
