"""The campaign's file goes missing in the middle of an evening, with a GM and a phone looking on."""

import sys

import pytest
from playwright.sync_api import expect

from deathsdoor.journal import backups
from tests.web.sample_table import sample_table

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows won't delete an open file")


def test_phones_wait_until_the_gm_saves_the_table_and_quit_says_where_unsaved_moves_went(evening):
    with sample_table(evening, "Osric"):
        laptop, phone = evening.laptop, evening.phone
    evening.path.unlink()
    phone.sees("Play is paused while the GM", "#notices")
    laptop.tap("Save what the table has")
    expect(phone.page.locator("#notices")).to_be_empty()

    evening.path.unlink()
    laptop.sees("has been moved or deleted")
    laptop.page.get_by_text("Menu", exact=True).click()
    laptop.page.once("dialog", lambda asked: asked.accept())
    laptop.tap("Quit deathsdoor")
    laptop.sees("so they are saved in", "dialog[open]")
    (kept,) = (each for each in backups.all_of(evening.path) if "unsaved" in each.name)
    laptop.sees(kept.name, "dialog[open]")
