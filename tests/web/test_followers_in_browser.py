"""Followers by taps: their tags on a phone, their cost, and a group or a creature on the GM's page."""

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from tests.web.screens import on_screens


@pytest.fixture
def table(browser, host):
    with on_screens(browser, host()) as table:
        table.campaign.play(moves.Add("Cai", "marshal"))
        table.campaign.play(moves.Add("Crew", max_hp=6, count=3, follower_of="Cai", weapons=("spear",)))
        table.campaign.play(moves.Follower("Crew", tags="archers, reckless", cost="ale", exceptional=True))
        yield table


@pytest.fixture
def phone(table):
    phone = table.phone("Cai", dice="I roll my own")
    phone.open("Followers")
    return phone


def sheet(table, name):
    return table.campaign.show().character(name)


def test_tapped_tags_sway_one_roll(phone):
    for tag in ("Archers", "Reckless", "Reckless helps"):
        phone.tap(tag, "#followers")
    phone.sees("Reckless hinders", "#followers")
    phone.check_access()
    phone.tap("Roll", "#followers")
    phone.roll(6, 2, 3)
    phone.sees("Crew rolls +nothing: 7", "#news")
    expect(phone.page.locator("#followers [aria-pressed=true]")).to_have_count(0)


def test_tapped_tags_count_for_a_named_move_and_for_an_attack(table, phone):
    phone.tap("Archers", "#followers")
    phone.page.locator("#followers summary", has_text="Order Followers").click()
    phone.tap("Know Things", "#followers")
    phone.roll(4, 4)
    phone.sees("Crew rolls Know Things: 10", "#news")

    table.campaign.play(moves.Foe("Ogre", hp=30))
    phone.open("Play")
    phone.pick("Clash", ".ally")
    phone.tap("Archers", ".taking-aim:visible")
    phone.sees("Archers helps", ".taking-aim:visible")
    phone.tap("Ogre", ".taking-aim:visible")
    phone.roll(1, 2, 2)
    phone.sees("+2 archers, exceptional", "#news")


def test_a_player_pays_the_cost_spends_loyalty_and_rewrites_the_tags(table, phone):
    phone.tap("Pay their cost", "#followers")
    phone.sees("Loyalty: 0 → 1", "#news")
    phone.tap("Spend Loyalty", "#followers")
    phone.sees("0 left", "#news")
    phone.tap("Tags, instinct and cost", "#followers")
    expect(phone.front.get_by_label("Their tags")).to_have_value("archers, reckless")
    phone.type("Their tags", "archers, brave")
    phone.type("Armor", "1, 0 vs. fire")
    phone.front.get_by_label("They are exceptional").uncheck()
    phone.tap("Save")
    phone.sees("Archers, brave", "#followers")
    now = sheet(table, "Crew 3").follower
    assert (now.tags, now.exceptional, now.cost, now.armor_against) == (("archers", "brave"), False, "ale", {"fire": 0})


def test_the_gm_recruits_a_creature_and_sends_away_and_removes_a_group(table):
    gm = table.gms_page()
    gm.tap("More: Cai")
    gm.tap("Their sheet")
    gm.tap("Recruit a creature")
    gm.type("What follows them", "fire drake")
    gm.type("Its name", "Ember")
    gm.tap("Recruit a creature")
    gm.sees("Ember, Cai's follower, joins")

    gm.tap("More: Crew")
    gm.check_access()
    gm.tap("Send away")
    gm.sees("Crew is away")
    assert [sheet(table, name).away for name in ("Crew 1", "Crew 3", "Ember")] == [True, True, False]
    gm.tap("More: Crew")
    gm.tap("Remove them all")
    gm.tap("Take out of the campaign")
    gm.sees("Crew leaves the campaign")
    assert not [who for who in table.campaign.show().characters if who.name.startswith("Crew")]
