"""Outfit and Have What You Need, by tapping in Chromium."""

from playwright.sync_api import expect

from deathsdoor import Campaign, moves
from tests.web.test_phone_in_browser import seated


def test_a_player_outfits_with_a_running_count_and_has_what_they_need_in_two_taps(evening):
    phone = seated(evening, "stonetop", "Maelis")
    with Campaign.open(evening.path) as campaign:
        campaign.play(moves.Set("Maelis", armor=0))
        phone.open("Character")
        phone.tap("Outfit")
        for ticked in ("Thick hides", "Spear", "Knife"):
            phone.pick(ticked)
        tally = phone.page.locator(".submit")
        expect(tally).to_contain_text("Normal load: 4 ◇ named, 2 undefined")
        expect(tally).to_contain_text("Small items: 1 ticked, 3 undefined")
        expect(tally).to_be_in_viewport()
        phone.check_access()
        phone.tap("Outfit")
        phone.sees("normal load", "#top")

        phone.open("Play")
        phone.tap("Have What You Need", "#controls")
        expect(phone.button("Shield")).to_be_visible()
        phone.check_access()
        phone.tap("Shield")
        phone.sees("2 armor", "#top")

        phone.open("Gear")
        phone.tap("Put down or give", "#gear")
        phone.pick("Shield")
        phone.tap("Put down or give")
        phone.sees("Normal load, 4 of 6", "#gear")
        assert campaign.show().character("Maelis").armor == 1
