"""Taps that come faster than their replies, and replies that come late or never."""

import re

import pytest
from playwright.sync_api import expect

from deathsdoor import moves
from deathsdoor.web import tunnel
from tests.web.screens import on_screens


@pytest.fixture
def table(browser, host):
    with on_screens(browser, host()) as table:
        yield table


class HeldReplies:
    """Lets requests to a route reach the table, and keeps their replies from the page."""

    def __init__(self, screen, route):
        self.page, self.held = screen.page, []
        self.page.route(f"**/{route}", lambda route: self.held.append((route, route.fetch())), times=1)

    def wait(self):
        for _ in range(600):
            if self.held:
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("Nothing was sent.")

    def let_through(self):
        self.wait()
        route, response = self.held.pop()
        self.page.evaluate("window.landed = new Promise((done) => on('htmx:finally:request', done)); null")
        route.fulfill(response=response)
        self.page.evaluate("window.landed.then(() => {})")


def tap_quickly(button, times):
    """In one place, as a thumb does, whatever has come to stand there."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    for _ in range(times):
        button.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_a_pools_plus_tapped_three_times_adds_three(table):
    table.campaign.play(moves.Pool("Maelis", "XP", set=0))
    phone = table.phone("Maelis")
    tap_quickly(phone.button("Add 1 XP"), 3)
    expect(phone.front.get_by_role("group", name="XP: 3")).to_be_visible()
    tap_quickly(phone.button("Spend 1 XP"), 2)
    expect(phone.front.get_by_role("group", name="XP: 1")).to_be_visible()


def test_undo_keeps_its_place_so_two_presses_undo_two_entries(table):
    for amount in "123":
        table.campaign.play(moves.Damage("Osric", amount))
    gm = table.gms_page()
    place = gm.button("Undo", "#bar").bounding_box()
    tap_quickly(gm.button("Undo", "#bar"), 2)
    gm.sees("15/16", "#party")
    assert gm.button("Undo", "#bar").bounding_box() == place


def test_an_attack_takes_every_switch_that_was_tapped_though_the_page_has_yet_to_show_them(table):
    table.campaign.play(moves.Set("Maelis", weapons=("sword", "maul")))
    table.campaign.play(moves.Foe("Wolf", hp=30, attacks=("bite d8",)))
    phone = table.phone("Maelis", "I roll my own")
    phone.pick("Clash")
    phone.page.route("**/{live,poll}?*", lambda route: route.abort())
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.sees("Reconnecting", "#offline")
    slow = HeldReplies(phone, "switch")
    phone.tap(re.compile("^Advantage"))
    phone.tap("maul", ".taking-aim:visible")
    phone.tap("Wolf", ".taking-aim:visible")
    slow.let_through()
    phone.roll(1, 3, 3)
    phone.roll(3)
    expect(phone.page.locator("dialog")).to_be_hidden()
    assert "maul" in " ".join(table.campaign.log()[-1].story).lower()


def test_the_same_blow_counts_again_once_the_warning_of_a_lost_reply_has_gone(table):
    phone = table.phone("Osric")

    def take_five():
        phone.tap("Take damage")
        phone.type("Damage, such as", "5")
        phone.tap("Deal a blow")

    phone.page.route("**/move", lambda route: (route.fetch(), route.abort()))
    take_five()
    phone.sees("won't count twice", "#dialog-problem")
    phone.page.unroute("**/move")
    phone.close_dialog()
    phone.sees("11/16", "#top")
    take_five()
    phone.sees("6/16", "#top")


def test_a_late_reply_leaves_alone_a_form_that_was_opened_since(table):
    gm = table.gms_page()
    late = HeldReplies(gm, "move")
    gm.tap("End scene")
    gm.tap("Add: a character")
    gm.type("Name", "Ifor")
    late.let_through()
    expect(gm.front.get_by_label("Name").first).to_have_value("Ifor")


def test_a_late_reply_leaves_alone_what_the_table_has_sent_since(table, monkeypatch, tmp_path):
    gm = table.gms_page()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tunnel, "USUAL_FOLDERS", ())
    gm.tap("Invite")
    late = HeldReplies(gm, "online")
    gm.tap("Play online")
    gm.sees("cloudflared", "#invitation")
    late.let_through()
    gm.sees("cloudflared", "#invitation")
    expect(gm.page.locator("#invitation")).not_to_contain_text("Opening a tunnel")
