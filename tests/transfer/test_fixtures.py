"""Files saved in a released format must open for good. Never make them again: a new format gets a folder of its own."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from deathsdoor import moves, transfer
from deathsdoor.table.table import Table
from tests.journal.make_fixtures import make
from tests.transfer.files import FIXTURES, GAMES, party, play

TODAY = "today"
"""Stands for fixtures that are made on the spot, as the next format's will be."""
FOLDERS = [*(folder.name for folder in sorted(FIXTURES.glob("format-*"))), TODAY]


@pytest.fixture(scope="module", params=FOLDERS)
def folder(request, tmp_path_factory):
    if request.param != TODAY:
        return FIXTURES / request.param
    make(folder := tmp_path_factory.mktemp("fixtures") / TODAY)
    return folder


@pytest.fixture(params=[(game, kind) for game in GAMES for kind in ("file", "export")], ids="-".join)
def saved(request, folder):
    game, kind = request.param
    if kind == "export":
        table = transfer.restore(transfer.read((folder / f"{game}.json").read_bytes()), None)
    else:
        table = Table.open(Path(shutil.copyfile(folder / f"{game}.deathsdoor", "copy.deathsdoor")))
    with table:
        yield table


def holds(now, then):
    """Later versions may add keys, and nothing else."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_a_saved_campaign_opens_whole(saved, folder):
    game = saved.game.book.id
    shown = json.loads(msgspec.json.encode(party(saved)))
    assert holds(shown, json.loads((folder / f"{game}-show.json").read_bytes()))
    journal = json.loads((folder / f"{game}.json").read_bytes())["journal"]
    told = [{key: entry[key] for key in entry.keys() - {"changes", "removed"}} for entry in journal]
    assert holds(json.loads(transfer.export(saved))["journal"], told)


def test_a_saved_campaign_can_be_undone_to_its_start_and_redone(saved):
    play(saved, moves.Redo())
    end = party(saved)
    standing = sum(told.entry.can_stand and not told.undone for told in saved.story())
    play(saved, *[moves.Undo()] * standing)
    assert (party(saved).characters, party(saved).night) == ((), 0)
    play(saved, *[moves.Redo()] * standing)
    assert party(saved) == end


@pytest.mark.parametrize("format", [1, 2])
def test_an_older_sheet_opens_at_level_1_and_takes_one_piece_of_its_playbook(format):
    with Table.open(Path(shutil.copyfile(FIXTURES / f"format-{format}" / "stonetop.deathsdoor", "old"))) as table:
        assert {who.level for who in party(table).characters} == {1}
        old = next(who for who in party(table).characters if who.condition == "up")
        play(table, moves.FillIn(old.name, ("look",)), moves.Choose(old.name, (), "Grey and stooped"))
        now = party(table).character(old.name)
        assert now.look == "Grey and stooped"
        assert (now.hp, now.max_hp, now.stats, now.moves) == (old.hp, old.max_hp, old.stats, old.moves)
