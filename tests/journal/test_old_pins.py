"""Attacks that format 2 pinned outside the journal."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from deathsdoor import Campaign, moves

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_they_become_pinned_hazards_which_an_undo_leaves_alone(tmp_path):
    path = shutil.copy(FIXTURES / "format-2" / "stonetop.deathsdoor", tmp_path / "old.deathsdoor")
    pins = '[{"name": "rocks", "dice": "d6"}, {"name": "rocks", "dice": "d8"}, {"dice": "d4", "piercing": 1}]'
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("INSERT OR REPLACE INTO settings VALUES ('pinned-attacks', ?)", (pins,))
    with Campaign.open(path) as campaign:
        campaign.play(moves.Undo())
        assert [(each.name, each.damage, each.pinned) for each in campaign.prep().hazards] == [
            ("rocks", "rocks d6", True),
            ("rocks 2", "rocks d8", True),
            ("d4 (1 piercing)", "d4 (1 piercing)", True),
        ]
