"""Arcana by taps: the GM hands one over, and its holder marks it, unlocks it and pays for it."""

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from tests.web.screens import on_screens


@pytest.fixture
def table(browser, host):
    with on_screens(browser, host()) as table:
        table.campaign.play(moves.Add("Cai", "seeker"))
        yield table


def sheet(table):
    return table.campaign.show().character("Cai")


def card(title):
    return f'.arcanum:has(h2:has-text("{title}"))'


def test_a_player_unlocks_one_rolls_it_and_marks_a_consequence(table):
    table.campaign.play(moves.Arcanum("Cai", "plaque", marks=3))
    table.campaign.play(moves.Arcanum("Cai", "effigy", marks=3))
    phone = table.phone("Cai", dice="I roll my own")
    phone.open("Arcana")
    expect(phone.page.locator("#arcana .card")).to_have_count(2)
    expect(phone.page.locator("body")).not_to_contain_text("Thunderous")

    phone.tap("Mark 1", card("plaque"))
    phone.tap("Roll +CON", card("plaque"))
    phone.roll(4)
    phone.roll(5, 5)
    phone.sees("Each of them picks two", "#news")
    assert sheet(table).hp == 12

    phone.page.locator(".part summary", has_text="Surrogate Suffering").click()
    phone.sees("It costs 1 Conduit", card("Effigy"))
    phone.check_access()
    phone.tap("Mark a consequence", card("Effigy"))
    expect(phone.page.get_by_role("heading", name="Which consequence")).to_be_in_viewport()
    phone.tap("Sap for Blood")
    phone.sees("Sap for Blood", card("Effigy"))
    assert (sheet(table).max_hp, sheet(table).armor) == (20, 1)
