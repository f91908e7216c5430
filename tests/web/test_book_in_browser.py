"""Bringing the book to the GM's page, and reading it on a laptop and a phone."""

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from tests.book_pack import CANARY, CREDIT, as_folder, as_zip
from tests.cli.running import ok
from tests.web.screens import on_screens


@pytest.fixture
def table(browser, host):
    with on_screens(browser, host()) as table:
        yield table


def drop(screen, path):
    """As from a file manager: a page's script can't make a drop that holds a folder."""
    browser, data = screen.context.new_cdp_session(screen.page), {"items": [], "files": [str(path)]}
    for step in ("dragEnter", "dragOver", "drop"):
        event = {"type": step, "x": 400, "y": 300, "data": data | {"dragOperationsMask": 1}}
        browser.send("Input.dispatchDragEvent", event)


@pytest.mark.parametrize("dropped", ["pack", "pack.zip"])
def test_a_dropped_pack_brings_the_search_to_every_open_page(table, tmp_path, dropped):
    as_folder(tmp_path / "pack")
    (tmp_path / "pack.zip").write_bytes(as_zip())
    gm, phone = table.gms_page(), table.phone("Wren")
    for screen in (gm, phone):
        expect(screen.page.locator(".reads:visible")).to_have_count(0)
    drop(gm, tmp_path / dropped)
    gm.sees("text is kept", "#toast")
    phone.open("Character")
    for screen, found in ((gm, 2), (phone, 1)):
        screen.tap("Book")
        screen.type("Search the book", "PUDDLE")
        expect(screen.page.locator("#book-found button")).to_have_count(found)
        screen.tap("Seek Insight")
        screen.sees("Squint at it, and ask about the puddles.", "dialog")
        screen.tap("Back to the results")
        expect(screen.page.locator("#book-found button")).to_have_count(found)
    phone.check_access()


def test_the_menu_takes_a_folder_and_says_what_is_wrong_with_another(table, tmp_path):
    gm = table.gms_page()
    gm.tap("Menu")
    gm.tap("How we play")
    gm.tap("Your copy of the book")
    gm.front.get_by_label("Choose a folder").set_input_files(as_folder(tmp_path / "notes", {"a.json": "{}"}))
    gm.sees("holds no content pack", "body")
    gm.front.get_by_label("Choose a folder").set_input_files(as_folder(tmp_path / "pack"))
    gm.sees("text is kept", "#toast")


def test_a_card_a_result_and_a_foe_open_their_text(table, tmp_path):
    ok(["book", as_folder(tmp_path / "pack")])
    table.campaign.play(moves.Add("Rhonwen", "heavy", moves=("hard-to-kill",)))
    table.campaign.play(moves.Arcanum("Rhonwen", "folktale"))
    table.campaign.play(moves.Foe("crinwin"))
    gm, phone = table.gms_page(), table.phone("Rhonwen")
    for pane, card, text in (("Moves", "Hard to Kill", "annoyingly durable"), ("Arcana", "A folktale", "an aunt")):
        phone.open(pane)
        phone.tap("Read", f".card:has(h2:text('{card}'))")
        phone.sees(text, "dialog")
        phone.sees(CREDIT, "dialog")
        phone.close_dialog()

    table.campaign.play(moves.Make("Rhonwen", "seek-insight"), faces=[4, 4])
    for screen, result in ((phone, "#news"), (gm, "#latest")):
        screen.sees("Seek Insight", result)
        screen.tap("Read", result)
        screen.sees("Squint at it", "dialog")
        screen.close_dialog()

    gm.tap("More", "#foes")
    gm.sees(f"They are {CANARY}-described.", "dialog")
    gm.sees(f"to {CANARY}-instinct", "dialog")
