import shutil
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from deathsdoor import Refused, moves
from deathsdoor.core.dice import RandomDice, TypedDice
from deathsdoor.journal import backups, files
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST
from tests.transfer.files import party, play

FILE, FOLDER = Path("spring.deathsdoor"), Path("spring.deathsdoor.backups")
START = datetime(2030, 1, 1, 20, tzinfo=UTC)


@pytest.fixture
def table():
    with Table.create(FILE, "Spring", "stonetop") as table:
        yield table


def nights_kept():
    return [backup.night for backup in backups.nightly(FILE)]


def ages_left(days_apart, nights):
    """The age in days of each backup that is left after so many game nights."""
    kept = []
    for night in range(nights):
        now = START + timedelta(days=days_apart * night)
        kept.append(backups.Nightly(now, night, Path(str(night))))
        surplus = backups.surplus(kept, now)
        kept = [backup for backup in kept if backup not in surplus]
    return [(now - backup.made).days for backup in reversed(kept)]


def test_a_night_begins_with_a_backup_of_every_move_so_far(table):
    play(table, moves.Add("Wren", "ranger"))
    before = table.story()
    play(table, moves.Night())
    (copy,) = FOLDER.iterdir()
    with Table.open(copy) as backup:
        assert backup.story() == before


def test_backups_thin_out_with_age_but_every_month_keeps_one():
    ages = ages_left(1, 400)
    assert ages[:14] == list(range(14)) and ages[-1] == 399 and len(ages) < 40
    gaps = {older: older - newer for newer, older in pairwise(ages)}
    assert max(gap for age, gap in gaps.items() if age < 91) == 7 and max(gaps.values()) == 31


def test_a_weekly_game_keeps_every_night_of_the_last_quarter():
    assert ages_left(7, 60)[:13] == list(range(0, 91, 7))


def test_many_nights_in_one_day_push_out_neither_last_month_nor_files_of_the_gms_own(table):
    play(table, moves.Night())
    (first,) = FOLDER.iterdir()
    old = first.rename(FOLDER / f"{datetime.now(UTC) - timedelta(days=35):%Y-%m-%d-%H%M%S}-night-001.deathsdoor")
    own = shutil.copy(old, FOLDER / "1-keep-this.deathsdoor")
    play(table, *[moves.Night()] * 39)
    assert nights_kept() == [1, 2, *range(11, 41)] and own.exists()


def test_a_backup_that_has_been_played_on_where_it_lies_is_never_thinned_out(table):
    play(table, *[moves.Night()] * 4)
    with Table.open(played := backups.nightly(FILE)[-1].path) as backup:
        play(backup, moves.Add("Wren", "ranger"))
    play(table, *[moves.Night()] * 36)
    assert played.exists() and not {3, 5} & set(nights_kept())


@pytest.mark.parametrize("format", [1, 2])
def test_a_backup_of_an_older_format_is_thinned_out_only_by_its_own_campaign(table, format, monkeypatch):
    fixture = Path(__file__).parents[1] / f"fixtures/format-{format}/stonetop.deathsdoor"
    upgraded = shutil.copy(fixture, Path("old.deathsdoor"))
    monkeypatch.setattr(backups, "surplus", lambda found, now: found[:1])
    for campaign in (FILE, upgraded):
        backups.folder_for(campaign).mkdir()
        old = shutil.copy(fixture, backups.folder_for(campaign) / "2020-01-01-000000-night-001.deathsdoor")
        with Table.open(campaign) as opened:
            play(opened, moves.Night())
        assert old.exists() == (campaign == FILE)


def test_a_night_that_is_undone_displaces_nothing_however_often(table):
    play(table, *[moves.Night()] * 5)
    play(table, *[moves.Night(), moves.Undo()] * 40)
    assert nights_kept() == [1, 2, 3, 4, 5, 6]
    play(table, *[moves.Scene(), moves.Night(), moves.Undo()] * 40)
    assert set(nights_kept()) == {1, 2, 3, 4, 5, 6}


def test_a_night_that_is_refused_or_retried_makes_no_backup(table):
    for attempt in ((RandomDice(), GUEST), (TypedDice([1]),)):
        with pytest.raises(Refused):
            table.play(moves.Night(), *attempt)
    assert not FOLDER.exists()
    for _ in range(2):
        table.play(moves.Night(), RandomDice(), request="once")
    assert len(list(FOLDER.iterdir())) == 1


def test_a_failed_backup_is_told_to_the_gm_and_the_night_goes_on(table):
    FOLDER.touch()
    warning = play(table, moves.Night()).story[-1]
    assert ("No backup could be made" in warning.text, warning.secret, party(table).night) == (True, True, 1)


def test_a_failed_backup_costs_no_older_one(table, monkeypatch):
    def full(*arguments):
        raise Refused("The disk is full.")

    play(table, *[moves.Night()] * (backups.RECENT_NIGHTS + 1))
    kept = set(FOLDER.iterdir())
    monkeypatch.setattr(files, "write_new", full)
    assert "disk is full" in play(table, moves.Night()).story[-1].text
    assert set(FOLDER.iterdir()) == kept


def test_a_damaged_campaign_is_not_backed_up_over_sound_ones(table):
    play(table, moves.Add("Wren", "ranger"), *[moves.Night()] * (backups.RECENT_NIGHTS + 1))
    kept = set(FOLDER.iterdir())
    FILE.write_bytes(FILE.read_bytes().replace(b"Spring begins", b"Sprung begins"))
    assert "damaged" in play(table, moves.Night()).story[-1].text
    assert set(FOLDER.iterdir()) == kept
