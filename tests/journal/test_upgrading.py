"""What a game's `Upgrades` does is done to the whole history, from each older format, in files and exports alike."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from deathsdoor import Campaign, moves
from deathsdoor.games import game_named
from deathsdoor.games.common.upgrades import Upgrades
from deathsdoor.journal import backups
from deathsdoor.journal.database import FORMAT
from deathsdoor.journal.troubles import Damaged
from tests.transfer.files import FIXTURES


class Armored(Upgrades):
    def record_from_2(self, field, record):
        record = super().record_from_2(field, record)
        return record | {"armor": 7} if field == "characters" else record


def copy_of(format, folder):
    return shutil.copyfile(FIXTURES / f"format-{format}" / "adventum.deathsdoor", folder / "old.deathsdoor")


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


@pytest.mark.parametrize("format", [1, 2])
@pytest.mark.parametrize("source", ["file", "export"])
def test_every_record_is_reshaped_past_and_present(tmp_path, monkeypatch, source, format):
    monkeypatch.setattr(type(game_named("adventum")), "upgrades", Armored())
    export = (FIXTURES / f"format-{format}" / "adventum.json").read_bytes()
    with Campaign.open(copy_of(format, tmp_path)) if source == "file" else Campaign.restore(export) as campaign:
        assert campaign.show().characters
        while party := campaign.show().characters:
            assert {who.armor for who in party} == {7}
            campaign.play(moves.Undo())


@pytest.mark.parametrize("format", [1, 2])
def test_an_older_file_is_backed_up_in_its_own_format(tmp_path, format):
    path = copy_of(format, tmp_path)
    Campaign.open(path).close()
    (backup,) = backups.all_of(path)
    assert (format_of(path), format_of(backup)) == (FORMAT, format)


def test_a_file_whose_history_is_damaged_is_left_in_its_format(tmp_path):
    path = copy_of(2, tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE entries SET changes = '{}' WHERE id = 2")
    with pytest.raises(Damaged):
        Campaign.open(path)
    assert format_of(path) == 2


@pytest.mark.parametrize(
    ("how", "ana", "bram"), [("halve", (20, []), (2, ["a gash"])), ("take", (11, ["a gash"]), (6, []))]
)
def test_a_blow_that_was_open_in_format_2_can_still_be_reacted_to(how, ana, bram):
    with Campaign.restore((FIXTURES / "format-2" / "open-blow.json").read_bytes()) as campaign:
        assert campaign.show().character("Bram").condition == "dying"
        campaign.play(moves.React("Ana", how, target="Bram"))
        party = campaign.show().characters
        assert [(who.hp, [wound.text for wound in who.wounds]) for who in party] == [ana, bram]
        assert [(who.condition, who.choice) for who in party] == [("up", None)] * 2


@pytest.mark.parametrize("source", ["file", "export"])
def test_making_a_wound_secret_hides_what_format_1_told_of_it(tmp_path, source):
    saved = FIXTURES / "format-1"
    file = shutil.copyfile(saved / "stonetop.deathsdoor", tmp_path / "old.deathsdoor")
    with Campaign.open(file) if source == "file" else Campaign.restore((saved / "stonetop.json").read_bytes()) as old:
        assert "gashed thigh" in repr(old.as_player().log())
        old.play(moves.Conceal("Maelis", "gashed thigh"))
        assert "gashed thigh" not in repr(old.as_player().log())
