"""A GM who has only a browser, from the start link to deleting the table."""

from playwright.sync_api import expect

from tests.web.browsing import Screen
from tests.web.hosting import LAPTOP


def test_by_tapping_a_gm_starts_renames_relinks_and_deletes_a_table(browser, club):
    gm = Screen(browser, club.host.start_link, LAPTOP)
    club.closing.callback(gm.context.close)
    gm.check_access()
    gm.tap("Begin")
    gm.sees("needs a name")
    gm.type("Its name", "Thaw")
    gm.tap("Begin")

    gm.tap("Show my link")
    first_link = gm.page.locator("dialog [data-copy]").inner_text()
    gm.check_access()
    gm.tap("I have kept it")
    expect(gm.page.locator("#invite")).not_to_contain_text("only key")
    gm.tap("Menu")
    gm.tap("This table")
    gm.tap("Rename")
    gm.type("Its name", "Spring")
    gm.tap("Rename")
    gm.sees("Spring", "#bar")

    gm.tap("Menu")
    gm.tap("This table")
    gm.tap("My link")
    gm.tap("Replace my link")
    gm.page.get_by_role("link", name="Switch to the new link").click()
    gm.sees("only key", "#invite")
    assert club.visitor(first_link.removeprefix(club.origin)).get().status_code == 401

    gm.tap("Menu")
    gm.page.get_by_role("link", name="My tables").click()
    gm.sees("as the GM", "#your-tables")
    gm.check_access()
    gm.page.get_by_role("link", name="Spring").click()

    gm.tap("Menu")
    gm.tap("This table")
    gm.tap("Delete the table")
    gm.type("Type the table's name", "Spring")
    gm.tap("Delete it for good")
    gm.sees("There is no table here", "body")
    gm.page.goto(club.origin)
    expect(gm.page.locator("#your-tables")).to_be_hidden()
    assert not club.folder.tables() and not gm.faults
