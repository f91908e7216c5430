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


def test_a_player_gives_their_own_move_a_result_and_rolls_it(table):
    table.campaign.play(moves.OwnMove("Cai", "Hex", stat="int"))
    phone = table.phone("Cai", dice="I roll my own")
    phone.open("Moves")
    phone.tap("Set its 7-9")
    phone.page.locator("dialog summary", has_text="Harm").click()
    phone.type("HP that they lose", "3")
    phone.tap("Save")
    phone.sees("On a 7-9, lose 3 HP", "#news")
    phone.tap("Roll +INT", '.card:has(h2:has-text("Hex"))')
    phone.roll(3, 4)
    phone.sees("16 → 13 HP", "#news")


def test_the_gm_hands_one_over(table):
    gm = table.gms_page()
    gm.page.locator(".tile", has_text="Cai").locator(".more").first.click()
    gm.tap("Their sheet")
    gm.tap("Give an arcanum")
    gm.pick("Azure Hand")
    gm.tap("Give an arcanum")
    gm.sees("Cai holds an arcanum: Azure Hand")
