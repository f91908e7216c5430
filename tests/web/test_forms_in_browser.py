"""Typing is never lost, and a request keeps its key until it is answered."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from tests.web.sample_table import sample_table


@pytest.fixture
def table(evening):
    with sample_table(evening, "Wren") as table:
        yield table


def field(screen, label):
    return screen.front.get_by_label(label).first


def add_a_character(gm):
    gm.tap("Menu")
    gm.tap("Add a character")


def test_typing_in_a_dialog_outlasts_a_drag_a_stray_click_a_refusal_and_escape(table):
    gm = table.laptop
    add_a_character(gm)
    gm.type("Name", "Maelis")
    box = field(gm, "Name").bounding_box()
    gm.page.mouse.move(box["x"] + 80, box["y"] + 20)
    gm.page.mouse.down()
    gm.page.mouse.move(5, 5)
    gm.page.mouse.up()
    gm.page.mouse.click(5, 400)
    gm.pick("Heavy")
    field(gm, "Dangerous").uncheck()
    gm.tap("Add a character")
    gm.sees("already a character", "#dialog-problem")
    gm.close_dialog()

    add_a_character(gm)
    expect(field(gm, "Name")).to_have_value("Maelis")
    expect(field(gm, "Hard to Kill")).to_be_checked()
    expect(field(gm, "Dangerous")).not_to_be_checked()
    gm.type("Name", "Ifor")
    gm.tap("Add a character")
    gm.sees("Ifor", "#party")
    add_a_character(gm)
    expect(field(gm, "Name")).to_have_value("")
    assert gm.page.evaluate("dialog.scrollTop") == 0


def test_picking_a_playbook_brings_its_moves_forward_and_ticks_those_it_starts_with(table):
    guest = table.screen(table.players)
    guest.tap("Make a new character")
    guest.front.get_by_text("Copy a sheet").click()
    expect(field(guest, "Dangerous")).to_be_hidden()
    guest.pick("Heavy")
    expect(field(guest, "Dangerous")).to_be_checked()
    guest.check_access()
    guest.pick("Fox")
    expect(field(guest, "Ambush")).to_be_visible()
    expect(field(guest, "Dangerous")).to_be_hidden()
    guest.type("Name", "Ifor")
    guest.tap("Make a character")
    guest.sees("Ifor", "#top")
    assert "dangerous" not in table.campaign.show().character("Ifor").moves


def test_typing_at_the_door_outlasts_a_correction(table):
    phone, play = table.phone, table.campaign.play
    play(moves.Damage("Wren", "40"))
    play(moves.Door("Wren"), faces=[6, 6])
    phone.type("The mark", "cold hands, and")
    play(moves.Set("Wren", rename="Wrenna", armor=2))
    phone.sees("Wrenna")
    expect(field(phone, "The mark")).to_have_value("cold hands, and")


def test_a_request_keeps_its_key_however_long_it_goes_unanswered(table):
    phone, stat = table.phone, re.compile("^dex")
    phone.page.clock.install()
    for lose_the_reply in (lambda route: route.abort(), lambda route: route.fulfill(status=502, body="Bad gateway")):
        phone.page.route("**/move", lambda route, _, lose=lose_the_reply: (route.fetch(), lose(route)))
        with phone.page.expect_request("**/move") as sent:
            phone.tap(stat)
        sent.value.response()  # waits until it has failed, or been answered
        phone.sees("won't count twice", "#toast")
        phone.page.unroute("**/move")
        phone.page.clock.fast_forward("30:00")
    with phone.page.expect_response("**/move"):
        phone.tap(stat)
    assert sum("Wren rolls" in line for entry in table.campaign.log() for line in entry.story) == 1
    phone.faults.clear()  # the 502 was this test's own


def test_a_changed_bill_is_shown_in_the_open_form_and_the_next_tap_camps(table):
    gm = table.laptop
    gm.tap("Rest or travel")
    gm.tap("Make Camp")
    gm.sees("pays", "#bill")
    table.campaign.play(moves.Set("Tegan", supplies=0))
    gm.tap("Camp for the night")
    gm.sees("has changed", "#dialog-problem")
    gm.tap("Camp for the night")
    gm.sees("Making camp", "#latest")


def test_the_bill_for_a_big_camp_is_in_sight_beside_the_button_that_pays_it(table):
    table.campaign.play(moves.Add("Wardens", follower_of="Wren", max_hp=6, count=9))
    table.laptop.tap("Rest or travel")
    table.laptop.tap("Make Camp")
    expect(table.laptop.page.locator("#bill")).to_be_in_viewport(ratio=1)


def test_run_as_one_holds_for_a_count_that_is_tapped_and_one_tap_clears_the_foes(table):
    gm = table.laptop
    gm.tap("Bring in foes")
    gm.type("Search the foes", "wolves")
    gm.pick("run as one")
    gm.tap("Bring in 12")
    gm.sees("12 of them, fighting as one", "#latest")
    gm.tap("Clear the foes")
    expect(gm.page.locator("#foes article")).to_have_count(0)


def test_a_pasted_stat_block_outlasts_escape_and_can_be_dropped(table):
    gm, block = table.laptop, "Bog hag\nHP 12; Armor 1\nDamage claws d8 (close)"
    gm.tap("Bring in foes")
    gm.front.get_by_text("Paste a stat block").click()
    gm.type("A whole stat block", block)
    gm.close_dialog()
    gm.tap("Bring in foes")
    expect(field(gm, "A whole stat block")).to_have_value(block)
    gm.sees("Bog hag", "#arrival")
    gm.tap("Start again")
    expect(field(gm, "A whole stat block")).to_have_value("")


def test_typing_outlasts_a_reload(table):
    gm = table.laptop
    add_a_character(gm)
    gm.type("Name", "Rhiannon")
    gm.page.reload()
    add_a_character(gm)
    expect(field(gm, "Name")).to_have_value("Rhiannon")
