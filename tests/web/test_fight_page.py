"""A fight in a real browser: all of it on one screen, and each thing in the taps that it should take."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.big_fight import CHARACTERS, CREW, DYING, FOES, start_big_fight
from tests.web.hosting import LAPTOP

OUT_OF_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter((each) => {
    const box = each.getBoundingClientRect(), own = each.closest(".tile, .row, .owed, .beat, .door, .blow, li");
    const corners = [[box.left + 3, box.top + 3], [box.right - 3, box.bottom - 3]];
    return !box.width || corners.some(([x, y]) => !own.contains(document.elementFromPoint(x, y)));
}).map((each) => each.outerHTML.slice(0, 120))"""


@pytest.fixture
def table(evening):
    gm = evening.laptop = evening.screen(evening.gm, LAPTOP)
    gm.type("Its name", "The Thaw")
    gm.tap("Begin")
    gm.sees("Nobody is here yet")
    with Campaign.open(evening.path) as evening.campaign:
        yield evening


def assert_in_sight(screen, selector, at_least):
    """Each is within the window, and neither scrolled away nor covered."""
    assert screen.page.locator(selector).count() >= at_least
    assert screen.page.evaluate(OUT_OF_SIGHT, selector) == []


def shared_screen(table):
    table.laptop.tap("Invite")
    link = table.laptop.page.get_by_role("link", name="Shared screen").evaluate("link => link.href")
    table.laptop.close_dialog()
    return table.screen(link, LAPTOP)


def test_the_biggest_fight_is_all_in_sight_on_the_laptop_and_on_the_shared_screen(table):
    gm = table.laptop
    start_big_fight(table.campaign)
    gm.sees(f"{DYING[-1]} is dying", "#owed")
    gm.pick("Hagr: ")
    gm.sees("to drop", "#party")
    everyone = len(CHARACTERS) + len(CREW) + len(FOES)
    assert_in_sight(gm, ".tile .score", everyone)
    assert_in_sight(gm, ".tile :is(.name, .member-name)", everyone)
    assert_in_sight(gm, ".tile .badge:is(.is-dying, .is-down)", 3)
    assert_in_sight(gm, ".tile .borne", len(CHARACTERS))
    assert_in_sight(gm, ".attack, #strike, #blow-dice", len(FOES))
    assert_in_sight(gm, ".at-door > div > .buttons > .primary", len(DYING))
    assert_in_sight(gm, "#latest .told:first-of-type, #latest .tools button", 3)
    gm.check_access()

    tv = shared_screen(table)
    tv.sees("is dying")
    assert_in_sight(tv, ".row .score, .row .members b, .foe-list .health", everyone)
    assert_in_sight(tv, ".row .borne", len(CHARACTERS))
    assert_in_sight(tv, ".door .eyebrow", len(DYING))
    assert_in_sight(tv, ".beat:first-child .told:first-of-type", 1)
    tv.check_access()


def test_nine_with_two_dying_and_no_foes_are_all_in_sight(table):
    for name, playbook in CHARACTERS.items():
        table.campaign.play(moves.Add(name, playbook))
        table.campaign.play(moves.Wound(name, "a deep gash along the forearm"))
    for name in ("Mule", "Hound", "Squire"):
        table.campaign.play(moves.Add(name, max_hp=6, follower_of="Wren"))
    table.campaign.play(moves.Damage(DYING[0], "30", also=DYING[1:]))
    table.laptop.sees(f"{DYING[-1]} is dying", "#owed")
    assert_in_sight(table.laptop, ".tile .score, #strike", 10)


def test_foes_arrive_in_three_taps_a_blow_takes_three_and_a_foes_answer_one(table):
    gm = table.laptop
    table.campaign.play(moves.Add("Wren", "ranger"))
    gm.taps = 0
    gm.tap("Bring in foes")
    expect(gm.front.get_by_label("Search the foes")).to_be_focused()
    gm.page.keyboard.type("crinw")
    gm.sees("Crinwin", "#arrival")
    gm.sees(re.compile(r"Who fights\s*Wren"), ".party-forecast")
    gm.check_access()
    gm.tap("Bring in 3")
    expect(gm.front.get_by_label("Target Crinwin 3")).to_be_visible()
    assert gm.taps <= 3

    gm.taps = 0
    gm.pick("Crinwin: ")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("from Crinwin 1", "#latest")
    assert gm.taps == 3
    expect(gm.front.get_by_label("Target Wren")).not_to_be_checked()

    gm.pick("2", ".which-one")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("from Crinwin 2", "#latest")

    table.campaign.play(moves.Clash("Wren", "Crinwin 3"), faces=[1, 1])
    gm.taps = 0
    gm.tap(re.compile("d6"), "#owed")
    gm.sees("from Crinwin 3", "#latest")
    assert gm.taps == 1


def test_the_result_of_a_blow_is_in_sight_however_far_the_story_and_the_page_are_scrolled(table):
    gm = table.laptop
    table.campaign.play(moves.Add("Wren", "ranger"))
    for number in range(20):
        table.campaign.play(moves.Wound("Wren", f"scratch number {number}"))
    gm.sees("scratch number 19", "#latest")
    gm.type("A new attack", "3")
    gm.pick("Target Wren")
    gm.page.evaluate("for (const each of document.querySelectorAll('.story-panel, .gm')) each.scrollTo(0, 1e5)")
    gm.page.evaluate("document.querySelector('#blow-form').requestSubmit()")
    gm.sees("Wren takes 3", "#latest")
    assert_in_sight(gm, "#latest .told:first-of-type", 1)


def test_a_dying_card_opens_into_the_whole_door_which_stays_open_and_live(table):
    gm = table.laptop
    for name in ("Wren", "Ifor"):
        table.campaign.play(moves.Add(name, "ranger"))
    table.campaign.play(moves.Damage("Wren", "30"))
    gm.front.get_by_label("More on Wren, who is dying").click()
    table.campaign.play(moves.Aid("Ifor", "Wren"))
    expect(gm.page.get_by_text("Aided by Ifor")).to_be_visible()
    assert_in_sight(gm, ".large-door .door-title", 1)
    gm.page.keyboard.press("Escape")
    expect(gm.page.locator(".large-door .door")).to_be_hidden()


def test_the_scenes_end_puts_the_picked_attack_and_its_odds_away(table):
    gm = table.laptop
    table.campaign.play(moves.Add("Wren", "ranger"))
    gm.pick("d10", "#ready")
    gm.sees("to drop", "#party")
    gm.tap("End scene")
    expect(gm.page.locator("#party")).not_to_contain_text("to drop")


def test_what_is_set_for_this_once_is_gone_by_the_next_blow(table):
    gm = table.laptop
    table.campaign.play(moves.Add("Wren", "ranger"))
    gm.type("A new attack", "2")
    gm.page.get_by_text("This once…").click()
    gm.page.locator("#blow-source").fill("the wolf")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("the wolf", "#latest")
    expect(gm.front.get_by_label("Target Wren")).not_to_be_checked()
    gm.type("A new attack", "falling rocks d8")
    gm.pick("Target Wren")
    gm.tap("Strike")
    gm.sees("from falling rocks", "#latest")


def test_a_foe_that_is_clicked_takes_the_place_of_one_typed_in_and_the_other_way_round(table):
    gm = table.laptop
    gm.tap("Bring in foes")
    gm.type("Search the foes", "crinwin")
    typed_in = gm.page.get_by_text("type your own")
    typed_in.click()
    for label, text in (("Its name", "Bandit"), ("HP", "9"), ("Armor", "3")):
        gm.page.locator("#muster details").get_by_label(label, exact=True).fill(text)
    gm.sees("Bandit", "#arrival")
    gm.pick("Crinwin", "#matches")
    gm.sees("Crinwin", "#arrival h3:first-child")
    expect(gm.page.locator("#arrival dd").nth(0)).to_have_text("3")
    expect(gm.page.locator("#arrival dd").nth(1)).to_contain_text("1")
    typed_in.click()
    gm.type("Its name", "Brigand")
    gm.sees("Brigand", "#arrival")
    expect(gm.page.locator("#matches :checked")).to_have_count(0)
