"""A stat block is pasted on the GM's page, and what was read of it counts in the fight."""

import pytest

from deathsdoor import moves
from tests.web.sample_table import sample_table

BLOCK = """Bog lamprey Group, Small
Rasp (b[2d8+2] damage) 12 HP 1 Armor
Close, Ignores Armor
Special Qualities: Slippery, immune to cold, vulnerable to salt
It lies in the ditch all winter. Nobody wades there. Instinct: To cling
• Call 1d4 of its <young>"""


@pytest.fixture
def table(evening):
    with sample_table(evening, "Wren") as table:
        yield table


def test_a_paste_shows_what_counts_and_what_was_not_read_and_a_quality_is_overruled_in_a_tap(table):
    gm = table.laptop
    gm.tap("Bring in foes")
    gm.front.get_by_text("Paste a stat block").click()
    gm.type("A whole stat block", BLOCK)
    gm.sees("Rasp d8+2 (close, ignores armor, advantage)", "#arrival")
    gm.sees("unharmed by cold", "#arrival")
    gm.sees("Not read, so it changes no number: “Call 1d4 of its <young>”", "#arrival")
    gm.check_access()
    gm.tap("Bring in 1")
    gm.sees("Bog lamprey", "#foes")

    table.campaign.play(moves.Damage("Bog lamprey", "6 (cold)"))
    gm.sees("harmless: unharmed by cold", "#latest")
    gm.tap("Let it deal 5")
    gm.sees("12 → 7 HP", "#latest")
