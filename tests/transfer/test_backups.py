from pathlib import Path

import pytest

from deathsdoor import Refused, moves
from deathsdoor.core.dice import RandomDice, TypedDice
from deathsdoor.journal import backups
from deathsdoor.table.table import Table
from deathsdoor.table.viewers import GUEST
from tests.transfer.files import party, play

FOLDER = Path("spring.deathsdoor.backups")


@pytest.fixture
def table():
    with Table.create(Path("spring.deathsdoor"), "Spring", "stonetop") as table:
        yield table


def test_a_night_begins_with_a_backup_of_every_move_so_far(table):
    play(table, moves.Add("Wren", "ranger"))
    before = table.story()
    play(table, moves.Night())
    (copy,) = FOLDER.iterdir()
    with Table.open(copy) as backup:
        assert backup.story() == before


def test_only_the_latest_few_are_kept_and_other_files_are_left_alone(table):
    FOLDER.mkdir()
    (FOLDER / "1-keep-this.deathsdoor").touch()
    play(table, *[moves.Night()] * (backups.KEPT + 2))
    assert [path.stem[-4:] for path in sorted(FOLDER.iterdir())] == ["this", "-003", "-004", "-005", "-006", "-007"]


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
    def full(path):
        raise Refused("Full.") from OSError("disk is full")

    play(table, *[moves.Night()] * backups.KEPT)
    kept = set(FOLDER.iterdir())
    monkeypatch.setattr(table.database, "copy_to", full)
    assert "disk is full" in play(table, moves.Night()).story[-1].text
    assert set(FOLDER.iterdir()) == kept
